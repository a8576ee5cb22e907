import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { defineTool, type SettingsLayer, type Tool, withinSpaces } from "@retinue/runtime";
import { type Box, type BoxOptions, startBox, TestClock, type TestStorage } from "@retinue/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import {
  bodies,
  type Cast,
  call,
  dispatches,
  Gate,
  job,
  partOf,
  results,
  scriptOf,
  titleOf,
} from "../support/cast.ts";
import { retinue, said, say, settle, tasksOf, untilTask } from "../support/retinue.ts";
import { Spender } from "../support/spender.ts";
import { migratedStorage, storageForRetinue, untilTestFinishes } from "../support/storage.ts";
import { Wire } from "./rig/wire.ts";

const HOUR_MS = 3_600_000;

const sendOnce: Cast["worker"] = (request) =>
  results(request).length === 0 ? call("send") : { text: results(request).join() };

test("fifty parallel tasks in two runtimes never pass a ceiling", async () => {
  // Room for all fifty to reserve a first call at once, and for about half of them to make a third.
  const dayTokens = 600_000;
  const spender = new Spender(1500);
  const gate = new Gate();
  const cast: Cast = { worker: (request) => gate.pass().then(() => spender.answer(request)) };
  const options = { outputTokens: 2000, settings: { dayTokens, workerConcurrency: 25 } };
  const { ada, storage } = await retinue(cast, options);
  await boxOn(storage, cast, options);

  await say(ada, dispatches("Endless", 50));
  await expect.poll(() => gate.waiting).toBe(50);
  gate.open();

  const waiting = async () => (await tasksOf(ada)).filter(({ waitingFor }) => waitingFor === "budget");
  await expect.poll(waiting, { interval: 250 }).toHaveLength(50);

  expect(spender.tokens).toBeLessThanOrEqual(dayTokens);
  expect(spender.tokens).toBeGreaterThan(0.95 * dayTokens);
  expect((await ada.budgets.list())[1]).toMatchObject({ id: "day", used: { tokens: spender.tokens } });
  expect(await said(ada, "system")).toHaveLength(1);
});

test("a drain finishes the model call and the tool under way, begins no more, and hands both sessions on", async () => {
  const [sending, replying] = [new Gate(), new Gate()];
  const send = sender("once", () => sending.pass());
  const options = { tools: [send], settings: { leaseMs: HOUR_MS } };
  const main: Cast["main"] = ({ text }) => (text.includes("Second") ? replying.pass() : undefined);
  const { box, ada, storage, requests } = await retinue({ main, worker: sendOnce }, options);

  await say(ada, job("First"));
  await expect.poll(() => sending.waiting).toBe(1);
  await say(ada, job("Second"));
  await expect.poll(() => replying.waiting).toBe(1);

  const drained = box.runtime.drain();
  await say(ada, "Third.");
  for (const gate of [sending, replying]) gate.open();
  await drained;
  expect(await tasksOf(ada)).toMatchObject([{ state: "running" }, { state: "queued" }]);

  await boxOn(storage, { worker: sendOnce }, options);
  await settle(ada);

  expect(await tasksOf(ada)).toMatchObject([{ result: "Sent." }, { result: "Sent." }]);
  expect((await said(ada, "agent")).join()).toContain("Heard: Third.");
  expect([requests("main").length, requests("worker").length, sending.waiting]).toEqual([2, 1, 2]);
});

test("a database that goes away again and again under one call fails no task", async () => {
  let cuts = 0;
  const send = sender("repeatable", async (context) => {
    if (cuts === 4) return;

    cuts += 1;
    const mend = wire.reset();
    await context.personsWords().finally(mend);
  });
  const { ada, wire } = await behindWire({ worker: sendOnce }, [send]);

  await say(ada, job("Mail"));
  await settle(ada);

  expect(await tasksOf(ada)).toMatchObject([{ state: "done", result: "Sent." }]);
  expect(await said(ada, "system")).toEqual([]);
});

