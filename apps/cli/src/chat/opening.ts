import { spaceFolder } from "@retinue/runtime";
import type { Me } from "@retinue/server";
import type { Client } from "../client.ts";
import { NO_MODEL } from "../settings.ts";
import { openTasks } from "./commands.ts";
import type { Screen } from "./screen/screen.ts";
import type { Transcript } from "./transcript.ts";

export interface OpeningOptions {
  /** The data folder, if Retinue runs on this machine. */
  readonly home: string | undefined;
  /** How many earlier messages to show. */
  readonly history: number;
}

export interface Opening {
  /** Everything up to this event has been accounted for. */
  readonly lastEvent: number;
  /** The person's space, if it is on this machine. */
  readonly folder: string | undefined;
}

/** Greets the person, and shows where things stand. */
export async function open(
  client: Client,
  screen: Screen,
  transcript: Transcript,
  { home, history }: OpeningOptions,
): Promise<Opening> {
  const me = await client.me();

  // Read first, so that whatever happens while the rest is being read comes by the feed.
  const { lastEvent } = await client.activity();
  const messages = history > 0 ? (await client.messages({ latest: true, limit: history })).items : [];
  const tasks = await openTasks(client);

  const folder = home && spaceFolder(home, me.id);
  screen.print("info", greeting(me, folder ?? `on the server at ${client.url}`, screen.isWatched));
  if (me.model === null) screen.print("notice", NO_MODEL);

  transcript.recap(messages, tasks);
  return { lastEvent, folder };
}

function greeting({ name, model }: Me, files: string, isWatched: boolean): string {
  return [
    model === null ? `Hello, ${name}.` : `Hello, ${name}. Your agent runs on ${model}.`,
    `Your files: ${files}`,
    ...(isWatched ? ["Ask for anything. /help lists the commands, and Ctrl-D leaves."] : []),
  ].join("\n");
}
