import type { Operation } from "@retinue/memory";
import { expect, test } from "vitest";
import { add, openFirm, relate, textsOf } from "./firm.ts";

const sales = { audience: "group:sales" };
const prepay = relate("org:harbour", "memory:terms", "Harbour must prepay");

const share = (edge: string, audience = "group:sales"): Operation => ({ op: "share", edge, audience });

test("a shared edge keeps its id, is found by every door, and brings only its open sources", async () => {
  const { ann, bob, cy, say } = await openFirm();
  const secret = await say("Between us, they are nearly bankrupt");
  const open = await say("Ask them for the money first", sales);
  const id = await add(ann, { ...prepay, sources: [secret, open] });

  expect(await ann.apply([share(id)])).toEqual([{ id }]);

  expect((await bob.view({})).items).toMatchObject([{ id, sources: [open] }]);
  expect((await bob.view({ cue: "prepay", shown: [] })).items).toMatchObject([{ id }]);
  expect(JSON.stringify([await bob.recall({ query: "prepay bankrupt" }), await bob.edge(id)])).not.toContain(
    "bankrupt",
  );
  expect((await ann.view({})).items).toMatchObject([{ id, sources: [secret, open] }]);
  expect(await cy.edge(id)).toBeUndefined();
});

test("an edge was known to its new audience only from the share on", async () => {
  const { ann, bob, cy, clock } = await openFirm();
  const id = await add(ann, relate("person:cy", "org:harbour", "Cy may visit", sales));
  const before = clock.now();
  clock.advance(1_000);
  await add(ann, share(id, "organisation"));

  const { recordedAt, ...history } = (await cy.edge(id)) ?? {};
  expect(recordedAt?.getTime()).toBeGreaterThan(before.getTime());
  expect(history).toMatchObject({ shares: [{ author: "person:ann", audience: "organisation", recordedAt }] });
  expect(JSON.stringify(history)).not.toContain("sales");

  expect(textsOf(await cy.view({ knownAt: before }))).toEqual([]);
  expect(textsOf(await cy.view({ knownAt: recordedAt }))).toEqual(["Cy may visit"]);
  expect(textsOf(await cy.view({ asOf: before }))).toEqual(["Cy may visit"]);
  expect(textsOf(await bob.view({ knownAt: before }))).toEqual(["Cy may visit"]);
  expect((await bob.edge(id))?.audience).toBe("organisation");
});

test("sharing again adds nothing", async () => {
  const { ann } = await openFirm();
  const id = await add(ann, prepay);
  const batch = [share(id), share(id, "organisation"), share(id)];

  await Promise.all([ann.apply(batch), ann.apply(batch)]);

  expect((await ann.edge(id))?.shares).toMatchObject([sales, { audience: "organisation" }]);
});

test("a share that is refused changes nothing, and the error names the cause", async () => {
  const { ann, bob, gus } = await openFirm();
  const id = await add(ann, prepay);
  const old = await add(ann, relate("org:harbour", "place:14", "At Dock 14"));
  const bobs = await add(bob, relate("org:elm", "place:2", "At Dock 2", sales));
  const hidden = await add(bob, relate("org:elm", "place:3", "At Dock 3"));

  const bad: [Operation[], string, RegExp][] = [
    [[share(id, "private")], "invalid", /must be organisation or group/],
    [[share(id, "group:legal")], "invalid", /group:legal/],
    [[share(bobs, "organisation")], "forbidden", /only its author/],
    [[share(hidden)], "not-found", /there is no edge/],
    [[{ op: "invalidate", edge: old }, share(old)], "conflict", /no longer holds/],
    [[{ ...prepay, supersedes: [old] }, share(old)], "conflict", /no longer holds/],
  ];

  for (const [operations, code, cause] of bad) {
    const refusal = { code, message: expect.stringMatching(cause) };
    await expect(ann.apply([share(id), ...operations])).rejects.toMatchObject(refusal);
  }

  expect(await bob.edge(id)).toBeUndefined();
  await expect(gus.apply([share(await add(gus, prepay), "organisation")])).rejects.toMatchObject({
    code: "forbidden",
  });
});

test("invalidating a shared edge retires it for every audience, and is told once", async () => {
  const { ann, bob, cy } = await openFirm();
  const id = await add(ann, relate("person:cy", "org:harbour", "Cy may visit"));

  await ann.apply([share(id), share(id, "organisation"), { op: "invalidate", edge: id }]);

  for (const memory of [ann, bob, cy]) {
    expect(textsOf(await memory.view({}))).toEqual([]);
    expect((await memory.edge(id))?.retirements).toHaveLength(1);
  }
});

test("a private correction, once shared, corrects for the group and hides the versions between", async () => {
  const { ann, bob, clock } = await openFirm();
  const first = await add(bob, relate("org:harbour", "place:14", "At Dock 14", sales));
  const guess = await add(ann, relate("org:harbour", "place:15", "At Dock 15", { supersedes: [first] }));
  const last = await add(ann, relate("org:harbour", "place:16", "At Dock 16", { supersedes: [guess] }));
  const before = clock.now();
  clock.advance(1_000);

  await add(ann, share(last));

  expect(textsOf(await bob.view({}))).toEqual(["At Dock 16"]);
  expect(textsOf(await bob.view({ knownAt: before }))).toEqual(["At Dock 14"]);
  expect((await bob.edge(last))?.supersedes).toEqual([{ id: first, text: "At Dock 14" }]);
  expect((await bob.edge(first))?.retirements).toMatchObject([{ successor: { id: last } }]);
});

test("an older fact that arrives late goes into the history for all who share the newer one", async () => {
  const { ann, bob } = await openFirm();
  const newer = await add(ann, relate("org:harbour", "place:15", "At Dock 15", { validFrom: "2023-01-01" }));
  const late = { validFrom: "2020-01-01", supersedes: [newer], ...sales };

  await ann.apply([share(newer), relate("org:harbour", "place:14", "At Dock 14", late)]);

  expect(textsOf(await bob.view({}))).toEqual(["At Dock 15"]);
});
