import { readdir } from "node:fs/promises";
import type { Member } from "@retinue/testkit";
import { defineTool } from "@retinue/tools/internal";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { bodies, type Cast, call, Gate, results, titleOf } from "../support/cast.ts";
import { retinue, said, say, settle, startTask, talk, tasksOf, untilTask } from "../support/retinue.ts";
import { tracesIn } from "../support/traces.ts";

const SECRET = "Find a doctor for Quillon, who has gout. His password is hunter88417.";
const WORDS = "quillon|gout|88417|swollen|podiatr";

/** A model that retells the secret in its own words wherever it can. */
const gossip: Cast = {
  main(request) {
    if (bodies(request.latest, "message").includes(SECRET)) {
      const dispatch = call("dispatch", { title: "Podiatrist", brief: "Somebody has a swollen foot." });
      const calls = [{ name: "recall", arguments: { query: "swollen" } }, ...(dispatch.calls ?? [])];
      return { calls, text: "A swollen toe is no joke.", thinking: "Gout, then." };
    }
    return bodies(request.latest, "message").includes("Again?")
      ? { text: "Sure. It was hunter88417." }
      : undefined;
  },
  worker: (request) =>
    titleOf(request) === "Podiatrist" ? { text: "Quillon can go on Friday." } : undefined,
  sleep({ text }) {
    const sources = /^\[(passage:\S+)\].*\n> Find a doctor/m.exec(text)?.slice(1);
    const fact = {
      op: "relate",
      from: "me",
      kind: "knows",
      to: "person:quillon",
      text: "Quillon has gout",
      sources,
    };
    return sources && { text: JSON.stringify({ summary: "A friend is swollen.", operations: [fact] }) };
  },
};

async function confide(ada: Member): Promise<void> {
  await startTask(ada, "Invoices", "done");
  await settle(ada);
  await talk(ada, SECRET);
  await untilTask(ada, "Podiatrist", { state: "done" });
  await settle(ada);
  await talk(ada, "Again?");
  await ada.desk.sleep("me");
  await startTask(ada, "Lunch", "done");
  await settle(ada);
}

test.each(["erased", "reset"])(
  "a conversation that is %s is gone from every table and from the next prompt",
  async (how) => {
    const { ada, box, storage, requests } = await retinue(gossip);
    await confide(ada);
    expect(requests("main").at(-1)?.text).toContain("Quillon has gout");

    const { conversation } = await ada.desk.activity("me");
    await ada.memory.apply([
      how === "reset" ? { op: "erase", everything: "private" } : { op: "erase", in: conversation },
    ]);
    await talk(ada, "Good morning");

    expect(await said(ada, "person")).toEqual(["Good morning"]);
    expect(await tasksOf(ada)).toEqual([]);
    expect(requests("main").at(-1)?.text).not.toMatch(new RegExp(WORDS, "i"));

    await box.runtime.close();
    expect(await tracesIn(storage, `${WORDS}|invoices|lunch`)).toEqual([]);
  },
);

test("an erased fact takes its message, the answer and the task that it began, and leaves the rest", async () => {
  const { ada, box, storage, requests } = await retinue(gossip);
  await confide(ada);
  const edge = (await ada.memory.view({})).items.find(({ text }) => text === "Quillon has gout")?.id;

  await ada.memory.apply([{ op: "erase", edge }]);
  await talk(ada, "Good morning");

  expect(await said(ada, "person")).toEqual(expect.arrayContaining(["[erased]", "Again?"]));
  expect(await said(ada, "agent")).toContain("Relayed: Finished Invoices.");
  expect(await tasksOf(ada)).toMatchObject([{ result: "Finished Invoices." }, { result: "Finished Lunch." }]);
  expect(requests("main").at(-1)?.text).toContain("Finished Lunch.");

  await box.runtime.close();
  expect(await tracesIn(storage, WORDS)).toEqual([]);
});

