import { estimateTokens } from "@retinue/models";
import { expect, test } from "vitest";
import { add, openFirm, relate, textsOf } from "./firm.ts";

test("a passage comes with its neighbours, in the order they were said", async () => {
  const { ann, say } = await openFirm();
  const lines = [
    "One",
    "Two",
    "Three",
    "Which vendor did you pick?",
    "The second, for its warranty",
    "Six",
    "Seven",
  ];
  for (const line of lines) await say(line);
  await say("Elsewhere", { in: "session:other" });

  expect(textsOf(await ann.recall({ query: "vendor" }))).toEqual(lines.slice(1, 6));
});

test("an edge leads to the words that it came from", async () => {
  const { ann, say } = await openFirm();
  const source = await say("Once a month suits us.");
  await add(
    ann,
    relate("org:harbour", "memory:terms", "Harbour prefers slow settlement", { sources: [source] }),
  );

  expect((await ann.recall({ query: "settlement" })).items).toMatchObject([
    { text: "Harbour prefers slow settlement", sources: [source] },
    { id: source, text: "Once a month suits us." },
  ]);
});

test("search works without spaces and without accents", async () => {
  const { ann, say } = await openFirm();
  const texts = {
    结算: "客户希望每月结算一次",
    ลูกค้า: "ลูกค้าต้องการจ่ายรายเดือน",
    "jose muller": "José Müller called",
  };
  for (const [query, text] of Object.entries(texts)) await say(text, { in: `session:${query}` });

  for (const [query, text] of Object.entries(texts))
    expect(textsOf(await ann.recall({ query }))).toEqual([text]);
});

test("of a megabyte, the part that matches is shown", async () => {
  const { ann, say } = await openFirm();
  const filler = "Row\n".repeat(125_000);
  await say(`${filler}The gate code is Marigold.\n${filler}`);

  const { text } = await ann.recall({ query: "gate code", budget: 300 });

  expect(text).toContain("The gate code is Marigold.");
  expect(estimateTokens(text)).toBeLessThanOrEqual(300);
});

test("recall looks four steps out from a lead, given by ref, name or id", async () => {
  const { ann } = await openFirm();
  const chain = [0, 1, 2, 3, 4, 5].map((n) => relate(`stop:s${n}`, `stop:s${n + 1}`, `Leg ${n}`));
  const [first] = await ann.apply([...chain, { op: "node", ref: "stop:s0", name: "Depot" }]);

  for (const lead of ["stop:s0", "Depot"]) {
    expect(textsOf(await ann.recall({ query: "", lead }))).toEqual(["Leg 0", "Leg 1", "Leg 2", "Leg 3"]);
  }
  expect(textsOf(await ann.recall({ query: "", lead: first?.id }))).toContain("Leg 3");
  expect(await ann.recall({ query: "", lead: "stop:none" })).toEqual({ text: "", items: [] });
});

test("in a tight budget an edge stands in for its passage, and with room to spare both are shown", async () => {
  const { ann, say } = await openFirm();
  const ports = Array.from({ length: 12 }, (_, n) => `Port ${n}`);
  for (const port of ports) {
    const source = await say(`We ship from ${port}. ${"It is a long story. ".repeat(10)}`, {
      in: `session:${port}`,
    });
    await add(ann, relate("me", `memory:${port}`, `I ship from ${port}`, { sources: [source] }));
  }

  const tight = textsOf(await ann.recall({ query: "ship", budget: 600 }));

  expect(tight).toEqual(expect.arrayContaining(ports.map((port) => `I ship from ${port}`)));
  expect(tight.filter((text) => text.startsWith("We ship")).length).toBeGreaterThanOrEqual(3);
  expect(textsOf(await ann.recall({ query: "ship" }))).toHaveLength(2 * ports.length);
});

