import { randomUUID } from "node:crypto";
import type { ModelRequest, ScriptedReply } from "@retinue/testkit";
import { expect, test } from "vitest";
import { toolUsesIn } from "../../apps/cli/src/demo/script/reading.ts";
import { deploy, KINDS } from "./deployment.ts";
import { agentOver, bodiesIn } from "./scripts.ts";

/** Reads the ledger at its start. After a follow-up, it writes out what its history still holds of it. */
function bookkeeper(request: ModelRequest): ScriptedReply {
  const [read, wrote] = toolUsesIn(request.messages);

  if (!read) return { calls: [{ name: "read_file", arguments: { path: "ledger.txt" } }] };
  if (bodiesIn(request, "follow-up").length === 0) return { text: "I have read it." };
  if (!wrote)
    return { calls: [{ name: "write_file", arguments: { path: "copy.txt", content: read.result } }] };
  return { text: "I have copied it." };
}

test.for(KINDS)(
  "%s: after kill -9, a follow-up finds its worker's detail, which the agent never sees",
  async (kind) => {
    const deployment = await deploy({ kind, script: agentOver(bookkeeper) });
    const detail = randomUUID();
    await deployment.write("ledger.txt", detail);
    await deployment.send("Start the ledger");
    await deployment.settle();
    const [task] = await deployment.tasks();

    // From here on, the detail is nowhere but in the worker's log.
    await deployment.write("ledger.txt", "Shredded.");
    await deployment.killAndRestart("server");
    if (kind === "team") await deployment.killAndRestart("worker");

    await deployment.send("Tell the ledger: copy what you read");
    await deployment.settle();
    await (await deployment.client()).sleep();

    expect(await deployment.tasks()).toMatchObject([
      { id: task?.id, state: "done", result: "I have copied it." },
    ]);
    expect(await deployment.read("copy.txt")).toBe(detail);

    for (const role of ["main", "sleep"] as const) {
      const sent = JSON.stringify(deployment.requests(role).map(({ body }) => body));
      expect(sent).toContain("I have copied it.");
      expect(sent).not.toContain(detail);
    }
  },
);
