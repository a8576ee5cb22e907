import type { NoteOutline } from "@retinue/runtime/internal";
import type { NoteAct, NoteWriting, Sent } from "../client/memory.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { type JsonFlag, print, report } from "../terminal/output.ts";
import { dayOf, oneLine } from "../terminal/text.ts";
import { textOf } from "./files.ts";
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
  const notes = await withClient(flags, (client) => client.notes({ under, archived }));

  report(flags, notes, (found) => found.map(noteLine).join("\n") || "There are no notes here.");
}

export async function read(address: string, flags: ReachFlags & JsonFlag): Promise<void> {
  report(flags, await withClient(flags, (client) => client.note(address)), (note) => {
    const children = note.children.length > 0 ? `\n\nUnder it: ${note.children.join(", ")}` : "";
    const backlinks = note.backlinks?.length ? `\n\nLinked from: ${note.backlinks.join(", ")}` : "";

    return `${noteLine(note)}\n\n${indented(note.text.trimEnd())}${children}${backlinks}`;
  });
}

export async function grep(
  pattern: string,
  under: string | undefined,
  flags: ReachFlags & JsonFlag & { readonly regex?: boolean },
): Promise<void> {
  const { regex } = flags;
  const lines = await withClient(flags, (client) => client.grep({ pattern, regex, under }));

  report(
    flags,
    lines,
    (found) =>
      found.map(({ address, line, text }) => `${address}:${line}: ${text}`).join("\n") ||
      "No note holds that.",
  );
}

export async function write(address: string, words: readonly string[], flags: WriteFlags): Promise<void> {
  const { file, about, anyway } = flags;
  if (words.length > 0 === (file !== undefined))
    throw new CommandError("Give the note's text or --file, but not both.");

  const text = file === undefined ? words.join(" ") : await textOf(file);
  const writing = await withClient(flags, async (client) =>
    client.writeNote({ address, text, about, anyway, over: (await client.noteIfAny(address))?.version }),
  );

  print(outcomeOf(writing));
}

/** Throws if it was held back. */
export function outcomeOf(writing: NoteWriting): string {
  if (writing.kind !== "held-back") {
    return `The note ${writing.note.address} ${writing.kind === "written" ? "is written" : "already says that"}.`;
  }

  const alike = writing.lookalikes.map((note) => `  ${note.address}: ${oneLine(note.text).slice(0, 200)}`);
  const lines = [
    "Nothing was written, since it looks like:",
    ...alike,
    "Write to one of those, or add --anyway.",
  ];
  throw new CommandError(lines.join("\n"));
}

export async function change(act: NoteAct, address: string, flags: ReachFlags): Promise<void> {
  const note = await withClient(flags, (client) => client.changeNote(address, act));

  print(`The note ${note.address} ${OUTCOMES[act]}.`);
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
