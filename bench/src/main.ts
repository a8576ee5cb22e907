import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { association } from "./association/association.ts";
import { generateFirm } from "./association/firm.ts";
import { chatOpen } from "./chat/chat-open.ts";
import { GROWTH } from "./load/dormant.ts";
import { load, PARTS, type Part, type Sizes } from "./load/load.ts";
import { conversationsIn } from "./recall/locomo.ts";
import { openPeers } from "./recall/peers.ts";
import { recall } from "./recall/recall.ts";
import { printed, type Report } from "./report.ts";
import { memoryScale } from "./scale/scale.ts";
import { start } from "./start.ts";
import { CONTENDERS } from "./step/contenders.ts";
import { step } from "./step/step.ts";
import { workdayCommand } from "./workday/command.ts";

const program: Command = new Command("npm run bench --").option("--json", "print the report as JSON");

program
  .command("recall")
  .description("how much of the evidence for LoCoMo's questions recall finds, beside BM25 and mem0")
  .option(
    "--file <path>",
    "conversations in LoCoMo's format (default: $RETINUE_TEST_DATA/locomo/locomo-first5.json)",
  )
  .option("--reversed", "ask each conversation's questions last to first")
  .option("--brief", "leave out the rows that show what each signal adds")
  .option("--no-peers", "install nothing, and so leave out embeddings and mem0")
  .action(async (options: { file?: string; reversed?: boolean; brief?: boolean; peers: boolean }) => {
    const conversations = await conversationsAt(options.file ?? defaultLocomo());
    const peers = options.peers ? await openPeers(console.error) : {};

    print(await recall(conversations, { ...options, ...peers }));
  });

program
  .command("association")
  .description("how often a view brings a fact that lies two or three edges from the cue")
  .option("--seed <number>", "generates another firm", seedOf, 1)
  .action(async ({ seed }: { seed: number }) => print(await association(generateFirm(seed))));

program
  .command("memory-scale")
  .description("how long a cued view takes as the graph grows to a million edges")
  .option("--edges <count>", "the larger size; the smaller is a tenth of it", edgesOf, 1_000_000)
  .action(async ({ edges }: { edges: number }) => print(await memoryScale(edges, process.env.PATH)));

program
  .command("chat-open")
  .description("how long the web app's chat takes to open, empty and with months of history")
  .action(async () => print(await chatOpen(process.env.CHROMIUM ?? "/usr/bin/chromium")));

program
  .command("load")
  .description("latency, memory, recovery and unit costs of real processes, with many people and tasks")
  .addOption(new Option("--only <parts...>", "run some of its parts").choices(PARTS))
  .option("--people <count>", "team: each has 10 dormant tasks", atLeast(10), 1_000)
  .option("--running <count>", "team: tasks at once, at most a third of the people", atLeast(2), 200)
  .option("--minutes <count>", "team: the length of the soak", atLeast(0), 15)
  .option("--latency <ms>", "team: how long the model takes", atLeast(100), 4_000)
  .option("--dormant <count>", "dormant: the larger number of tasks", atLeast(10 * GROWTH), 100_000)
  .option("--days <count>", "year: working days", atLeast(1), 220)
  .option("--samples <count>", "how many of each thing are timed", atLeast(5), 100)
  .action(async ({ only, ...sizes }: Sizes & { only?: Part[] }) => {
    if (3 * sizes.running > sizes.people) program.error("--people must be at least three times --running.");

    print(await load(only ?? PARTS, sizes, process.env.PATH));
  });

program.addCommand(workdayCommand(print, process.env.PATH));

program
  .command("step")
  .description("what one step of a worker costs, beside other agent loops")
  .addOption(new Option("--only <loops...>", "run some of them").choices(CONTENDERS.map(({ id }) => id)))
  .option("--steps <count>", "one length of job (default: 20, 200 and 2000)", atLeast(1))
  .action(async ({ only, steps }: { only?: string[]; steps?: number }) => {
    const contenders = CONTENDERS.filter(({ id }) => only?.includes(id) ?? true);
    print(await step(contenders, steps ? [steps] : [20, 200, 2000], process.env.PATH));
  });

program
  .command("start")
  .description("how long --help and a start take, and what an idle Retinue uses")
  .option("--idle <seconds>", "how long it is left idle", atLeast(10), 120)
  .action(async ({ idle }: { idle: number }) => print(await start(idle)));

await program.parseAsync();

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,7}$/.test(text) && Number(text) >= least) return Number(text);

    throw new InvalidArgumentError(`It must be a whole number from ${least}, of up to seven digits.`);
  };
}

function edgesOf(text: string): number {
  if (/^\d{4,8}$/.test(text)) return Number(text);

  throw new InvalidArgumentError("It must be a whole number of four to eight digits.");
}

function seedOf(text: string): number {
  if (!/^\d{1,9}$/.test(text))
    throw new InvalidArgumentError("It must be a whole number of up to nine digits.");

  return Number(text);
}

function defaultLocomo(): string {
  const folder = process.env.RETINUE_TEST_DATA;
  if (!folder)
    program.error(
      "LoCoMo is not part of Retinue. Set RETINUE_TEST_DATA or pass --file: see docs/benchmarks.md.",
    );

  return join(folder, "locomo", "locomo-first5.json");
}

function conversationsAt(path: string) {
  return readFile(path, "utf8")
    .then((text) => conversationsIn(JSON.parse(text)))
    .catch((error: Error) => program.error(`Can't read ${path} as LoCoMo: ${error.message}`));
}

function print(report: Report): void {
  console.log(program.opts().json ? JSON.stringify(report) : printed(report));
}
