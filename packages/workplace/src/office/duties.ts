import { type Change, deliver, isBusy, isOpen, show, tasksInThread } from "@retinue/harness/internal/office";
import { eq } from "drizzle-orm";
import { wakeFor } from "../cover/consent.ts";
import { type Due, lateness } from "./due.ts";
import { holderOf } from "./holder.ts";
import { endItem, insertItem, openItems, updateItem } from "./items.ts";
import { lastRun, mostOverdueFirst } from "./journal.ts";
import { daysAfter, officeLimits } from "./limits.ts";
import { localWords } from "./moments.ts";
import { dutyIsDue, dutyWaits } from "./office.prompt.ts";
import { nextTime, timesBetween } from "./recurrence.ts";
import { type ItemRow, items } from "./schema.ts";

/** A duty is on the worklist once at most. Each other time of it is recorded as skipped, with the reason. */
export async function openDuty(change: Change, entry: Due): Promise<ItemRow[]> {
  const { tx, conversation, now } = change;
  const { count, last } = timesBetween(entry.repeat ?? "", entry.timezone, entry.nextAt, now);
  const duty = { kind: "duty", text: entry.text, entryId: entry.id } as const;
  const skip = (dueAt: Date, remark: string): Promise<ItemRow> =>
    insertItem(change, { ...duty, dueAt, outcome: "skipped", remark, closedAt: now });

  if (count > 1) {
    const since = localWords(entry.nextAt, entry.timezone);
    await skip(
      entry.nextAt,
      `Missed ${count - 1} ${count === 2 ? "time" : "times"} from ${since}, while Retinue was stopped or paused. One catch-up stands for all.`,
    );
  }

  const [earlier] = await openItems(tx, holderOf(conversation), eq(items.entryId, entry.id));
  if (earlier && (await isStillInHand(change, earlier, entry))) {
    await skip(last, "The time before was still in hand.");
    return [];
  }
  if (earlier) await supersede(change, earlier);

  const giveUpAt = daysAfter(
    entry.waits ? nextTime(entry.repeat ?? "", entry.timezone, now) : now,
    officeLimits.dutyGiveUpDays,
  );
  return [
    await insertItem(change, {
      ...duty,
      dueAt: last,
      status: lateness(entry, now),
      giveUpAt,
      isJournaled: entry.waits,
    }),
  ];
}

/** Whether the agent has yet to get to it, or has a task on it. One that is about to be given up makes way. */
async function isStillInHand(
  change: Change,
  { thread, giveUpAt }: ItemRow,
  { waits }: Due,
): Promise<boolean> {
  if (giveUpAt && giveUpAt <= daysAfter(change.now, 0.5)) return false;
  if (thread === null) return waits;
  if (await isBusy(change)) return true;

  return (await tasksInThread(change.tx, change.conversation.id, thread)).some(isOpen);
}

async function supersede(change: Change, item: ItemRow): Promise<void> {
  const remark = "It was not done before it came due again.";
  const topic = `missed:${item.entryId}:${change.now.toDateString()}`;

  await endItem(change, item, { outcome: "skipped", remark });
  await show(change, { text: `Skipped: "${item.text}". ${remark}`, thread: item.thread, topic });
}

/** Each duty gets a thread, and so a turn, of its own. */
export async function announce(change: Change, duties: readonly ItemRow[]): Promise<void> {
  if (duties.length === 0) return;

  const { tx, conversation, now } = change;
  let start = (await lastRun(tx, holderOf(conversation)))?.run.next;

  for (const duty of await mostOverdueFirst(change, duties)) {
    const shown = await show(change, {
      text: [`Due: ${duty.text}`, duty.status].filter(Boolean).join("\n"),
      item: duty.id,
    });
    await updateItem(change, duty, { thread: shown?.id, checkAt: daysAfter(now, 1) });

    const errand = { item: duty.id, thread: shown?.id, text: dutyIsDue(duty, start) };
    await wakeFor(change, duty, { element: "due", ...errand });
    start = undefined;
  }
}

/** So that a run which something else starts knows of it. */
export async function mention(change: Change, duty: ItemRow): Promise<void> {
  const errand = { item: duty.id, text: dutyWaits(duty), isQuiet: true };
  await deliver(change, change.conversation.id, { kind: "errand", element: "due", ...errand });
}
