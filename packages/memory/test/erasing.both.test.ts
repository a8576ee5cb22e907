import { expect, test } from "vitest";
import { tablesHolding } from "../../../tests/support/traces.ts";
import { add, CHAT, openFirm, relate, textsOf } from "./firm.ts";
import { fact, sleeperFor } from "./sleeper.ts";

test("an erased passage takes what was made from it, and leaves what only gained it as a source", async () => {
  const { ann, say, store, clock } = await openFirm();
  const sleeper = await sleeperFor(ann);
  const answer = (summary: string, ...operations: object[]) => JSON.stringify({ summary, operations });

  const first = await say("Harbour pays monthly");
  await sleeper.sleep(answer("Ann sells tea.", fact("Harbour pays monthly", first)));

  clock.advance(1_000);
  const secret = await say(
    "Harbour pays monthly. Their buyer Quillon has gout, and his locker code is 88417.",
  );
  await say("What else is new?");
  await say("The code was 88417, by the way.", { origin: "agent" });
  await say("The weather is mild.", { origin: "agent" });
  await sleeper.sleep(
    answer(
      "Ann's buyer limps.",
      fact("Harbour pays monthly", secret),
      fact("Quillon has gout", secret, { from: "person:quillon", to: "memory:gout" }),
      { op: "node", ref: "person:quillon", name: "Quillon" },
      { op: "node", ref: "memory:limp", name: "A name with no edge" },
    ),
  );
  const words = "quillon|gout|88417|limp";
  expect(await tablesHolding(store.db, words)).toHaveLength(6);

  const preview = await ann.erasure({ op: "erase", passage: secret });
  expect(preview).toMatchObject({ edges: [{ text: "Quillon has gout" }], passages: 2, summaries: 1 });
  expect(await tablesHolding(store.db, words)).toHaveLength(6);

  await ann.apply([{ op: "erase", passage: secret }]);

  expect(await tablesHolding(store.db, words)).toEqual([]);
  expect((await ann.view({})).items).toMatchObject([{ text: "Harbour pays monthly", sources: [first] }]);
  expect((await ann.recall({ query: "weather" })).text).toContain("The weather is mild.");
  expect(await ann.lastSummary(CHAT)).toBe("Ann sells tea.");
});

test("an erased edge goes for everyone and at every time, and what it corrected stays retired", async () => {
  const { ann, bob, say, clock } = await openFirm();
  const sales = { audience: "group:sales" };
  const old = await add(ann, relate("org:harbour", "place:dock", "Harbour is at Dock 3", sales));
  const sources = [await say("They moved to Zeebrugge")];
  const moved = await add(ann, {
    op: "supersede",
    edge: old,
    text: "Harbour is in Zeebrugge",
    sources,
    ...sales,
  });
  await add(bob, { op: "confirm", edge: moved });
  await bob.recall({ query: "Zeebrugge" });
  const before = clock.now();

  await expect(add(bob, { op: "erase", edge: moved })).rejects.toMatchObject({ code: "forbidden" });
  await ann.apply([{ op: "erase", edge: moved, keepSources: true }], { id: "once" });
  await ann.apply([{ op: "erase", edge: moved, keepSources: true }], { id: "once" });

  expect(textsOf(await bob.view({ knownAt: before }))).toEqual([]);
  expect(await bob.edge(moved)).toBeUndefined();
  expect(await bob.edge(old)).toMatchObject({ retirements: [{ kind: "invalidated" }] });
  expect(await bob.lost([old, moved])).toEqual([moved]);
  expect(textsOf(await ann.recall({ query: "Zeebrugge" }))).toEqual(["They moved to Zeebrugge"]);
});

test("an erasure that names nothing of the caller's is refused, with the rest of its batch", async () => {
  const { ann, bob, say } = await openFirm();
  const passage = await say("Only mine");
  const edge = await add(ann, relate("me", "memory:mine", "Only mine"));

  for (const target of [{ passage }, { edge }, { in: CHAT }]) {
    await expect(bob.apply([relate("me", "a:b", "Kept?"), { op: "erase", ...target }])).rejects.toMatchObject(
      {
        code: "not-found",
        message: expect.stringContaining("operations[1] (erase)"),
      },
    );
  }
  await expect(ann.apply([{ op: "erase" }])).rejects.toThrow("exactly one of");
  await expect(ann.apply([{ op: "erase", edge, passage }])).rejects.toThrow("exactly one of");

  expect(textsOf(await bob.view({}))).toEqual([]);
  expect(textsOf(await ann.view({}))).toEqual(["Only mine"]);
});

