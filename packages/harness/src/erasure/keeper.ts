import { type Copies, ERASED, type Erased, type Keeper } from "@retinue/memory";
import type { Database, Store } from "@retinue/store";
import { and, eq, inArray, not, sql } from "drizzle-orm";
import { appendToFeed } from "../conversation/feed.ts";
import { conversationRef } from "../conversation/passages.ts";
import { conversations, drawnOn, messages, sessions, tasks } from "../schema.ts";
import { haltTopic } from "../session/lease.ts";
import { taskRef } from "../tasks/task.ts";
import { blankInboxes, blankMessages, blankTask } from "./blanking.ts";
import { isAmong, redactLog, sessionsThatDrewOn } from "./logs.ts";
import type { Redaction } from "./redaction.ts";
import { emptyConversation, removeTasks } from "./removal.ts";

type Keeping = Pick<Store, "clock" | "signals"> & { readonly tx: Database };
type Own = typeof conversations.$inferSelect;
type Listed = { readonly id: string; readonly title: string; readonly request: string | null };
type Tally = Awaited<ReturnType<Copies["blank"]>>;

/** A message is stamped a moment before its passage, and machines' clocks differ a little. */
const SLACK_MS = 60_000;

/** Carries memory's erasures into messages, tasks, inboxes and logs. It needs no running harness. */
export function keeperOf({ clock, signals }: Pick<Store, "clock" | "signals">): Keeper {
  return {
    async hold(tx, { person, agent }) {
      // An erasure reaches into other people's sessions, so two at once could deadlock.
      await tx.execute(sql`select pg_advisory_xact_lock(hashtext('retinue erasure'))`);

      const [own] = await tx
        .select()
        .from(conversations)
        .where(and(eq(conversations.personRef, person), eq(conversations.agentRef, agent)))
        .for("no key update");
      return copiesOf({ tx, clock, signals }, own, own ? await tasksOf(tx, own) : []);
    },
  };
}

function copiesOf(keeping: Keeping, own: Own | undefined, listed: readonly Listed[]): Copies {
  const whole = own && conversationRef(own);

  return {
    knows: async (container) => container === whole || listed.some(({ id }) => taskRef(id) === container),

    async begunBy(refs) {
      const named = new Set<string | null | undefined>(refs);
      return listed
        .filter(({ request }) => named.has(whole) || named.has(request))
        .map(({ id }) => taskRef(id));
    },

    async wordsOf(passages) {
      const said = own && and(eq(messages.conversationId, own.id), isAmong(messages.passage, passages));
      const found = said ? await keeping.tx.select({ text: messages.text }).from(messages).where(said) : [];
      return found.map(({ text }) => text);
    },

    async blank(erased) {
      await blankColleagues(keeping, own, erased);
      if (!own) return { messages: 0, tasks: 0 };

      const isWhole = erased.isEverything || erased.containers.has(conversationRef(own));
      const gone = listed.filter(({ id }) => isWhole || erased.containers.has(taskRef(id)));
      const ids = gone.map(({ id }) => id);

      await fenceOut(keeping, [own.id, ...ids]);
      const removed = await removeTasks(keeping.tx, own.personId, ids);
      const rest = isWhole
        ? { messages: await emptyConversation(keeping.tx, own.personId, own.id), tasks: 0 }
        : await blankTheRest(keeping, own, erased, redactionOf(erased, gone));

      await appendToFeed(keeping.tx, own.personId, [{ entry: { type: "erased" } }]);
      return { messages: removed + rest.messages, tasks: ids.length + rest.tasks };
    },
  };
}

/** Each with the passage of the message that asked for it. */
function tasksOf(tx: Database, own: Own): Promise<Listed[]> {
  return tx
    .select({ id: tasks.id, title: tasks.title, request: messages.passage })
    .from(tasks)
    .leftJoin(messages, and(eq(messages.conversationId, own.id), eq(messages.id, tasks.request)))
    .where(eq(tasks.conversationId, own.id));
}

/** The runtime's own lines name a task by its id, beside its title. */
function redactionOf({ items, withoutEchoes }: Erased, gone: readonly Listed[]): Redaction {
  const titles = new Set(gone.map(({ title }) => title));
  const namesOne = (line: string): boolean =>
    gone.some(({ id, title }) => line.includes(id) && line.includes(title));

  const text = (words: string): string =>
    titles.has(words)
      ? ERASED
      : withoutEchoes(words).replace(/.+/g, (line) => (namesOne(line) ? ERASED : line));
  return { items, text };
}

/** A worker that was neither told nor shown what was erased is left alone, and goes on undisturbed. */
async function blankTheRest(
  keeping: Keeping,
  own: Own,
  erased: Erased,
  redaction: Redaction,
): Promise<Tally> {
  const { tx, clock } = keeping;
  const since = new Date(erased.since.getTime() - SLACK_MS);
  const scope = { tx, conversationId: own.id, personId: own.personId, since, redaction };

  const told = await blankInboxes(scope);
  const shown = await sessionsThatDrewOn(tx, erased.items, isIn(tx, own));
  const exposed = and(eq(tasks.conversationId, own.id), isAmong(tasks.id, [...told, ...shown]));
  const workers = (await tx.select({ id: tasks.id }).from(tasks).where(exposed)).map(({ id }) => id);

  await fenceOut(keeping, workers);
  for (const sessionId of [own.id, ...workers])
    await redactLog(tx, { sessionId, since, now: clock.now() }, redaction);
  for (const id of workers) await blankTask(scope, id);

  return { messages: await blankMessages(scope), tasks: workers.length };
}

/** Other people lose what memory showed their agents. What those then said to them is theirs. */
async function blankColleagues(keeping: Keeping, own: Own | undefined, erased: Erased): Promise<void> {
  const { tx, clock } = keeping;
  const theirs = await sessionsThatDrewOn(tx, erased.shared, own && not(isIn(tx, own)));
  const since = new Date(Math.max(0, erased.since.getTime() - SLACK_MS));

  await fenceOut(keeping, theirs);
  for (const sessionId of theirs) {
    await redactLog(
      tx,
      { sessionId, since, now: clock.now() },
      { items: erased.shared, text: (text) => text },
    );
  }
}

function isIn(tx: Database, own: Own) {
  return inArray(
    drawnOn.sessionId,
    tx.select({ id: sessions.id }).from(sessions).where(eq(sessions.conversationId, own.id)),
  );
}

/** A runner that was at work loses its lease, and the sweep starts another on what is left of the log. */
async function fenceOut({ tx, signals }: Keeping, ids: readonly string[]): Promise<void> {
  const fenced = await tx
    .update(sessions)
    .set({ fence: sql`${sessions.fence} + 1`, leasedUntil: null, lastError: null })
    .where(isAmong(sessions.id, ids))
    .returning({ id: sessions.id, dueSince: sessions.dueSince });

  // The runner answers by renewing its lease, which waits for this transaction to end.
  for (const { id, dueSince } of fenced) if (dueSince) signals.publish(haltTopic(id), "");
}
