import type { NoteOutline } from "@retinue/runtime";
import type { NoteAct, Sent } from "../client/memory.ts";
import { ApiError, type Client, everyItem } from "../client.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { dayOf, oneLine } from "../terminal/text.ts";
import { textOf } from "./files.ts";
import { type JsonFlag, print, report } from "./output.ts";
import { caveats, indented } from "./wording.ts";

interface WriteFlags extends ReachFlags {
  readonly file?: string;
  readonly about?: string[];
  readonly anyway?: boolean;
}

const OUTCOMES: Readonly<Record<NoteAct, string>> = {
  confirm: "is confirmed as still true",
  archive: "is archived: out of use, with its history kept",
  restore: "is back in use",
  subscribe: "now loads into every window of your agent",
  unsubscribe: "no longer loads by itself",
};

export async function list(
  under: string | undefined,
  flags: ReachFlags & JsonFlag & { readonly archived?: boolean },
): Promise<void> {
  const { archived } = flags;
  const notes = await withClient(flags, (client) =>
    everyItem((query) => client.notes({ ...query, under, archived })),
  );

  report(flags, notes, (found) => found.map(noteLine).join("\n") || "There are no notes here.");
}

export async function read(address: string, flags: ReachFlags & JsonFlag): Promise<void> {
  report(flags, await withClient(flags, (client) => client.note(address)), (note) => {
    const children = note.children.length > 0 ? `\n\nUnder it: ${note.children.join(", ")}` : "";

    return `${noteLine(note)}\n\n${indented(note.text.trimEnd())}${children}`;
  });
}

export async function write(address: string, words: readonly string[], flags: WriteFlags): Promise<void> {
  const { file, about, anyway } = flags;
  if (words.length > 0 === (file !== undefined))
    throw new CommandError("Give the note's text or --file, but not both.");

  const text = file === undefined ? words.join(" ") : await textOf(file);
  const writing = await withClient(flags, async (client) =>
    client.writeNote({ address, text, about, anyway, over: await versionAt(client, address) }),
  );

  if (writing.kind === "held-back") {
    const alike = writing.lookalikes.map((note) => `  ${note.address}: ${oneLine(note.text).slice(0, 200)}`);
    throw new CommandError(
      ["Nothing was written, since it looks like:", ...alike, "Write to one of those, or add --anyway."].join(
        "\n",
      ),
    );
  }

  print(
    `The note ${writing.note.address} ${writing.kind === "written" ? "is written" : "already says that"}.`,
  );
}

export async function change(act: NoteAct, address: string, flags: ReachFlags): Promise<void> {
  const note = await withClient(flags, (client) => client.changeNote(address, act));

  print(`The note ${note.address} ${OUTCOMES[act]}.`);
}

async function versionAt(client: Client, address: string): Promise<string | undefined> {
  try {
    return (await client.note(address)).version;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  }
}

function noteLine(note: Sent<NoteOutline>): string {
  const particulars = [
    note.subscribed && "subscribed",
    note.archived && "archived",
    note.stale && "stale",
    note.origin === "agent" && "an agent's word",
    note.colleague && `by ${oneLine(note.colleague)}`,
    `checked ${dayOf(note.checkedAt)}`,
  ];

  return note.address + caveats(particulars);
}
