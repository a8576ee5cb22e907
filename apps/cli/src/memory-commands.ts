import { Argument, type Command, InvalidArgumentError } from "commander";
import { withAddress, withHome, withReach } from "./flags.ts";

const reading = () => import("./memory/reading.ts");
const changing = () => import("./memory/changing.ts");
const erasing = () => import("./memory/erasing.ts");
const transfer = () => import("./memory/transfer.ts");
const notes = () => import("./memory/notes.ts");

const FACT = "a fact's id, as `show` prints it";
const ADDRESS = "a path such as customers/harbour, with @group:NAME or @organisation if it is shared";

const NOTE_ACTS = [
  ["confirm", "say that a note still holds"],
  ["archive", "take a note out of use, and keep its history"],
  ["restore", "bring an archived note back"],
  ["subscribe", "load a short note into every window of your agent"],
  ["unsubscribe", "stop loading a note"],
] as const;

/** `retinue memory …`. As in main.ts, each command is imported when it is run. */
export function addMemoryCommands(program: Command): void {
  const memory = program
    .command("memory")
    .description("see, correct, share, erase and move what your agent knows");

  addReading(memory);
  addChanging(memory);
  addErasing(memory);
  addTransfer(memory);
  addNotes(memory.command("notes").description("read and write notes"));

  withAddress(withHome(memory.command("serve")))
    .description("run the memory service alone, over HTTP and MCP")
    .action(async (flags) => (await import("./commands/serve.ts")).memory(flags));

  withReach(memory.command("mcp"))
    .description("serve memory to an MCP client, on standard input and output")
    .action(async (flags) => (await import("./commands/mcp.ts")).mcp(flags));
}

function addReading(memory: Command): void {
  withView(memory.command("show"))
    .description("what your agent has in mind")
    .argument("[cue...]", "words that bring things to mind")
    .option("--all", "list every fact in your name instead")
    .option("--retired", "list them all, with those that are no longer true")
    .option("--node <ref>", "list those about one thing, such as org:harbour")
    .action(async (cue, flags) => (await reading()).show(cue, flags));

  withBudget(memory.command("search"))
    .description("search facts, notes, summaries and what was said")
    .argument("<words...>", "what to look for")
    .action(async (words, flags) => (await reading()).search(words, flags));

  withJson(memory.command("source"))
    .description("where a fact is from: the very words, and its history")
    .argument("<id>", FACT, unbracketed)
    .action(async (id, flags) => (await reading()).source(id, flags));

  withView(memory.command("why"))
    .description("why a fact comes to mind")
    .argument("<id>", FACT, unbracketed)
    .option("--cue <words>", "the cue that you gave to `show`")
    .action(async (id, flags) => (await reading()).why(id, flags));
}

function addChanging(memory: Command): void {
  withFactAndReason(memory.command("correct"))
    .description("replace a fact, and keep the old one in the history")
    .argument("<text...>", "what is true")
    .action(async (id, text, flags) => (await changing()).correct(id, text, flags));

  withFactAndReason(memory.command("confirm"))
    .description("say that a fact is right")
    .action(async (id, flags) => (await changing()).confirm(id, flags));

  withFactAndReason(memory.command("retract"))
    .description("say that a fact is no longer true")
    .action(async (id, flags) => (await changing()).retract(id, flags));

  withReach(memory.command("share"))
    .description("let others know a fact of yours; it can't be made private again")
    .argument("<id>", FACT, unbracketed)
    .argument("<audience>", 'the name of a group of yours, or "organisation"')
    .action(async (id, audience, flags) => (await changing()).share(id, audience, flags));

  withReach(memory.command("merge"))
    .description("say that two refs name one thing")
    .argument("<ref>", "such as org:harbour-ltd", unbracketed)
    .argument("<into>", "such as org:harbour", unbracketed)
    .action(async (ref, into, flags) => (await changing()).merge(ref, into, flags));

  withReach(memory.command("unmerge"))
    .description("take a merge back")
    .argument("<ref>", "the one that was merged into the other", unbracketed)
    .action(async (ref, flags) => (await changing()).unmerge(ref, flags));

  withJson(memory.command("settings"))
    .description("see or change whether your agent learns, and what")
    .addArgument(new Argument("[state]", "switch learning on or off").choices(["on", "off"]))
    .option("--instructions <text>", 'what to remember, and what never to; "" clears them')
    .action(async (state, flags) => (await changing()).settings(state, flags));
}

