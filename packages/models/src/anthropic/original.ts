import { z } from "zod";

/** A reply's blocks, in order. A `tool_use` only marks a place: the call itself comes from the history. */
export const originalBlocks: z.ZodType<OriginalBlock[]> = z.array(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
    z.object({ type: z.literal("redacted_thinking"), data: z.string() }),
    z.object({ type: z.literal("tool_use") }),
  ]),
);

export type OriginalBlock =
  | { type: "text"; text: string }
  | { type: "thinking"; thinking: string; signature: string }
  | { type: "redacted_thinking"; data: string }
  | { type: "tool_use" };
