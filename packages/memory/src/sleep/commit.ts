import { sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { clipped, oneLine } from "../page.ts";
import { distinct } from "../records/distinct.ts";
import { edgesByKey } from "../records/edges.ts";
import { shareNames, writeLabels } from "../records/labels.ts";
import { newId } from "../records/new-edge.ts";
import { storable, texts } from "../records/parameters.ts";
import type { Writer } from "../records/provenance.ts";
import { writeSummary } from "../records/summaries.ts";
import { writeEdges } from "../records/write-edges.ts";
import { withoutSecrets } from "../secrets.ts";
import { lookalikes } from "../writing/sameness.ts";
import { type Changes, consolidate } from "./consolidate.ts";
import type { Findings } from "./findings.ts";
import type { Material } from "./material.ts";
import type { SleepOutcome } from "./request.ts";
import { markRead, unreadIn } from "./stretch.ts";

const SUMMARY_TOKENS = 400;

/** The writer's database must be a transaction, in which it is their turn. */
export async function commit(
  writer: Writer,
  material: Material,
  written: string,
  findings: Findings,
): Promise<SleepOutcome> {
  const { conversation, previous, stretch, background } = material;
  const summary = clipped(oneLine(withoutSecrets(written)), SUMMARY_TOKENS) || (previous?.text ?? "");
  const at = Math.max(...stretch.passages.map((passage) => passage.at));

  if (!(await writeSummary(writer, previous, { container: conversation, text: summary, at }))) {
    return { kind: "overtaken" };
  }

  // Read again, since the agent may have remembered or corrected something while the model was at work.
  const known = background.edges.map(({ key }) => key);
  const found = findings.facts.map(({ edge }) => edge);
  const held = distinct(await edgesByKey(writer, known), await lookalikes(writer, found));

  const { edges, marks } = consolidate(writer, findings.facts, held);
  const changes = { edges, marks: [...marks, ...findings.withdrawals] };

  await writeLabels(writer, findings.labels);
  await writeEdges(writer, changes.edges, changes.marks);
  await shareNames(writer, changes.edges);
  await recordSleep(writer, conversation, changes);
  await markRead(writer, conversation, stretch);

  return {
    kind: "applied",
    summary,
    edges: edges.length,
    more: (await unreadIn(writer, conversation, 1)).length > 0,
  };
}

/** The summary and the changes must have been written, since this points at them. */
async function recordSleep(lens: Lens, conversation: string, { edges, marks }: Changes): Promise<void> {
  const { author } = lens.viewer;
  const keysOf = (ids: string[]) => sql`array(select key from memory_edges where id = any(${texts(ids)}))`;
  const retired = marks.filter(({ kind }) => kind === "superseded" || kind === "invalidated");

  await lens.db.execute(sql`
    insert into memory_sleeps (id, author, at, summary, learned, retired)
    select ${newId()}::text, author, recorded_at, key,
      ${keysOf(edges.map(({ id }) => id))}, ${keysOf(retired.map(({ edge }) => edge))}
    from memory_summaries where author = ${author} and container = ${storable(conversation)}
    order by ordinal desc limit 1`);
}
