import { rows } from "@retinue/store";
import { sql } from "drizzle-orm";
import type { ApplyOptions } from "../memory.ts";
import { MemoryError } from "../memory-error.ts";
import { MAX_OPERATIONS, type Operation, operation } from "../operations.ts";
import { edgesById } from "../records/edges.ts";
import { writeLabels } from "../records/labels.ts";
import { digest, json } from "../records/parameters.ts";
import { ownPassages, writePassages } from "../records/passages.ts";
import type { Writer } from "../records/provenance.ts";
import { writeShares } from "../records/shares.ts";
import { writeEdges } from "../records/write-edges.ts";
import { planBatch } from "./plan-batch.ts";

/** Resolves to an id for each operation. The writer's database must be a transaction. */
export async function apply(
  writer: Writer,
  given: readonly Operation[],
  options: ApplyOptions,
): Promise<string[]> {
  const operations = parse(given);
  const author = writer.viewer.person;

  // One author's batches take turns, so that a resend finds the first one's request and passages.
  await writer.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`memory ${author}`}, 0))`);

  if (options.id === undefined) return write(writer, operations, options);

  const id = digest(options.id);
  const content = digest(operations);
  const [earlier] = await rows<{ content: string; results: string[] }>(
    writer.db,
    sql`select content, results from memory_requests where author = ${author} and id = ${id}`,
  );

  if (earlier?.content === content) return earlier.results;
  if (earlier) {
    throw new MemoryError(
      "conflict",
      `request ${JSON.stringify(options.id)}`,
      "this id was used for other operations",
    );
  }

  const results = await write(writer, operations, options);
  await writer.db.execute(sql`
    insert into memory_requests (author, id, content, results)
    values (${author}, ${id}, ${content}, ${json(results)})`);

  return results;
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

    const causes = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new MemoryError("invalid", `operations[${place}]`, causes.join("; "));
  });
}

async function write(
  writer: Writer,
  operations: readonly Operation[],
  options: ApplyOptions,
): Promise<string[]> {
  const batch = planBatch(writer, operations, {
    administrator: options.administrator ?? false,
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

  return operation.op === "relate" ? (operation.sources ?? []) : [];
}

function edgesNamed(operation: Operation): string[] {
  if ("edge" in operation) return [operation.edge];

  return operation.op === "relate" ? (operation.supersedes ?? []) : [];
}