test("an answer's neighbour brings the edge learned from it, unless that is retired or out of reach", async () => {
  const { ann, bob } = await openFirm();
  const said = { op: "passage", in: "session:sales", audience: "group:sales" } as const;
  const sources = ["passage:2"];
  const results = await ann.apply([
    { ...said, ref: "passage:1", text: "Which vendor?" },
    { ...said, ref: "passage:2", text: "The second" },
    relate("org:birch", "memory:a", "Birch was chosen", { sources }),
    relate("org:cedar", "memory:b", "Cedar came last", { sources, audience: "organisation" }),
    relate("org:alder", "memory:c", "Alder was chosen", { sources }),
  ]);
  await ann.apply([{ op: "invalidate", edge: results.at(-1)?.id ?? "" }]);

  expect(textsOf(await ann.recall({ query: "vendor" }))).toEqual([
    "Birch was chosen",
    "Which vendor?",
    "The second",
  ]);
  expect(textsOf(await bob.recall({ query: "vendor" }))).toEqual(["Which vendor?", "The second"]);
});

test("a question that names a speaker prefers what they said to what was said to them", async () => {
  const { ann, say } = await openFirm();
  await say("The budget looks far too small for a launch this spring", { speaker: "Bob", in: "session:a" });
  await say("Bob, the budget?", { speaker: "Cy", in: "session:b" });

  expect(textsOf(await ann.recall({ query: "Bob on the budget", budget: 55 }))).toEqual([
    "The budget looks far too small for a launch this spring",
  ]);
});

test("a question finds the irregular forms of its words", async () => {
  const { ann, say } = await openFirm();
  await say("They bought two pallets");

  expect(textsOf(await ann.recall({ query: "What did they buy?" }))).toEqual(["They bought two pallets"]);
});

test("the best edge is shortened, not dropped, when it is longer than the budget", async () => {
  const { ann } = await openFirm();
  await add(ann, relate("org:a", "memory:a", `Customs tariff. ${"Customs tariff notes. ".repeat(150)}`));
  await add(ann, relate("org:b", "memory:b", "Birch has a tariff"));

  const { items } = await ann.recall({ query: "customs tariff", budget: 300 });

  expect(items[0]).toMatchObject({ clarity: "gist", text: expect.stringContaining("Customs tariff.") });
});

test("the words of the best answer find the rest, unless feedback is off or that answer is out of reach", async () => {
  const { ann, bob, say } = await openFirm();
  await say("Our carrier is Nordline", { in: "session:a" });
  await say("Nordline raised its rates", { in: "session:b" });
  await bob.apply([relate("org:x", "memory:x", "The forwarder is Nordline", { audience: "organisation" })]);

  expect(textsOf(await ann.recall({ query: "carrier" }))).toContain("Nordline raised its rates");
  expect(textsOf(await ann.recall({ query: "carrier", feedback: false }))).toEqual([
    "Our carrier is Nordline",
  ]);
  expect(textsOf(await ann.recall({ query: "forwarder" }))).toEqual([]);
});

test("a day is given once for its passages, and a ref once for the facts that name it", async () => {
  const { ann, say } = await openFirm();
  await say("Tariffs fell", { at: "2026-03-09T09:00:00Z" });
  await say("Tariffs rose", { at: "2026-03-02T09:00:00Z" });
  await say("Tariffs rose again", { at: "2026-03-02T10:00:00Z" });
  await ann.apply([
    ...[1, 2, 3, 4, 5].map((n) => relate("org:birch", `memory:${n}`, `Birch tariff ${n}`)),
    relate("org:birch", "memory:6", "They have long said that they will not pay a tariff"),
  ]);

  const { text } = await ann.recall({ query: "tariff" });

  expect(text).toMatch(/\] Birch tariff \d\n/);
  expect(text).toContain("will not pay a tariff (org:birch)");
  expect(text.slice(text.indexOf("2026-03-02:")).split("\n")).toEqual([
    "2026-03-02:",
    "- [passage:chat/2] Ann",
    "> Tariffs rose",
    "- [passage:chat/3] Ann",
    "> Tariffs rose again",
    "2026-03-09:",
    "- [passage:chat/1] Ann",
    "> Tariffs fell",
  ]);
});
