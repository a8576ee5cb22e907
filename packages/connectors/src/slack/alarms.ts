import { notifyMain, show } from "@retinue/harness/internal/office";
import { and, eq, isNull } from "drizzle-orm";
import { type Bot, SETTINGS_PAGE } from "./bot.ts";
import { workspaces } from "./schema.ts";
import { WORKSPACE_TOPIC } from "./workspace.ts";

/** Stops all use of these tokens, and tells each administrator once. */
export async function noteRevoked(bot: Bot, cause: string): Promise<void> {
  const { store, workspace } = bot;
  const fault = `${cause} An administrator has to connect Slack again, with new tokens. Until then, messages wait.`;
  const areInUse = and(eq(workspaces.edition, workspace.edition), isNull(workspaces.fault));
  if ((await store.db.$count(workspaces, areInUse)) === 0) return;

  await tellAdministrators(bot, fault, `slack-revoked:${workspace.edition}`);
  await store.db.update(workspaces).set({ fault }).where(areInUse);
  store.signals.publish(WORKSPACE_TOPIC, "");
}

/** Slack can take the tokens, and its WebSocket still be out of reach. With no cause, it is heard again. */
export async function noteDeafness(bot: Bot, cause?: string): Promise<void> {
  const { db, clock } = bot.store;
  const advice = "Check that this machine may open WebSockets to Slack. What is missed is read once it can.";
  const deafness = cause === undefined ? null : `No message from Slack is arriving. ${cause} ${advice}`;

  await db.update(workspaces).set({ deafness });
  if (deafness) await tellAdministrators(bot, deafness, `slack-deaf:${clock.now().toDateString()}`);
}

async function tellAdministrators({ harness, people }: Bot, text: string, topic: string): Promise<void> {
  for (const { id } of (await people.everyone()).filter(({ administrator }) => administrator)) {
    await harness.visit(id, "me", async (change) => {
      if (await show(change, { text, topic, link: SETTINGS_PAGE })) await notifyMain(change, text);
    });
  }
}
