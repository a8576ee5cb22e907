import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Task } from "@retinue/runtime";
import type { Member } from "@retinue/testkit";
import { expect, test } from "vitest";
import { SITE, serving, startSite } from "../../packages/tools/test/web-site.ts";
import { Gate, job, obedientWorker, order, steps, titleOf } from "../support/cast.ts";
import { awkward, configure } from "../support/mcp-servers/programs.ts";
import { retinue, say, startTask, talk, taskWith, untilSaid, untilTask } from "../support/retinue.ts";

function sales(...lines: string[]): string {
  return [
    "---",
    "name: Sales",
    "mandate: Sells.",
    "owner: Ada",
    "guests: true",
    ...lines,
    "---",
    "Sell.",
  ].join("\n");
}

async function untilSalesSaid({ desk }: Member, text: string): Promise<void> {
  await expect
    .poll(async () =>
      (await desk.messages("sales", { limit: 100 })).items.map((item) => item.text).join("\n"),
    )
    .toContain(text);
}

async function salesTask(
  member: Member,
  title: string,
  brief: string,
  expected: Partial<Task>,
): Promise<Task> {
  await member.desk.send("sales", { text: job(title, brief) });
  return untilTask(member, title, expected);
}

test("an agent runs on its own models and within its own budget, and a new definition lets what waited go on", async () => {
  const { box, storage, ada, requests } = await retinue({
    main: ({ body }) => (body.model === "broke" ? { fault: "no-credit" } : undefined),
  });
  const owner = box.runtime.budgetsOf(await box.runtime.people.owner({ name: "Olga" }));
  const bruno = await box.addMember("Bruno");

  await box.define("sales", sales("models: { main: anthropic/broke }"));
  await bruno.desk.send("sales", { text: "Hello." });
  await untilSalesSaid(bruno, "work waits");
  expect(await talk(bruno, "And you?")).toBe("Heard: And you?");

  const unusable = { providers: { ollama: { baseUrl: "http://name:password@127.0.0.1" } } };
  await writeFile(join(storage.home, "settings.json"), JSON.stringify(unusable));
  await box.define("sales", sales("model: ollama/small"));
  await untilSalesSaid(bruno, "no user name or password");

  const models = "models: { main: openai/quick, worker: compatible/thorough }";
  await box.define("sales", sales(models));
  await untilSalesSaid(bruno, "Heard: Hello.");
  await salesTask(bruno, "Quote", "Go.", { state: "done" });
  await untilSalesSaid(bruno, "Relayed");
  expect([requests("main").at(-1)?.body.model, requests("worker")[0]?.body.model]).toEqual([
    "quick",
    "thorough",
  ]);

  const marta = await box.addGuest("sales", "Marta");
  const { id: task } = await startTask(marta, "Price", "done");
  await untilSaid(marta, "agent", "Relayed");

  await box.define("sales", sales(models, "budget: { tokens: 1000 }"));
  await say(marta, "Anyone there?");
  await untilSaid(
    ada,
    "system",
    "Sales has reached the part of its ceiling that guests can use today: 750 tokens",
  );
  await untilSaid(ada, "system", "an administrator can raise `budget` in its definition");
  expect(await talk(ada, "Still mine?")).toBe("Heard: Still mine?");

  await owner.set("guest-day", { person: marta.person.id, tokens: 10 });
  await box.define("sales", sales(models, "budget: { tokens: 5000000 }"));
  await untilSaid(ada, "system", "The guest Marta has reached their ceiling");
  await owner.set("guest-day", { person: marta.person.id, tokens: null });
  await untilSaid(marta, "agent", "Heard: Anyone there?");

  // At any hour, one of these two zones has another date.
  const today = await ada.budgets.list({ agent: "sales" });
  for (const timezone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    await box.runtime.people.update(ada.person, { timezone });
    expect(await ada.budgets.list({ agent: "sales" })).toMatchObject([{ used: today[0]?.used }]);
  }

  const spent = await owner.spending({ person: "all", agent: "sales" });
  expect(await ada.budgets.list({ agent: "sales" })).toMatchObject([
    {
      id: "service-day",
      ceiling: { tokens: 5_000_000, dollars: 10 },
      used: { tokens: spent.inputTokens + spent.outputTokens },
    },
  ]);
  await expect(bruno.budgets.list({ agent: "sales" })).rejects.toMatchObject({ code: "forbidden" });
  expect(await owner.shares("agent", { person: "all" })).toMatchObject([
    { title: "Sales", calls: spent.calls },
    { id: "personal", calls: 2 },
  ]);
  const people = await owner.shares("person", { person: "all", agent: "sales" });
  expect(people.map(({ title }) => title).sort()).toEqual(["Bruno", "Marta (guest)"]);

  expect(await ada.budgets.set("task", { task, dollars: 30 })).toMatchObject({ ceiling: { dollars: 30 } });
  await expect(bruno.budgets.set("task", { task, dollars: 99 })).rejects.toMatchObject({ code: "not-found" });
  await expect(owner.set("day", { person: marta.person.id, dollars: 5 })).rejects.toThrow("guest-day");
});

