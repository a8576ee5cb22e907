import type { JsonSchema } from "../model.ts";

const CONSTRAINTS = [
  "minimum",
  "exclusiveMinimum",
  "maximum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "uniqueItems",
  "format",
  "pattern",
  "default",
];

/** Moves the constraints that strict modes and local grammars refuse into the description, where a model still reads them. */
export function withConstraintsInWords(schema: JsonSchema): JsonSchema {
  const kept = Object.entries(schema).filter(([keyword]) => !CONSTRAINTS.includes(keyword));
  const notes = CONSTRAINTS.filter((keyword) => isWorthSaying(schema, keyword)).map(
    (keyword) => `${keyword}: ${JSON.stringify(schema[keyword])}`,
  );
  if (notes.length === 0) return Object.fromEntries(kept);

  const description = `${schema.description ?? ""} (${notes.join(", ")})`.trim();
  return { ...Object.fromEntries(kept), description };
}

/** zod bounds every integer by the safe range, and spells every format out as a long pattern. */
function isWorthSaying(schema: JsonSchema, keyword: string): boolean {
  const value = schema[keyword];

  if (typeof value === "number") return Math.abs(value) !== Number.MAX_SAFE_INTEGER;
  return value !== undefined && !(keyword === "pattern" && "format" in schema);
}
