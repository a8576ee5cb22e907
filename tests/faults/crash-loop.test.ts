import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Script } from "@retinue/testkit";
import { expect, test } from "vitest";
import { deploy, KINDS } from "./deployment.ts";
import { agentOver, bodiesIn, HeldCalls, titleOf } from "./scripts.ts";

const TRIES = 3;
const RUNNING = "The fatal tool is running.";
const workerProgram = fileURLToPath(new URL("fatal-tool.js", import.meta.url));

test.for(KINDS)("%s: a tool that kills the process fails its own task, and no other", async (kind) => {
  const held = new HeldCalls();
  let crashes = 0;

  // No bystander gets anywhere while the tool is running, so the oldest looks just as guilty as the culprit.
  const worker: Script = async (request, signal) => {
    if (titleOf(request) === "culprit") return { calls: [{ name: "crash", arguments: {} }] };

    // On its last try a task should be alone. The pause gives the culprit time to show that it is not.
    if (crashes === TRIES - 1 && request.messages.every(({ role }) => role === "user")) {
      await delay(1000, undefined, { signal });
      const isAlone = !deployment.process("worker").output.includes(RUNNING);
      if (isAlone) return { calls: [{ name: "list_files", arguments: {} }] };
    }

    await held.hold(request, signal);
    return { text: `Finished ${titleOf(request)}.` };
  };
  const deployment = await deploy({ kind, script: agentOver(worker), workerProgram });
  const bystanders: string[] = [];
  await deployment.send("Start culprit");

  while (crashes < TRIES) {
    const victim = deployment.process("worker");
    bystanders.push(`bystander ${crashes + 1}`);
    await deployment.send(`Start ${bystanders.at(-1)}`);

    // Last tries are taken one at a time, so at the last crash the oldest may be waiting for its turn.
    const inFlight = crashes === TRIES - 1 ? bystanders.slice(1) : bystanders;
    await expect.poll(() => held.titles).toEqual(expect.arrayContaining(inFlight));
    await expect.poll(() => victim.output).toContain(RUNNING);

    victim.signal("SIGUSR2");
    expect(await victim.ended).toBe("SIGKILL");
    await expect.poll(() => held.titles).toEqual([]);

    crashes += 1;
    await deployment.start("worker");
  }
  held.release();
  await deployment.settle();

  expect(deployment.output.split(RUNNING).length - 1).toBe(TRIES);
  expect(await deployment.tasks()).toMatchObject([
    { title: "culprit", state: "failed", reason: expect.stringContaining("3 times in a row") },
    ...bystanders.map((title) => ({ title, state: "done", result: `Finished ${title}.` })),
  ]);
  expect(await deployment.messages("system")).toEqual([
    expect.stringMatching(/"culprit".* has failed.*3 times in a row.*the process stopping/),
  ]);
  expect(bodiesIn(deployment.requests("main").at(-1), "report").sort()).toEqual(
    bystanders.map((title) => `Finished ${title}.`),
  );
});
