import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { defineTool } from "@retinue/runtime";
import { expect, test } from "vitest";
import { z } from "zod";
import { bodies, call, Gate, order, results } from "../support/cast.ts";
import {
  putFile,
  retinue,
  said,
  say,
  startTask,
  talk,
  tasksOf,
  untilSaid,
  untilTask,
} from "../support/retinue.ts";

test("after a restart, a follow-up reaches the same worker with its detail", async () => {
  const { box, ada, requests } = await retinue({
    worker(request) {
      if (bodies(request.latest, "follow-up").length > 0) {
        return { text: `Still known: ${request.text.includes("ROW-DETAIL")}` };
      }
      return results(request).length === 0 ? call("read_file", { path: "orders.csv" }) : undefined;
    },
  });
  await putFile(ada, "orders.csv", "ROW-DETAIL");
  const { id } = await startTask(ada, "Quote", "done");
  await untilSaid(ada, "agent", "Relayed");

  await box.restart();
  await say(ada, order(["follow_up", { task: id, message: "Change the shipping." }]));
  await untilSaid(ada, "agent", "Relayed: Still known: true");

  expect(await tasksOf(ada)).toHaveLength(1);
  expect(requests("main").at(-1)?.text).not.toContain("ROW-DETAIL");
});

test("a follow-up to a running worker is read at its next step", async () => {
  const gate = new Gate();
  const { ada, requests } = await retinue({
    async worker(request) {
      await gate.pass();
      return results(request).length === 0 ? call("list_files") : undefined;
    },
  });
  const { id } = await startTask(ada, "Quote", "running");

  await ada.desk.sendToTask(id, { text: "In euros." });
  gate.open();
  await untilTask(ada, "Quote", { state: "done" });

  expect(requests("worker").map(({ latest }) => bodies(latest, "message"))).toEqual([[], ["In euros."]]);
});

test("follow-ups that come too late cause one more run, never two at once, and no false done", async () => {
  const gates = [new Gate(), new Gate()];
  const { ada, requests } = await retinue({ worker: () => gates[requests("worker").length - 1]?.pass() });
  const { id } = await startTask(ada, "Quote", "running");
  await expect.poll(() => gates[0]?.waiting).toBe(1);

  for (const text of ["One.", "Two.", "Three."]) await ada.desk.sendToTask(id, { text });
  await talk(ada, "Anything?");
  expect(requests("worker")).toHaveLength(1);

  gates[0]?.open();
  await expect.poll(() => gates[1]?.waiting).toBe(1);
  gates[1]?.open();
  await untilTask(ada, "Quote", { state: "done" });

  const states: string[] = [];
  for await (const event of ada.desk.events(0, AbortSignal.timeout(60_000))) {
    if (event.type === "task") states.push(event.task.state);
    if (states.includes("done")) break;
  }
  expect(states).toEqual(["queued", "running", "queued", "running", "done"]);
  expect(requests("worker").map(({ latest }) => bodies(latest, "message"))).toEqual([
    [],
    ["One.", "Two.", "Three."],
  ]);
});

test("writing straight to a task gives the main session a notice, at no model call", async () => {
  const gate = new Gate();
  const { ada, requests } = await retinue({ worker: () => gate.pass() });
  const { id } = await startTask(ada, "Quote", "running");

  await ada.desk.sendToTask(id, { text: "In euros.", id: "once" });
  await ada.desk.sendToTask(id, { text: "In euros.", id: "once" });
  await talk(ada, "Hello.");

  expect(requests("main")).toHaveLength(2);
  expect(bodies(requests("main")[1]?.latest ?? [], "notice")).toEqual([
    `The person wrote straight to task ${id} ("Quote"): In euros.`,
  ]);
  await expect(ada.desk.sendToTask(id, { text: "Else.", id: "once" })).rejects.toMatchObject({
    code: "conflict",
  });
});

test.each(["on the task", "in plain chat"])(
  "a question reaches the person at once, and is answered %s",
  async (where) => {
    const { box, ada, requests } = await retinue({
      worker({ latest }) {
        const [answer] = [...bodies(latest, "message"), ...bodies(latest, "follow-up")];
        return answer ? { text: `Told: ${answer}` } : call("ask", { question: "Which port?" });
      },
    });

    const { id, question } = await startTask(ada, "Ship", "waiting");
    expect(question).toBe("Which port?");
    expect(await said(ada, "agent")).toEqual(["Which port?"]);
    expect(requests("main")).toHaveLength(1);

    await box.restart();
    if (where === "on the task") await ada.desk.sendToTask(id, { text: "Hamburg" });
    else await say(ada, order(["follow_up", { task: id, message: "Hamburg" }]));

    await untilSaid(ada, "agent", "Relayed: Told: Hamburg");
    expect(await ada.desk.task(id)).toMatchObject({ state: "done", question: undefined });
    expect(requests("main")[1]?.text).toContain(`Task ${id} ("Ship") has asked the person this`);
  },
);

