import type { RuntimeOperation } from "@retinue/memory";
import { expect, test } from "vitest";
import { CHAT, openFirm } from "./firm.ts";
import { sleeperFor } from "./sleeper.ts";

test("a passage that commits after a later one was slept on is still read", async () => {
  const { store, ann, say } = await openFirm();
  const { sleep, lastPrompt } = await sleeperFor(ann);

  await store.db.transaction(async (tx) => {
    await ann.record(tx, [
      { op: "passage", ref: "passage:late", in: CHAT, origin: "person", text: "Begun first" },
    ]);
    await say("Committed first");
    await sleep([]);
  });

  expect(await sleep([])).toMatchObject({ kind: "applied" });
  expect(lastPrompt().match(/\w+ first/g)).toEqual(["Begun first"]);
});

test("a conversation never waits for another that is recording the same file", async () => {
  const { store, ann } = await openFirm();
  const wrote = (task: string): RuntimeOperation[] => [
    { op: "node", ref: "file:quote", name: "quote.csv" },
    { op: "passage", ref: `passage:${task}`, in: CHAT, origin: "agent", text: "Wrote the quote" },
    { op: "relate", from: task, kind: "wrote", to: "file:quote", text: "Wrote quote.csv" },
  ];

  await store.db.transaction(async (first) => {
    await ann.record(first, wrote("task:a"));
    await store.db.transaction((second) => ann.record(second, wrote("task:b")));
  });

  expect((await ann.view({})).items).toHaveLength(2);
});
