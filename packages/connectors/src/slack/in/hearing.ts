import { HarnessError } from "@retinue/harness/internal";
import { notifyMain } from "@retinue/harness/internal/office";
import { type Person, WorkplaceError } from "@retinue/workplace/internal";
import { and, eq, isNull, lt, or, type SQL } from "drizzle-orm";
import type { Bot } from "../bot.ts";
import { findRoom, isDirect, showIn } from "../rooms.ts";
import { heard, type Room, rooms } from "../schema.ts";
import { wordingOf } from "./addressing.ts";
import { destinationOf } from "./destination.ts";
import { fetchFiles } from "./downloads.ts";
import type { Said } from "./shapes.ts";
import { correction, deletion, withFaults } from "./slack.prompt.ts";

interface Form {
  readonly id: string;
  readonly isEdit: boolean;
}

const ID_START = "slack:";

export function isFromSlack(messageId: string): boolean {
  return messageId.startsWith(ID_START);
}

/** Stores a member's message, or the correction of one. Hearing either again, in any process, adds nothing. */
export async function hear(bot: Bot, room: Room, said: Said): Promise<void> {
  const { db } = bot.store;
  const { ts, thread_ts: thread = ts } = said;
  const version = said.edited?.ts ?? ts;

  const [known] = await db.select().from(heard).where(rowOf(room, said));
  if (ts <= room.since || known?.isDeleted || (known?.version && known.version >= version)) return;

  const writer = await writerOf(bot, room, said);
  if (!writer) return;

  // The row comes first, so that even the quickest answer finds its thread.
  const messageId = `${ID_START}${room.channel}:${ts}`;
  await db.insert(heard).values({ roomId: room.id, ts, thread, messageId }).onConflictDoNothing();

  const asEdit = { id: `${messageId}:${version}`, isEdit: true };
  const isTaken =
    !known?.version && !(await tryToStore(bot, room, writer, said, { id: messageId, isEdit: false }));

  // A process may have stored the first wording, and died before it noted that.
  if (known?.version || (isTaken && said.edited)) await tryToStore(bot, room, writer, said, asEdit);

  const isOlder = or(isNull(heard.version), lt(heard.version, version));
  await db
    .update(heard)
    .set({ version })
    .where(and(rowOf(room, said), isOlder));
}

/** Resolves to false if its id holds other words, or the same with another copy of a file. A refusal is shown. */
async function tryToStore(bot: Bot, room: Room, writer: Person, said: Said, form: Form): Promise<boolean> {
  const { id } = form;

  try {
    await store(bot, room, writer, said, form);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.code === "conflict" && error.message.includes(id)) return false;

    await showIn(bot, room, {
      text: `A message from Slack was not taken. ${error.message}`,
      topic: `refused:${id}`,
    });
  }
  return true;
}

/** The agents hear of it, at no model call. It erases nothing, since others than the writer can delete in Slack. */
export async function hearDeletion(bot: Bot, room: Room, said: Said): Promise<void> {
  const isStanding = and(rowOf(room, said), eq(heard.isDeleted, false));
  const writer = await writerOf(bot, room, said);
  if (!writer) return;

  const destination = await destinationOf(bot, room, writer, said.thread_ts ?? said.ts).catch((error) => {
    if (!isRefusal(error)) throw error;
  });
  const deleted = await bot.store.db.update(heard).set({ isDeleted: true }).where(isStanding).returning();
  if (!destination || deleted.length === 0) return;

  // It quotes nothing, as the words may have been erased here first.
  const notice = deletion(writer, new Date(Number(said.ts) * 1000));
  for (const { id } of destination.agents)
    await bot.harness.visit(room.ownerId, id, (change) => notifyMain(change, notice));
}

async function store(bot: Bot, room: Room, writer: Person, said: Said, { id, isEdit }: Form): Promise<void> {
  const destination = await destinationOf(bot, room, writer, said.thread_ts ?? said.ts);
  const { text, doubt } = await wordingOf(bot, said, destination);
  const { paths, faults } = await fetchFiles(bot, writer.id, isEdit ? [] : said.files, destination.files);

  const words = isEdit ? correction(text) : withFaults(text, faults);
  const stored = await destination.send({ id, text: words, attachments: paths });

  const remarks = doubt ? [...faults, doubt] : faults;
  const thread = isDirect(room) ? undefined : (destination.thread ?? stored);
  if (remarks.length > 0) await showIn(bot, room, { text: remarks.join("\n"), topic: `about:${id}`, thread });
}

/** What someone wrote before they were linked stays a stranger's. */
async function writerOf({ store, people }: Bot, room: Room, { user, ts }: Said): Promise<Person | undefined> {
  const link = await findRoom(store.db, eq(rooms.userId, user));
  if (!link || ts <= link.since || (isDirect(room) && link.id !== room.id)) return undefined;

  return people.find(link.ownerId);
}

function rowOf(room: Room, { ts }: Said): SQL | undefined {
  return and(eq(heard.roomId, room.id), eq(heard.ts, ts));
}

function isRefusal(error: unknown): error is HarnessError | WorkplaceError {
  return (error instanceof HarnessError || error instanceof WorkplaceError) && error.code !== "unavailable";
}
