import type { Memory } from "@retinue/memory";
import { and, eq } from "drizzle-orm";
import { HarnessError } from "../errors.ts";
import { newConversationId } from "../ids.ts";
import { type Parts, type Party, viewerOf } from "../parts.ts";
import { conversations, sessions } from "../schema.ts";

/**
 * A person, their agent, and all that the two may reach. Sessions get their identity from here and from
 * nowhere else, so nothing that a model writes can change whom they act for.
 */
export interface Conversation extends Party {
  readonly id: string;
  readonly memory: Memory;
  readonly parts: Parts;
}

/** Starts the conversation if the two have never spoken. */
export async function conversationBetween(
  parts: Parts,
  personId: string,
  agentId: string,
): Promise<Conversation> {
  const party = await partyOf(parts, personId, agentId);
  const id = (await find(parts, party)) ?? (await begin(parts, party));
  return assemble(parts, id, party);
}

export async function conversationById(parts: Parts, id: string): Promise<Conversation> {
  const [row] = await parts.store.db.select().from(conversations).where(eq(conversations.id, id));
  if (!row) throw new Error(`There is no conversation ${id}.`);

  return assemble(parts, id, await partyOf(parts, row.personId, row.agentId));
}

async function partyOf(parts: Parts, personId: string, agentId: string): Promise<Party> {
  const party = await parts.directory.party(personId, agentId);
  if (party) return party;

  throw new HarnessError("not-found", `There is no agent "${agentId}". Your own is called "me".`);
}

async function find({ store }: Parts, { person, agent }: Party): Promise<string | undefined> {
  const [row] = await store.db
    .select({ id: conversations.id })
    .from(conversations)
    .where(and(eq(conversations.personId, person.id), eq(conversations.agentId, agent.id)));
  return row?.id;
}

async function begin(parts: Parts, party: Party): Promise<string> {
  await parts.store.db.transaction(async (tx) => {
    const id = newConversationId();
    const made = await tx
      .insert(conversations)
      .values({
        id,
        personId: party.person.id,
        agentId: party.agent.id,
        personRef: party.person.ref,
        agentRef: party.agent.ref,
      })
      .onConflictDoNothing()
      .returning();
    if (made.length > 0) await tx.insert(sessions).values({ id, conversationId: id, role: "main" });
  });

  return (await find(parts, party)) ?? begin(parts, party);
}

function assemble(parts: Parts, id: string, party: Party): Conversation {
  const memory = parts.ontology.as(viewerOf(party));
  return { ...party, id, memory, parts };
}