test("a cancel during a tool call closes the call and ends its process, and a follow-up then works", async () => {
  let child: ChildProcess | undefined;
  const crunch = defineTool({
    name: "crunch",
    description: "Runs for ever.",
    input: z.object({}),
    effect: "once",
    needs: () => [],
    async run(_input, { signal }) {
      child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { signal });
      await once(child, "exit");
      return { text: "Never." };
    },
  });
  const calls = ["crunch", "list_files"].map((name) => ({ name, arguments: {} }));
  const { ada, requests } = await retinue(
    { worker: (request) => (results(request).length === 0 ? { calls, thinking: "Both." } : undefined) },
    { tools: [crunch] },
  );
  const { id } = await startTask(ada, "Sums", "running");
  await expect.poll(() => child?.pid).toBeDefined();

  expect(await ada.desk.cancel(id)).toMatchObject({ state: "cancelled" });
  await ada.desk.sendToTask(id, { text: "Never mind, just finish." });
  await untilTask(ada, "Sums", { state: "done" });

  await expect.poll(() => child?.signalCode).toBe("SIGTERM");
  expect(requests("worker").map(results)).toEqual([
    [],
    [expect.stringContaining("Cancelled while it was running"), expect.stringContaining("Cancelled.")],
  ]);
});

test("a task that the agent cancels stays cancelled, and its model call is dropped", async () => {
  let dropped = false;
  const { ada } = await retinue({
    async worker(_request, signal) {
      await once(signal, "abort");
      dropped = true;
      return undefined;
    },
  });
  const { id } = await startTask(ada, "Quote", "running");
  await talk(ada, "One moment.");

  expect(await talk(ada, order(["cancel_task", { task: id }]))).toContain(`Cancelled ${id}`);
  await expect.poll(() => dropped).toBe(true);
  expect(await talk(ada, order(["cancel_task", { task: id }]))).toContain("had already ended: cancelled");
  expect(await ada.desk.task(id)).toMatchObject({ state: "cancelled", result: undefined });
});

test("a failed task is told once, with its cause, and a follow-up reopens it", async () => {
  const { ada } = await retinue({
    worker: ({ latest }) => (bodies(latest, "message").length > 0 ? undefined : { fault: "invalid-request" }),
  });
  const { id, reason } = await startTask(ada, "Quote", "failed");

  await ada.desk.sendToTask(id, { text: "Try again." });
  await untilSaid(ada, "agent", "Relayed: Finished Quote.");

  expect(reason).toContain("anthropic/scripted");
  expect(await said(ada, "system")).toEqual([expect.stringContaining(`has failed. ${reason}`)]);
});

test("a follow-up to an id that doesn't exist lists near matches, and starts nothing", async () => {
  const { ada } = await retinue();
  const { id } = await startTask(ada, "Quote", "done");
  await startTask(ada, "Invoice", "done");
  await untilSaid(ada, "agent", "Finished Invoice");

  const reply = await talk(ada, order(["follow_up", { task: `${id.slice(0, -1)}a`, message: "More." }]));

  expect(reply).toContain(`The nearest are:\n${id} Quote`);
  expect(await tasksOf(ada)).toMatchObject([{ state: "done" }, { state: "done" }]);
});

test("stopping the main session's reply leaves its workers running", async () => {
  const [worker, main] = [new Gate(), new Gate()];
  const { ada } = await retinue({
    worker: () => worker.pass(),
    main: ({ latest }) =>
      bodies(latest, "message").includes("Ramble.") && main.waiting === 0 ? main.pass() : undefined,
  });
  await startTask(ada, "Quote", "running");
  await say(ada, "Ramble.");
  await expect.poll(() => main.waiting).toBe(1);

  await ada.desk.stop("me");
  worker.open();

  await untilSaid(ada, "agent", "Relayed: Finished Quote.");
  expect(await said(ada, "agent")).toHaveLength(1);
});

test("a short answer to a follow-up doesn't take the place of the work", async () => {
  const { ada } = await retinue({
    worker: ({ latest }) => (bodies(latest, "message").length > 0 ? { text: "Yes." } : undefined),
  });
  const { id } = await startTask(ada, "Quote", "done");

  await ada.desk.sendToTask(id, { text: "Did you include VAT?" });
  await untilTask(ada, "Quote", { state: "done", result: "Yes." });

  expect((await ada.desk.results(id, { limit: 10 })).items).toMatchObject([
    { id: "1", text: "Finished Quote." },
    { id: "2", text: "Yes." },
  ]);
});

test("a second question in one step is refused, and a message sent before a question is not its answer", async () => {
  const gate = new Gate();
  const calls = ["Delete the old ones?", "Which port?"].map((question) => ({
    name: "ask",
    arguments: { question },
  }));
  const { ada, requests } = await retinue({ worker: () => gate.pass().then(() => ({ calls })) });
  const { id } = await startTask(ada, "Tidy", "running");

  await ada.desk.sendToTask(id, { text: "Yes, and use euros." });
  gate.open();
  await untilTask(ada, "Tidy", { state: "waiting", question: "Delete the old ones?" });
  await ada.desk.sendToTask(id, { text: "No." });
  await expect.poll(() => requests("worker")).toHaveLength(3);

  expect(requests("worker").slice(1).map(results)).toEqual([
    [expect.stringContaining("a new message has come"), expect.stringContaining("a new message has come")],
    [
      expect.stringContaining("has gone to the person"),
      expect.stringContaining("one question open at a time"),
    ],
  ]);
});
