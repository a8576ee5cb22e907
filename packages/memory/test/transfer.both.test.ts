import type { ExportFormat, ImportOptions, ImportProgress, Memory, ViewQuery } from "@retinue/memory";
import { expect, test } from "vitest";
import { add, CHAT, DAY, emptyStore, type Firm, openFirm, relate, withIdsInOrder } from "./firm.ts";

const SALES = "group:sales";

async function exportOf(memory: Memory, format?: ExportFormat): Promise<string> {
  let text = "";
  for await (const piece of memory.export(format)) text += piece;

  return text;
}

/** It has the checksum of all the records. */
async function closingLineOf(memory: Memory): Promise<string | undefined> {
  return (await exportOf(memory)).trimEnd().split("\n").at(-1);
}

/** In small pieces, so that lines and characters are split between them. */
function importInto(memory: Memory, text: string | Buffer, options?: ImportOptions) {
  const bytes = Buffer.from(text);

  return memory.import(function* () {
    for (let start = 0; start < bytes.length; start += 97) yield bytes.subarray(start, start + 97);
  }, options);
}

function linesOf(operations: readonly object[]): string {
  return operations.map((operation) => `${JSON.stringify(operation)}\n`).join("");
}

function sleepOn(memory: Memory, operations: readonly object[]) {
  const ask = async () => JSON.stringify({ summary: "Ann sells tea to Harbour.", operations });

  return memory.sleep({ conversation: CHAT, budget: 5_000, timezone: "UTC", ask });
}

async function viewOf(memory: Memory, query: ViewQuery = {}): Promise<string> {
  return withIdsInOrder((await memory.view({ budget: 5_000, ...query })).text);
}

async function factsOf(memory: Memory): Promise<string[]> {
  return (await memory.edges({ limit: 500 })).items.map(({ text }) => text);
}

/** Some weeks of Ann's, with one of everything. */
async function live({ ann, bob, clock, say }: Firm) {
  const pass = (days: number) => clock.advance(days * DAY);

  const said = await say("Harbour pays weekly, sagt Jürgen 🍵", { about: "me" });
  const rumour = await say("Harbour is opening in Cork", { origin: "outside", speaker: "A page" });
  const guess = await say("Harbour probably likes oolong", { origin: "agent", speaker: "Agent" });
  await sleepOn(ann, [
    relate("org:harbour", "memory:terms", "Harbour pays weekly", { sources: [said] }),
    relate("org:harbour", "place:cork", "Harbour is opening in Cork", { sources: [rumour] }),
    relate("org:harbour", "tea:oolong", "Harbour likes oolong", { sources: [guess] }),
  ]);
  const weekly = (await ann.edges()).items[0]?.id ?? "";
  const early = clock.now();

  await pass(3);
  const monthly = await add(ann, {
    op: "supersede",
    edge: weekly,
    text: "Harbour pays monthly",
    why: "Cash flow",
  });
  const dropped = await add(ann, relate("me", "org:elm", "Elm is a customer", { audience: SALES }));
  const bobs = await add(bob, relate("me", "org:fir", "Bob's secret deal with Fir", { audience: SALES }));
  await ann.apply([
    relate("me", "memory:euros", "Always quote in euros", { standing: true }),
    { op: "node", ref: "org:harbour", name: "Harbour Imports" },
    relate("org:harbour-ltd", "place:leeds", "They ship from Leeds", { importance: 0.9, confidence: 0.4 }),
    { op: "merge", ref: "org:harbour-ltd", into: "org:harbour" },
  ]);
  await ann.notes.write({ address: "customers/harbour", text: "Ring first.", about: ["org:harbour"] });

  await pass(3);
  await bob.apply([{ op: "invalidate", edge: dropped, why: "Bob's own reason" }]);
  await ann.apply([
    { op: "share", edge: monthly, audience: SALES },
    { op: "confirm", edge: monthly },
    { op: "confirm", edge: bobs },
  ]);
  const over = (await ann.notes.read("customers/harbour"))?.version;
  await ann.notes.write({ address: "customers/harbour", text: "Write first, then ring.", over });
  await ann.notes.write({
    address: `customers/harbour@${SALES}`,
    text: "Our largest account.",
    anyway: true,
  });
  await ann.notes.subscribe("customers/harbour");
  await ann.recall({ query: "oolong" });

  await pass(1);
  await ann.notes.confirm("customers/harbour");
  await bob.apply([{ op: "invalidate", edge: bobs }]);
  await pass(20);

  return { said, early, monthly, bobs };
}

