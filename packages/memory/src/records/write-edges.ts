import { sql } from "drizzle-orm";
import { type Lens, shelvesOf } from "../lens.ts";
import { type Entry, entryOf, insertPostings } from "../search/postings.ts";
import type { Standpoint } from "../standpoint.ts";
import { PERSONAL } from "../tuning.ts";
import { insertLinks, type Link, linksOf } from "./links.ts";
import { citationsOf, type NewMark, writeMarks } from "./marks.ts";
import { type Claim, endsOf, type NewEdge, weightOf, wordingOf } from "./new-edge.ts";
import { json } from "./parameters.ts";
import { PROVENANCE, provenance, type Writer } from "./provenance.ts";
import { idOf } from "./refs.ts";

/** Stores and indexes edges, then their citations and `marks`. An edge whose fingerprint is taken is skipped. */
export async function writeEdges(
  writer: Writer,
  edges: readonly NewEdge[],
  marks: readonly NewMark[] = [],
): Promise<void> {
  if (edges.length > 0) await insertEdges(writer, edges);

  await writeMarks(writer, [...edges.flatMap((edge) => citationsOf(edge.id, edge)), ...marks]);
}

async function insertEdges(writer: Writer, edges: readonly NewEdge[]): Promise<void> {
  const given = edges.map((edge, place) => ({ ...rowOf(writer, edge), place }));

  await writer.db.execute(sql`
    with given as (
      select * from jsonb_to_recordset(${json(given)}) as given(
        place int, id text, "from" text, kind text, "to" text, text text, why text, origin text,
        confidence float8, importance float8, standing boolean, "oneWay" boolean, "statedAt" timestamptz,
        ends text, wording text, fingerprint text, audience text, "validFrom" timestamptz,
        weight float8, shelves text[], links jsonb, entry jsonb)
    ), written as (
      insert into memory_edges (
        id, from_ref, kind, to_ref, text, why, origin, confidence, importance, standing, one_way, stated_at,
        ends, wording, fingerprint, ${PROVENANCE})
      select id, "from", kind, "to", text, why, origin, confidence, importance, standing, "oneWay", "statedAt",
        ends, wording, fingerprint, ${provenance(writer)}
      from given order by place
      on conflict (fingerprint) where fingerprint is not null do nothing
      returning key, id
    ), linked as (
      ${insertLinks(sql`select key, weight, shelves, links from written join given using (id)`)}
    )
    ${insertPostings(sql`select key, entry from written join given using (id)`)}`);
}

function rowOf({ viewer }: Lens, edge: NewEdge) {
  return {
    ...edge,
    validFrom: new Date(edge.validFrom),
    statedAt: edge.statedAt === null ? null : new Date(edge.statedAt),
    ends: endsOf(edge),
    wording: wordingOf(edge.text),
    ...indexingOf(viewer, edge, shelvesOf(viewer, edge.audience)),
  };
}

interface Indexing {
  readonly weight: number;
  readonly shelves: readonly string[];
  readonly links: readonly Link[];
  readonly entry: Entry;
}

/** An edge's links and postings on some shelves. */
export function indexingOf(author: Standpoint, edge: Claim, shelves: readonly string[]): Indexing {
  const others = [edge.from, edge.to].filter((node) => node !== author.me);

  return {
    weight: weightOf(edge, PERSONAL),
    shelves,
    links: linksOf(edge),
    entry: entryOf(shelves, ["edge"], `${edge.text} ${edge.why ?? ""}`, others.map(idOf).join(" ")),
  };
}
