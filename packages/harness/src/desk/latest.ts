import type { Database } from "@retinue/store";
import { desc, eq, sql } from "drizzle-orm";
import type { ChatMessage } from "../conversation/messages.ts";
import { conversations, messages } from "../schema.ts";

export type LatestWord = Pick<ChatMessage, "id" | "from" | "at">;

export async function latestWords(db: Database, personId: string): Promise<Map<string, LatestWord>> {
  const last = db
    .select({ id: messages.id, from: messages.from, at: messages.at })
    .from(messages)
    .where(eq(messages.conversationId, conversations.id))
    .orderBy(desc(messages.position))
    .limit(1)
    .as("last");
  const rows = await db
    .select({ agent: conversations.agentId, id: last.id, from: last.from, at: last.at })
    .from(conversations)
    .innerJoinLateral(last, sql`true`)
    .where(eq(conversations.personId, personId));

  return new Map(rows.map(({ agent, id, from, at }) => [agent, { id, from, at: at.toISOString() }]));
}