test.runIf(process.env.LONG_TESTS)(
  "a tool whose own error looks like an outage fails its task in the end",
  async () => {
    const send = sender("repeatable", () =>
      Promise.reject(Object.assign(new Error("Too many."), { code: "53300" })),
    );
    const { ada } = await behindWire({ worker: sendOnce }, [send], { leaseMs: 1000 });

    await say(ada, job("Mail"));

    expect((await untilTask(ada, "Mail", { state: "failed" })).reason).toContain("Too many.");
  },
);

test("an effect that is followed by a fault of the database is not reported to the model as an error", async () => {
  const send = sender("once", (context) => {
    const mend = wire.reset();
    return context.personsWords().finally(mend);
  });
  const { ada, wire } = await behindWire({ worker: sendOnce }, [send]);

  await say(ada, job("Mail"));

  expect((await untilTask(ada, "Mail", { state: "done" })).result).toContain("Outcome unknown");
});

test("a reply that comes while the database is away is kept, and paid for once", async () => {
  const spender = new Spender(10);
  const worker: Cast["worker"] = (request) => {
    if (results(request).length > 0) return { fault: "invalid-request" };

    setTimeout(wire.reset(), 1500);
    return spender.answer(request);
  };
  const { ada, wire, box } = await behindWire({ worker }, []);

  await say(ada, job("Count"));
  await untilTask(ada, "Count", { state: "failed" });

  expect(box.model.requests.filter(({ tools }) => tools.includes("ask"))).toHaveLength(2);
  expect((await ada.budgets.list())[1]).toMatchObject({ id: "day", used: { tokens: spender.tokens } });
});

test("a runner that is cut off for longer than its lease stops its tool, and the task goes on later", async () => {
  let runs = 0;
  const send = sender("repeatable", async ({ signal }) => {
    runs += 1;
    if (runs > 1) return;

    const mend = wire.reset();
    await once(signal, "abort").finally(mend);
    signal.throwIfAborted();
  });
  const { ada, wire } = await behindWire({ worker: sendOnce }, [send], { leaseMs: 3000 });

  await say(ada, job("Mail"));

  expect(await untilTask(ada, "Mail", { state: "done" })).toMatchObject({ result: "Sent." });
  expect(runs).toBeGreaterThan(1);
});

test("commits whose answers are lost, one after another, double nothing and leave nothing reserved", async () => {
  const gate = new Gate();
  const { ada, wire, box } = await behindWire({ main: () => gate.pass() }, []);
  await say(ada, dispatches("Count", 12));
  await expect.poll(() => gate.waiting).toBe(1);
  gate.open();

  // Each of twelve tasks commits at least four times.
  for (let lost = 0; lost < 40; lost += 1) await wire.loseCommitAnswer("reset", new AbortController().signal);
  await settle(ada);

  const reports = bodies(
    box.model.requests.findLast((request) => partOf(request) === "main")?.messages ?? [],
    "report",
  );
  expect(reports.sort()).toEqual((await tasksOf(ada, "done")).map(({ result }) => result).sort());
  expect(reports).toHaveLength(12);
  expect(await said(ada, "system")).toEqual([]);

  const { calls, inputTokens, outputTokens } = await ada.budgets.spending();
  const counted = (await ada.budgets.list()).reduce((sum, { used }) => sum + used.tokens, 0);
  expect([calls, counted]).toEqual([box.model.requests.length, inputTokens + outputTokens]);
});

test("a worker's reply is logged once though the answer to that is lost, and is not asked for again", async () => {
  let runs = 0;
  const send = sender("once", async () => (runs += 1));
  const worker: Cast["worker"] = (request) =>
    results(request).length === 0 ? { ...call("send"), text: "Sending it now." } : { text: "It is sent." };
  const { ada, wire, box } = await behindWire({ worker }, [send]);

  await Promise.all([wire.loseAnswerTo("Sending it now."), say(ada, job("Mail"))]);
  const task = await untilTask(ada, "Mail", { state: "done" });

  expect(runs).toBe(1);
  expect(box.model.requests.filter((request) => partOf(request) === "worker")).toHaveLength(2);

  const steps = JSON.stringify(await ada.desk.steps(task.id, { limit: 9 }));
  expect(steps.match(/Sending it now/g)).toHaveLength(1);
});

