import type { Database } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import type { Need } from "@retinue/tools/internal";
import { and, eq, gte, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import { isAmong } from "../among.ts";
import { oneLine } from "../excerpt.ts";
import { newCallId } from "../ids.ts";
import { type Page, type PageQuery, pageOf } from "../page.ts";
import { log } from "../schema.ts";
import type { Lease, Writer } from "../session/lease.ts";
import type { OpenCall } from "../window/window.ts";
import { calls } from "./schema.ts";

/**
 * - `allowed` and `denied`: by the policy.
 * - `remembered`: by an earlier "always".
 * - `pending`, `approved` and `refused`: by the person.
 * - `withdrawn`: before it was decided, the task was stopped or sent something new, or an earlier call was barred.
 */
export type Decision = "allowed" | "denied" | "remembered" | "pending" | "approved" | "refused" | "withdrawn";

/** `unknown` from when a call with an effect starts, and for good if it is cut short. */
export type CallOutcome = "succeeded" | "failed" | "unknown";

export type CallRow = typeof calls.$inferSelect;

/** One tool call, and who let it run. */
export interface AuditEntry {
  readonly id: string;
  readonly person: string;
  readonly task?: string | undefined;
  readonly tool: string;
  /** Exactly as the model wrote them. Missing from someone else's call, and from one that was erased. */
  readonly arguments?: string | undefined;
  readonly decision: Decision;
  /** What the person was asked to allow, if they were asked. Only its family, where `arguments` is missing. */
  readonly needs?: readonly Pick<Need, "permission" | "reason">[] | undefined;
  /** It can't be answered with "always". */
  readonly isOneOff?: boolean | undefined;
  readonly approver?: string | undefined;
  readonly decidedAt?: string | undefined;
  /** Missing if it has not run. */
  readonly outcome?: CallOutcome | undefined;
  readonly at: string;
}

export interface AuditQuery extends PageQuery {
  readonly task?: string | undefined;
  readonly tool?: string | undefined;
  readonly decision?: Decision | undefined;
  readonly since?: Date | undefined;
  readonly until?: Date | undefined;
}

type Entry = Pick<typeof calls.$inferInsert, "decision" | "outcome" | "needs">;

const LONGEST_TOOL_NAME = 100;

const UNSTATED_REASON = "needed approval";

const entryAt = prebuilt(
  (db, { sessionId, step, index }: Given<{ sessionId: string; step: number; index: number }>) =>
    db
      .select()
      .from(calls)
      .where(and(eq(calls.sessionId, sessionId), eq(calls.step, step), eq(calls.index, index))),
);

type Written = Pick<
  CallRow,
  "id" | "personId" | "sessionId" | "taskId" | "step" | "index" | "decision" | "outcome" | "at"
>;

/** An update keeps the outcome and the needs that it is not given. */
const upsert = prebuilt((db, given: Given<Written & { tool: unknown; needs: string | null }>) => {
  const { id, personId, sessionId, taskId, step, index, tool, decision, outcome, at } = given;
  const needs = sql`${given.needs}::text::json`;

  return db
    .insert(calls)
    .values({ id, personId, sessionId, taskId, step, index, tool, decision, outcome, needs, at })
    .onConflictDoUpdate({
      target: [calls.sessionId, calls.step, calls.index],
      set: {
        decision,
        outcome: sql`coalesce(excluded.outcome, ${calls.outcome})`,
        needs: sql`coalesce(excluded.needs, ${calls.needs})`,
        remark: null,
      },
    })
    .returning({ id: calls.id, tool: calls.tool });
});

/** Writes or updates the entry of one of the open step's calls. */
export async function audit(
  lease: Lease,
  writer: Writer,
  { index, call }: OpenCall,
  { decision, outcome = null, needs }: Entry,
): Promise<Pick<CallRow, "id" | "tool">> {
  const { sessionId, step, conversation } = lease;
  const [row] = await upsert(writer.tx, {
    ...{ sessionId, step, index, decision, outcome },
    id: newCallId(),
    personId: conversation.steward,
    taskId: sessionId === conversation.id ? null : sessionId,
    tool: calls.tool.mapToDriverValue(oneLine(call.name, LONGEST_TOOL_NAME)),
    needs: needs ? JSON.stringify(needs) : null,
    at: writer.now,
  });

  if (!row) throw new Error("An insert returned no row.");
  return row;
}

export async function findEntry(
  db: Database,
  { sessionId, step }: Lease,
  { index }: OpenCall,
): Promise<CallRow | undefined> {
  const [row] = await entryAt(db, { sessionId, step, index });
  return row;
}

/** The calls that meet `scope`. Only those of `reader` come with their arguments and their needs in full. */
export function listCalls(
  db: Database,
  { reader, scope }: { reader: string; scope: SQL | undefined },
  query: AuditQuery,
): Promise<Page<AuditEntry>> {
  const { task, tool, decision, since, until } = query;
  const filters = [
    task === undefined ? undefined : and(eq(calls.sessionId, task), eq(calls.taskId, task)),
    tool === undefined ? undefined : eq(calls.tool, tool),
    decision && eq(calls.decision, decision),
    since && gte(calls.at, since),
    until && lt(calls.at, until),
  ];
  const where = (...conditions: (SQL | undefined)[]) =>
    db
      .select()
      .from(calls)
      .where(and(scope, ...conditions));

  return pageOf(
    {
      position: calls.position,
      positionOf: async (id) => (await where(eq(calls.id, id)))[0]?.position,

      async select(bounds, order, limit) {
        const entries: AuditEntry[] = [];
        for (const row of await where(...filters, ...bounds)
          .orderBy(order)
          .limit(limit)) {
          entries.push(await entryFor(db, reader, row));
        }
        return entries;
      },
    },
    query,
  );
}

export async function entryFor(db: Database, reader: string, row: CallRow): Promise<AuditEntry> {
  const isOwn = row.personId === reader;
  const needs = row.needs && (isOwn ? row.needs : familiesOf(row.needs));

  return {
    id: row.id,
    person: row.personId,
    task: row.taskId ?? undefined,
    tool: row.tool,
    arguments: isOwn ? await argumentsOf(db, row) : undefined,
    decision: row.decision,
    needs: needs?.map(({ permission, reason }) => ({ permission, reason })),
    isOneOff: fingerprintIn(needs) === undefined ? undefined : true,
    approver: row.approverId ?? undefined,
    decidedAt: row.decidedAt?.toISOString(),
    outcome: row.outcome ?? undefined,
    at: row.at.toISOString(),
  };
}

async function argumentsOf(db: Database, { sessionId, step, index }: CallRow): Promise<string | undefined> {
  if (step === null) return undefined;

  const [row] = await db
    .select()
    .from(log)
    .where(and(eq(log.sessionId, sessionId), eq(log.number, step)));
  return row?.event.type === "replied" ? row.event.reply.calls[index]?.arguments : undefined;
}

/** The needs as the trail keeps them once they are decided, without the command, which is the log's to keep. */
export function withoutCommands(needs: CallRow["needs"]): Need[] {
  return (needs ?? []).map(({ permission, reason, fingerprint }) => ({ permission, reason, fingerprint }));
}

export function fingerprintIn(needs: CallRow["needs"] | undefined): string | undefined {
  return needs?.find(({ fingerprint }) => fingerprint !== undefined)?.fingerprint;
}

/** What follows the first dot names a host, a secret or a server's tool, and so does the reason. */
function familiesOf(needs: CallRow["needs"]): Need[] {
  const families = new Set(needs?.map(({ permission }) => permission.replace(/\..*/s, "")));
  return Array.from(families, (permission) => ({ permission, reason: UNSTATED_REASON }));
}

/** For an erasure, once these sessions have no approval pending. */
export async function blankNeeds(tx: Database, sessionIds: readonly string[], since?: Date): Promise<void> {
  const asked = await tx
    .select({ id: calls.id, needs: calls.needs })
    .from(calls)
    .where(and(isAmong(calls.sessionId, sessionIds), isNotNull(calls.needs), since && gte(calls.at, since)));

  for (const { id, needs } of asked)
    await tx
      .update(calls)
      .set({ needs: familiesOf(needs) })
      .where(eq(calls.id, id));
}

/** That the calls were made stays on record when their sessions' logs are erased. */
export async function detachFromLogs(tx: Database, sessionIds: readonly string[]): Promise<void> {
  await blankNeeds(tx, sessionIds);
  await tx.update(calls).set({ step: null, remark: null }).where(isAmong(calls.sessionId, sessionIds));
}
