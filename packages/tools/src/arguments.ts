import type { ToolSpec } from "@retinue/models";
import { z } from "zod";
import { type Tool, ToolError } from "./tool.ts";

type Signature<Input> = Pick<Tool<Input>, "name" | "description" | "input">;

/** A tool as a model is shown it. */
export function specOf({ name, description, input }: Signature<unknown>): ToolSpec {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(input, { io: "input" });
  return { name, description, parameters };
}

/** Throws a `ToolError` that says what to mend. */
export function parseArguments<Input>({ name, input }: Signature<Input>, written: string): Input {
  const given = parseJson(name, written);
  const parsed = input.safeParse(given);
  if (parsed.success) return parsed.data;

  // Models often write null for an argument that they mean to leave out.
  const lenient = input.safeParse(withoutNulls(given));
  if (lenient.success) return lenient.data;

  throw new ToolError(`${name} did not run. Mend its arguments:\n${z.prettifyError(lenient.error)}`);
}

function parseJson(name: string, written: string): unknown {
  try {
    return JSON.parse(written.trim() || "{}");
  } catch (error) {
    throw new ToolError(`${name} did not run. Its arguments must be one JSON object (${error}).`);
  }
}

function withoutNulls(given: unknown): unknown {
  if (typeof given !== "object" || Array.isArray(given)) return given;
  return Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value !== null));
}
