import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import { type Lens, nodeOf } from "../lens.ts";
import { json, NO_TEXT, texts } from "../records/parameters.ts";
import { audienceOf, type Place, pathOf, placeOf } from "./address.ts";
import {
  type Current,
  currentWhere,
  exists,
  givenSubscriptions,
  isCurrent,
  isLive,
  isSubscribed,
  isViewers,
} from "./current.ts";
import type { NoteListing } from "./notes.ts";

/** Ordered by this, the notes at and below `a/b` are one run: from `a/b/` up to `a/b0`, since "0" follows "/". */
const POSITION = sql`((n.path || '/') collate "C")`;

/** For each place, the first `most` names below it that lead to a live note. It leaps over each one's subtree. */
export async function childrenOf(lens: Lens, places: readonly Place[], most: number): Promise<string[][]> {
  if (places.length === 0) return [];

  const given = places.map(({ audience, path }, rank) => ({ audience, path, rank }));
  const found = await rows<{ names: string[] }>(
    lens.db,
    sql`select array(
        with recursive child(name, beyond) as (
          select null::text, given.path || '/0'
          union all
          select next.name, given.path || '/' || next.name || '0' from child, lateral (
            select split_part(substr(n.path, length(given.path) + 2), '/', 1) as name from memory_note_entries n
            where n.audience = given.audience and n.kind = 'written' and ${exists(lens, "n")} and ${isLive(lens, "n")}
              and ${POSITION} >= child.beyond and ${POSITION} < given.path || '0'
            order by ${POSITION} limit 1
          ) next
        )
        select name from child where name is not null limit ${most}
      ) as names
      from jsonb_to_recordset(${json(given)}) given(audience text, path text, rank int) order by rank`,
  );

  return found.map(({ names }) => names);
}

/** The first `most` notes of a listing, with no more of their texts than it asks for. */
export function subtree(lens: Lens, listing: NoteListing, most: number): Promise<Current[]> {
  const only = listing.audience === undefined ? undefined : audienceOf(lens, listing.audience);
  const audiences = lens.audiences.filter((audience) => only === undefined || audience === only);
  const order = sql`found.position, shelves.name collate "C"`;

  return currentWhere(
    lens,
    sql`select shelves.name as audience, left(found.position, -1) collate "default" as path,
        null::bigint as accepted, row_number() over (order by ${order}) as rank
      from unnest(${texts(audiences)}) shelves(name), lateral (
        select distinct ${POSITION} as position from memory_note_entries n
        where n.audience = shelves.name and n.kind = 'written' and ${sql.join(conditionsOf(lens, listing), sql` and `)}
        order by position limit ${most}
      ) found
      order by ${order} limit ${most}`,
    listing.start === undefined ? NO_TEXT : sql`left(v.text, ${listing.start}::int)`,
  );
}

function conditionsOf(lens: Lens, { under, about, after, archived, subscribed }: NoteListing): SQL[] {
  const conditions = [exists(lens, "n")];

  if (!archived) conditions.push(isLive(lens, "n"));
  if (about !== undefined) {
    conditions.push(sql`n.about @> ${texts([nodeOf(lens.viewer, about)])}`, isCurrent(lens, "n"));
  }

  // The first condition is implied by the second, and spares a scan of the whole tree.
  if (subscribed) {
    const given = texts(givenSubscriptions(lens).map(({ path }) => path));
    const paths = sql`array(select s.path from memory_note_subscriptions s where ${isViewers(lens)}) || ${given}`;
    conditions.push(sql`n.path = any(${paths})`, isSubscribed(lens, "n"));
  }

  if (under !== undefined) {
    const path = pathOf(under);
    conditions.push(sql`${POSITION} >= ${`${path}/`} and ${POSITION} < ${`${path}0`}`);
  }
  if (after !== undefined) {
    const { path, audience } = placeOf(lens, after);
    conditions.push(sql`(${POSITION}, n.audience collate "C") > (${`${path}/`}, ${audience})`);
  }

  return conditions;
}
