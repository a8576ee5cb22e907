import { z } from "zod";
import { parseJson } from "../json.ts";
import type { ToolSpec } from "../model.ts";
import type { Draft } from "../protocol.ts";

const written = z.strictObject({ name: z.string(), arguments: z.record(z.string(), z.unknown()) });

/**
 * A small model often writes a call bare, or under the wrong tag, and its server then passes it on as text. A reply
 * that is nothing but a call to one of its tools is taken as that call. One with any other word in it is only text.
 */
export function withWrittenCall(draft: Draft, tools: readonly ToolSpec[]): Draft {
  if (draft.ending !== "complete" || draft.calls.length > 0) return draft;

  const { data: call } = written.safeParse(parseJson(draft.text.trim().replace(/^<\w+>|<\/\w+>$/g, "")));
  if (!call || !tools.some(({ name }) => name === call.name)) return draft;

  return {
    ...draft,
    text: "",
    calls: [{ id: "", name: call.name, arguments: JSON.stringify(call.arguments) }],
  };
}
