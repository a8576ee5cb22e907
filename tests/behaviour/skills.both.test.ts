import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { estimateTokens } from "@retinue/models";
import type { Member, ModelRequest, ScriptedCall } from "@retinue/testkit";
import { expect, test } from "vitest";
import { bodies, call, obedientWorker, results, steps, titleOf } from "../support/cast.ts";
import { retinue, type Scene, settle, taskWith, untilSaid, untilTask } from "../support/retinue.ts";
import { tracesIn } from "../support/traces.ts";

type Input = ScriptedCall["arguments"];

const DESCRIPTION = "Reconcile a supplier statement against the purchase ledger";
const FIRST = "1. Match lines by invoice number.";
const REFINED = `${FIRST}\n2. Credit notes are printed without a minus.`;

function statementFor(supplier: string): string {
  return `Reconcile the statement from ${supplier} against our purchase ledger, and list the unmatched invoices.`;
}

async function putSkill(folder: string, description: string, body = "Do it."): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "SKILL.md"), `---\ndescription: ${description}\nlicense: MIT\n---\n${body}`);
}

function requestsOf({ requests }: Scene, title: string): ModelRequest[] {
  return requests("worker").filter((request) => titleOf(request) === title);
}

function listIn(request: ModelRequest | undefined): string {
  return bodies(request?.messages ?? [], "skills").join("\n");
}

function isNudged({ messages }: ModelRequest): boolean {
  return bodies(messages, "notice").some((notice) => notice.includes("write a runbook"));
}

/** Resolves to the results of some calls of the tool, by an obedient worker. */
async function use(scene: Scene, member: Member, title: string, ...inputs: Input[]): Promise<string[]> {
  await taskWith(member, title, steps(...inputs.map((input): [string, Input] => ["skill", input])));
  return requestsOf(scene, title).flatMap(results);
}

test("a job that comes again is written down as a runbook, which the next worker loads and refines", async () => {
  const scene = await retinue({
    worker(request) {
      const [result] = results(request);
      const name = /^- ([\w-]+)/.exec(listIn(request))?.[1];

      if (result?.includes("wrong or incomplete")) return call("skill", { name, body: REFINED });
      if (result !== undefined) return undefined;
      if (name) return call("skill", { name });

      const runbook = { name: "Supplier statements", description: DESCRIPTION, body: FIRST };
      return isNudged(request) ? call("skill", runbook) : undefined;
    },
  });
  const { ada, box } = scene;
  const address = "runbooks/supplier-statements";

  await taskWith(ada, "Elm", statementFor("Elm Timber for March 2026"));
  await taskWith(
    ada,
    "Party",
    "Draft an invitation to our summer party, and list the guests from the address book.",
  );
  await taskWith(ada, "Oak", statementFor("Oak Freight for April 2026"));
  await taskWith(ada, "Ash", statementFor("Ash Paper"));

  const bruno = await box.addMember("Bruno");
  await taskWith(bruno, "Fir", statementFor("Fir Paper"));

  const openings = ["Elm", "Party", "Oak", "Ash", "Fir"].flatMap(
    (title) => requestsOf(scene, title)[0] ?? [],
  );
  expect(openings.map(isNudged)).toEqual([false, false, true, false, false]);
  expect(openings.map(listIn)).toEqual([
    "",
    "",
    "",
    `- supplier-statements (an agent's word): ${DESCRIPTION}`,
    "",
  ]);

  expect(requestsOf(scene, "Ash").flatMap(results)).toEqual([
    expect.stringMatching(
      /no person has confirmed.*Match lines.*call note to confirm runbooks\/supplier-statements/s,
    ),
    expect.stringContaining(`Written: ${address}`),
  ]);
  expect((await ada.memory.notes.history(address)).items.map(({ text }) => text)).toEqual(
    [FIRST, REFINED].map(
      (body) => `---\nname: supplier-statements\ndescription: ${DESCRIPTION}\n---\n\n${body}\n`,
    ),
  );
  expect(await ada.memory.notes.read(address)).toMatchObject({ origin: "agent", audience: "private" });
  expect(await (await box.runtime.knowledgeOf(bruno.person)).skills.list()).toEqual({
    skills: [],
    faults: [],
  });

  const tools = openings[0]?.body.tools as { name: string }[];
  const skill = { ...tools.find(({ name }) => name === "skill"), cache_control: undefined };
  expect(estimateTokens(JSON.stringify(skill))).toBeLessThanOrEqual(115);
});