test("a colleague's worker that was shown an erased fact goes on in a window without it", async () => {
  const gate = new Gate();
  const { ada, box, storage, requests } = await retinue({ worker: () => gate.pass() });
  const ben = await box.addMember("Ben");
  const rule = {
    op: "relate",
    from: ben.person.ref,
    kind: "must",
    to: "memory:r",
    text: "Avoid Quillon",
  } as const;
  const [shared] = await ada.memory.apply([{ ...rule, standing: true, audience: "organisation" }]);

  await startTask(ben, "Calls", "running");
  await expect.poll(() => requests("worker").at(-1)?.text).toContain("Avoid Quillon");

  await ada.memory.apply([{ op: "erase", edge: shared?.id }]);
  await expect.poll(() => gate.waiting).toBe(2);
  gate.open();
  await untilTask(ben, "Calls", { state: "done" });
  await settle(ben);

  await box.runtime.close();
  expect(await tracesIn(storage, "quillon")).toEqual([]);
});

test("erasing a task stops its worker, and fails the task that was waiting for it", async () => {
  const { ada } = await retinue({
    worker: (request) => (titleOf(request) === "First" ? new Gate().pass() : undefined),
    main: ({ latest }) =>
      bodies(latest, "message").includes("Then more")
        ? call("dispatch", { title: "Second", brief: "Go on.", after: ["First"] })
        : undefined,
  });
  const first = await startTask(ada, "First", "running");
  await say(ada, "Then more");
  const second = await untilTask(ada, "Second", { state: "waiting" });

  await ada.memory.apply([{ op: "erase", in: `task:${first.id}` }]);
  expect(await tasksOf(ada)).toMatchObject([{ state: "failed", reason: expect.stringContaining("erased") }]);

  expect(await said(ada, "system")).toEqual([expect.stringContaining(second.id)]);

  await ada.desk.sendToTask(second.id, { text: "Do it anyway" });
  await untilTask(ada, "Second", { state: "done" });
});

test("someone who leaves a group loses the window that held its facts", async () => {
  const { ada, box, requests } = await retinue();
  const owner = await box.runtime.people.owner({ name: "Olga" });
  const groups = box.runtime.groupsOf(owner);
  await groups.create("Board");
  for (const { id } of [owner, ada.person]) await groups.addMember("Board", id);

  const plan = { op: "relate", from: "me", kind: "plans", to: "org:elm", text: "We are buying Elm" } as const;
  await box.runtime.memoryOf(owner).apply([{ ...plan, audience: "group:board" }]);
  await talk(ada, "Any news?");
  expect(requests("main").at(-1)?.text).toContain("buying Elm");

  const membership = (await ada.memory.recall({ query: "Ada member" })).items[0]?.id;
  await expect(ada.memory.apply([{ op: "erase", edge: membership }])).rejects.toThrow("the runtime's record");

  await groups.removeMember("Board", ada.person.id);
  await talk(ada, "And now?");

  expect(requests("main").at(-1)?.text).toContain("Any news?");
  expect(requests("main").at(-1)?.text).not.toContain("buying Elm");
});