test("after a laptop has slept for eight hours in mid-task, the work goes on, and no budget stays reserved", async () => {
  const sending = new Gate();
  const asleep = new Gate();
  const cast: Cast = {
    main: ({ latest }) =>
      latest.some(({ text }) => text.includes("Good night")) ? asleep.pass() : undefined,
    async worker(request, signal) {
      if (request.text.includes("Mail") && !request.text.includes("Count")) return sendOnce(request, signal);
      return asleep.waiting < 2 ? asleep.pass().then(() => ({ fault: "cut-stream" })) : undefined;
    },
  };
  const storage = untilTestFinishes(await migratedStorage());
  const box = await boxOn(storage, cast, {
    clock: new TestClock(),
    tools: [sender("once", () => sending.pass())],
  });
  const ada = await box.addMember("Ada");

  await say(ada, job("Mail"));
  await expect.poll(() => sending.waiting).toBe(1);
  await say(ada, job("Count"));
  await expect.poll(() => asleep.waiting).toBe(1);
  await say(ada, "Good night.");
  await expect.poll(() => asleep.waiting).toBe(2);

  // The embedded database takes the time from here too, so every lease and reservation seems to have run out.
  jumpAhead(8 * HOUR_MS);
  await delay(3000);
  for (const gate of [sending, asleep]) gate.open();
  await untilTask(ada, "Count", { state: "done" });
  await settle(ada);

  const { calls, inputTokens, outputTokens } = await ada.budgets.spending();
  expect(await tasksOf(ada)).toMatchObject([{ result: "Sent." }, { result: "Finished Count." }]);
  expect(await said(ada, "system")).toEqual([]);
  expect([sending.waiting, asleep.waiting, calls]).toEqual([1, 2, box.model.requests.length]);

  // A reservation holds the whole cap of a reply.
  expect(outputTokens).toBeLessThan(inputTokens / 10);
});

test("a task that a lapsed reservation has held up goes on once that call has been settled", async () => {
  const asleep = new Gate();
  const cast: Cast = { worker: (request) => (titleOf(request) === "Early" ? asleep.pass() : undefined) };
  const box = await boxOn(untilTestFinishes(await migratedStorage()), cast, {
    settings: { monthTokens: 12_000 },
  });
  const ada = await box.addMember("Ada");

  await say(ada, job("Early"));
  await expect.poll(() => asleep.waiting).toBe(1);
  jumpAhead(HOUR_MS);
  await say(ada, job("Late"));
  await untilTask(ada, "Late", { waitingFor: "budget" });
  asleep.open();

  expect(await untilTask(ada, "Late", { state: "done" })).toMatchObject({ result: "Finished Late." });
});

function sender(
  effect: Tool["effect"],
  meanwhile: (context: Parameters<Tool["run"]>[1]) => Promise<unknown>,
): Tool {
  return defineTool({
    name: "send",
    description: "Sends it.",
    input: z.object({}),
    effect,
    needs: withinSpaces,
    run: (_input, context) => meanwhile(context).then(() => ({ text: "Sent." })),
  });
}

async function boxOn(storage: TestStorage, cast: Cast, options: Omit<BoxOptions, "script">): Promise<Box> {
  const box = await startBox({ ...options, storage, script: scriptOf(cast) });
  onTestFinished(() => box.close());
  return box;
}

async function behindWire(cast: Cast, tools: Tool[], others: SettingsLayer = {}) {
  const storage = await storageForRetinue();
  const url = new URL(storage.databaseUrl ?? "");
  const wire = await Wire.to(Number(url.port));
  onTestFinished(() => wire.close());

  const settings: SettingsLayer = { ...others, databaseUrl: Object.assign(url, { port: wire.port }).href };
  const box = await boxOn(storage, cast, { tools, settings });
  return { box, wire, ada: await box.addMember("Ada") };
}

function jumpAhead(ms: number): void {
  const { now } = Date;
  Date.now = () => now() + ms;
  onTestFinished(() => void Object.assign(Date, { now }));
}
