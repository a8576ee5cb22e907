import type { Script } from "@retinue/testkit";
import { expect, test } from "vitest";
import { deploy } from "./deployment.ts";
import { agentOver, bodiesIn, HeldCalls } from "./scripts.ts";

test("team: a worker that is paused past its lease writes nothing once it resumes", async () => {
  const held = new HeldCalls();
  let calls = 0;

  const worker: Script = async (request, signal) => {
    calls += 1;
    const content = calls === 1 ? "Stale" : "Fresh";
    if (calls === 1) await held.hold(request, signal);

    if (bodiesIn(request, "follow-up").length > 0) return { text: "Checked." };
    if (request.messages.at(-1)?.role === "tool") return { text: "Written." };
    return { calls: [{ name: "write_file", arguments: { path: "note.txt", content } }] };
  };

  // With one slot, the first process can take new work only when it has finished with the old.
  const environment = { RETINUE_WORKER_CONCURRENCY: "1" };
  const deployment = await deploy({ kind: "team", script: agentOver(worker), environment });
  const first = deployment.process("worker");
  await deployment.send("Start the note");
  await expect.poll(() => held.titles).toEqual(["the note"]);

  // The stale reply waits in the paused process's socket, to be read the moment that it resumes.
  first.signal("SIGSTOP");
  await deployment.start("worker");
  held.release();
  await deployment.settle();
  expect(await deployment.tasks()).toMatchObject([{ state: "done", result: "Written." }]);

  const second = deployment.process("worker");
  second.signal("SIGTERM");
  await second.ended;
  first.signal("SIGCONT");
  await deployment.send("Tell the note: check it");
  await deployment.settle();

  expect(await deployment.read("note.txt")).toBe("Fresh");
  expect(await deployment.tasks()).toMatchObject([{ state: "done", result: "Checked." }]);
  expect(deployment.requests("worker").filter(({ text }) => text.includes("Stale"))).toEqual([]);
  expect(deployment.requests("worker")).toHaveLength(4);

  const lastOfAgent = deployment.requests("main").at(-1);
  expect(bodiesIn(lastOfAgent, "report")).toEqual(["Written.\nFiles: note.txt", "Checked.\nFiles: note.txt"]);
  expect(await deployment.messages("system")).toEqual([]);
});
