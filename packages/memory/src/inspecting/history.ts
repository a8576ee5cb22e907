import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { isErasable } from "../erasure/own-records.ts";
import { admits, type Lens, spoken } from "../lens.ts";
import { type Edge, edgeById, edgesByKey } from "../records/edges.ts";
import { citations } from "../records/marks.ts";
import { milliseconds } from "../records/parameters.ts";
import { passagesByKey, type Source, sourceOf } from "../records/passages.ts";
import { personIn } from "../standpoint.ts";
import type { Act, EdgeHistory, Retirement } from "./edge-history.ts";
import { readableNames } from "./naming.ts";

interface Mark {
  readonly kind: Retirement["kind"];
  readonly edge: number;
  readonly successor: number | null;
  readonly why: string | null;
  readonly author: string;
  readonly validFrom: number;
  readonly recordedAt: number;
}

export async function history(lens: Lens, id: string): Promise<EdgeHistory | undefined> {
  const edge = await edgeById(lens, id);
  if (!edge) return undefined;

  const marks = await retirementsAround(lens, edge);
  const involved = await edgesByKey(
    lens,
    marks.flatMap((mark) => [mark.edge, mark.successor ?? mark.edge]),
  );
  const outlines = new Map(involved.map(({ key, id, text }) => [key, { id, text }]));
  const superseded = new Set(marks.map((mark) => mark.edge).filter((key) => key !== edge.key));

  const retirement = ({ kind, successor, why, author, validFrom, recordedAt }: Mark): Retirement => ({
    kind,
    successor: successor === null ? undefined : outlines.get(successor),
    why: why ?? undefined,
    author: personIn(author),
    validFrom: new Date(validFrom),
    recordedAt: new Date(recordedAt),
  });

  const told = {
    ...describe(lens, edge),
    supersedes: [...superseded].flatMap((key) => outlines.get(key) ?? []),
    retirements: marks.filter((mark) => mark.edge === edge.key).map(retirement),
    confirmations: await actsOn(lens, edge, "confirmed"),
    shares: await actsOn(lens, edge, "shared"),
    sources: await sourcesOf(lens, edge),
  };

  const authors = [told, ...told.retirements, ...told.confirmations, ...told.shares].map(
    ({ author }) => author,
  );
  const names = await readableNames(lens, [edge.from, edge.to, ...authors], [edge]);

  return { ...told, names: Object.fromEntries(names) };
}

type Particulars = Omit<
  EdgeHistory,
  "supersedes" | "retirements" | "confirmations" | "shares" | "sources" | "names"
>;

/** Field by field, so that no internal key slips out. */
function describe(lens: Lens, edge: Edge): Particulars {
  const { id, from, kind, to, text, origin, confidence, importance, standing, oneWay, certain } = edge;

  return {
    ...{ id, from, kind, to, text, origin, confidence, importance, standing, oneWay, certain },
    author: personIn(edge.author),
    own: edge.author === lens.viewer.author && isErasable(lens, edge),
    why: edge.why ?? undefined,
    audience: spoken(lens, edge.audiences.at(-1) ?? edge.audience),
    validFrom: new Date(edge.validFrom),
    recordedAt: new Date(edge.recordedAt),
  };
}

/** One retirement has a mark for each audience of a shared edge, and is told once. */
function retirementsAround(lens: Lens, edge: Edge): Promise<Mark[]> {
  return rows<Mark>(
    lens.db,
    sql`select m.kind, m.edge::float8 as edge, m.successor::float8 as successor, m.why, m.author,
        ${milliseconds(sql`m.valid_from`)} as "validFrom", ${milliseconds(sql`min(m.recorded_at)`)} as "recordedAt"
      from memory_marks m
      where (m.edge = ${edge.key} or m.successor = ${edge.key})
        and m.kind in ('superseded', 'invalidated') and ${admits(lens, "m")}
      group by m.kind, m.edge, m.successor, m.why, m.author, m.valid_from order by min(m.key)`,
  );
}

async function actsOn(lens: Lens, edge: Edge, kind: "confirmed" | "shared"): Promise<Act[]> {
  const found = await rows<{ author: string; audience: string; why: string | null; at: number }>(
    lens.db,
    sql`select m.author, m.audience, m.why, ${milliseconds(sql`m.recorded_at`)} as at from memory_marks m
      where m.edge = ${edge.key} and m.kind = ${kind} and ${admits(lens, "m")} order by m.key`,
  );

  return found.map(({ author, audience, why, at }) => ({
    author: personIn(author),
    audience: spoken(lens, audience),
    why: why ?? undefined,
    recordedAt: new Date(at),
  }));
}

async function sourcesOf(lens: Lens, edge: Edge): Promise<Source[]> {
  const cited = await citations(lens, [edge.key]);
  const passages = await passagesByKey(
    lens,
    cited.map(({ passage }) => passage),
  );

  return passages.map(sourceOf);
}
