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
