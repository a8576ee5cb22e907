import { expect, test } from "vitest";
import { add, DAY, openFirm, relate, textsOf } from "./firm.ts";

const sales = { audience: "group:sales" };

test("a confirmation lifts an old edge for whoever confirmed it, and for nobody else", async () => {
  const { ann, bob, clock } = await openFirm();
  const id = await add(ann, relate("org:port", "ship:old", "The old ship docks", sales));
  clock.advance(30 * DAY);
  await ann.apply(
    Array.from({ length: 120 }, (_, n) => relate("org:port", `ship:${n}`, `Ship ${n} docks`, sales)),
  );
  clock.advance(DAY);

  await add(bob, { op: "confirm", edge: id, ...sales });

  expect(textsOf(await bob.view({}))[0]).toBe("The old ship docks");
  expect(textsOf(await ann.view({}))).not.toContain("The old ship docks");
});

test("a confirmation promotes hearsay for its own audience, from then on", async () => {
  const { ann, bob, gus, say, clock } = await openFirm();
  const sources = [await say("Harbour to open second warehouse", { origin: "outside" })];
  const edge = await add(
    ann,
    relate("org:harbour", "memory:news", "Harbour is growing", { sources, ...sales }),
  );
  const before = clock.now();
  clock.advance(1_000);

  await add(ann, { op: "confirm", edge });
  await add(gus, { op: "confirm", edge, ...sales });

  expect((await ann.view({})).text).not.toContain("hearsay");
  expect((await ann.view({ knownAt: before })).text).toContain("hearsay");
  expect(await bob.edge(edge)).toMatchObject({ origin: "outside", confidence: 0.5, confirmations: [] });

  await add(ann, { op: "confirm", edge, why: "I saw it", ...sales });

  expect(await bob.edge(edge)).toMatchObject({
    origin: "person",
    confidence: 1,
    confirmations: [{ author: "person:ann", why: "I saw it", ...sales }],
  });
});

test("hearsay can't retire what a person has confirmed", async () => {
  const { ann, store, say } = await openFirm();
  const sources = [await say("Docks 14 and 15 are let", { origin: "outside" })];
  const edge = await add(ann, relate("org:harbour", "place:14", "At Dock 14", { sources }));
  await add(ann, { op: "confirm", edge });

  const correction = store.db.transaction((tx) =>
    ann.remember(tx, { text: "At Dock 15", sources, supersedes: [edge] }),
  );

  await expect(correction).rejects.toMatchObject({ code: "forbidden" });
});

test("a resent confirmation counts once, and a retired or hidden edge can't be confirmed", async () => {
  const { ann, bob } = await openFirm();
  const edge = await add(ann, relate("me", "org:harbour", "Harbour is my customer"));
  const confirm = { op: "confirm", edge } as const;

  await Promise.all([ann.apply([confirm], { id: "1" }), ann.apply([confirm], { id: "1" })]);
  await add(ann, { op: "invalidate", edge });

  await expect(ann.apply([confirm])).rejects.toMatchObject({ code: "conflict" });
  await expect(bob.apply([confirm])).rejects.toMatchObject({ code: "not-found" });
  expect((await ann.edge(edge))?.confirmations).toMatchObject([{ audience: "private" }]);
});
