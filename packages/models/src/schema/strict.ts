import { isObject } from "../json.ts";
import type { JsonSchema } from "../model.ts";
import { withConstraintsInWords } from "./constraints.ts";
import { resolveReference } from "./references.ts";

/** How many optional fields and unions a provider's strict mode takes in one schema. */
export interface Allowance {
  readonly optionals: number;
  readonly unions: number;
}

export const ANTHROPIC_ALLOWANCE: Allowance = { optionals: 24, unions: 16 };
export const OPENAI_ALLOWANCE: Allowance = { optionals: 0, unions: Number.POSITIVE_INFINITY };

/** A local server compiles the schema to a grammar, which can leave any field out. */
export const GRAMMAR_ALLOWANCE: Allowance = {
  optionals: Number.POSITIVE_INFINITY,
  unions: Number.POSITIVE_INFINITY,
};

const PRIMITIVES: readonly unknown[] = ["string", "number", "integer", "boolean", "null"];

/**
 * Rewrites an ordinary schema for strict mode. An optional field past the allowance becomes required and nullable.
 * Undefined if strict mode would refuse the schema or forbid values that it allows: open maps, free values,
 * tuples, intersections, recursion, too many unions, or a root that is no object.
 */
export function strictSchema(schema: JsonSchema, allowance: Allowance): JsonSchema | undefined {
  const rewrite = new StrictRewrite(schema, allowance);
  const strict = rewrite.node(schema, []);

  return rewrite.isFaithful && strict.type === "object" ? strict : undefined;
}

class StrictRewrite {
  isFaithful = true;
  readonly #root: JsonSchema;
  #optionals: number;
  #unions: number;

  constructor(root: JsonSchema, allowance: Allowance) {
    this.#root = root;
    this.#optionals = allowance.optionals;
    this.#unions = allowance.unions;
  }

  /** `trail` holds the references that were followed to get here. */
  node(schema: unknown, trail: readonly string[]): JsonSchema {
    if (!this.isFaithful || !isObject(schema) || schema.allOf || schema.prefixItems) return this.#giveUp();

    const { $ref: reference, ...siblings } = schema;
    if (typeof reference === "string") {
      const target = trail.includes(reference) ? undefined : resolveReference(this.#root, reference);
      return this.node(target && { ...target, ...siblings }, [...trail, reference]);
    }

    const { description } = withConstraintsInWords(schema);
    return { ...this.#shape(schema, trail), ...(description ? { description } : {}) };
  }

  #shape(schema: JsonSchema, trail: readonly string[]): JsonSchema {
    const { type } = schema;

    const branches = schema.anyOf ?? schema.oneOf;
    if (Array.isArray(branches)) return this.#union(branches.map((branch) => this.node(branch, trail)));

    const values = "const" in schema ? [schema.const] : schema.enum;
    if (Array.isArray(values)) return this.#choice(values);

    if (Array.isArray(type))
      return this.#union(type.map((one) => this.#shape({ ...schema, type: one }, trail)));
    if (type === "object") return this.#object(schema, trail);
    if (type === "array") return { type, items: this.node(schema.items, trail) };
    return PRIMITIVES.includes(type) ? { type } : this.#giveUp();
  }

  #object(schema: JsonSchema, trail: readonly string[]): JsonSchema {
    const fields = Object.entries(isObject(schema.properties) ? schema.properties : {});
    const isOpenMap = fields.length === 0 && schema.additionalProperties !== false;
    if (isOpenMap) return this.#giveUp();

    const wanted = new Set(Array.isArray(schema.required) ? schema.required : []);
    const required: string[] = [];

    const properties = fields.map(([name, field]) => {
      const strict = this.node(field, trail);
      if (!wanted.has(name) && this.#optionals-- > 0) return [name, strict];

      required.push(name);
      return [name, wanted.has(name) ? strict : this.#nullable(strict)];
    });

    return {
      type: "object",
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    };
  }

  /** Strict modes want a type beside every list of values. */
  #choice(values: readonly unknown[]): JsonSchema {
    const branches = [...new Set(values.map(typeOf))].map((type) => {
      if (!PRIMITIVES.includes(type)) return this.#giveUp();
      return type === "null" ? { type } : { type, enum: values.filter((value) => typeOf(value) === type) };
    });

    return this.#union(branches);
  }

  #nullable(strict: JsonSchema): JsonSchema {
    if (strict.type === "null") return strict;
    if (!Array.isArray(strict.anyOf)) return this.#union([strict, { type: "null" }]);

    const branches = strict.anyOf.filter((branch: JsonSchema) => branch.type !== "null");
    return { ...strict, anyOf: [...branches, { type: "null" }] };
  }

  #union(branches: readonly JsonSchema[]): JsonSchema {
    if (branches.length <= 1) return branches[0] ?? this.#giveUp();

    return this.#unions-- > 0 ? { anyOf: branches } : this.#giveUp();
  }

  #giveUp(): JsonSchema {
    this.isFaithful = false;
    return {};
  }
}

function typeOf(value: unknown): string {
  return value === null ? "null" : typeof value;
}
