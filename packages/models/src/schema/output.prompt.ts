import type { JsonSchema } from "../model.ts";

/** For when the provider can't enforce the schema, or enforces it without showing it to the model. */
export function withOutputInstruction(system: string, schema: JsonSchema): string {
  const { $schema, ...shape } = schema;

  return `${system}

A program will read your reply. Write one JSON value and nothing else: no introduction, no comments and no code fence. It must fit this JSON Schema:
${JSON.stringify(shape)}`.trimStart();
}
