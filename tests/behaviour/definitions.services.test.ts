import { cp, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type MemoryService, openMemoryService, resolveSettings } from "@retinue/runtime";
import type { Agents } from "@retinue/runtime/internal";
import { startBox, TestClock } from "@retinue/testkit";
import { expect, onTestFinished, test } from "vitest";
import { freshStorage } from "../support/storage.ts";

interface Machine {
  readonly service: MemoryService;
  readonly agents: Agents;
  readonly folder: string;
  write(name: string, content: string | Buffer): Promise<void>;
  read(name: string): Promise<string | undefined>;
  /** Each agent in service, with its version. */
  inForce(): Promise<string[]>;
}

const definition = (name: string, body = "", more = ""): string =>
  `---\nname: ${name}\nmandate: Wins orders.\n${more}---\n\n${body}\n`;

async function machine(home: string, databaseUrl: string | undefined, clock?: TestClock): Promise<Machine> {
  const settings = await resolveSettings({ flags: { home, databaseUrl } });
  const service = await openMemoryService(settings, { clock });
  onTestFinished(service.close);

  const agents = service.agentsOf(await service.people.owner({ name: "Olga" }));
  const folder = join(home, "agents");

  return {
    service,
    agents,
    folder,
    write: (name, content) =>
      mkdir(folder, { recursive: true }).then(() => writeFile(join(folder, name), content)),
    read: (name) => readFile(join(folder, name), "utf8").catch(() => undefined),
    inForce: async () => (await agents.list()).map(({ handle, version }) => `${handle} ${version}`),
  };
}

test("a file is in force once it is saved, stays so while it is broken, and retires its agent once it has been gone for a minute", async () => {
  const { home, databaseUrl } = await freshStorage();
  const clock = new TestClock();
  const { agents, folder, write, inForce } = await machine(home, databaseUrl, clock);
  const first = definition("Sales", "Quote in €.");

  await write("Sales.MD", Buffer.from(`\uFEFF${first.replaceAll("\n", "\r\n")}`, "utf16le"));
  for (const litter of [".#Sales.md", "~$Sales.md", "Sales.md~", "README.md"]) await write(litter, "?");
  const { id } = await agents.get("sales");
  expect(await agents.definition("sales")).toEqual({ text: first, version: 1 });

  await write("Sales.MD", first.slice(0, 20));
  expect(await agents.get("sales")).toMatchObject({
    version: 1,
    fault: { file: "agents/Sales.MD", line: 1 },
  });
  expect(await agents.faults()).toHaveLength(1);

  await write("Sales.MD", definition("Sales", "Quote in pounds."));
  expect(await inForce()).toEqual(["sales 2"]);
  await write("Sales.MD", first);
  expect(await inForce()).toEqual(["sales 3"]);

  await rm(join(folder, "Sales.MD"));
  expect(await agents.list()).toMatchObject([{ fault: { cause: expect.stringContaining("is gone") } }]);
  await write("Sales.MD", first);
  expect(await agents.faults()).toEqual([]);
  clock.advance(60_000);

  await rename(join(folder, "Sales.MD"), join(folder, "seller.md"));
  expect(await inForce()).toEqual(["sales 3"]);
  clock.advance(60_000);
  expect(await inForce()).toEqual(["seller 1"]);
  await rename(join(folder, "seller.md"), join(folder, "sales.md"));
  await agents.faults();
  clock.advance(60_000);
  expect(await agents.list()).toMatchObject([{ id, version: 4 }]);
  expect(await agents.faults()).toEqual([]);
});

test("a change to a definition keeps its file's line ends, and is not then taken for an edit", async () => {
  const { home, databaseUrl } = await freshStorage();
  const { agents, write, read, inForce } = await machine(home, databaseUrl);
  const onWindows = (text: string): string => text.replaceAll("\n", "\r\n");
  const changed = definition("Sales", "Quote in pounds.\n\nBe brief.");

  await write("sales.md", onWindows(definition("Sales", "Quote in euros.")));
  await agents.define("sales", { text: changed });

  expect(await read("sales.md")).toBe(onWindows(changed));
  expect(await inForce()).toEqual(["sales 2"]);
});

