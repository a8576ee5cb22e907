// Embeds Retinue with one more tool, which kills the process. It takes `start` or `worker`, as the command does.
import { once } from "node:events";
import { defineTool, openRuntime, resolveSettings } from "@retinue/runtime";
import { startServer } from "@retinue/server";
import { z } from "zod";

const crash = defineTool({
  name: "crash",
  description: "Kill the process.",
  input: z.object({}),
  effect: "repeatable",
  needs: () => [],

  async run() {
    // The test chooses the moment, so that it knows what else is in flight.
    const told = once(process, "SIGUSR2");
    console.log("The fatal tool is running.");
    await told;
    process.kill(process.pid, "SIGKILL");
  },
});

const runtime = await openRuntime(await resolveSettings({ environment: process.env }), { tools: [crash] });
const server = process.argv[2] === "start" ? await startServer(runtime) : undefined;

console.log(server ? `Retinue is listening on ${server.url}` : "Retinue's worker is running.");
runtime.runWorkers();