test("an agent's rules are its definition's as it is now, and a guest's link asks its owner", async () => {
  const site = await startSite({ "/": serving("text/plain", "Tea: 12") });
  const gate = new Gate();
  const { box, ada } = await retinue(
    {
      worker: async (request) => {
        if (titleOf(request) === "Running") await gate.pass();
        return obedientWorker(request);
      },
    },
    { resolver: site.resolver, settings: { webPrivateHosts: [SITE] } },
  );
  const { permissions } = ada.desk;
  const listing = steps(["list_files", {}]);

  await box.define("sales", sales("tools: { list_files: ask }"));
  await expect(permissions.changeRules("sales", { list_files: "allow" })).rejects.toMatchObject({
    code: "forbidden",
    message: expect.stringContaining("agents/sales.md. An administrator"),
  });

  const fetching = `See ${site.url("/")} first.\n${steps(["web_fetch", { url: site.url("/") }])}`;
  await salesTask(ada, "Mine", fetching, { state: "done", result: expect.stringContaining("Tea: 12") });
  await taskWith(await box.addGuest("sales", "Marta"), "Theirs", fetching, "waiting");
  await untilSaid(ada, "system", "Its call to web_fetch");

  const { approval = "" } = await salesTask(ada, "First", listing, { waitingFor: "approval" });
  await permissions.answer(approval, { decision: "always" });
  await salesTask(ada, "Second", listing, { state: "done" });
  await salesTask(await box.addMember("Bruno"), "Another's", listing, { waitingFor: "approval" });

  await salesTask(ada, "Running", listing, { state: "running" });
  await expect.poll(() => gate.waiting).toBe(1);
  await box.define("sales", sales("tools: { list_files: deny }"));
  gate.open();
  await untilTask(ada, "Running", { state: "done" });
  expect((await permissions.audit({ limit: 100, decision: "denied" })).items).toMatchObject([
    { tool: "list_files" },
  ]);

  await box.define("sales", sales("tools: { list_files: ask }"));
  expect(await permissions.policy("sales")).toMatchObject({ rules: { list_files: "ask" }, grants: [] });
});

test("an agent has the MCP servers that are meant for it, and never a person's own or the host's shell", async () => {
  const { box, storage, requests } = await retinue(
    { worker: obedientWorker },
    { settings: { shell: "host" } },
  );
  const olga = await box.runtime.people.owner({ name: "Olga" });
  const server = awkward("stdio");

  await configure(storage.home, {
    common: server,
    named: { ...server, agents: ["@Sales"] },
    olgas: { ...server, agents: [olga.id] },
    personal: { ...server, agents: ["@sales"], env: { TOKEN: `\${my:TOKEN}` } },
  });

  async function serversOf(agent: string): Promise<string[]> {
    const { permissions } = await box.runtime.deskOf(olga).permissions.policy(agent);
    return permissions.flatMap(({ name }) => /^mcp\.(\w+)$/.exec(name)?.[1] ?? []);
  }

  await box.define("sales", sales());
  expect(await serversOf("sales")).toEqual(["named"]);
  await box.define("sales", sales("organisation: true"));
  expect(await serversOf("sales")).toEqual(["common", "named"]);
  expect(await serversOf("me")).toEqual(["common", "olgas"]);

  await configure(storage.home, { common: server });
  await startTask(await box.addGuest("sales", "Marta"), "Look", "done");
  expect(requests("worker").at(-1)?.tools).not.toContain("find_tools");

  const desk = box.runtime.deskOf(olga);
  await desk.send("sales", { text: job("Command", steps(["shell", { command: "echo sandboxed" }])) });
  await expect
    .poll(async () => (await desk.tasks({ limit: 1 })).items)
    .toMatchObject([{ state: "done", result: expect.stringContaining("sandboxed") }]);
  expect(requests("worker").at(-1)?.tools).toContain("find_tools");
});

test("all of an agent's guests have one share of the workers, so a member starts at once, and shutting them out stops their tasks", async () => {
  const gate = new Gate();
  const { box, ada, requests } = await retinue(
    { worker: (request) => (titleOf(request) === "Slow" ? gate.pass() : undefined) },
    { settings: { workerConcurrency: 2 } },
  );
  await box.define("sales", sales("organisation: true", "memory: { audience: organisation }"));
  const guests = [await box.addGuest("sales", "Marta"), await box.addGuest("sales", "Nils")];
  for (const guest of guests) await startTask(guest, "Slow", "running");

  await startTask(ada, "Quick", "done");
  expect(gate.waiting).toBe(2);

  await salesTask(ada, "Slow", "Go.", { title: "Slow" });
  expect(JSON.stringify(requests("main").map(({ body }) => body.tools))).toContain(
    "organisation, all of it sees what you keep",
  );

  await box.define("sales", sales().replace("guests: true", "guests: false"));
  for (const { desk } of guests)
    expect((await desk.tasks({ limit: 9 })).items).toMatchObject([{ state: "cancelled" }]);
  expect((await ada.desk.tasks({ limit: 9 })).items.map(({ state }) => state)).not.toContain("cancelled");
  gate.open();
});

test("a task that was cancelled as its agent retired stays so until it is followed up, and then has its brief", async () => {
  const gate = new Gate();
  const { box, ada } = await retinue({ worker: () => gate.pass() });
  await box.define("sales", sales());
  await ada.desk.send("sales", {
    text: order(
      ["dispatch", { title: "Draft", brief: "Draft it." }],
      ["dispatch", { title: "Send", brief: "Send it.", after: ["Draft"] }],
    ),
  });
  const draft = await untilTask(ada, "Draft", { state: "running" });
  const send = await untilTask(ada, "Send", { waitingFor: "tasks" });

  const agents = box.runtime.agentsOf(await box.runtime.people.owner({ name: "Olga" }));
  await agents.retire("sales");
  await agents.restore("sales", 1);

  gate.open();
  await ada.desk.retry(draft.id);
  await untilTask(ada, "Draft", { state: "done" });
  expect(await ada.desk.task(send.id)).toMatchObject({ state: "cancelled" });

  await ada.desk.sendToTask(send.id, { text: "Go on after all." });
  await untilTask(ada, "Send", { state: "done" });
  expect(box.model.requests.find(({ text }) => text.includes("Go on after all."))?.text).toContain(
    "Send it.",
  );
});