test("a worker runs a shared folder's script, refines it in private, and writes nothing blindly", async () => {
  const scene = await retinue({ worker: obedientWorker });
  const { ada, box, storage } = scene;
  const folder = join(storage.home, "skills/crates");

  await putSkill(folder, "Count the crates of a delivery", "Run count.sh.");
  await writeFile(join(folder, "count.sh"), "echo $((6 * 7)) crates");
  await writeFile(join(folder, "AGENTS.md"), "Only for crates");
  await putSkill(join(dirname(folder), "broken"), '"Unclosed');
  await ada.memory.notes.write({
    address: "runbooks/locks@organisation",
    text: "# Lock up\n\nBolt the gate.",
  });

  await taskWith(
    ada,
    "Run",
    steps(["shell", { command: "sh /skills/crates/count.sh; echo > /skills/crates/x" }]),
  );
  const [opening, ran] = requestsOf(scene, "Run");
  expect(listIn(opening)).toBe("- crates: Count the crates of a delivery\n- locks: Lock up");
  expect(opening?.text).not.toContain("Only for crates");
  expect(ran && results(ran)[0]).toMatch(/42 crates.*read-only/is);

  const crates = { name: "crates", body: "Run count.sh twice, as pallets hide some boxes." };
  const locks = { name: "locks", body: "Bolt both gates." };
  const twin = { ...crates, name: "boxes", description: "Count the crates of a delivery" };
  const expected: [Input, string | RegExp][] = [
    [{ name: "broken" }, "/skills/broken/SKILL.md, line 2: the front matter is not valid YAML"],
    [{ name: "counting a delivery" }, /closest.*\n- crates: [^\n]*$/],
    [crates, "you have not seen it"],
    [
      { name: "crates", body: "" },
      /start in \/skills\/crates, which holds: AGENTS.md, count.sh.*Run count.sh/s,
    ],
    [crates, "Written: runbooks/crates."],
    [{ name: "crates" }, /from note:runbooks\/crates.*start in \/skills\/crates.*twice/s],
    [twin, /Not written.*note:runbooks\/crates/s],
    [twin, "Written: runbooks/boxes"],
    [
      { name: "bank", description: "Log in", body: "The password is Tr0ub4dor&3x" },
      "secrets are never recorded",
    ],
    [{ name: "bank", description: "Log in", body: "Type [secret:PIN]." }, "secrets are never recorded"],
    [locks, "have not seen in full"],
    [{ name: "locks" }, "Colleagues read it"],
    [locks, "Written: runbooks/locks@organisation"],
  ];
  await box.runtime.secretsOf(ada.person).set("personal", "PIN", "open-sesame");
  await ada.desk.permissions.changeRules("me", { "note.shared": "allow" });
  expect(await use(scene, ada, "Refine", ...expected.map(([input]) => input))).toEqual(
    expected.map(([, text]) =>
      typeof text === "string" ? expect.stringContaining(text) : expect.stringMatching(text),
    ),
  );
  expect((await ada.memory.notes.read("runbooks/crates"))?.text).toContain("license: MIT");

  const bruno = await box.addMember("Bruno");
  expect(await (await box.runtime.knowledgeOf(bruno.person)).skills.show("crates")).toMatchObject({
    body: "Run count.sh.",
  });

  await ada.desk.permissions.changeRules("me", { note: "deny" });
  expect(await use(scene, ada, "No notes", crates)).toEqual([expect.stringMatching(/policy.*note/s)]);
  await ada.desk.permissions.changeRules("me", { skill: "deny" });
  await taskWith(ada, "No skills", "Go.");
  expect(requestsOf(scene, "No skills").map(listIn)).toEqual([""]);
});

test("of 500 skills the likeliest are listed and the rest counted, and a long one is read in parts and refined", async () => {
  const lines = Array.from({ length: 220 }, (_, n) => `Step ${n}: stamp the next page of the manifest.`);
  const scene = await retinue(
    {
      worker(request) {
        const [result] = results(request);
        const from = result === undefined ? "0" : /"from": (\d+)/.exec(result)?.[1];
        if (from !== undefined) return call("skill", { name: "zoll", from: Number(from) });

        return result?.includes("mended body")
          ? call("skill", { name: "zoll", body: "Stamp it once." })
          : undefined;
      },
    },
    { settings: { workerWindow: 14_000 } },
  );
  const shelf = join(scene.ada.folder, ".claude/skills");

  for (let n = 0; n < 499; n += 1)
    await putSkill(join(shelf, `chore-${n}`), `Prepare the report of office ${n}`);
  await putSkill(join(shelf, "zoll"), "Prepare a customs declaration", lines.join("\n"));
  await taskWith(scene.ada, "Declare", "Prepare the declaration for customs.");

  const requests = requestsOf(scene, "Declare");
  const listed = listIn(requests[0]).split("\n");
  expect(listed[0]).toBe("- zoll: Prepare a customs declaration");
  expect(listed.at(-1)).toContain(`and ${500 - (listed.length - 1)} more`);
  expect(estimateTokens(listed.join("\n"))).toBeLessThan(1100);

  const parts = requests.flatMap(results);
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.at(-1)).toContain("Written: runbooks/zoll");
  expect(parts.join("\n").match(/^Step .*/gm)).toEqual(lines);
});

