import { createHash } from "node:crypto";
import { z } from "zod";
import { noteLimits } from "../notes/limits.ts";
import { limits, nodeRef, time } from "../operations.ts";

// The lines of an export. docs/your-memory.md describes them, and a change here is a new version.

export const FORMAT = "retinue-memory";
export const VERSION = 1;

const ref = z.string().min(1).max(limits.ref);
const id = z.string().min(1).max(limits.kind);
const origin = z.enum(["person", "agent", "outside"]);
const proportion = z.number().min(0).max(1);
const count = z.int32().min(1);

/** An agent's sentence can run past the limit on one that a caller sends. */
const sentence = z.string().max(noteLimits.text);

const audience = z
  .string()
  .max(limits.name)
  .regex(/^(private|organisation|group:.+)$/, "must be private, organisation or group:NAME");

const stamp = { audience, hand: z.enum(["person", "agent"]), validFrom: time, recordedAt: time };

export const header = z.strictObject({
  type: z.literal("header"),
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  person: ref,
  agent: ref,
  exportedAt: time,
});

export const closing = z.strictObject({
  type: z.literal("end"),
  records: z.int().min(0),
  sha256: z.string().optional(),
});

const passage = z.strictObject({
  type: z.literal("passage"),
  ref,
  in: ref,
  speaker: sentence.optional(),
  origin,
  about: nodeRef.optional(),
  text: z.string().max(limits.passage),
  ...stamp,
});

const label = z.strictObject({
  type: z.literal("label"),
  kind: z.enum(["name", "merge", "hub"]),
  node: nodeRef,
  value: sentence.optional(),
  ...stamp,
});

const edge = z.strictObject({
  type: z.literal("edge"),
  id,
  formerIds: z.array(id).max(limits.list).optional(),
  from: nodeRef,
  kind: sentence,
  to: nodeRef,
  text: sentence,
  why: sentence.optional(),
  origin,
  confidence: proportion,
  importance: proportion,
  standing: z.boolean(),
  oneWay: z.boolean(),
  certain: z.boolean(),
  statedAt: time.optional(),
  ...stamp,
});

const mark = z.strictObject({
  type: z.literal("mark"),
  kind: z.enum(["cited", "confirmed", "superseded", "invalidated", "shared"]),
  edge: id,
  successor: id.optional(),
  passage: ref.optional(),
  why: sentence.optional(),
  by: ref.optional(),
  ...stamp,
});

const use = z.strictObject({ type: z.literal("use"), edge: id, count, lastAt: time });

const summary = z.strictObject({
  type: z.literal("summary"),
  in: ref,
  text: sentence,
  ...stamp,
  audience: z.literal("private"),
});

const note = z
  .strictObject({
    type: z.literal("note"),
    kind: z.enum(["written", "confirmed", "archived", "restored"]),
    path: z.string(),
    text: z.string().min(1).max(noteLimits.text).optional(),
    about: z.array(nodeRef).max(noteLimits.about),
    origin: z.enum(["person", "agent"]),
    sources: z.array(ref),
    versionOf: time.optional(),
    ...stamp,
  })
  .refine(
    ({ kind, text }) => (kind === "written") === (text !== undefined),
    "must have a text if its kind is written, and only then",
  );

const subscription = z.strictObject({
  type: z.literal("subscription"),
  path: z.string(),
  noteAudience: audience,
  recordedAt: time,
});

/** In the order in which they come, so that each follows what it names. */
export const entry = z.discriminatedUnion("type", [
  passage,
  label,
  edge,
  mark,
  use,
  summary,
  note,
  subscription,
]);

export type Header = z.infer<typeof header>;
export type Closing = z.infer<typeof closing>;
export type Entry = z.infer<typeof entry>;
export type EntryOf<Type extends Entry["type"]> = Extract<Entry, { type: Type }>;
export type Stamped = Pick<EntryOf<"edge">, keyof typeof stamp>;

export const ORDER: readonly Entry["type"][] = entry.options.map(({ shape }) => shape.type.value);

/** Of what lines say, so that neither spacing nor the order of fields changes it. No line has a nested object. */
export class Checksum {
  readonly #hash = createHash("sha256");

  add(line: object): void {
    this.#hash.update(`${JSON.stringify(line, Object.keys(line).sort())}\n`);
  }

  get hex(): string {
    return this.#hash.copy().digest("hex");
  }
}
