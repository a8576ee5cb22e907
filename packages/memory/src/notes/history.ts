import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import { admits, type Lens } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import { checkedLimit, type Paged, paged } from "../paging.ts";
import { milliseconds } from "../records/parameters.ts";
import { personIn } from "../standpoint.ts";
import { addressOf, type Place } from "./address.ts";
import { exists, versionsById } from "./current.ts";
import type { NoteEntry, Paging } from "./notes.ts";

const EXPORTED_AT_ONCE = 100;

interface Row extends Place, Pick<NoteEntry, "id" | "kind" | "about" | "author" | "sources"> {
  readonly key: number;
  readonly text: string | null;
  readonly agent: string | null;
  readonly at: number;
}

export async function history(lens: Lens, place: Place, paging: Paging): Promise<Paged<NoteEntry>> {
  const limit = checkedLimit("notes", paging.limit);
  const found = await entriesWhere(
    lens,
    sql`n.audience = ${place.audience} and n.path = ${place.path} and ${exists(lens, "n")}
      and ${await following(lens, paging.after)}`,
    limit + 1,
  );

  return paged(found.map(entryOf), limit, ({ id }) => id);
}

export async function* ownVersions(lens: Lens): AsyncGenerator<NoteEntry> {
  const isOwn = sql`n.author = ${lens.viewer.author} and n.kind = 'written'`;

  for (let after: number | undefined = 0; after !== undefined; ) {
    const found = await entriesWhere(lens, sql`${isOwn} and n.key > ${after}`, EXPORTED_AT_ONCE);

    yield* found.map(entryOf);
    after = found.at(-1)?.key;
  }
}

async function following(lens: Lens, after: string | undefined): Promise<SQL> {
  if (after === undefined) return sql`true`;

  const [known] = await versionsById(lens, [after]);
  if (!known) throw new MemoryError("invalid", "history", `there is no entry ${JSON.stringify(after)}`);

  return sql`n.key > (select key from memory_note_entries where id = ${known.id})`;
}

function entriesWhere(lens: Lens, condition: SQL, most: number): Promise<Row[]> {
  return rows<Row>(
    lens.db,
    sql`select n.key::float8 as key, n.id, n.audience, n.path, n.kind, n.text, n.about, n.author, n.agent,
        ${milliseconds(sql`n.recorded_at`)} as at,
        array(
          select p.ref from memory_passages p where p.key = any(n.sources) and ${admits(lens, "p")} order by p.key
        ) as sources
      from memory_note_entries n where ${condition} order by n.key limit ${most}`,
  );
}

function entryOf(row: Row): NoteEntry {
  const { id, kind, about, sources } = row;

  return {
    ...{ id, kind, about, sources },
    author: personIn(row.author),
    address: addressOf(row),
    text: row.text ?? undefined,
    agent: row.agent ?? undefined,
    recordedAt: new Date(row.at),
  };
}
