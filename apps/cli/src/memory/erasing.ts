import { confirm } from "@clack/prompts";
import { ApiError, type Client } from "../client/client.ts";
import type { Erase } from "../client/memory.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { print } from "../terminal/output.ts";
import { isInteractive } from "../terminal/text.ts";
import { erasurePreview } from "./wording.ts";

interface EraseFlags extends ReachFlags {
  readonly yes?: boolean;
  readonly keepSources?: boolean;
  readonly sharedToo?: boolean;
}

export function erase(what: string, flags: EraseFlags): Promise<void> {
  return withClient(flags, async (client) =>
    previewAndErase(client, await meaningsOf(client, what, flags), flags),
  );
}

export function reset(flags: EraseFlags): Promise<void> {
  const everything = flags.sharedToo ? "all" : "private";

  return withClient(flags, async (client) => {
    await previewAndErase(client, [{ op: "erase", everything }], flags);
    if (!flags.sharedToo) print("What you had shared stays. Add --shared-too to erase that as well.");
  });
}

/** What the words may name, likeliest first. A ref doesn't say whether it is a passage's or a container's. */
async function meaningsOf(client: Client, what: string, { keepSources }: EraseFlags): Promise<Erase[]> {
  const op = "erase";
  const isFact = what !== "conversation" && !what.includes(":");
  if (keepSources && !isFact) throw new CommandError("--keep-sources goes only with a fact.");

  if (isFact) return [{ op, edge: what, keepSources }];
  if (what === "conversation") return [{ op, in: await client.conversation() }];
  if (what.startsWith("note:")) return [{ op, note: what }];

  return [
    { op, passage: what },
    { op, in: what },
  ];
}

async function previewAndErase(
  client: Client,
  meanings: readonly Erase[],
  { yes }: EraseFlags,
): Promise<void> {
  const operation = await preview(client, meanings);

  if (!yes && !isInteractive()) {
    throw new CommandError(
      "Nothing was erased, since there is no terminal to ask in. Add --yes to go ahead.",
    );
  }
  if (!yes && (await confirm({ message: "Erase this? It can't be undone.", initialValue: false })) !== true) {
    throw new CommandError("Nothing was erased.");
  }

  await client.apply(operation);
  print("Erased.");
}

/** Resolves to the first of them that names something. */
async function preview(client: Client, meanings: readonly Erase[]): Promise<Erase> {
  for (const operation of meanings) {
    try {
      print(erasurePreview(await client.erasure(operation)));
      return operation;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    }
  }

  throw new CommandError(
    "You have nothing by that name. Give a fact's id, a passage's ref, note:PATH, task:ID or \"conversation\".",
  );
}
