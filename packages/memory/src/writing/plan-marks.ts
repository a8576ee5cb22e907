import { chosenAudience, correctionAudience, type Lens } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import type { MarkingOperation, RelateOperation, ShareOperation, SupersedeOperation } from "../operations.ts";
import type { Edge } from "../records/edges.ts";
import { type NewMark, supersession } from "../records/marks.ts";
import type { NewEdge } from "../records/new-edge.ts";
import type { NewShare } from "../records/shares.ts";

/** What a batch does to stored edges. */
export interface Marking {
  /** By id, as the batch has left them so far, so that each operation sees the ones before it. */
  readonly edges: Map<string, Edge>;
  readonly marks: NewMark[];
  readonly shares: NewShare[];
}

export function planMark(lens: Lens, subject: string, operation: MarkingOperation, marking: Marking): void {
  const edge = knownEdge(subject, operation.edge, marking);
  const mark = { edge: edge.id, why: operation.why, validFrom: lens.now };

  if (operation.op === "invalidate") {
    marking.marks.push(
      ...wholeAudience(lens, edge).map((audience) => ({ ...mark, kind: "invalidated" as const, audience })),
    );
    marking.edges.set(edge.id, { ...edge, holds: false });
    return;
  }

  const audience = correctionAudience(lens, chosenAudience(lens, subject, operation.audience));
  checkHolds(subject, edge);
  marking.marks.push({ ...mark, kind: "confirmed", audience });
}

export function planShare(lens: Lens, subject: string, operation: ShareOperation, marking: Marking): void {
  const edge = knownEdge(subject, operation.edge, marking);
  const audience = chosenAudience(lens, subject, operation.audience);

  if (edge.author !== lens.viewer.author) {
    throw new MemoryError("forbidden", subject, `only its author can share ${JSON.stringify(edge.id)}`);
  }
  if (edge.audiences.includes(audience)) return;

  checkHolds(subject, edge);
  marking.shares.push({ edge, audience });
  marking.edges.set(edge.id, { ...edge, audiences: [...edge.audiences, audience] });
}

/** A correction of what has been corrected since would leave two versions that hold. */
export function correctionOf(
  subject: string,
  operation: SupersedeOperation,
  marking: Marking,
): RelateOperation {
  const { op: _supersede, edge: id, ...changes } = operation;
  const held = knownEdge(subject, id, marking);
  checkHolds(subject, held);

  const { from, kind, to, importance, standing, oneWay } = held;
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const kept = { from, kind, to, importance, standing, oneWay, text: changes.text };

  return { ...kept, ...Object.fromEntries(given), op: "relate", supersedes: [id] };
}

export function planSupersession(
  lens: Lens,
  subject: string,
  id: string,
  arriving: NewEdge,
  marking: Marking,
): void {
  const held = knownEdge(subject, id, marking);
  const mark = supersession(lens, held, arriving);

  if (mark.edge === arriving.id) {
    marking.marks.push(...wholeAudience(lens, held).map((audience) => ({ ...mark, audience })));
    return;
  }

  marking.marks.push(mark);
  if (mark.validFrom <= lens.now) marking.edges.set(id, { ...held, holds: false });
}

function wholeAudience(lens: Lens, edge: Edge): string[] {
  return edge.audiences.map((audience) => correctionAudience(lens, audience));
}

function checkHolds(subject: string, { id, holds }: Edge): void {
  if (!holds) throw new MemoryError("conflict", subject, `${JSON.stringify(id)} no longer holds`);
}

function knownEdge(subject: string, id: string, { edges }: Marking): Edge {
  const edge = edges.get(id);
  if (!edge) throw new MemoryError("not-found", subject, `there is no edge ${JSON.stringify(id)}`);

  return edge;
}
