import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import { defaults } from "../defaults.ts";
import { admits, type Lens, ORGANISATION } from "../lens.ts";
import type { Claim } from "./new-edge.ts";
import { keys, milliseconds, texts } from "./parameters.ts";

/** An edge as one viewer has it: with the shares and confirmations that they can see, and no others. */
export interface Edge extends Claim {
  readonly key: number;
  readonly author: string;
  /** The runtime wrote it, from things that it knows for certain. */
  readonly certain: boolean;
  /** Those of its audiences that admit the viewer, narrowest first. `audience` is the first. */
  readonly audiences: readonly string[];
  /** When it first came into one of them. */
  readonly recordedAt: number;
  /** Its confidence before any confirmation. */
  readonly statedConfidence: number;
  /** Whether it is true for this viewer at the time in question. */
  readonly holds: boolean;
}

interface Stored extends Claim {
  readonly key: number;
  readonly author: string;
  readonly certain: boolean;
  readonly recordedAt: number;
  readonly isAdmitted: boolean;
  readonly hasBegun: boolean;
  /** Those that the viewer can see, oldest first, citations apart. */
  readonly marks: readonly StoredMark[] | null;
}

interface StoredMark {
  readonly kind: string;
  readonly audience: string;
  readonly recordedAt: number;
  readonly retires: boolean;
}

/** The visible edges that meet a condition on `e`, oldest first. All edges are read through here. */
export async function edgesWhere(lens: Lens, condition: SQL): Promise<Edge[]> {
  const mark = sql`json_build_object('kind', m.kind, 'audience', m.audience,
    'recordedAt', ${milliseconds(sql`m.recorded_at`)}, 'retires', ${retires(lens)})`;

  const stored = await rows<Stored>(
    lens.db,
    sql`select e.key::float8 as key, e.id, e.from_ref as "from", e.kind, e.to_ref as "to", e.text, e.why, e.origin,
        e.confidence, e.importance, e.standing, e.one_way as "oneWay", e.author, e.audience,
        e.fingerprint is not null as certain,
        ${milliseconds(sql`e.valid_from`)} as "validFrom",
        ${milliseconds(sql`e.stated_at`)} as "statedAt",
        ${milliseconds(sql`e.recorded_at`)} as "recordedAt",
        ${admits(lens, "e")} as "isAdmitted", ${hasBegun(lens)} as "hasBegun",
        (select json_agg(${mark} order by m.key) from memory_marks m
          where m.edge = e.key and m.kind <> 'cited' and ${admits(lens, "m")}) as marks
      from memory_edges e where ${condition} order by e.key`,
  );

  return stored.flatMap((edge) => asSeen(edge) ?? []);
}

/** Undefined unless the audience that it was made for admits the viewer, or that of one of its shares does. */
function asSeen(stored: Stored): Edge | undefined {
  const marks = stored.marks ?? [];
  const grants = [...(stored.isAdmitted ? [stored] : []), ...marks.filter(({ kind }) => kind === "shared")];

  const width = (audience: string) => Number(audience !== stored.author) + Number(audience === ORGANISATION);
  const audiences = grants.map(({ audience }) => audience).sort((a, b) => width(a) - width(b));
  const [audience] = audiences;
  if (audience === undefined) return undefined;

  const isConfirmed = marks.some(({ kind }) => kind === "confirmed");
  const { key, id, from, kind, to, text, why, importance, standing, oneWay, author, validFrom, statedAt } =
    stored;

  return {
    key,
    id,
    from,
    kind,
    to,
    text,
    why,
    importance,
    standing,
    oneWay,
    author,
    validFrom,
    statedAt,
    audience,
    audiences,
    certain: stored.certain,
    origin: isConfirmed ? "person" : stored.origin,
    confidence: isConfirmed ? defaults.confidence.person : stored.confidence,
    statedConfidence: stored.confidence,
    recordedAt: Math.min(...grants.map(({ recordedAt }) => recordedAt)),
    holds: stored.hasBegun && !marks.some(({ retires }) => retires),
  };
}

export async function edgesById(lens: Lens, ids: readonly string[]): Promise<Map<string, Edge>> {
  const found = ids.length === 0 ? [] : await edgesWhere(lens, sql`e.id = any(${texts(new Set(ids))})`);

  return new Map(found.map((edge) => [edge.id, edge]));
}

export async function edgeById(lens: Lens, id: string): Promise<Edge | undefined> {
  return (await edgesById(lens, [id])).get(id);
}

export async function edgesByKey(lens: Lens, wanted: readonly number[]): Promise<Edge[]> {
  return wanted.length === 0 ? [] : edgesWhere(lens, sql`e.key = any(${keys(wanted)})`);
}

/** Without `asOf`, an edge that will become true later counts: it is news already. */
export function hasBegun({ asOf }: Lens): SQL {
  return asOf ? sql`e.valid_from <= ${asOf.toISOString()}::timestamptz` : sql`true`;
}

/** The condition that the mark `m` has retired its edge, for this viewer, by the time in question. */
export function retires(lens: Lens): SQL {
  return sql`${isRetirement(lens)} and ${admits(lens, "m")}`;
}

/** The same, for whomever the mark was made. */
export function isRetirement(lens: Lens): SQL {
  const time = sql`${(lens.asOf ?? lens.knownAt ?? lens.now).toISOString()}::timestamptz`;

  // A correction made by a process whose clock is ahead of ours must not seem to lie in the future.
  const until = lens.asOf ? time : sql`greatest(${time}, m.recorded_at)`;

  return sql`m.kind in ('superseded', 'invalidated') and m.valid_from <= ${until}`;
}

/** The visible edges that have taken the place of these, and hold. */
export async function successorsOf(lens: Lens, retired: readonly Edge[]): Promise<Edge[]> {
  if (retired.length === 0) return [];

  const found = await edgesWhere(
    lens,
    sql`e.key = any(array(
      with recursive line(key) as (
        select unnest(${keys(retired.map(({ key }) => key))})
        union
        select m.successor from line join memory_marks m on m.edge = line.key where ${retires(lens)}
      )
      select key from line))`,
  );

  return found.filter((edge) => edge.holds);
}
