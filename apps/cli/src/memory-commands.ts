import type { Command } from "commander";
import { withAddress, withHome, withReach } from "./flags.ts";

/** `retinue memory …`. As in main.ts, each command is imported when it is run. */
export function addMemoryCommands(program: Command): void {
  const memory = program.command("memory").description("use memory by itself");

  withAddress(withHome(memory.command("serve")))
    .description("run the memory service alone, over HTTP and MCP")
    .action(async (flags) => (await import("./commands/serve.ts")).memory(flags));

  withReach(memory.command("mcp"))
    .description("serve memory to an MCP client, on standard input and output")
    .action(async (flags) => (await import("./commands/mcp.ts")).mcp(flags));
}