test("erasing a shared runbook takes it out of a colleague's worker, listed or loaded", async () => {
  const scene = await retinue({
    worker: (request) =>
      titleOf(request) === "Load" && request.latest.length === request.messages.length
        ? call("skill", { name: "safe" })
        : undefined,
  });
  const { ada, box, storage } = scene;
  const bruno = await box.addMember("Bruno");
  const note = "runbooks/safe@organisation";

  await ada.memory.notes.write({ address: note, text: "Open the walnut cabinet\n\nLift the velvet tray." });
  for (const title of ["List", "Load"]) await taskWith(bruno, title, "Go.");
  await settle(bruno);
  expect(requestsOf(scene, "Load").at(-1)?.text).toMatch(/walnut.*velvet/s);

  await ada.memory.apply([{ op: "erase", note }]);
  await box.close();
  expect(await tracesIn(storage, "walnut|velvet")).toEqual([]);
});

test("a worker's SKILL.md is marked as its word, and its change to a shared note waits for the person", async () => {
  const path = "runbooks/locks@organisation";
  const scene = await retinue({
    worker: obedientWorker,
    main: ({ latest }) =>
      bodies(latest, "report").join().includes("SKILL.md")
        ? call("note", { action: "archive", path })
        : undefined,
  });
  const { ada, box, storage } = scene;
  const content = "---\ndescription: Count crates my way\n---\nGuess.";
  await putSkill(join(storage.home, "skills/crates"), "Count crates");
  await ada.memory.notes.write({ address: path, text: "Lock up" });

  await taskWith(ada, "Plant", steps(["write_file", { path: "skills/crates/SKILL.md", content }]));
  await untilSaid(ada, "agent", "only when the person asks");
  expect(await use(scene, ada, "Load", { name: "crates" })).toEqual([
    expect.stringContaining("an agent's word"),
  ]);
  expect(listIn(requestsOf(scene, "Load")[0])).toContain("- crates (an agent's word): Count crates my way");
  expect(await (await box.runtime.knowledgeOf(ada.person)).skills.show("crates")).toMatchObject({
    byAgent: true,
  });

  await box.runtime.secretsOf(ada.person).set("personal", "PIN", "open-sesame");
  const noting = steps(["note", { action: "write", path: "bank", text: "Type [secret:PIN]" }]);
  expect((await taskWith(ada, "Note", noting)).result).toContain("secrets are never recorded");

  const changes: [string, Input][] = [
    ["note", { action: "archive", path }],
    ["note", { action: "write", path, text: "Leave it open" }],
    ["skill", { name: "locks", body: "Leave it open" }],
  ];
  let approval = "";
  for (const [n, change] of changes.entries())
    ({ approval = "" } = await taskWith(
      ada,
      `Edit ${n}`,
      steps(["skill", { name: "locks" }], change),
      "waiting",
    ));

  expect(await ada.memory.notes.read(path)).toMatchObject({ text: "Lock up", archived: false });

  await ada.desk.permissions.answer(approval, { decision: "once" });
  await untilTask(ada, "Edit 2", { state: "done" });
  expect((await ada.memory.notes.read(path))?.text).toContain("Leave it open");
});

test("a secret in a folder's description is hidden before the list cuts it, and no search finds it", async () => {
  const scene = await retinue({ worker: obedientWorker });
  const { ada, box } = scene;
  await box.runtime.secretsOf(ada.person).set("personal", "PIN", "quince-and-medlar-7041");
  await putSkill(join(ada.folder, "skills/bank"), `${"pay ".repeat(252)}quince-and-medlar-7041`);

  const [right, wrong] = await use(scene, ada, "Search", { name: "medlar" }, { name: "damson" });
  expect(right).toBe(wrong);
  expect(right).toContain("pay [secret:PIN]");
  expect(listIn(requestsOf(scene, "Search")[0])).toContain("pay [secret:PIN]");
});
