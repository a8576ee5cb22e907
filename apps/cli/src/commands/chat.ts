import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Settings } from "@retinue/runtime";
import { Chat } from "../chat/chat.ts";
import { PipedScreen } from "../chat/screen/piped.ts";
import { TerminalScreen } from "../chat/screen/terminal.ts";
import { CommandError } from "../failure.ts";
import { logFile, prepareHome } from "../local/home.ts";
import { launch } from "../local/launch.ts";
import { type Link, localLink, remoteLink } from "../local/link.ts";
import { findRunning } from "../local/presence.ts";
import { type ReachFlags, remoteUrl } from "../local/reach.ts";
import { shellCaveat } from "../local/shell.ts";
import { monitored } from "../monitoring/monitored.ts";
import { loadSettings, variable } from "../settings.ts";
import { settingsAfterFirstRun } from "../setup/first-run.ts";
import { printWrapped, remark, remarkWrapped } from "../terminal/output.ts";
import { endingSignal } from "../terminal/signals.ts";
import { counted, invocation, isInteractive, typedPath } from "../terminal/text.ts";

interface ChatFlags extends ReachFlags {
  readonly history?: number;
  readonly folder?: string;
  readonly attach?: readonly string[];
}

const USUAL_HISTORY = 10;

const NO_GIT =
  "This folder's git records lie outside it, so git won't work in the sandbox. For that, give the top of a clone.";

export async function chat(flags: ChatFlags): Promise<void> {
  const url = remoteUrl(flags);
  const token = flags.token ?? variable("RETINUE_TOKEN");
  if (url !== undefined && flags.folder !== undefined) {
    throw new CommandError(
      `--folder is for a Retinue on this machine. Mount a folder of the server's with \`${invocation("spaces mount")}\`.`,
    );
  }
  if (url !== undefined) return attach(remoteLink(url, token), flags);

  const given = await loadSettings(flags);
  const { home } = given;
  if (flags.folder !== undefined) await warnOfLimits(given, typedPath(flags.folder));
  if (findRunning(home)) return attach(localLink(home, token), flags, home);

  const settings = await settingsAfterFirstRun(flags);
  if (settings) await host(settings, localLink(home, token), flags);
}

/** Whoever hands over a repository expects git and its tests to run there. */
async function warnOfLimits(settings: Settings, folder: string): Promise<void> {
  const hasRepository = (at: string): boolean =>
    existsSync(join(at, ".git")) || (at !== dirname(at) && hasRepository(dirname(at)));
  const isPartOfOne = hasRepository(folder) && !existsSync(join(folder, ".git", "HEAD"));

  for (const caveat of [await shellCaveat(settings), isPartOfOne && NO_GIT]) {
    if (caveat) printWrapped(caveat);
  }
}

async function attach(link: Link, flags: ChatFlags, home?: string): Promise<void> {
  const { model } = await link().me();
  if (flags.model !== undefined && flags.model !== model) {
    throw new CommandError("Retinue is already running with another model. Restart it with that --model.");
  }

  const open = await talk(link, flags, home, endingSignal());
  if (open > 0) remark(`Retinue keeps running, with ${counted(open, "open task")} of yours.`);
}

/** Runs a Retinue for as long as the chat lasts. Only this machine needs to find it, so any port will do. */
async function host(settings: Settings, link: Link, flags: ChatFlags): Promise<void> {
  const ending = endingSignal();
  if (isInteractive()) remark("Starting Retinue…");

  prepareHome(settings.home);
  const own = { ...settings, host: "127.0.0.1", port: 0, metricsPort: undefined };
  const retinue = await monitored(
    { role: "chat", settings: own, ending, logFile: logFile(own.home) },
    (monitoring) => launch(own, { ...monitoring, withWorkers: true }),
  );
  const open = await talk(link, flags, settings.home, ending).finally(retinue.close);

  if (open > 0) {
    remarkWrapped(
      `Retinue has stopped. Your ${counted(open, "open task")} will go on at the next start. To keep ` +
        `tasks running without a chat, use \`${invocation("start")}\`.`,
    );
  } else if (isInteractive()) remark("Retinue has stopped. Your conversation is kept.");
}

/** Resolves to the number of tasks that are left open. */
async function talk(
  link: Link,
  flags: ChatFlags,
  home: string | undefined,
  ending: AbortSignal,
): Promise<number> {
  const screen = isInteractive() ? new TerminalScreen() : new PipedScreen();
  const history = flags.history ?? (screen.isWatched ? USUAL_HISTORY : 0);
  const folder = flags.folder === undefined ? undefined : typedPath(flags.folder);
  const files = flags.attach?.map(typedPath);
  const { openTasks, isComplete } = await new Chat(link, screen).run({
    home,
    history,
    ending,
    folder,
    files,
  });

  if (!isComplete) process.exitCode = 1;
  return openTasks;
}