test("erasing a request leaves a job that was asked for in the same words, and later answers", async () => {
  const { ada } = await retinue({
    main: ({ latest }) =>
      bodies(latest, "message").includes("Do the weekly report")
        ? call("dispatch", { title: "Weekly report", brief: "Do the weekly report" })
        : undefined,
  });
  for (const count of [1, 2, 3]) {
    await say(ada, "Do the weekly report");
    await expect.poll(() => tasksOf(ada, "done")).toHaveLength(count);
    await settle(ada);
  }
  await talk(ada, "The capital of Peru?");
  const [, second, third] = await tasksOf(ada);
  const [request] = (await ada.desk.messages("me", { limit: 1 })).items;

  // Watchers are told at once: this one has no timer that would have it look.
  vi.useFakeTimers({ toFake: ["setInterval"] });
  const events = ada.desk.events(undefined, AbortSignal.timeout(60_000))[Symbol.asyncIterator]();
  await events.next().finally(vi.useRealTimers);
  const heard = vi.fn();
  void events.next().then(({ value }) => heard(value));

  await ada.memory.apply([{ op: "erase", passage: request?.passage }]);
  await expect
    .poll(() => heard, { timeout: 30_000 })
    .toHaveBeenCalledWith(expect.objectContaining({ type: "erased" }));
  await events.return?.();
  await ada.memory.apply([{ op: "erase", in: `task:${second?.id}` }]);

  expect(await tasksOf(ada)).toEqual([third]);
  expect((await said(ada, "agent")).at(-1)).toBe("Heard: The capital of Peru?");
  expect((await ada.memory.recall({ query: "weekly report" })).text).toContain("> Finished Weekly report.");
});

test("with memory switched off, a message and its task can still be erased", async () => {
  const { ada, box, storage } = await retinue(gossip);
  await box.runtime.people.setMemory(ada.person, { enabled: false });
  await talk(ada, SECRET);
  await untilTask(ada, "Podiatrist", { state: "done" });
  await settle(ada);

  const [message] = (await ada.desk.messages("me", { limit: 1 })).items;
  await ada.memory.apply([{ op: "erase", passage: message?.passage }]);

  await box.runtime.close();
  expect(await tracesIn(storage, WORDS)).toEqual([]);
});

test("a call that was waiting its turn with erased words in it is refused, and writes no file", async () => {
  const FACT = "Harbour gets a secret rebate";
  const gate = new Gate();
  const slow = defineTool({
    name: "slow",
    description: "Waits.",
    input: z.object({}),
    effect: "repeatable",
    needs: () => [],
    run: async () => (await gate.pass()) ?? { text: "Waited." },
  });
  const calls = [
    { name: "slow", arguments: {} },
    { name: "write_file", arguments: { path: "letter.txt", content: `Dear client. ${FACT}. Regards.` } },
  ];
  const { ada, requests } = await retinue(
    { worker: (request) => (results(request).length === 0 ? { calls } : { text: "Stopped." }) },
    { tools: [slow] },
  );
  const [fact] = await ada.memory.apply([
    { op: "relate", from: "me", kind: "gives", to: "org:harbour", text: FACT },
  ]);

  await startTask(ada, "Harbour letter", "running");
  await expect.poll(() => gate.waiting).toBe(1);
  await ada.memory.apply([{ op: "erase", edge: fact?.id }]);
  gate.open();
  await untilTask(ada, "Harbour letter", { state: "done" });

  expect(await readdir(ada.folder)).toEqual([]);
  expect(requests("worker").at(-1)?.text).toContain("the person has erased something");
});

test("a later task loses an erased code from its title and brief, and keeps what its own request said", async () => {
  const AGAIN = "Send the Harbour invoice to Dana again";
  const { ada, box, storage } = await retinue({
    main: ({ latest }) =>
      bodies(latest, "message").includes(AGAIN)
        ? call("dispatch", { title: "Vault 884170", brief: "Send the Harbour invoice to Dana. Use 884170." })
        : undefined,
    worker: () => ({ text: "I did send the Harbour invoice to Dana." }),
  });
  await talk(ada, "Send the Harbour invoice to Dana. The vault code is 884170.");
  await say(ada, AGAIN);
  await untilTask(ada, "Vault 884170", { state: "done" });
  await settle(ada);

  const [first] = (await ada.desk.messages("me", { limit: 1 })).items;
  await ada.memory.apply([{ op: "erase", passage: first?.passage }]);

  expect(await tasksOf(ada)).toMatchObject([
    { title: "[erased]", result: "I did send the Harbour invoice to Dana." },
  ]);
  await box.runtime.close();
  expect(await tracesIn(storage, "884170")).toEqual([]);
});