test("an export imported on another Retinue gives the same views, history and notes, and sets off no sleep", async () => {
  const firm = await openFirm();
  const { ann, bob, store } = firm;
  const { early, bobs } = await live(firm);

  const queries = [{}, { cue: "How does Harbour Imports pay?" }, { asOf: early }, { knownAt: early }];
  const views = () => Promise.all(queries.map((query) => viewOf(ann, query)));
  const sorted = (texts: string[]) => texts.map((text) => text.replace(/#\d+/g, "").split("\n").sort());
  const [before, file, note] = [
    await views(),
    await exportOf(ann),
    await ann.notes.read("customers/harbour"),
  ];

  expect(before[0]).toMatch(/\(hearsay\) Harbour is opening in Cork/);
  expect(file).toContain(bobs);
  expect(file).not.toMatch(/Fir|Bob's own reason|"key"/);
  expect(await importInto(ann, file)).toMatchObject({ added: 0, leftOut: 0 });
  expect(await importInto(ann, file, { keepAudiences: true })).toMatchObject({ added: 0, leftOut: 0 });
  expect(file).toContain(await closingLineOf(ann));

  await emptyStore(store);
  expect(await importInto(ann, file, { keepAudiences: true })).toMatchObject({ present: 0, leftOut: 1 });
  expect(sorted(await views())).toEqual(sorted(before));
  expect(await ann.notes.read("customers/harbour")).toEqual({ ...note, version: expect.any(String) });
  expect(await ann.lastSummary(CHAT)).toBe("Ann sells tea to Harbour.");
  expect(await sleepOn(ann, [])).toEqual({ kind: "nothing-new" });

  const yesterday = new Date(firm.clock.now().getTime() - DAY);
  expect(await viewOf(bob, { cue: "Harbour Elm" })).toContain("Harbour pays monthly");
  expect(await viewOf(bob, { cue: "Harbour Elm" })).not.toMatch(/weekly|Elm is|Cork/);
  expect(await viewOf(bob, { cue: "Harbour", knownAt: yesterday })).not.toContain("monthly");
  expect(await importInto(ann, file, { keepAudiences: true })).toMatchObject({ added: 0 });
});

test("another person imports it as their own and private, beside what they have, and it can come home again", async () => {
  const firm = await openFirm();
  const { ann, bob, cy, gus } = firm;
  const { said } = await live(firm);
  const file = await exportOf(ann);
  const seenByBob = await viewOf(bob, { cue: "Harbour" });

  await cy.apply([{ op: "passage", ref: said, text: "Cy's own words" }]);
  await cy.apply([{ op: "node", ref: "org:harbour", name: "The new Harbour" }]);
  await expect(importInto(cy, file, { keepAudiences: true })).rejects.toThrow(
    /^line \d+: .*"group:sales".*private/,
  );
  await expect(importInto(gus, file, { keepAudiences: true })).rejects.toThrow(/^line \d+: .*a guest can't/);
  expect([await factsOf(cy), await factsOf(gus)]).toEqual([[], []]);

  await importInto(cy, file);
  const { items } = await cy.edges({ retired: true });
  const called = (text: string) => items.find((edge) => edge.text.includes(text));

  expect(new Set(items.flatMap(({ audiences }) => audiences))).toEqual(new Set(["private"]));
  expect(await viewOf(bob, { cue: "Harbour" })).toBe(seenByBob);
  expect(["weekly", "monthly", "Elm", "Cork", "oolong", "euros"].map(called)).toMatchObject([
    { holds: false },
    { holds: true },
    { holds: false },
    { origin: "outside", confidence: 0.5 },
    { origin: "agent" },
    { from: "person:cy", standing: true },
  ]);
  expect(await cy.edge(called("weekly")?.id ?? "")).toMatchObject({
    sources: [{ text: "Harbour pays weekly, sagt Jürgen 🍵" }],
    retirements: [{ successor: { text: "Harbour pays monthly" } }],
  });
  expect((await cy.recall({ query: "own words" })).text).toContain("Cy's own words");
  expect(await exportOf(cy)).not.toContain("Harbour Imports");
  expect((await cy.notes.list()).items.map(({ address }) => address)).toEqual([
    "customers/harbour-sales",
    "customers/harbour",
  ]);
  expect(await importInto(cy, file)).toMatchObject({ added: 0 });

  const stated = async () => (await factsOf(ann)).filter((text) => !text.startsWith("The note"));
  const known = await stated();
  await importInto(ann, await exportOf(cy));
  expect(await stated()).toEqual(known);
  expect((await exportOf(ann)).match(/sagt Jürgen/g)).toHaveLength(1);

  const ref = (await cy.edge(called("weekly")?.id ?? ""))?.sources[0]?.ref;
  expect((await cy.erasure({ op: "erase", passage: ref })).edges).toContainEqual(
    expect.objectContaining({ text: "Harbour pays weekly" }),
  );
  await cy.apply([{ op: "erase", everything: "all" }]);
  await importInto(cy, file);
  expect(await factsOf(cy)).toContain("Harbour pays monthly");
});

test("an old export undoes nothing that was done since", async () => {
  const firm = await openFirm();
  const { ann, cy, clock } = firm;
  await live(firm);
  const file = await exportOf(ann);

  await cy.notes.write({ address: "customers/harbour", text: "Cy's newer version." });
  await importInto(cy, file);
  const monthly = (await cy.edges()).items.find(({ text }) => text.includes("monthly"))?.id ?? "";
  await clock.advance(DAY);
  await cy.apply([
    { op: "supersede", edge: monthly, text: "Harbour pays yearly" },
    { op: "unmerge", ref: "org:harbour-ltd" },
  ]);
  await cy.notes.unsubscribe("customers/harbour");
  const before = await closingLineOf(cy);

  expect(await importInto(cy, file)).toMatchObject({ added: 0 });
  expect(await closingLineOf(cy)).toBe(before);
  expect((await cy.notes.read("customers/harbour"))?.text).toBe("Cy's newer version.");
});

test("an import overfills no subscribed note, and publishes nothing as the runtime's own", async () => {
  const { ann, bob, gus, store, clock } = await openFirm();
  await bob.notes.write({ address: "tone", text: "Be brief." });
  await bob.notes.subscribe("tone");

  await clock.advance(DAY);
  await ann.notes.write({ address: "tone", text: "Be thorough. ".repeat(40) });
  await store.db.transaction((tx) => ann.record(tx, [relate("me", "task:audit", "The audit is done")]));
  const [recorded] = (await ann.edges()).items;
  await add(ann, { op: "share", edge: recorded?.id ?? "", audience: SALES });
  const file = await exportOf(ann);
  await add(ann, { op: "erase", everything: "all" });

  expect(await importInto(bob, file, { keepAudiences: true })).toMatchObject({ added: 1, leftOut: 2 });
  expect((await bob.notes.read("tone"))?.text).toBe("Be brief.");
  expect((await bob.edges()).items).toMatchObject([{ certain: true, audiences: ["private"] }]);
  expect(await viewOf(gus, { cue: "audit" })).toBe("");
});

test("a damaged file is refused by its line and changes nothing, and one that was only saved again is not", async () => {
  const { ann, cy, say } = await openFirm();
  await add(ann, relate("me", "org:elm", "Elm pays late", { sources: [await say("Elm pays late, café")] }));
  const file = await exportOf(ann);
  const lines = file.trimEnd().split("\n");
  const untouched = await closingLineOf(cy);

  const damaged: [string | Buffer, RegExp][] = [
    ["\n", /the file is empty/],
    [lines.slice(0, -1).join("\n"), /^line 4: .*cut short/],
    [file.slice(0, -30), /^line 5: .*cut short/],
    [lines.toSpliced(3, 1).join("\n"), /^line 4: the export had 3 records, but this file has 2/],
    [lines.slice(1).join("\n"), /^line 1: it is neither the header/],
    [file + file, /^line 6: it comes after the closing line/],
    [file.replace('"confidence":1', '"confidence":7'), /^line 3: confidence/],
    [file.replace("pays late", "pays early"), /^line 5: the file has changed/],
    [file.replace('"version":1', '"version":2'), /^line 1: .*version 2.*Update Retinue/],
    [Buffer.from(file, "latin1"), /^line 2: it is not UTF-8/],
  ];
  for (const [text, message] of damaged) await expect(importInto(cy, text)).rejects.toThrow(message);
  expect(await closingLineOf(cy)).toBe(untouched);

  expect(await importInto(cy, `\uFEFF${lines.join("\r\n\r\n")}`)).toMatchObject({ added: 3 });
  expect(await importInto(cy, file)).toMatchObject({ added: 0, present: 3 });
});

test("a script's operations are checked to the last line, arrive private, and can be resumed or sent again", async () => {
  const { ann, bob, say } = await openFirm();
  const taken = await say("Ann's own words", { in: "session:other" });
  const old = await add(ann, relate("me", "org:elm", "Elm pays late"));
  const operations = [
    { op: "supersede", edge: old, text: "Elm pays on time", sources: [taken] },
    ...Array.from({ length: 510 }, (_, n) => relate("me", `org:n${n}`, `Fact ${n}`, { audience: SALES })),
    { op: "passage", ref: taken, in: CHAT, text: "The script's words", audience: SALES },
  ];

  const faults: [object, RegExp][] = [
    [{ op: "confirm", edge: old }, /^line 513: .* no longer holds/],
    [relate("me", "org:a", "A", { sources: ["passage:none"] }), /^line 513: .*"passage:none"/],
    [{ op: "passage", ref: taken, text: "Other words" }, /^line 513: an earlier line/],
    [{ op: "merge", ref: "org:n1", into: "org:m1" }, /^line 513: .*no fact or name for "org:m1"/],
    [{ op: "erase", everything: "all" }, /^line 513: an import can't erase/],
  ];
  for (const [last, message] of faults) {
    await expect(importInto(ann, linesOf([...operations, last]))).rejects.toThrow(message);
  }
  expect(await factsOf(ann)).toEqual(["Elm pays late"]);

  const stop = new AbortController();
  const steps: ImportProgress[] = [];
  const onProgress = (step: ImportProgress) => {
    steps.push(step);
    if (step.phase === "importing" && step.done > 1) stop.abort();
  };
  await expect(importInto(ann, linesOf(operations), { signal: stop.signal, onProgress })).rejects.toThrow(
    /aborted/,
  );
  expect(steps.at(-1)).toEqual({ phase: "importing", done: 501, total: 512 });

  expect(await importInto(ann, linesOf(operations))).toEqual({
    added: 11,
    present: 501,
    leftOut: 0,
    shared: 511,
  });
  expect(await importInto(ann, linesOf([relate("me", "org:a", "New"), ...operations]))).toMatchObject({
    added: 1,
  });

  const [corrected] = (await ann.edges({ limit: 1 })).items;
  expect((await ann.edge(corrected?.id ?? ""))?.sources).toMatchObject([{ text: "The script's words" }]);
  expect(await viewOf(bob, { cue: "Fact" })).toBe("");
  expect(await sleepOn(ann, [])).toEqual({ kind: "nothing-new" });
  expect(await importInto(ann, await exportOf(ann))).toMatchObject({ added: 0, present: 517 });
});

test("the Markdown export sorts facts by their standing, and stored text can't become markup in it", async () => {
  const firm = await openFirm();
  await live(firm);
  await add(firm.ann, relate("me", "org:x", "# Title\n<img src=x> ![a](b) \u001b[2J"));
  await firm.say("- one\n```\n1. two\n===");

  const text = await exportOf(firm.ann, "markdown");

  expect(text).toMatch(
    /## Standing rules\n\n- Always quote in euros.*## Facts.*monthly.*## No longer true\n\n- Harbour pays weekly/s,
  );
  expect(text).toContain("- \\# Title \\<img src=x\\> !\\[a\\](b) \\[2J `");
  expect(text).toContain("> \\- one  \n> \\`\\`\\`  \n> 1\\. two  \n> \\===");
  expect(text).toContain("> Write first, then ring.");
});
