import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { admits, isAtHand, type Lens } from "../lens.ts";
import { edgeById } from "../records/edges.ts";
import { citations } from "../records/marks.ts";
import { texts } from "../records/parameters.ts";
import {
  itemIdOf,
  type Passage,
  passageColumns,
  passagesByKey,
  refsIn,
  type Source,
  sourceOf,
} from "../records/passages.ts";

const NEIGHBOURS = 5;

/** A passage among those around it, each side oldest first. */
export interface Neighbourhood {
  readonly passage: Source;
  readonly before: readonly Source[];
  readonly after: readonly Source[];
}

export async function neighbourhoodOf(
  lens: Lens,
  ref: string,
  edge?: string,
): Promise<Neighbourhood | undefined> {
  const passage = edge === undefined ? await passageAtHand(lens, ref) : await passageCited(lens, ref, edge);
  if (!passage) return undefined;

  const [before, after] = await Promise.all([
    beside(lens, passage, "before"),
    beside(lens, passage, "after"),
  ]);

  return {
    passage: sourceOf(passage),
    before: before.toReversed().map(sourceOf),
    after: after.map(sourceOf),
  };
}

/** A ref can be guessed, so it never leads by itself to what a colleague gave the whole organisation. */
async function passageAtHand(lens: Lens, id: string): Promise<Passage | undefined> {
  const found = await rows<Passage>(
    lens.db,
    sql`select ${passageColumns()} from memory_passages p
      where p.ref = any(${texts(refsIn(id))}) and ${admits(lens, "p")} order by p.key`,
  );

  return found.find((passage) => itemIdOf(lens, passage) === id && isAtHand(lens.viewer, passage));
}

async function passageCited(lens: Lens, ref: string, id: string): Promise<Passage | undefined> {
  const edge = await edgeById(lens, id);
  const citation = edge && (await citations(lens, [edge.key])).find((cited) => cited.ref === ref);

  return citation && (await passagesByKey(lens, [citation.passage]))[0];
}

/** Nearest first. One that the viewer may not read takes no place, since the gap would give it away. */
function beside(
  lens: Lens,
  { key, author, container }: Passage,
  side: "before" | "after",
): Promise<Passage[]> {
  const nearestFirst =
    side === "before" ? sql`p.key < ${key} order by p.key desc` : sql`p.key > ${key} order by p.key`;

  return rows<Passage>(
    lens.db,
    sql`select ${passageColumns()} from memory_passages p
      where p.author = ${author} and p.container = ${container} and ${admits(lens, "p")} and ${nearestFirst}
      limit ${NEIGHBOURS}`,
  );
}
