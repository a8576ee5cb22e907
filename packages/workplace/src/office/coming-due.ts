import { type Change, show } from "@retinue/harness/internal/office";
import { and, eq, isNull } from "drizzle-orm";
import { serviceAgentById } from "../agents/finding.ts";
import { wakeFor } from "../cover/consent.ts";
import { groupsOfAgent, takesIn } from "../groups/belonging.ts";
import { type Due, lateness, takeDue } from "./due.ts";
import { announce, mention, openDuty } from "./duties.ts";
import { holderOf } from "./holder.ts";
import { insertItem, openItems } from "./items.ts";
import { send } from "./letters.ts";
import { reminderIsDue } from "./office.prompt.ts";
import { type ItemRow, items } from "./schema.ts";

/** Puts what the calendar has due on the worklist, and wakes the agent for it. With nothing due, nothing is woken. */
export async function readCalendar(change: Change): Promise<void> {
  const due = await takeDue(change);
  const opened: ItemRow[] = [];

  for (const entry of due) {
    if (entry.kind === "reminder") await remind(change, entry);
    if (entry.kind === "duty") opened.push(...(await openDuty(change, entry)));
  }

  const isRun = due.some(({ kind }) => kind === "schedule");
  const waits = (item: ItemRow): boolean => due.some(({ id, waits }) => waits && id === item.entryId);
  const unannounced = and(eq(items.kind, "duty"), isNull(items.thread));

  await announce(
    change,
    isRun
      ? await openItems(change.tx, holderOf(change.conversation), unannounced)
      : opened.filter((item) => !waits(item)),
  );
  if (isRun) await readChannels(change);
  else for (const item of opened.filter(waits)) await mention(change, item);
}

/** The runtime shows it, so that it comes on time whatever the model is doing. */
async function remind(change: Change, entry: Due): Promise<void> {
  const { conversation, now } = change;
  const status = lateness(entry, now);
  const shown = await show(change, { text: [`Reminder: ${entry.text}`, status].filter(Boolean).join("\n") });

  const ending = { outcome: "done", remark: `Shown to ${conversation.person.name}.`, closedAt: now } as const;
  await insertItem(change, {
    kind: "reminder",
    text: entry.text,
    status,
    entryId: entry.id,
    dueAt: entry.nextAt,
    ...ending,
  });

  const text = reminderIsDue(entry.text, status);
  await wakeFor(change, entry, { element: "due", thread: shown?.id, text });
}

/** Only those that its definition names. In the other open ones, it waits to be called on. */
async function readChannels(change: Change): Promise<void> {
  const agent = await serviceAgentById(change.tx, change.conversation.agent.id);
  if (!agent) return;

  const { groups, channel } = agent.definition;
  const named = { groups: channel === undefined ? groups : [...groups, channel] };

  for (const group of await groupsOfAgent(change.tx, agent)) {
    if (takesIn({ ...group, open: false }, named))
      await send(change, { personId: group.id, agentId: agent.id }, { kind: "reading" });
  }
}
