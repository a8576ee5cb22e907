import type { Lens } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import type { Operation, RelateOperation } from "../operations.ts";
import type { Edge } from "../records/edges.ts";
import type { NewLabel } from "../records/labels.ts";
import type { Landmarks } from "../records/landmarks.ts";
import type { NewMark } from "../records/marks.ts";
import { evidenceOf, type NewEdge, newEdge } from "../records/new-edge.ts";
import { storable } from "../records/parameters.ts";
import { type NewPassage, newPassage, type Passage } from "../records/passages.ts";
import type { NewShare } from "../records/shares.ts";
import { type Labelling, planMerge, planNode } from "./plan-labels.ts";
import { correctionOf, type Marking, planMark, planShare, planSupersession } from "./plan-marks.ts";
import { plainResultOf } from "./results.ts";

type Said = Omit<Passage, "key" | "author">;

/** The stored passages, edges and nodes that a batch names, as far as its author can see them. */
interface Known {
  readonly administrator: boolean;
  /** These two are needed only to merge and unmerge. */
  readonly landmarks?: Landmarks;
  readonly nodes: ReadonlySet<string>;
  readonly passages: ReadonlyMap<string, Said>;
  readonly edges: ReadonlyMap<string, Edge>;
}

export interface Batch {
  readonly passages: NewPassage[];
  readonly labels: NewLabel[];
  readonly edges: NewEdge[];
  readonly marks: NewMark[];
  readonly shares: NewShare[];
  readonly results: string[];
}

/** Turns a person's operations into records, or throws. An edge may cite a passage from anywhere in its batch. */
export function planBatch(lens: Lens, operations: readonly Operation[], stored: Known): Batch {
  const { fresh, passages } = planPassages(lens, operations, stored.passages);
  const known = { ...stored, passages };
  const batch: Batch = { passages: fresh, labels: [], edges: [], marks: [], shares: [], results: [] };
  const marking: Marking = { edges: new Map(stored.edges), marks: batch.marks, shares: batch.shares };
  const merges = new Map(stored.landmarks?.merges);
  const labelling: Labelling = {
    administrator: stored.administrator,
    nodes: new Set([...stored.nodes, ...Array.from(merges.values(), ({ into }) => into)]),
    hubs: new Set(stored.landmarks?.hubs),
    merges,
    labels: batch.labels,
  };

  function planRelate(subject: string, relate: RelateOperation): void {
    const edge = planEdge(lens, subject, relate, known);

    for (const id of relate.supersedes ?? []) planSupersession(lens, subject, id, edge, marking);
    batch.edges.push(edge);
    labelling.nodes.add(edge.from).add(edge.to);
  }

  for (const [place, operation] of operations.entries()) {
    const subject = subjectOf(place, operation);
    const { op } = operation;

    if (op === "node") planNode(lens, subject, operation, labelling);
    else if (op === "merge" || op === "unmerge") planMerge(lens, subject, operation, labelling);
    else if (op === "relate") planRelate(subject, operation);
    else if (op === "supersede") planRelate(subject, correctionOf(subject, operation, marking));
    else if (op === "share") planShare(lens, subject, operation, marking);
    else if (op === "invalidate" || op === "confirm") planMark(lens, subject, operation, marking);

    batch.results.push(plainResultOf(lens, operation) ?? batch.edges.at(-1)?.id ?? "");
  }

  return batch;
}

export function subjectOf(place: number, { op }: Operation): string {
  return `operations[${place}] (${op})`;
}

function planPassages(lens: Lens, operations: readonly Operation[], stored: Known["passages"]) {
  const passages = new Map(stored);
  const fresh: NewPassage[] = [];

  for (const [place, operation] of operations.entries()) {
    if (operation.op !== "passage") continue;

    const subject = subjectOf(place, operation);
    const passage = newPassage(lens, subject, { ...operation, origin: operation.origin ?? "person" });
    const earlier = passages.get(storable(passage.ref));

    if (!earlier) {
      fresh.push(passage);
      passages.set(storable(passage.ref), { ...passage, at: passage.validFrom.getTime() });
    } else if (!isSamePassage(earlier, passage)) {
      throw new MemoryError(
        "conflict",
        subject,
        `${JSON.stringify(passage.ref)} already holds another passage`,
      );
    }
  }

  return { fresh, passages };
}

function isSamePassage(a: Said, b: NewPassage): boolean {
  const fields = ["text", "container", "speaker", "origin", "about", "audience"] as const;

  return fields.every((field) => storable(a[field] ?? "") === storable(b[field] ?? ""));
}

function planEdge(lens: Lens, subject: string, relate: RelateOperation, known: Known): NewEdge {
  const sources = (relate.sources ?? []).map((ref) => {
    const source = known.passages.get(storable(ref));
    if (!source)
      throw new MemoryError("invalid", subject, `you have no passage ${JSON.stringify(ref)} to cite`);

    return source;
  });

  // The operation is itself the person's word, so with it they can promote hearsay to a rule.
  const evidence = evidenceOf(sources, "person");

  return newEdge(lens, subject, relate, relate.standing ? { ...evidence, origin: "person" } : evidence);
}
