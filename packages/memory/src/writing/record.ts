import { sql } from "drizzle-orm";
import { defaults } from "../defaults.ts";
import { chosenAudience, nodeOf } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import { limits, type RelateOperation, type RuntimeOperation } from "../operations.ts";
import { edgesWhere } from "../records/edges.ts";
import { type NewLabel, writeLabels } from "../records/labels.ts";
import type { NewMark } from "../records/marks.ts";
import { type NewEdge, newEdge } from "../records/new-edge.ts";
import { digest } from "../records/parameters.ts";
import { type NewPassage, newPassage, writePassages } from "../records/passages.ts";
import type { Writer } from "../records/provenance.ts";
import { writeEdges } from "../records/write-edges.ts";
import { withoutSecrets } from "../secrets.ts";

export interface Recorded {
  /** The refs of the passages that were skipped, since the author has one of that ref already. */
  readonly taken: readonly string[];
}

/**
 * At most four statements, and one for a message. It only inserts, so it waits for another transaction only
 * if that one is recording the very same passage or edge.
 */
export async function record(writer: Writer, operations: readonly RuntimeOperation[]): Promise<Recorded> {
  if (!writer.viewer.learns) return { taken: [] };

  const passages: NewPassage[] = [];
  const labels: NewLabel[] = [];
  const edges: NewEdge[] = [];
  const marks: NewMark[] = [];

  for (const [place, operation] of operations.entries()) {
    const subject = `operations[${place}] (${operation.op})`;
    if (refsOf(operation).some((ref) => ref.length > limits.ref)) {
      throw new MemoryError("invalid", subject, `a ref can have at most ${limits.ref} characters`);
    }

    if (operation.op === "passage") {
      passages.push(newPassage(writer, subject, { ...operation, text: withoutSecrets(operation.text) }));
    } else if (operation.op === "relate") {
      edges.push(certainEdge(writer, subject, operation));
    } else if (operation.op === "retire") {
      marks.push(...(await retirementOf(writer, operation)));
    } else if (operation.name !== undefined) {
      const audience = chosenAudience(writer, subject, operation.audience);
      const value = withoutSecrets(operation.name);
      labels.push({ node: nodeOf(writer.viewer, operation.ref), kind: "name", value, audience });
    }
  }

  const taken = await writePassages(writer, passages);
  await writeLabels(writer, labels);
  await writeEdges(writer, edges, marks);

  return { taken };
}

function refsOf(operation: RuntimeOperation): string[] {
  if (operation.op === "retire") return [];
  if (operation.op === "relate") return [operation.from, operation.to];

  return operation.op === "passage"
    ? [operation.ref, operation.in ?? "", operation.about ?? ""]
    : [operation.ref];
}

function certainEdge(writer: Writer, subject: string, relate: RelateOperation & { key?: string }): NewEdge {
  const text = withoutSecrets(relate.text);
  const edge = newEdge(writer, subject, { ...relate, text }, { origin: "agent", times: [] });
  const identity = relate.key ? [relate.key] : [edge.audience, edge.from, edge.kind, edge.to, text];

  return {
    ...edge,
    confidence: relate.confidence ?? 1,
    importance: relate.importance ?? defaults.runtimeImportance,
    fingerprint: digest(writer.viewer.author, ...identity),
  };
}

async function retirementOf(writer: Writer, { key, why }: { key: string; why?: string }): Promise<NewMark[]> {
  const found = await edgesWhere(writer, sql`e.fingerprint = ${digest(writer.viewer.author, key)}`);
  const mark = { kind: "invalidated", why, validFrom: writer.now } as const;

  return found.flatMap(({ id, audiences }) => audiences.map((audience) => ({ ...mark, edge: id, audience })));
}
