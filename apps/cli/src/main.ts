import { createRequire } from "node:module";
import { Command, InvalidArgumentError } from "commander";
import { reportFailure } from "./failure.ts";

// Each command is imported when it is run, so that `--help` loads no database and no SDK.

const MOST_HISTORY = 500;

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

const program = new Command("retinue")
  .description("One agent per person, lasting workers, and memory that outlives compaction.")
  .version(version)
  .showHelpAfterError("Add --help to see what it takes.")
  .addHelpText("after", "\nNew here? Run `retinue chat`, or `retinue demo`, which needs no key.");

function withHome(command: Command): Command {
  return command.option("--home <folder>", "the data folder (default: ~/.retinue)");
}

function withModel(command: Command): Command {
  return withHome(command).option("--model <provider/model>", "the model for every role");
}

function withAddress(command: Command): Command {
  return withModel(command)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--port <number>", "the port, or 0 for any (default: 7420)");
}

function historyLength(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MOST_HISTORY) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${MOST_HISTORY}.`);
}

withModel(program.command("chat"))
  .description("talk to your agent, starting Retinue if need be")
  .option("--url <url>", "a Retinue that runs elsewhere (or RETINUE_URL)")
  .option("--token <token>", "your token there (or RETINUE_TOKEN)")
  .option("--history <count>", "earlier messages to show (10; piped, 0)", historyLength)
  .action(async (flags) => (await import("./commands/chat.ts")).chat(flags));

withAddress(program.command("start"))
  .description("run the server and workers, in the foreground")
  .action(async (flags) => (await import("./commands/serve.ts")).start(flags));

withHome(program.command("setup"))
  .description("choose a model")
  .action(async (flags) => (await import("./commands/setup.ts")).setup(flags));

program
  .command("demo")
  .description("play an example with a scripted model and no key")
  .action(async () => {
    const { runDemo } = await import("./demo/demo.ts");
    process.exitCode = (await runDemo()) ? 0 : 1;
  });

withAddress(program.command("doctor"))
  .description("check the set-up, and say how to mend it")
  .option("--live", "also try each chosen model, in about seven calls")
  .action(async (flags) => (await import("./commands/doctor.ts")).doctor(flags));

withHome(program.command("people").description("manage members").command("add"))
  .description("add a member, and print their token")
  .argument("<name>", "what their agent calls them")
  .option("--timezone <zone>", "such as Europe/Berlin (default: this machine's)")
  .action(async (name, flags) => (await import("./commands/people.ts")).addPerson(name, flags));

withAddress(program.command("server"))
  .description("run the server alone, for a team deployment")
  .action(async (flags) => (await import("./commands/serve.ts")).server(flags));

withModel(program.command("worker"))
  .description("run workers alone, for a team deployment")
  .action(async (flags) => (await import("./commands/serve.ts")).worker(flags));

// A reader that leaves early, as `head` does, is no reason to stop short of a clean close.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
});

await program.parseAsync().catch(reportFailure);
