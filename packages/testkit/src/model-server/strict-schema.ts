import { isRecord } from "./prompt.ts";

export type Schema = Readonly<Record<string, unknown>>;

const NAMED_CHILDREN = ["properties", "$defs", "definitions"];
const UNNAMED_CHILDREN = ["items", "prefixItems", "anyOf", "oneOf", "allOf", "not"];

const UNSUPPORTED_AT_OPENAI = ["oneOf", "allOf", "not", "if", "dependentRequired", "propertyNames"];
const UNSUPPORTED_AT_ANTHROPIC = [
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "maxItems", "oneOf"],
];

export function* anthropicStrictFaults(root: Schema): Generator<string> {
  for (const schema of subschemas(root)) {
    if (isOpenObject(schema))
      yield "For 'object' type, 'additionalProperties' must be explicitly set to false";

    for (const keyword of UNSUPPORTED_AT_ANTHROPIC) {
      if (keyword in schema) yield `Property '${keyword}' is not supported`;
    }

    if (typeof schema.minItems === "number" && schema.minItems > 1) {
      yield "For 'array' type, 'minItems' values other than 0 or 1 are not supported";
    }
  }

  if (isRecursive(root)) {
    yield "Circular reference detected in schema definitions. Self-referencing or mutually-referencing definitions are not supported.";
  }
}

export function* openaiStrictFaults(root: Schema): Generator<string> {
  if (root.type !== "object") yield `schema must be a JSON Schema of 'type: "object"'.`;

  for (const schema of subschemas(root)) {
    if (isOpenObject(schema)) yield "'additionalProperties' is required to be supplied and to be false.";

    for (const name of optionalNames(schema)) {
      yield `'required' is required to be supplied and to be an array including every key in properties. Missing '${name}'.`;
    }

    for (const keyword of UNSUPPORTED_AT_OPENAI) {
      if (keyword in schema) yield `'${keyword}' is not permitted.`;
    }
  }
}

export function countParameters(roots: readonly Schema[]): { optional: number; unions: number } {
  const schemas = roots.flatMap(subschemas);
  const parameters = schemas.flatMap((schema) => Object.values(members(schema.properties))).filter(isRecord);

  return {
    optional: schemas.flatMap(optionalNames).length,
    unions: parameters.filter((parameter) => "anyOf" in parameter || Array.isArray(parameter.type)).length,
  };
}

function subschemas(root: Schema): Schema[] {
  const found = [root];

  // The loop also visits what it appends.
  for (const schema of found) {
    for (const child of childrenOf(schema)) found.push(child);
  }
  return found;
}

function childrenOf(schema: Schema): Schema[] {
  const named = NAMED_CHILDREN.flatMap((keyword) => Object.values(members(schema[keyword])));
  const unnamed = UNNAMED_CHILDREN.flatMap((keyword) => schema[keyword]);

  return [...named, ...unnamed].filter(isRecord);
}

function isOpenObject(schema: Schema): boolean {
  return [schema.type].flat().includes("object") && schema.additionalProperties !== false;
}

function optionalNames(schema: Schema): string[] {
  const required = new Set([schema.required].flat());

  return Object.keys(members(schema.properties)).filter((name) => !required.has(name));
}

function isRecursive(root: Schema): boolean {
  const entered = new Set<Schema>();
  const cleared = new Set<Schema>();

  function leadsBack(schema: Schema): boolean {
    if (cleared.has(schema)) return false;
    if (entered.has(schema)) return true;

    entered.add(schema);
    const referred = typeof schema.$ref === "string" ? [resolve(root, schema.$ref)] : [];
    if ([...childrenOf(schema), ...referred].some(leadsBack)) return true;

    cleared.add(schema);
    return false;
  }

  return leadsBack(root);
}

function resolve(root: Schema, reference: string): Schema {
  const [, ...path] = reference.split("/");

  return path.reduce((schema, name) => members(schema[name]), root);
}

function members(value: unknown): Schema {
  return isRecord(value) ? value : {};
}
