import { z } from "@hono/zod-openapi";
import { moment, strings, time } from "../api.ts";

const MOST_BUDGET = 1_000_000;

export const certain = z
  .boolean()
  .describe("Retinue recorded it itself, as it does a task or a link to a note");

export const budget = z.number().int().min(0).max(MOST_BUDGET).optional().describe("In tokens");
export const origin = z.enum(["person", "agent", "outside"]);
export const mention = z.object({ id: z.string(), text: z.string() });
const acts = z
  .array(z.object({ author: z.string(), audience: z.string(), why: z.string().optional(), recordedAt: time }))
  .readonly();

export const view = z
  .object({
    text: z.string().describe("Exactly what the caller's agent would be shown"),
    items: z.array(mention.extend({ clarity: z.string(), sources: strings })).readonly(),
  })
  .openapi("View");

export const source = z
  .object({
    ref: z.string(),
    in: z.string(),
    speaker: z.string().optional(),
    origin,
    at: time,
    text: z.string(),
  })
  .openapi("Source");

/** What an edge says of itself wherever it is shown. */
export const edgeQualities = {
  why: z.string().optional(),
  origin,
  confidence: z.number(),
  importance: z.number(),
  standing: z.boolean(),
  oneWay: z.boolean(),
  certain,
};

export const edge = mention
  .extend({
    from: z.string(),
    kind: z.string(),
    to: z.string(),
    ...edgeQualities,
    author: z.string(),
    own: z.boolean().describe("Whether the caller may erase and share it"),
    audience: z.string(),
    validFrom: time,
    recordedAt: time,
    supersedes: z.array(mention).readonly(),
    retirements: z
      .array(
        z.object({
          kind: z.enum(["superseded", "invalidated"]),
          successor: mention.optional(),
          why: z.string().optional(),
          author: z.string(),
          validFrom: time,
          recordedAt: time,
        }),
      )
      .readonly(),
    confirmations: acts,
    shares: acts,
    sources: z.array(source).readonly(),
    names: z.record(z.string(), z.string()).describe("By ref: its two ends, and each author here"),
  })
  .openapi("Edge");

export type Edge = z.infer<typeof edge>;

const walk = z
  .object({
    path: z.array(mention.extend({ from: z.string(), to: z.string() })).readonly(),
    strength: z.number().describe("The product of the factors"),
    factors: z.object({ start: z.number(), distance: z.number(), fan: z.number(), weight: z.number() }),
  })
  .openapi("Walk");

const strength = z.object({ strength: z.number(), walk: walk.optional(), fading: z.number() });

export const explanation = mention
  .extend({
    clarity: z.string(),
    rank: z.number().int(),
    reach: z.enum(["own", "group", "walk"]),
    importance: z.number(),
    confidence: z.number(),
    ambient: strength.extend({ floor: z.number() }).describe("The greater of walk and floor, times fading"),
    cue: strength.extend({ words: z.number() }).optional().describe("Words plus walk, times fading"),
  })
  .openapi("Explanation");

export const viewQuery = z.strictObject({
  cue: z.string().optional(),
  budget,
  asOf: moment.optional(),
  knownAt: moment.optional(),
});