test("a reset keeps what was shared, unless it is asked to take that too", async () => {
  const { ann, bob, say, store } = await openFirm();
  const sources = [await say("Between us, the zinc is dodgy")];
  await ann.apply(
    [
      { op: "node", ref: "org:dodgy", name: "Dodgy Ltd" },
      relate("me", "org:dodgy", "Something dodgy"),
      relate("me", "org:harbour", "Harbour buys zinc", { sources, audience: "group:sales" }),
    ],
    { id: "import" },
  );

  await add(ann, { op: "erase", everything: "private" });
  expect(await tablesHolding(store.db, "dodg")).toEqual([]);
  expect(textsOf(await bob.view({}))).toEqual(["Harbour buys zinc"]);

  await add(ann, { op: "erase", everything: "all" });
  expect(await tablesHolding(store.db, "person:ann")).toEqual(["memory_erasures"]);
});

test.each(["passage", "in", "edge"] as const)(
  "a reset in the same batch spares nothing that came of a target given as `%s`",
  async (kind) => {
    const { ann, bob, say, store, clock } = await openFirm();
    const sales = { audience: "group:sales" };
    const elsewhere = await say("Between us, the zinc is dodgy", { in: "session:other" });
    await add(ann, relate("me", "org:harbour", "Harbour buys zinc", { sources: [elsewhere], ...sales }));
    const address = "buyers@group:sales";
    await ann.notes.write({ address, text: "There are three." });
    const over = (await ann.notes.read(address))?.version;

    clock.advance(1_000);
    const passage = await say("Quillon has gout");
    const edge = await add(ann, relate("me", "person:quillon", "Quillon is ill", { sources: [passage] }));
    await add(ann, relate("me", "memory:limp", "The buyer limps", { sources: [passage], ...sales }));
    await store.db.transaction((tx) =>
      ann.notes
        .byAgent(tx, { sources: [passage], seen: [], isAskedFor: () => true })
        .write({ address, over, text: "One of them limps." }),
    );
    await say("So Quillon has gout.", { origin: "agent", in: "session:other", ...sales });

    const target = { passage: { passage }, in: { in: CHAT }, edge: { edge } }[kind];
    await ann.apply([
      { op: "erase", everything: "private" },
      { op: "erase", ...target },
    ]);

    expect(textsOf(await bob.view({}))).toEqual(["Harbour buys zinc"]);
    expect(await bob.notes.read(address)).toMatchObject({ text: "There are three." });
    expect(await tablesHolding(store.db, "quillon|gout|limp|dodgy")).toEqual([]);
  },
);

test("a sleep that read a passage before it was erased writes nothing", async () => {
  const { ann, say, store } = await openFirm();
  const secret = await say("Quillon has gout");

  const outcome = await ann.sleep({
    conversation: CHAT,
    budget: 5_000,
    timezone: "UTC",
    async ask() {
      await add(ann, { op: "erase", passage: secret });
      return JSON.stringify({ summary: "Quillon has gout.", operations: [fact("Quillon has gout", secret)] });
    },
  });

  expect(outcome).toEqual({ kind: "overtaken" });
  expect(await tablesHolding(store.db, "quillon")).toEqual([]);
});

test("a colleague's passage is not taken for one's own of the same ref", async () => {
  const { ann, bob } = await openFirm();
  const passage = { op: "passage", ref: "passage:call/7", text: `Zinc${"!".repeat(200_000)}x` } as const;
  await add(ann, { ...passage, audience: "group:sales" });
  await add(bob, { ...passage, text: "Zinc, as Bob heard it" });
  const shown = (await bob.recall({ query: "zinc" })).items.map(({ id }) => id);

  await add(ann, { op: "erase", passage: passage.ref });

  expect(shown).toContain(passage.ref);
  expect(await bob.lost(shown)).toEqual(["passage:call/7 by person:ann"]);
});
