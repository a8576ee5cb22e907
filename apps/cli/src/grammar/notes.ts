import type { Command } from "commander";
import { unbracketed, withJson, withMemory } from "./memory-flags.ts";

const notes = () => import("../memory/notes.ts");
const syncing = () => import("../memory/markdown/syncing.ts");
const editing = () => import("../memory/markdown/editing.ts");

const ANYWAY = "write a new note though another looks like it";
const ADDRESS = "a path such as customers/harbour, with @group:NAME or @organisation if it is shared";

const NOTE_ACTS = [
  ["confirm", "say that a note still holds"],
  ["archive", "take a note out of use, and keep its history"],
  ["restore", "bring an archived note back"],
  ["subscribe", "load a short note into every window of your agent"],
  ["unsubscribe", "stop loading a note"],
] as const;

export function addNoteCommands(parent: Command): void {
  withJson(parent.command("list"))
    .description("list the notes that you can see")
    .argument("[under]", "a path")
    .option("--archived", "list archived notes as well")
    .action(async (under, flags) => (await notes()).list(under, flags));

  withJson(parent.command("read"))
    .description("print a note")
    .argument("<address>", ADDRESS, unbracketed)
    .action(async (address, flags) => (await notes()).read(address, flags));

  withJson(parent.command("grep"))
    .description("print the lines of notes that hold some text")
    .argument("<pattern>", "case is ignored unless it has a capital letter")
    .argument("[under]", "a path")
    .option("-E, --regex", "take the pattern as a regular expression")
    .action(async (pattern, under, flags) => (await notes()).grep(pattern, under, flags));

  withMemory(parent.command("write"))
    .description("write a note, or a new version of one")
    .argument("<address>", ADDRESS, unbracketed)
    .argument("[text...]", "what it says")
    .option("--file <path>", "take the text from a file, or - for standard input")
    .option("--about <refs>", "what it concerns, such as org:harbour,org:elm", (refs) =>
      refs.split(/\s*,\s*/),
    )
    .option("--anyway", ANYWAY)
    .action(async (address, text, flags) => (await notes()).write(address, text, flags));

  addMarkdown(parent);

  for (const [act, description] of NOTE_ACTS) {
    withMemory(parent.command(act))
      .description(description)
      .argument("<address>", ADDRESS, unbracketed)
      .action(async (address, flags) => (await notes()).change(act, address, flags));
  }
}

function addMarkdown(parent: Command): void {
  withMemory(parent.command("edit"))
    .description("write or change a note in your EDITOR")
    .argument("<address>", ADDRESS, unbracketed)
    .option("--anyway", ANYWAY)
    .action(async (address, flags) => (await editing()).edit(address, flags));

  withMemory(parent.command("pull"))
    .description("keep your notes in a folder, as Markdown files")
    .argument("<folder>")
    .action(async (folder, flags) => (await syncing()).pull(folder, flags));

  withMemory(parent.command("push"))
    .description("save the files that you have changed or added in such a folder")
    .argument("<folder>")
    .option("--anyway", ANYWAY)
    .action(async (folder, flags) => (await syncing()).push(folder, flags));
}
