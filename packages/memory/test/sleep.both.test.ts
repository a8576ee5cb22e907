import { estimateTokens } from "@retinue/models";
import { expect, test } from "vitest";
import { SLEEP_PROMPT } from "../src/sleep/sleep.prompt.ts";
import { CHAT, openFirm, textsOf } from "./firm.ts";
import { fact, sleeperFor } from "./sleeper.ts";

test.each(["anthropic", "openai", "compatible"])(
  "sleep turns a stretch into edges, through %s",
  async (provider) => {
    const { ann, bob, say } = await openFirm();
    const { sleep, lastPrompt, server } = await sleeperFor(ann, provider);
    const source = await say("Harbour went monthly last week", { at: "2023-05-25T03:00:00Z" });

    const outcome = await sleep([
      fact("Harbour settles monthly", source, { validFrom: "2023-05-17", audience: "organisation" }),
    ]);

    expect(outcome).toEqual({ kind: "applied", summary: "Ann sells tea.", edges: 1, more: false });
    expect(server.refusals).toEqual([]);
    expect(lastPrompt()).toContain(
      `[${source}] (the person) Ann, Wednesday 2023-05-24 (yesterday was 2023-05-23, last week 2023-05-15 to 2023-05-21)\n> Harbour went monthly`,
    );
    expect(await ann.edge((await ann.view({})).items[0]?.id ?? "")).toMatchObject({
      audience: "private",
      validFrom: new Date("2023-05-17"),
      sources: [{ ref: source }],
    });
    expect(await bob.lastSummary(CHAT)).toBeUndefined();
    expect(await sleep([])).toEqual({ kind: "nothing-new" });
  },
);

test("the instructions leave most of a small context to the conversation", () => {
  expect(estimateTokens(SLEEP_PROMPT)).toBeLessThan(1_000);
});

test("the summary rolls on, survives a stretch of greetings, and can be recalled", async () => {
  const { ann, say } = await openFirm();
  const { sleep, lastPrompt } = await sleeperFor(ann);
  await say("Hello");
  await sleep([]);
  await say("Hello again");

  await sleep('{"summary": "", "operations": []}');

  expect(lastPrompt()).toContain("> Ann sells tea.");
  expect(await ann.lastSummary(CHAT)).toBe("Ann sells tea.");
  expect(textsOf(await ann.recall({ query: "tea" }))).toEqual(["Ann sells tea."]);
  expect((await ann.view({})).items).toEqual([]);
});

test("a small model's habits are forgiven", async () => {
  const { ann, say } = await openFirm();
  const source = await say("Harbour settles monthly");
  const sloppy = {
    from: "Harbour Imports",
    why: null,
    validFrom: "last week",
    confidence: 90,
    supersedes: ["?"],
  };
  const answer = JSON.stringify({ summary: "Tea.", operations: [fact("Monthly", `[${source}]`, sloppy)] });

  const outcome = await (await sleeperFor(ann)).sleep(
    `<think>{hm}</think>Here:\n\`\`\`json\n${answer}\n\`\`\``,
  );

  expect(outcome).toMatchObject({ kind: "applied", edges: 1 });
});

test("a failure or nonsense applies nothing, however often, and the stretch is read later", async () => {
  const { ann, say } = await openFirm();
  const { sleep, run } = await sleeperFor(ann);
  const sound = fact("Harbour settles monthly", await say("Harbour settles monthly"));

  await expect(run()).rejects.toThrow("The model failed");
  for (const nonsense of [[sound, { op: "explode" }], "Sure!", "{}", '{"summary": "Cut", "operations": [{']) {
    expect(await sleep(nonsense)).toMatchObject({ kind: "unusable" });
  }

  expect([(await ann.view({})).text, await ann.lastSummary(CHAT)]).toEqual(["", undefined]);
  expect(await sleep([sound])).toMatchObject({ kind: "applied", edges: 1 });
});

test("a fact that cites nothing in the stretch is dropped, and can't jam sleep", async () => {
  const { ann, say } = await openFirm();
  const { sleep } = await sleeperFor(ann);
  const earlier = await say("Harbour settles monthly");
  await sleep([
    fact("Harbour settles monthly", earlier),
    fact("Invented", "passage:example/4", { to: "a:b" }),
  ]);
  await say("Anything else?");

  const kinds = [];
  for (let attempt = 0; attempt < 3; attempt++)
    kinds.push((await sleep([fact("Stale", earlier, { to: "a:c" })])).kind);

  expect(kinds).toEqual(["unusable", "unusable", "applied"]);
  expect(textsOf(await ann.view({}))).toEqual(["Harbour settles monthly"]);
});

test("a backlog is read in pieces within the budget, and a huge passage doesn't jam it", async () => {
  const { ann, say } = await openFirm();
  const { sleep, server } = await sleeperFor(ann);
  const refs = [await say("A long line of words.\n".repeat(50_000))];
  for (let n = 0; n < 30; n++) refs.push(await say(`Message ${n}. ${"More words here. ".repeat(20)}`));

  let outcome = await sleep([], 2_500);
  while (outcome.kind === "applied" && outcome.more) outcome = await sleep([], 2_500);

  expect(server.requests.flatMap(({ text }) => text.match(/passage:chat\/\d+/g))).toEqual(refs);
  for (const { text } of server.requests) expect(estimateTokens(text)).toBeLessThanOrEqual(2_500);
});

test("of two sleeps on one stretch only one applies, and what is said meanwhile stays unread", async () => {
  const { ann, say } = await openFirm();
  const [slow, quick] = [await sleeperFor(ann), await sleeperFor(ann)];
  const source = await say("Harbour settles monthly");

  slow.server.play(async () => {
    await quick.sleep([fact("From the quick one", source)]);
    await say("Meanwhile");

    return {
      text: JSON.stringify({
        summary: "Slow",
        operations: [fact("From the slow one", source, { to: "a:b" })],
      }),
    };
  });

  expect(await slow.run()).toEqual({ kind: "overtaken" });
  expect(textsOf(await ann.view({}))).toEqual(["From the quick one"]);
  await quick.sleep([]);
  expect(quick.lastPrompt()).toContain("Meanwhile");
});
