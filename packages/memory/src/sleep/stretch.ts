import { headWithin, tailWithin } from "@retinue/models/internal";
import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { localDayOf } from "../day.ts";
import type { Lens } from "../lens.ts";
import { clipped, costOf, oneLine, quoted } from "../page.ts";
import { keys, storable } from "../records/parameters.ts";
import { type Passage, passageColumns } from "../records/passages.ts";
import { withoutSecrets } from "../secrets.ts";
import { calendarOf, dateOf } from "./days.ts";
import { ORIGINS } from "./sleep.prompt.ts";

/** More would ask for a longer answer than models write with care. */
const MOST_PASSAGES = 200;

/** Of a passage longer than twice this many characters, only the two ends are fetched. */
const END = 50_000;

const SPEAKER_TOKENS = 30;

export interface Unread extends Passage {
  readonly failures: number;
}

export interface Stretch {
  readonly passages: readonly Unread[];
  /** Each passage as the model sees it. */
  readonly blocks: readonly string[];
}

/** The oldest passages that sleep has yet to read. */
export function unreadIn(lens: Lens, conversation: string, most = MOST_PASSAGES): Promise<Unread[]> {
  const ends = sql`case when length(p.text) <= ${2 * END}::int then p.text
    else left(p.text, ${END}::int) || ' […] ' || right(p.text, ${END}::int) end`;

  return rows<Unread>(
    lens.db,
    sql`select ${passageColumns(ends)}, u.failures
      from (select * from memory_unread where ${queueOf(lens, conversation)} order by passage limit ${most}) u
      join memory_passages p on p.key = u.passage order by p.key`,
  );
}

export async function markRead(lens: Lens, conversation: string, { passages }: Stretch): Promise<void> {
  await lens.db.execute(sql`
    delete from memory_unread
    where ${queueOf(lens, conversation)} and passage = any(${keys(passages.map(({ key }) => key))})`);
}

export async function countFailure(lens: Lens, conversation: string, first: Unread): Promise<void> {
  await lens.db.execute(sql`
    update memory_unread set failures = failures + 1
    where ${queueOf(lens, conversation)} and passage = ${first.key}`);
}

function queueOf({ viewer }: Lens, conversation: string) {
  return sql`author = ${viewer.author} and container = ${storable(conversation)}`;
}

/** As many whole passages as fit. One that can't fit alone loses its middle, which recall still finds. */
export function stretchOf(unread: readonly Unread[], room: number, dates: Intl.DateTimeFormat): Stretch {
  const blocks: string[] = [];
  let left = room;
  let lastDay = "";

  for (const passage of unread) {
    const speaker = clipped(passage.speaker ?? "", SPEAKER_TOKENS);
    const about = passage.about ? `, about ${passage.about}` : "";
    const day = localDayOf(passage.at, dates);
    const date = dateOf(day) + (day === lastDay ? "" : ` (${calendarOf(day)})`);
    const head = oneLine(`[${passage.ref}] (${ORIGINS[passage.origin]}) ${speaker}, ${date}${about}`);
    const body = quoted(withoutSecrets(passage.text));
    const block = `${head}\n${body}`;

    if (costOf(block) > left) {
      if (blocks.length === 0) blocks.push(`${head}\n${abridged(body, left - costOf(head))}`);
      break;
    }

    blocks.push(block);
    left -= costOf(block);
    lastDay = day;
  }

  return { passages: unread.slice(0, blocks.length), blocks };
}

function abridged(body: string, room: number): string {
  const gap = "\n> […] ";
  const kept = room - costOf(gap) - 2;

  return `${headWithin(body, (kept * 2) / 3)}${gap}${tailWithin(body, kept / 3)}`;
}
