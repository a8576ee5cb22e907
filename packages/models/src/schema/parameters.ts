import { isDeepStrictEqual } from "node:util";
import { isObject } from "../json.ts";
import type { JsonSchema } from "../model.ts";
import { withConstraintsInWords } from "./constraints.ts";
import { resolveReference } from "./references.ts";

/**
 * Every provider wants a plain object at the root of a tool's schema, so a union there is merged into one.
 * The result may admit more than the schema did, never less.
 */
export function objectParameters(schema: JsonSchema): JsonSchema {
  const { $schema, $ref, anyOf, oneOf, allOf, ...root } = schema;
  const parts = [root, ...branchesOf($ref ? [{ $ref }] : allOf, schema)];
  const alternatives = branchesOf(anyOf ?? oneOf, schema);

  const alwaysRequired = alternatives
    .flatMap(requiredOf)
    .filter((name) => alternatives.every((alternative) => requiredOf(alternative).includes(name)));
  const required = [...new Set([...parts.flatMap(requiredOf), ...alwaysRequired])];

  const properties = mergedProperties([...parts, ...alternatives]);
  return { ...root, type: "object", properties, ...(required.length > 0 ? { required } : {}) };
}

/**
 * For compatible servers. Local ones compile a tool's schema to a grammar, and fail on long bounds
 * and most patterns; Gemini knows few keywords.
 */
export function plainParameters(schema: JsonSchema): JsonSchema {
  const entries = Object.entries(withConstraintsInWords(schema)).flatMap(([keyword, value]) => {
    if (keyword === "propertyNames") return [];
    if (keyword === "const") return [["enum", [value]]];
    if (keyword === "oneOf") return [["anyOf", plain(value)]];
    if (/^(anyOf|allOf|items|prefixItems|additionalProperties)$/.test(keyword))
      return [[keyword, plain(value)]];
    if (/^(properties|\$defs|definitions)$/.test(keyword)) return [[keyword, plainEach(value)]];
    return [[keyword, value]];
  });

  return Object.fromEntries(entries);
}

function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  return isObject(value) ? plainParameters(value) : value;
}

function plainEach(named: unknown): unknown {
  if (!isObject(named)) return named;
  return Object.fromEntries(Object.entries(named).map(([name, schema]) => [name, plain(schema)]));
}

function branchesOf(list: unknown, root: JsonSchema): JsonSchema[] {
  return (Array.isArray(list) ? list : [])
    .filter(isObject)
    .map((branch) => (typeof branch.$ref === "string" && resolveReference(root, branch.$ref)) || branch);
}

function requiredOf(schema: JsonSchema): unknown[] {
  return Array.isArray(schema.required) ? schema.required : [];
}

function mergedProperties(branches: readonly JsonSchema[]): JsonSchema {
  const forms = new Map<string, unknown[]>();

  for (const { properties } of branches) {
    for (const [name, form] of Object.entries(isObject(properties) ? properties : {})) {
      const known = forms.get(name) ?? [];
      if (!known.some((other) => isDeepStrictEqual(other, form))) forms.set(name, [...known, form]);
    }
  }

  return Object.fromEntries(
    [...forms].map(([name, anyOf]) => [name, anyOf.length > 1 ? { anyOf } : anyOf[0]]),
  );
}