function addErasing(memory: Command): void {
  withReach(memory.command("erase"))
    .description("remove something for good, with all that came from it")
    .argument("<what>", `a fact's id, a passage's ref, note:PATH, task:ID or "conversation"`, unbracketed)
    .option("--keep-sources", "keep the words that a fact came from")
    .option("-y, --yes", "don't ask first")
    .action(async (what, flags) => (await erasing()).erase(what, flags));

  withReach(memory.command("reset"))
    .description("erase all your private memory, your conversation and its tasks")
    .option("--shared-too", "also erase what you have shared")
    .option("-y, --yes", "don't ask first")
    .action(async (flags) => (await erasing()).reset(flags));
}

function addTransfer(memory: Command): void {
  withReach(memory.command("export"))
    .description("save everything in your name to a file")
    .argument("<file>", "NAME.jsonl to import again, NAME.md to read, or - for standard output")
    .option("--markdown", "write Markdown, whatever the file's name")
    .option("--force", "replace the file if it exists")
    .action(async (file, flags) => (await transfer()).exportMemory(file, flags));

  withReach(memory.command("import"))
    .description("add an export, or JSON Lines of operations, to your memory")
    .argument("<file>", "its path, or - for standard input")
    .option("--keep-audiences", "share again what was shared (default: all is private)")
    .action(async (file, flags) => (await transfer()).importMemory(file, flags));
}

function addNotes(parent: Command): void {
  withJson(parent.command("list"))
    .description("list the notes that you can see")
    .argument("[under]", "a path")
    .option("--archived", "list archived notes as well")
    .action(async (under, flags) => (await notes()).list(under, flags));

  withJson(parent.command("read"))
    .description("print a note")
    .argument("<address>", ADDRESS, unbracketed)
    .action(async (address, flags) => (await notes()).read(address, flags));

  withReach(parent.command("write"))
    .description("write a note, or a new version of one")
    .argument("<address>", ADDRESS, unbracketed)
    .argument("[text...]", "what it says")
    .option("--file <path>", "take the text from a file, or - for standard input")
    .option("--about <refs>", "what it concerns, such as org:harbour,org:elm", (refs) =>
      refs.split(/\s*,\s*/),
    )
    .option("--anyway", "write it though another note looks like it")
    .action(async (address, text, flags) => (await notes()).write(address, text, flags));

  for (const [act, description] of NOTE_ACTS) {
    withReach(parent.command(act))
      .description(description)
      .argument("<address>", ADDRESS, unbracketed)
      .action(async (address, flags) => (await notes()).change(act, address, flags));
  }
}

function withJson(command: Command): Command {
  return withReach(command).option("--json", "print JSON, for a program");
}

function withBudget(command: Command): Command {
  return withJson(command).option("--budget <tokens>", "how much to show", wholeNumber);
}

function withView(command: Command): Command {
  return withBudget(command)
    .option("--as-of <date>", "what was true then, such as 2026-03-02")
    .option("--known-at <date>", "what was believed then");
}

function withFactAndReason(command: Command): Command {
  return withReach(command)
    .argument("<id>", FACT, unbracketed)
    .option("--why <reason>", "kept in its history");
}

/** Views print an id in brackets, and people copy them along with it. */
function unbracketed(typed: string): string {
  const id = typed.trim().replace(/^\[(.*)\]$/, "$1");
  if (id === "") throw new InvalidArgumentError("It must not be empty.");

  return id;
}

function wholeNumber(typed: string): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a whole number.");
}
