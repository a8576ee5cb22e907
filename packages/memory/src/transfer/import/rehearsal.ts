import type { Lens } from "../../lens.ts";
import { MemoryError } from "../../memory-error.ts";
import type { Operation } from "../../operations.ts";
import { edgesById } from "../../records/edges.ts";
import { Landmarks, landmarksOf } from "../../records/landmarks.ts";
import { knownNodes } from "../../records/nodes.ts";
import { digest, storable } from "../../records/parameters.ts";
import { edgesNamed } from "../../writing/apply.ts";
import { type Batch, planBatch, subjectOf } from "../../writing/plan-batch.ts";
import { nodesMerged } from "../../writing/plan-labels.ts";
import { faultAt, type Line } from "./lines.ts";
import { hashesAt } from "./passages.ts";

/** What a first reading of a file finds. Refs are kept as digests. */
export interface Survey {
  /** A digest of each passage's words, by its ref. */
  readonly passages: ReadonlyMap<string, string>;
  /** The nodes that it merges or unmerges. */
  readonly merged: ReadonlySet<string>;
}

/** Plans a file's batches in turn without writing any, so that its last operation is refused before its first is made. */
export class Rehearsal {
  readonly #lens: Lens;
  readonly #survey: Survey;
  readonly #administrator: boolean;

  // What the batches so far would have changed, of the things for which a later one can be refused.
  readonly #retired = new Set<string>();
  readonly #introduced = new Set<string>();
  #landmarks: Landmarks | undefined;

  constructor(lens: Lens, survey: Survey, administrator: boolean) {
    this.#lens = lens;
    this.#survey = survey;
    this.#administrator = administrator;
  }

  async check(lines: readonly Line<Operation>[]): Promise<void> {
    await this.#checkSources(lines);

    const operations = lines.map(({ value }) => ("sources" in value ? { ...value, sources: [] } : value));
    const edges = await edgesById(this.#lens, operations.flatMap(edgesNamed));
    for (const [id, edge] of edges) if (this.#retired.has(id)) edges.set(id, { ...edge, holds: false });

    const landmarks = this.#landmarks ?? (await landmarksOf(this.#lens));
    const nodes = await this.#knownNodes(operations);
    const known = { administrator: this.#administrator, landmarks, nodes, edges, passages: new Map() };

    try {
      const batch = planBatch(this.#lens, operations, known);

      for (const { kind, edge, validFrom } of batch.marks) {
        if (kind !== "confirmed" && edges.has(edge) && validFrom <= this.#lens.now) this.#retired.add(edge);
      }
      this.#landmarks = after(landmarks, batch);
      this.#introduce(batch);
    } catch (error) {
      throw error instanceof MemoryError ? byLine(error, lines) : error;
    }
  }

  async #knownNodes(operations: readonly Operation[]): Promise<Set<string>> {
    const merged = operations.flatMap((operation) => nodesMerged(this.#lens, operation));
    const stored = await knownNodes(this.#lens, merged);

    return new Set(merged.filter((node) => stored.has(node) || this.#introduced.has(digest(node))));
  }

  /** Only the nodes that the file merges are kept, since it may have millions. */
  #introduce({ edges, labels }: Batch): void {
    const { merged } = this.#survey;
    if (merged.size === 0) return;

    for (const node of [...edges.flatMap(({ from, to }) => [from, to]), ...labels.map(({ node }) => node)]) {
      if (merged.has(digest(node))) this.#introduced.add(digest(node));
    }
  }

  async #checkSources(lines: readonly Line<Operation>[]): Promise<void> {
    const cited = lines.flatMap(({ number, value }) =>
      ("sources" in value ? (value.sources ?? []) : []).map((ref) => ({ number, ref })),
    );
    const elsewhere = cited.filter(({ ref }) => !this.#survey.passages.has(digest(ref)));
    const held = await hashesAt(
      this.#lens,
      elsewhere.map(({ ref }) => ref),
    );

    const missing = elsewhere.find(({ ref }) => !held.has(storable(ref)));
    if (missing) {
      throw faultAt(
        missing.number,
        `neither the file nor your memory has the passage ${JSON.stringify(missing.ref)}`,
      );
    }
  }
}

function after(before: Landmarks, { labels }: Batch): Landmarks {
  const [hubs, merges] = [new Set(before.hubs), new Map(before.merges)];

  for (const { kind, node, value, audience } of labels) {
    if (kind === "hub" && value) hubs.add(node);
    else if (kind === "hub") hubs.delete(node);
    else if (kind === "merge" && value) merges.set(node, { into: value, audience });
    else if (kind === "merge") merges.delete(node);
  }

  return new Landmarks(hubs, merges);
}

/** The planner names an operation by its place in the batch, which means nothing to whoever wrote the file. */
function byLine(error: MemoryError, lines: readonly Line<Operation>[]): MemoryError {
  for (const [place, { number, value }] of lines.entries()) {
    const subject = `${subjectOf(place, value)}: `;

    if (error.message.startsWith(subject)) {
      return new MemoryError(error.code, `line ${number}`, error.message.slice(subject.length));
    }
  }

  return error;
}
