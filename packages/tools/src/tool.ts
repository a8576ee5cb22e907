import type { z } from "zod";
import type { Space } from "./space.ts";

/** Something that a worker can do. */
export interface Tool<Input = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  readonly effect: Effect;

  /** What it throws goes back to the model as an error. */
  run(input: Input, context: ToolContext): Promise<ToolResult>;
}

/**
 * What a call does to the world, which decides how it is run.
 * - `none`: nothing. It may run beside other such calls, and again after a crash.
 * - `repeatable`: twice is the same as once. It runs alone, and again after a crash.
 * - `once`: it runs alone and never twice. After a crash, the model is told that the outcome is unknown.
 */
export type Effect = "none" | "repeatable" | "once";

export interface ToolContext {
  /** The space of the person whom the worker serves. */
  readonly space: Space;
  /** The tokens that the result may take. The middle of a longer one is left out. */
  readonly budget: number;
  /** Aborts when the task is cancelled or has moved to another process. Stop all work when it does. */
  readonly signal: AbortSignal;
}

export interface ToolResult {
  readonly text: string;
  /** The files that the call wrote, as paths in the space. */
  readonly wrote?: readonly string[];
}

/** A call that can't be done as asked. The message tells the model what to change. */
export class ToolError extends Error {
  override readonly name = "ToolError";
}

/** Infers the type of `run`'s input from the schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  return tool;
}
