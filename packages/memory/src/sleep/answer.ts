import type { JsonSchema } from "@retinue/models";
import { z } from "zod";

// No bounds or formats: strict schemas refuse them. A value out of range is mended when the answer is planned.
// Fields are written in this order, so the sentence comes first and the rest can follow from it.
const proposal = z.union([
  z.object({
    op: z.enum(["relate"]),
    text: z.string(),
    sources: z.array(z.string()),
    from: z.string(),
    kind: z.string(),
    to: z.string(),
    supersedes: z.array(z.string()).optional(),
    repeats: z.string().optional(),
    standing: z.boolean().optional(),
    validFrom: z.string().optional(),
    why: z.string().optional(),
    importance: z.number().optional(),
    confidence: z.number().optional(),
    oneWay: z.boolean().optional(),
  }),
  z.object({ op: z.enum(["node"]), ref: z.string(), name: z.string().optional() }),
  z.object({
    op: z.enum(["invalidate"]),
    edge: z.string(),
    why: z.string().optional(),
    sources: z.array(z.string()).optional(),
  }),
]);

export type Proposal = z.infer<typeof proposal>;
export type Proposed<Op> = Extract<Proposal, { op: Op }>;

const { $schema: _dialect, ...schema } = z.toJSONSchema(
  z.object({ operations: z.array(proposal), summary: z.string() }),
);

export const ANSWER_SCHEMA: JsonSchema = schema;

const envelope = z.object({ summary: z.string(), operations: z.array(z.unknown()).default([]) });

export interface Answer {
  readonly summary: string;
  readonly proposals: readonly Proposal[];
  /** How many operations were not of any known shape. */
  readonly malformed: number;
}

export type Reading = { readonly answer: Answer } | { readonly reason: string };

/** Forgives a code fence or words around the object, visible reasoning before it, and null for "not given". */
export function readAnswer(text: string): Reading {
  const said = text.split("</think>").at(-1) ?? "";
  const parsed = envelope.safeParse(jsonIn(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1)));
  if (!parsed.success) return { reason: "the answer is not a JSON object with a summary and operations" };

  const { summary, operations } = parsed.data;
  const proposals = operations.flatMap((operation) => proposal.safeParse(withSources(operation)).data ?? []);

  return { answer: { summary, proposals, malformed: operations.length - proposals.length } };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text, (_key, value) => value ?? undefined);
  } catch {
    return undefined;
  }
}

/** A fact with no sources is well formed. It is dropped later, for citing nothing. */
function withSources(operation: unknown): unknown {
  return typeof operation === "object" ? { sources: [], ...operation } : operation;
}
