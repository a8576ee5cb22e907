import { randomId } from "@retinue/store/internal";
import { SYSTEM, WorkplaceError } from "@retinue/workplace/internal";
import { ne } from "drizzle-orm";
import { z } from "zod";
import type { ConnectorParts } from "../connector.ts";
import { clientOf, SECRETS, SLACK } from "./bot.ts";
import { slackManifest } from "./manifest.ts";
import { linkCodes, type Workspace, workspaces } from "./schema.ts";
import { refusing } from "./trouble.ts";

export const WORKSPACE_TOPIC = "slack-workspace";

const token = (start: string, name: string) =>
  z
    .string()
    .trim()
    .max(500)
    .regex(new RegExp(`^${start}[\\w-]+$`), `The ${name} is one word that starts with ${start}.`);

export const slackCredentials = z.object({
  botToken: token("xoxb-", "bot token"),
  appToken: token("xapp-", "app-level token"),
  apiUrl: z
    .url()
    .regex(
      /^(https:\/\/[^/@]+|http:\/\/127\.0\.0\.1:\d+)\/api\/$/,
      "Slack's address has the form https://HOST/api/.",
    )
    .optional()
    .describe("For GovSlack, https://slack-gov.com/api/"),
});

export type SlackCredentials = z.infer<typeof slackCredentials>;

type Identity = Omit<Workspace, "edition" | "fault" | "deafness">;

const whoItIs = z.object({ team: z.string(), team_id: z.string(), user_id: z.string() });

export async function findWorkspace({ store }: ConnectorParts): Promise<Workspace | undefined> {
  return (await store.db.select().from(workspaces))[0];
}

/** Tries both tokens, and rejects with a `WorkplaceError` that says what is wrong with them. */
export async function identify(
  { botToken, appToken, apiUrl = "https://slack.com/api/" }: SlackCredentials,
  signal: AbortSignal,
): Promise<Identity> {
  const [asBot, asApp] = [await clientOf(apiUrl, botToken, signal), await clientOf(apiUrl, appToken, signal)];
  const answer = await asBot.auth.test().catch(refusing("The bot token"));
  await asApp.apps.connections.open().catch(refusing("The app-level token"));

  const granted = answer.response_metadata?.scopes ?? [];
  const lacking = slackManifest.oauth_config.scopes.bot.filter((scope) => !granted.includes(scope));
  if (lacking.length > 0) {
    const advice = "Give it Retinue's manifest, and install it again.";
    throw new WorkplaceError("invalid", `The Slack app lacks ${lacking.join(", ")}. ${advice}`);
  }

  const { team, team_id, user_id } = whoItIs.parse(answer);
  return { teamId: team_id, name: team, botUserId: user_id, apiUrl };
}

/** New tokens for the same app keep every link, and are tried where the old ones were used. */
export async function connect(
  parts: ConnectorParts,
  given: SlackCredentials,
  signal: AbortSignal,
): Promise<void> {
  const { vault } = parts;
  const { data: credentials, error } = slackCredentials.safeParse(given);
  if (error) throw new WorkplaceError("invalid", error.issues.map(({ message }) => message).join(" "));

  const before = await findWorkspace(parts);
  const workspace = await identify({ ...credentials, apiUrl: credentials.apiUrl ?? before?.apiUrl }, signal);
  if (before && (before.botUserId !== workspace.botUserId || before.apiUrl !== workspace.apiUrl)) {
    const advice = "Disconnect that first, which ends everyone's links.";
    throw new WorkplaceError(
      "conflict",
      `Retinue is connected through another app, in ${before.name}. ${advice}`,
    );
  }

  await vault.write(SYSTEM, SECRETS.botToken, credentials.botToken);
  await vault.write(SYSTEM, SECRETS.appToken, credentials.appToken);
  await noteWorking(parts, workspace);
}

export async function noteWorking({ store, outbox }: ConnectorParts, identity: Identity): Promise<void> {
  const workspace = { ...identity, edition: randomId(12), fault: null };

  await store.db.transaction(async (tx) => {
    await tx.delete(workspaces).where(ne(workspaces.teamId, workspace.teamId));
    await tx
      .insert(workspaces)
      .values(workspace)
      .onConflictDoUpdate({ target: workspaces.teamId, set: workspace });
  });

  store.signals.publish(WORKSPACE_TOPIC, "");
  await outbox.hasten(SLACK);
}

export async function disconnect({ store, vault }: ConnectorParts): Promise<void> {
  await store.db.delete(workspaces);
  await store.db.delete(linkCodes);
  for (const name of Object.values(SECRETS)) await vault.remove(SYSTEM, name);

  store.signals.publish(WORKSPACE_TOPIC, "");
}
