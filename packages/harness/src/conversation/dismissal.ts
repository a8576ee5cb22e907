import type { Database, Store } from "@retinue/store";
import { and, eq, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { withdrawApprovals } from "../permissions/approvals.ts";
import { conversations, dependencies, inbox, sessions, tasks } from "../schema.ts";
import { haltTopic } from "../session/heartbeat.ts";
import { endPause } from "../session/pause.ts";
import { whileOpen } from "../tasks/states.ts";
import { sharesErasureLock } from "./change.ts";
import type { Conversation } from "./conversation.ts";

/** A task or a session. */
interface Stopped {
  readonly id: string;
  readonly conversationId: string;
}

/**
 * Ends all work for a person, in the transaction that removes them, after which the directory must say
 * `isRemoved`. It needs no queue: a sweep finds the sessions, and their runners close what is open.
 * `handOver` runs once their conversations are locked, while their tasks are still open.
 * Resolves to what to call after the commit, which cuts short the calls that are under way.
 */
export async function dismiss(
  tx: Database,
  { clock, signals }: Store,
  personId: string,
  handOver?: () => Promise<void>,
): Promise<() => void> {
  await tx.execute(sql`select ${sharesErasureLock}`);
  const theirs = await tx
    .update(conversations)
    .set({ sleepDueAt: null, sleepUrgent: false })
    .where(eq(conversations.personId, personId))
    .returning({ id: conversations.id });

  await handOver?.();

  // Their own pause would keep any runner from closing what is open.
  await endPause(tx, personId);

  const cancelled = await cancelTasks(tx, eq(tasks.personId, personId), clock.now());
  const halted = await haltSessions(tx, idsOf(theirs), idsOf(cancelled));

  return () => {
    for (const { id } of halted) signals.publish(haltTopic(id), "");
    signals.publish(dismissalTopic(personId), "");
  };
}

/**
 * The same for a service agent, in the transaction that retires it, or that shuts it out from `only` some guests or
 * channels. Its runners find out as they renew their leases. Resolves to the ids of those whose work it has stopped.
 */
export async function dismissAgent(
  tx: Database,
  agentId: string,
  now: Date,
  only?: readonly string[],
): Promise<string[]> {
  await tx.execute(sql`select ${sharesErasureLock}`);
  const its = await tx
    .select()
    .from(conversations)
    .where(and(eq(conversations.agentId, agentId), only && inArray(conversations.personId, only)));

  // In one order, since this holds several conversations' locks at once.
  const venues = its.map(({ venueId }) => venueId);
  await tx
    .select({ id: conversations.id })
    .from(conversations)
    .where(inArray(conversations.id, venues))
    .orderBy(conversations.id)
    .for("no key update");

  const cancelled = await cancelTasks(tx, inArray(tasks.conversationId, idsOf(its)), now);
  const halted = await haltSessions(tx, idsOf(its), idsOf(cancelled));
  const stopped = new Set([...cancelled, ...halted].map(({ conversationId }) => conversationId));

  return its.filter(({ id }) => stopped.has(id)).map(({ personId }) => personId);
}

export function dismissalTopic(personId: string): string {
  return `dismissed:${personId}`;
}

/** Asks again, where the conversation's own `isRemoved` is as old as the conversation. */
export async function isRemovedNow({ parts, person, agent }: Conversation): Promise<boolean> {
  return (await parts.directory.party(person.id, agent.id))?.isRemoved ?? true;
}

async function cancelTasks(tx: Database, which: SQL, now: Date): Promise<Stopped[]> {
  const cancelled = await tx
    .update(tasks)
    .set({
      state: "cancelled",
      waitingFor: null,
      reason: null,
      question: null,
      approval: null,
      updatedAt: now,
    })
    .where(and(which, whileOpen))
    .returning({ id: tasks.id, conversationId: tasks.conversationId });

  await withdrawApprovals(tx, idsOf(cancelled));
  await tx.delete(dependencies).where(inArray(dependencies.taskId, idsOf(cancelled)));
  return cancelled;
}

async function haltSessions(tx: Database, conversationIds: string[], taskIds: string[]): Promise<Stopped[]> {
  const isBusy = or(
    isNotNull(sessions.dueSince),
    isNotNull(sessions.parkedOn),
    inArray(sessions.id, taskIds),
  );
  const halted = await tx
    .update(sessions)
    .set({ halted: true, held: false, dueSince: sql`now()` })
    .where(and(inArray(sessions.conversationId, conversationIds), isBusy))
    .returning({ id: sessions.id, conversationId: sessions.conversationId });

  await tx
    .update(inbox)
    .set({ status: "set-aside" })
    .where(and(inArray(inbox.sessionId, idsOf(halted)), eq(inbox.status, "unread")));
  return halted;
}

function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
