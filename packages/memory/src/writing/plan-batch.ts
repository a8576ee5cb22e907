import { chosenAudience, type Lens, nodeOf } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import type { NodeOperation, Operation, RelateOperation } from "../operations.ts";
import type { Edge } from "../records/edges.ts";
import { hubLabel, type NewLabel } from "../records/labels.ts";
import type { NewMark } from "../records/marks.ts";
import { evidenceOf, type NewEdge, newEdge } from "../records/new-edge.ts";
import { storable } from "../records/parameters.ts";
import { type NewPassage, newPassage, type Passage } from "../records/passages.ts";
import type { NewShare } from "../records/shares.ts";
import { type Marking, planMark, planShare, planSupersession } from "./plan-marks.ts";

type Said = Omit<Passage, "key" | "author">;

/** The stored passages and edges that a batch names, as far as its author can see them. */
interface Known {
  readonly administrator: boolean;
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

  for (const [place, operation] of operations.entries()) {
    const subject = subjectOf(place, operation);

    if (operation.op === "passage") {
      batch.results.push(operation.ref);
    } else if (operation.op === "node") {
      batch.labels.push(...planLabels(lens, subject, operation, known));
      batch.results.push(nodeOf(lens.viewer, operation.ref));
    } else if (operation.op === "relate") {
      const edge = planEdge(lens, subject, operation, known);
      for (const id of operation.supersedes ?? []) planSupersession(lens, subject, id, edge, marking);
      batch.edges.push(edge);
      batch.results.push(edge.id);
    } else if (operation.op === "share") {
      planShare(lens, subject, operation, marking);
      batch.results.push(operation.edge);
    } else {
      planMark(lens, subject, operation, marking);
      batch.results.push(operation.edge);
    }
  }

  return batch;
}

function subjectOf(place: number, { op }: Operation): string {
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

function planLabels(lens: Lens, subject: string, operation: NodeOperation, known: Known): NewLabel[] {
  const { name, hub } = operation;
  if (hub !== undefined && !known.administrator) {
    throw new MemoryError("forbidden", subject, "only an administrator can set hub");
  }

  const node = nodeOf(lens.viewer, operation.ref);
  const audience = chosenAudience(lens, subject, operation.audience);
  const labels: NewLabel[] = [];

  if (name !== undefined) labels.push({ node, kind: "name", value: name, audience });
  if (hub !== undefined) labels.push(hubLabel(node, hub));

  return labels;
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
