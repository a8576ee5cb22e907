import { z } from "zod";

export const MAX_OPERATIONS = 5_000;

/** In characters. A ref must fit in an index entry, whatever its script. */
export const limits = { ref: 512, name: 500, kind: 100, sentence: 4_000, passage: 2_000_000, list: 100 };

const words = (most: number) => z.string().max(most).regex(/\S/, "must not be blank");

const ref = z
  .string()
  .max(limits.ref)
  .regex(/^[a-z][a-z0-9_-]*:.+$/, "must be a ref, written type:id");

export const nodeRef = z
  .string()
  .max(limits.ref)
  .regex(/^(me|[a-z][a-z0-9_-]*:.+)$/, 'must be "me" or a ref, written type:id');

const audience = z
  .string()
  .max(limits.name)
  .regex(/^(private|organisation|group:.+)$/, "must be private, organisation or group:NAME");

export const time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], "must be an ISO 8601 date or time")
  .refine((text) => new Date(text).getUTCFullYear() >= 1, "must be in the year 1 or later")
  .refine((text) => new Date(text).getUTCFullYear() <= 9999, "must be in the year 9999 or earlier");

const proportion = z.number().min(0).max(1);
const edgeId = words(limits.kind);

const node = z.strictObject({
  op: z.literal("node"),
  ref: nodeRef,
  name: words(limits.name).optional(),
  audience: audience.optional(),
  hub: z.boolean().optional(),
});

const passage = z.strictObject({
  op: z.literal("passage"),
  ref,
  text: words(limits.passage),
  in: ref.optional(),
  speaker: words(limits.name).optional(),
  at: time.optional(),
  origin: z.enum(["person", "outside"]).optional(),
  about: nodeRef.optional(),
  audience: audience.optional(),
});

const relate = z.strictObject({
  op: z.literal("relate"),
  from: nodeRef,
  kind: words(limits.kind),
  to: nodeRef,
  text: words(limits.sentence),
  why: z.string().max(limits.sentence).optional(),
  sources: z.array(ref).max(limits.list).optional(),
  validFrom: time.optional(),
  confidence: proportion.optional(),
  importance: proportion.optional(),
  standing: z.boolean().optional(),
  oneWay: z.boolean().optional(),
  supersedes: z.array(edgeId).max(limits.list).optional(),
  audience: audience.optional(),
});

/** A correction: a new edge with the ends and settings of the old one, unless others are given. */
const supersede = relate
  .omit({ supersedes: true })
  .partial({ from: true, kind: true, to: true })
  .extend({ op: z.literal("supersede"), edge: edgeId });

const invalidate = z.strictObject({
  op: z.literal("invalidate"),
  edge: edgeId,
  why: z.string().max(limits.sentence).optional(),
});

const confirm = z.strictObject({
  op: z.literal("confirm"),
  edge: edgeId,
  why: z.string().max(limits.sentence).optional(),
  audience: audience.optional(),
});

const share = z.strictObject({
  op: z.literal("share"),
  edge: edgeId,
  audience: z
    .string()
    .max(limits.name)
    .regex(/^(organisation|group:.+)$/, "must be organisation or group:NAME"),
});

const merge = z.strictObject({
  op: z.literal("merge"),
  ref: nodeRef,
  into: nodeRef,
  audience: audience.optional(),
});

const unmerge = z.strictObject({ op: z.literal("unmerge"), ref: nodeRef, audience: audience.optional() });

const ERASABLE = ["edge", "passage", "in", "note", "everything"] as const;

export const erase = z
  .strictObject({
    op: z.literal("erase"),
    edge: edgeId.optional(),
    /** With `edge`: the passages that it cites stay, and so can still be recalled. */
    keepSources: z.boolean().optional(),
    passage: ref.optional(),
    in: ref.optional(),
    /** A note's address. */
    note: words(limits.ref).optional(),
    everything: z.enum(["private", "all"]).optional(),
  })
  .refine(
    (given) => ERASABLE.filter((field) => given[field] !== undefined).length === 1,
    `must have exactly one of ${ERASABLE.join(", ")}`,
  );

/** One thing that a person does to memory. */
export const operation = z.discriminatedUnion("op", [
  node,
  passage,
  relate,
  supersede,
  invalidate,
  confirm,
  share,
  merge,
  unmerge,
  erase,
]);

export type Operation = z.infer<typeof operation>;
export type NodeOperation = z.infer<typeof node>;
export type RelateOperation = z.infer<typeof relate>;
export type MarkingOperation = z.infer<typeof invalidate | typeof confirm>;
export type SupersedeOperation = z.infer<typeof supersede>;
export type MergingOperation = z.infer<typeof merge | typeof unmerge>;
export type EraseOperation = z.infer<typeof erase>;
export type ShareOperation = z.infer<typeof share>;

/** Whose word a passage is. `outside` is hearsay: a page, a file, a tool. */
export type Origin = "person" | "agent" | "outside";

export type PassageOperation = Omit<z.infer<typeof passage>, "origin"> & { origin: Origin };

/** What the runtime knows for certain. It corrects nothing but its own edges. */
export type RuntimeOperation =
  | Omit<NodeOperation, "hub">
  | PassageOperation
  /** A `key` tells the edge from others that say the same, and lets `retire` end it. */
  | (Omit<RelateOperation, "standing" | "supersedes"> & { key?: string })
  | { op: "retire"; key: string; why?: string };
