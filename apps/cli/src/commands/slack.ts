import {
  type SlackChannel,
  type SlackCredentials,
  type SlackStatus,
  slackManifest,
} from "@retinue/runtime/internal";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withWholeClient } from "../local/reach.ts";
import { print, printJson, printWrapped, remark, remarkWrapped } from "../terminal/output.ts";
import { invocation } from "../terminal/text.ts";
import { unseenValue } from "../terminal/unseen.ts";

export function printManifest(): void {
  printJson(slackManifest);
}

export async function connectSlack({ apiUrl, ...flags }: ReachFlags & { apiUrl?: string }): Promise<void> {
  const tokens = process.stdin.isTTY ? await typedTokens() : tokensIn(await unseenValue("Both tokens"));
  printStatus(await withWholeClient(flags, ({ slack }) => slack.connect({ ...tokens, apiUrl })));
}

export async function disconnectSlack(flags: ReachFlags): Promise<void> {
  printStatus(await withWholeClient(flags, ({ slack }) => slack.disconnect()));
}

export async function showSlack(flags: ReachFlags): Promise<void> {
  printStatus(await withWholeClient(flags, ({ slack }) => slack.status()));
}

/** The code alone goes to standard output. */
export async function linkSlack(flags: ReachFlags): Promise<void> {
  const { code } = await withWholeClient(flags, ({ slack }) => slack.newCode());

  remarkWrapped(
    "Within 15 minutes, and while Retinue is running, send this to its app in a direct message. " +
      "Whoever sends it speaks as you, so give it to nobody.",
  );
  print(code);
}

export async function unlinkSlack(flags: ReachFlags): Promise<void> {
  printStatus(await withWholeClient(flags, ({ slack }) => slack.unlink()));
}

export async function listSlackChannels(flags: ReachFlags): Promise<void> {
  printChannels((await withWholeClient(flags, ({ slack }) => slack.channels())).items);
}

export async function mapSlackChannel(
  channel: string,
  group: string | undefined,
  flags: ReachFlags,
): Promise<void> {
  printChannels((await withWholeClient(flags, ({ slack }) => slack.map(channel, group))).items);
}

export async function unmapSlackChannel(group: string, flags: ReachFlags): Promise<void> {
  await withWholeClient(flags, ({ slack }) => slack.unmap(group));
  print(`${group} has no Slack channel now. It keeps its members and its messages.`);
}

function printStatus({ workspace, isLinked }: SlackStatus): void {
  const link = isLinked
    ? "Your account is linked."
    : `To link your account, run \`${invocation("slack link")}\`.`;
  const words = workspace
    ? `Connected to ${workspace.name}. ${workspace.fault ?? link}`
    : "Slack is not connected.";

  printWrapped(words);
}

function printChannels(channels: readonly SlackChannel[]): void {
  if (channels.length === 0) remark("The app is in no private channel. Invite it to one.");

  for (const { id, name, group = "no group", hold } of channels)
    print([id, `#${name}`, group, ...(hold ? [hold] : [])].join("\t"));
}

async function typedTokens(): Promise<SlackCredentials> {
  return {
    botToken: await unseenValue("The bot token (xoxb-…)"),
    appToken: await unseenValue("The app-level token (xapp-…)"),
  };
}

/** In either order, and with anything around them, as in a file of variables. */
function tokensIn(input: string): SlackCredentials {
  const [botToken] = /\bxoxb-[\w-]+/.exec(input) ?? [];
  const [appToken] = /\bxapp-[\w-]+/.exec(input) ?? [];
  if (botToken && appToken) return { botToken, appToken };

  throw new CommandError(
    "Standard input has to hold the bot token (xoxb-…) and the app-level token (xapp-…).",
  );
}
