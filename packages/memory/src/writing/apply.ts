import { erase } from "../erasure/erase.ts";
import type { Erasure, Keeper } from "../erasure/erasure.ts";
import { invalid, MemoryError } from "../memory-error.ts";
import { MAX_OPERATIONS, type Operation, operation } from "../operations.ts";
import { edgesById } from "../records/edges.ts";
import { writeLabels } from "../records/labels.ts";
import { landmarksOf } from "../records/landmarks.ts";
import { knownNodes } from "../records/nodes.ts";
import { ownPassages, writePassages } from "../records/passages.ts";
import { takeTurn, type Writer } from "../records/provenance.ts";
import { writeShares } from "../records/shares.ts";
import { writeEdges } from "../records/write-edges.ts";
import { planBatch, subjectOf } from "./plan-batch.ts";
import { nodesMerged } from "./plan-labels.ts";
import { earlierResults, keepResults } from "./requests.ts";

export interface ApplyOptions {
  /** Belongs to its author. The same id with other operations is a conflict. */
  readonly id?: string;
  /** Allows `hub`. */
  readonly administrator?: boolean;
}

export interface Applied {
  /** One for each operation. */
  readonly ids: readonly string[];
  readonly erasure?: Erasure | undefined;
  /** For whoever commits the transaction to call. */
  readonly onCommitted?: (() => void) | undefined;
}

/** The writer's database must be a transaction. Erasures come last, wherever they stand in the batch. */
export async function apply(
  writer: Writer,
  keeper: Keeper,
  given: readonly Operation[],
  options: ApplyOptions,
): Promise<Applied> {
  const operations = parse(given);
  const targets = operations.flatMap((operation, place) =>
    operation.op === "erase" ? { ...operation, subject: subjectOf(place, operation) } : [],
  );

  // The keeper's locks come first, as they do for an agent that writes from within its conversation.
  const copies =
    targets.length > 0
      ? await keeper.hold(writer.db, { agent: writer.viewer.agent, person: writer.viewer.me })
      : undefined;
  await takeTurn(writer);

  const earlier = await earlierResults(writer, options.id, operations);
  if (earlier) return { ids: earlier };

  const ids = await write(writer, operations, options);
  const erasure = copies && (await erase(writer, targets, copies));
  await keepResults(writer, options.id, operations, ids);

  return { ids, erasure, onCommitted: copies?.onCommitted };
}

function parse(given: readonly Operation[]): Operation[] {
  if (given.length > MAX_OPERATIONS) {
    throw new MemoryError(
      "invalid",
      "operations",
      `${given.length} are more than the ${MAX_OPERATIONS} allowed`,
    );
  }

  return given.map((candidate, place) => {
    const parsed = operation.safeParse(candidate);
    if (parsed.success) return parsed.data;

    throw invalid(`operations[${place}]`, parsed.error);
  });
}

export async function write(
  writer: Writer,
  operations: readonly Operation[],
  options: ApplyOptions,
): Promise<string[]> {
  const merged = operations.flatMap((operation) => nodesMerged(writer, operation));
  const batch = planBatch(writer, operations, {
    administrator: options.administrator ?? false,
    landmarks: merged.length > 0 ? await landmarksOf(writer) : undefined,
    nodes: await knownNodes(writer, merged),
    passages: await ownPassages(writer, operations.flatMap(passagesNamed)),
    edges: await edgesById(writer, operations.flatMap(edgesNamed)),
  });

  await writePassages(writer, batch.passages);
  await writeLabels(writer, batch.labels);
  await writeEdges(writer, batch.edges, batch.marks);
  await writeShares(writer, batch.shares);

  return batch.results;
}

function passagesNamed(operation: Operation): string[] {
  if (operation.op === "passage") return [operation.ref];

  return "sources" in operation ? (operation.sources ?? []) : [];
}

export function edgesNamed(operation: Operation): string[] {
  if ("edge" in operation) return operation.edge === undefined ? [] : [operation.edge];

  return operation.op === "relate" ? (operation.supersedes ?? []) : [];
}
