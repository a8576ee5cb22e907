import { rows } from "@retinue/store";
import { sql } from "drizzle-orm";
import { admits, type Lens } from "../lens.ts";
import { versionsById } from "../notes/current.ts";
import { edgesById } from "../records/edges.ts";
import { texts } from "../records/parameters.ts";
import { isSummaryId } from "../records/summaries.ts";

/** Summaries are private, so only their reader can erase them, and the keeper hears of that at once. */
export async function lost(lens: Lens, ids: readonly string[]): Promise<string[]> {
  const wanted = [...new Set(ids)].filter((id) => !isSummaryId(id));
  const edges = await edgesById(lens, wanted);

  const others = wanted.filter((id) => !edges.has(id));
  if (others.length === 0) return [];

  const passages = await rows<{ ref: string }>(
    lens.db,
    sql`select p.ref from memory_passages p where p.ref = any(${texts(others)}) and ${admits(lens, "p")}`,
  );
  const notes = await versionsById(lens, others);
  const kept = new Set([...passages.map(({ ref }) => ref), ...notes.map(({ id }) => id)]);

  return others.filter((id) => !kept.has(id));
}
