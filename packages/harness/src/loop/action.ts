import type { ToolSpec } from "@retinue/models";
import { type Effect, parseArguments, specOf } from "@retinue/tools";
import type { z } from "zod";
import type { Writer } from "../session/lease.ts";
import type { CallResult } from "../session/log.ts";

/** A tool as the loop runs it. Unlike a `Tool`, it can change the database in the commit that logs its result. */
export interface Action {
  readonly spec: ToolSpec;
  readonly effect: Effect;
  /** `budget` is the tokens that the result may take. What it throws goes back to the model as an error. */
  run(written: string, budget: number): Promise<Commit>;
}

/** May throw a `ToolError` only before it has written anything. */
export type Commit = (writer: Writer) => Promise<CallResult> | CallResult;

interface Definition<Input> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  /** On anything but the database. */
  readonly effect?: Effect;
  run(input: Input, budget: number): Promise<Commit> | Commit;
}

/** Each run of a session builds its actions anew, and their schemas don't change. */
const specs = new WeakMap<z.ZodType, ToolSpec["parameters"]>();

export function defineAction<Input>(definition: Definition<Input>): Action {
  const { name, description, input, effect = "none" } = definition;
  const parameters = specs.get(input) ?? specOf(definition).parameters;
  specs.set(input, parameters);

  return {
    spec: { name, description, parameters },
    effect,
    run: async (written, budget) => definition.run(parseArguments(definition, written), budget),
  };
}

export function answered(text: string): CallResult {
  return { text, outcome: "answered" };
}

export function failed(text: string): CallResult {
  return { text, outcome: "failed" };
}
