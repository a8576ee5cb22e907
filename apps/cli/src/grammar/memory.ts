import { Argument, type Command, InvalidArgumentError } from "commander";
import { withAddress, withHome, withReach } from "./flags.ts";
import { unbracketed, withJson, withMemory } from "./memory-flags.ts";
import { addNoteCommands } from "./notes.ts";

const reading = () => import("../memory/reading.ts");
const changing = () => import("../memory/changing.ts");
const erasing = () => import("../memory/erasing.ts");
const transfer = () => import("../memory/transfer.ts");

const FACT = "a fact's id, as `show` prints it";

export function addMemoryCommands(program: Command): void {
  const memory = program
    .command("memory")
    .description("see, correct, share, erase and move what your agent knows");

  addReading(memory);
  addChanging(memory);
  addErasing(memory);
  addTransfer(memory);
  addNoteCommands(memory.command("notes").description("read and write notes"));

  withAddress(withHome(memory.command("serve")))
    .description("run the memory service alone, over HTTP and MCP")
    .action(async (flags) => (await import("../commands/serve.ts")).memory(flags));

  withReach(memory.command("mcp"))
    .description("serve memory to an MCP client, on standard input and output")
    .action(async (flags) => (await import("../commands/mcp.ts")).mcp(flags));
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

  withMemory(memory.command("share"))
    .description("let others know a fact of yours; it can't be made private again")
    .argument("<id>", FACT, unbracketed)
    .argument("<audience>", 'the name of a group of yours, or "organisation"')
    .action(async (id, audience, flags) => (await changing()).share(id, audience, flags));

  withMemory(memory.command("merge"))
    .description("say that two refs name one thing")
    .argument("<ref>", "such as org:harbour-ltd", unbracketed)
    .argument("<into>", "such as org:harbour", unbracketed)
    .action(async (ref, into, flags) => (await changing()).merge(ref, into, flags));

  withMemory(memory.command("unmerge"))
    .description("take a merge back")
    .argument("<ref>", "the one that was merged into the other", unbracketed)
    .action(async (ref, flags) => (await changing()).unmerge(ref, flags));

  withReach(memory.command("settings"))
    .option("--json", "print JSON, for a program")
    .description("see or change whether your agent learns, and what")
    .addArgument(new Argument("[state]", "switch learning on or off").choices(["on", "off"]))
    .option("--instructions <text>", 'what to remember, and what never to; "" clears them')
    .action(async (state, flags) => (await changing()).settings(state, flags));
}

function addErasing(memory: Command): void {
  withMemory(memory.command("erase"))
    .description("remove something for good, with all that came from it")
    .argument("<what>", `a fact's id, a passage's ref, note:PATH, task:ID or "conversation"`, unbracketed)
    .option("--keep-sources", "keep the words that a fact came from")
    .option("-y, --yes", "don't ask first")
    .action(async (what, flags) => (await erasing()).erase(what, flags));

  withMemory(memory.command("reset"))
    .description("erase all your private memory, your conversation and its tasks")
    .option("--shared-too", "also erase what you have shared")
    .option("-y, --yes", "don't ask first")
    .action(async (flags) => (await erasing()).reset(flags));
}

function addTransfer(memory: Command): void {
  withMemory(memory.command("export"))
    .description("save everything in your name to a file")
    .argument("<file>", "NAME.jsonl to import again, NAME.md to read, or - for standard output")
    .option("--markdown", "write Markdown, whatever the file's name")
    .option("--force", "replace the file if it exists")
    .action(async (file, flags) => (await transfer()).exportMemory(file, flags));

  withMemory(memory.command("import"))
    .description("add an export, or JSON Lines of operations, to your memory")
    .argument("<file>", "its path, or - for standard input")
    .option("--keep-audiences", "share again what was shared (default: all is private)")
    .action(async (file, flags) => (await transfer()).importMemory(file, flags));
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
  return withMemory(command)
    .argument("<id>", FACT, unbracketed)
    .option("--why <reason>", "kept in its history");
}

function wholeNumber(typed: string): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a whole number.");
}