test("machines agree on one version, whether they share the folder, lack it or hold an old copy", async () => {
  const { home, databaseUrl } = await freshStorage();
  const [one, twin] = [await machine(home, databaseUrl), await machine(home, databaseUrl)];
  const bare = await machine(join(home, "bare"), databaseUrl);
  const stale = await machine(join(home, "stale"), databaseUrl);
  const everywhere = () => Promise.all([one, twin, bare, stale].map(({ inForce }) => inForce()));

  await one.write("sales.md", definition("Sales", "Old."));
  await one.write("temp.md", definition("Temp"));
  await Promise.all([one, twin].map(({ service }) => service.syncAgents()));
  await cp(one.folder, stale.folder, { recursive: true });

  const latest = definition("Sales", "New.");
  await twin.agents.define("sales", { text: latest });
  await twin.agents.retire("temp");
  await everywhere();
  expect(await everywhere()).toEqual(Array(4).fill(["sales 2"]));
  expect([await stale.read("sales.md"), await bare.read("sales.md")]).toEqual([latest, latest]);
  expect(await stale.read("temp.md")).toBeUndefined();

  await rm(one.folder, { recursive: true });
  await rm(stale.folder, { recursive: true });
  await stale.write("sales.md", definition("Sales", "Old."));
  await everywhere();
  expect(await everywhere()).toEqual(Array(4).fill(["sales 2"]));
  expect(await one.read("sales.md")).toBe(latest);
});

test("a definition that names what the organisation lacks is refused at that line, until it is there", async () => {
  const { home, databaseUrl } = await freshStorage();
  const { service, agents, write } = await machine(home, databaseUrl);
  const olga = await service.people.owner({ name: "Olga" });
  await service.secretsOf(olga).set("organisation", "CRM_KEY", "crm-key-0123456789");
  await Promise.all(["Bo", "Bo"].map((name) => service.people.add({ name })));

  const files: Record<string, [text: string, line: number, cause: string]> = {
    audience: [definition("A", "", "memory:\n  audience: group:legal\n"), 5, "is not among its"],
    channel: [definition("B", "", "groups: sales\nchannel: legal\n"), 5, "is not among its"],
    me: [definition("C"), 1, 'can\'t be called "me"'],
    model: [definition("D", "", "model: openai/a\nmodels:\n  sleep: haiku\n"), 6, "PROVIDER/MODEL"],
    namesake: [definition("E", "", "owner: Bo\n"), 4, "Several people"],
    notes: [definition("K", "", "notes:\n  - tone\n  - tone@group:legal\n"), 6, "is not among its"],
    owner: [definition("F", "", "owner: Ada\ngroups: [Export]\n"), 4, 'Nobody is called "Ada"'],
    secret: [definition("G", "Use crm-key-0123456789."), 6, "CRM_KEY"],
    tool: [definition("H", "", "tools:\n  shell: ask\n  shel: deny\n"), 6, 'Workers have no "shel"'],
    twin: [definition("SALES"), 2, "already means the agent in sales.md"],
    "two words": [definition("I"), 1, "must be one word"],
    wide: [definition("J", "", "memory: { audience: organisation }\n"), 4, "organisation: true"],
  };
  await agents.define("sales", { text: definition("Sales") });
  for (const [handle, [text]] of Object.entries(files)) await write(`${handle}.md`, text);

  expect(await agents.faults()).toMatchObject(
    Object.entries(files).map(([handle, [, line, cause]]) => ({
      handle,
      line,
      cause: expect.stringContaining(cause),
    })),
  );

  const ada = await service.people.add({ name: "Ada" });
  expect(await agents.get("owner")).toMatchObject({
    owner: { id: ada.id },
    warnings: [expect.stringContaining("Export")],
  });

  await service.people.update(ada, { name: "Ada Lovelace" });
  await service.people.add({ name: "Ada" });
  await write("owner.md", definition("F", "", "owner: Ada\nguests: yes\nnotes: tone\n"));
  expect(await agents.get("owner")).toMatchObject({
    owner: { id: ada.id },
    guests: true,
    warnings: [expect.stringContaining("tone@group:NAME")],
  });

  await agents.retire("owner");
  await agents.restore("owner", 1);
  expect(await agents.get("owner")).toMatchObject({ owner: { id: ada.id }, retired: false });
});

test("a running Retinue notices a broken file unasked and logs it once, and members and guests know its agent as a named hub", async () => {
  const storage = await freshStorage();
  const box = await startBox({ storage, script: () => ({ text: "Hello." }) });
  onTestFinished(box.close);

  await box.define("help", definition("Help desk", "", "guests: true\n"));
  const { ref } = await box.runtime.agentsOf((await box.addMember("Ada")).person).get("help");

  for (const { memory } of [await box.addMember("Bo"), await box.addGuest("help", "Gil")]) {
    await memory.apply([{ op: "relate", from: "me", kind: "likes", to: ref, text: "It is quick" }]);
    expect((await memory.picture({})).nodes).toContainEqual({ ref, name: "Help desk", hub: true });
  }

  await writeFile(join(storage.home, "agents", "help.md"), "No front matter");
  await expect
    .poll(() => box.errors.map(String))
    .toEqual([expect.stringContaining("agents/help.md, line 1")]);
  await box.runtime.syncAgents();
  expect(box.errors).toHaveLength(1);
});
