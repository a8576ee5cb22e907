import type { Reply } from "@retinue/models";
import type { Database } from "@retinue/store";
import { and, type Column, count, eq, gte, type SQL, sql } from "drizzle-orm";
import type { Conversation } from "../conversation/conversation.ts";
import { flash } from "../conversation/feed.ts";
import { modelCalls } from "../schema.ts";

/** What some model calls used. */
export interface Spending {
  readonly calls: number;
  /** Cache reads included. */
  readonly inputTokens: number;
  readonly cacheReadTokens: number;
  readonly outputTokens: number;
  /** In US dollars, for the calls whose price is known. */
  readonly cost: number;
  readonly unpricedCalls: number;
}

export interface SpendingQuery {
  readonly since?: Date | undefined;
  readonly task?: string | undefined;
}

export type Purpose = typeof modelCalls.$inferInsert.purpose;

/** Commits by itself, and needs no lease: the money is spent whatever becomes of the reply. */
export async function recordUsage(
  conversation: Conversation,
  call: { readonly sessionId: string; readonly purpose: Purpose },
  { model, usage }: Pick<Reply, "model" | "usage">,
): Promise<void> {
  const { db, clock } = conversation.parts.store;
  const { sessionId, purpose } = call;

  await db
    .insert(modelCalls)
    .values({ ...usage, personId: conversation.person.id, sessionId, purpose, model, at: clock.now() });
  flash(conversation, { type: "usage", model, usage });
}

export async function spendingOf(db: Database, personId: string, query: SpendingQuery): Promise<Spending> {
  const [spending] = await db
    .select({
      calls: count(),
      inputTokens: total(modelCalls.inputTokens),
      cacheReadTokens: total(modelCalls.cacheReadTokens),
      outputTokens: total(modelCalls.outputTokens),
      cost: total(modelCalls.cost),
      unpricedCalls: sql`count(*) - count(${modelCalls.cost})`.mapWith(Number),
    })
    .from(modelCalls)
    .where(
      and(
        eq(modelCalls.personId, personId),
        query.since && gte(modelCalls.at, query.since),
        query.task === undefined ? undefined : eq(modelCalls.sessionId, query.task),
      ),
    );

  if (!spending) throw new Error("An aggregate returned no row.");
  return spending;
}

function total(column: Column): SQL<number> {
  return sql`coalesce(sum(${column}), 0)`.mapWith(Number);
}
