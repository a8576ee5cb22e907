import { join } from "node:path";
import { type Mount, spaceFolder } from "@retinue/runtime/internal";
import type { Me } from "@retinue/server/internal";
import type { Client } from "../client/client.ts";
import { mountOwn } from "../commands/spaces.ts";
import { NO_MODEL } from "../settings.ts";
import { invocation } from "../terminal/text.ts";
import { upload } from "./files.ts";
import type { Screen } from "./screen/screen.ts";
import type { Transcript } from "./transcript.ts";
import { holdNews } from "./wording.ts";

export interface OpeningOptions {
  /** The data folder, if Retinue runs on this machine. */
  readonly home: string | undefined;
  /** How many earlier messages to show. */
  readonly history: number;
  /** A folder to mount, and files to upload, for the first message. Both are absolute paths. */
  readonly folder?: string | undefined;
  readonly files?: readonly string[] | undefined;
}

export interface Opening {
  /** Everything up to this event has been accounted for. */
  readonly lastEvent: number;
  /** What goes with the first message. */
  readonly attachments: readonly string[];
  /** Where a path in the person's spaces is on this machine, or the path itself if that isn't known. */
  locate(path: string): string;
}

export const PAUSED: string = `All work is paused. An administrator can go on with \`${invocation("resume")}\`.`;

/** Greets the person, and shows where things stand. */
export async function open(
  client: Client,
  screen: Screen,
  transcript: Transcript,
  { home, history, folder, files = [] }: OpeningOptions,
): Promise<Opening> {
  const me = await client.me();
  const mount = folder === undefined ? undefined : await mountOwn(client, folder);
  const uploads: string[] = [];
  for (const file of files) uploads.push(await upload(client, file));

  // Read first, so that whatever happens while the rest is being read comes by the feed.
  const { lastEvent, paused, held } = await client.activity();
  const messages = history > 0 ? (await client.messages({ latest: true, limit: history })).items : [];
  const tasks = await client.openTasks();

  const own = home && spaceFolder(home, me.id);
  screen.print("info", greeting(me, own ?? `on the server at ${client.url}`, screen.isWatched));
  if (mount) screen.print("info", mounted(mount));
  if (me.model === null) screen.print("notice", NO_MODEL);
  if (paused) screen.print("notice", PAUSED);
  if (held) screen.print("notice", holdNews(held));

  transcript.recap(messages, tasks);
  return {
    lastEvent,
    attachments: [...(mount ? [mount.path] : []), ...uploads],
    locate: (path) => (own && !path.startsWith("/") ? join(own, path) : path),
  };
}

function mounted({ folder, path, name }: Mount): string {
  return `Your workers can read and change ${folder}, as ${path}, until you run \`${invocation(`spaces unmount ${name}`)}\`.`;
}

function greeting({ name, model }: Me, files: string, isWatched: boolean): string {
  return [
    model === null ? `Hello, ${name}.` : `Hello, ${name}. Your agent runs on ${model}.`,
    `Your files: ${files}`,
    ...(isWatched ? ["Ask for anything. /help lists the commands, and Ctrl-D leaves."] : []),
  ].join("\n");
}
