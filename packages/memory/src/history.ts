import { rows } from "@retinue/store";
import { sql } from "drizzle-orm";
import { admits, type Lens } from "./lens.ts";
import type { EdgeHistory, Retirement, Source } from "./memory.ts";
import { type Edge, edgesById, edgesByKey } from "./records/edges.ts";
import { citations } from "./records/marks.ts";
import { milliseconds } from "./records/parameters.ts";
import { passagesByKey } from "./records/passages.ts";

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
  const edge = (await edgesById(lens, [id])).get(id);
  if (!edge) return undefined;

  const marks = await retirementsAround(lens, edge);
  const involved = await edgesByKey(
    lens,
    marks.flatMap((mark) => [mark.edge, mark.successor ?? mark.edge]),
  );
  const outlines = new Map(involved.map(({ key, id, text }) => [key, { id, text }]));

  const retirement = ({ kind, successor, why, author, validFrom, recordedAt }: Mark): Retirement => ({
    kind,
    successor: successor === null ? undefined : outlines.get(successor),
    why: why ?? undefined,
    author,
    validFrom: new Date(validFrom),
    recordedAt: new Date(recordedAt),
  });

  return {
    ...describe(lens, edge),
    supersedes: marks
      .filter((mark) => mark.edge !== edge.key)
      .flatMap((mark) => outlines.get(mark.edge) ?? []),
    retirements: marks.filter((mark) => mark.edge === edge.key).map(retirement),
    sources: await sourcesOf(lens, edge),
  };
}

/** Field by field, so that no internal key slips out. */
function describe(lens: Lens, edge: Edge): Omit<EdgeHistory, "supersedes" | "retirements" | "sources"> {
  const { id, from, kind, to, text, origin, confidence, importance, standing, oneWay, author } = edge;

  return {
    ...{ id, from, kind, to, text, origin, confidence, importance, standing, oneWay, author },
    why: edge.why ?? undefined,
    audience: edge.audience === lens.viewer.person ? "private" : edge.audience,
    validFrom: new Date(edge.validFrom),
    recordedAt: new Date(edge.recordedAt),
  };
}

function retirementsAround(lens: Lens, edge: Edge): Promise<Mark[]> {
  return rows<Mark>(
    lens.db,
    sql`select m.kind, m.edge::float8 as edge, m.successor::float8 as successor, m.why, m.author,
        ${milliseconds(sql`m.valid_from`)} as "validFrom", ${milliseconds(sql`m.recorded_at`)} as "recordedAt"
      from memory_marks m
      where (m.edge = ${edge.key} or m.successor = ${edge.key})
        and m.kind in ('superseded', 'invalidated') and ${admits(lens, "m")}
      order by m.key`,
  );
}

async function sourcesOf(lens: Lens, edge: Edge): Promise<Source[]> {
  const cited = await citations(lens, [edge.key]);
  const passages = await passagesByKey(
    lens,
    cited.map(({ passage }) => passage),
  );

  return passages.map(({ ref, container, speaker, origin, at, text }) => ({
    ref,
    in: container,
    speaker: speaker ?? undefined,
    origin,
    at: new Date(at),
    text,
  }));
}
