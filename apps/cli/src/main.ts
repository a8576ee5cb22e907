import { Command } from "commander";

const program = new Command("retinue").description("One agent per person, lasting workers, and memory.");

program
  .command("demo")
  .description("watch an export firm's week, with a scripted model and no key")
  .action(async () => {
    const { runDemo } = await import("./demo/demo.ts");
    process.exitCode = (await runDemo()) ? 0 : 1;
  });

await program.parseAsync();
