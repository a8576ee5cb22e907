import { createOntology, type EdgePage } from "@retinue/memory";
import { expect, test } from "vitest";
import { add, DAY, openFirm, relate } from "./firm.ts";

const textsIn = ({ items }: EdgePage) => items.map(({ text }) => text);

test("a person's own edges are listed whole, in pages both ways, and nobody else's", async () => {
  const { ann, bob, store, clock } = await openFirm();
  const old = await add(ann, relate("me", "org:harbour", "One"));
  const bobs = await add(bob, relate("me", "org:harbour", "Bob's", { audience: "group:sales" }));
  const two = await add(ann, relate("org:elm", "org:harbour-ltd", "Two", { audience: "group:sales" }));
  await add(ann, relate("me", "org:elm", "Three", { supersedes: [old] }));
  await add(ann, relate("me", "org:harbour", "Four"));
  await add(ann, { op: "merge", ref: "org:harbour-ltd", into: "org:harbour" });

  const first = await ann.edges({ limit: 2 });
  expect([textsIn(first), first.next]).toEqual([["Two", "Three"], first.items[1]?.id]);
  expect(await ann.edges({ limit: 2, after: first.next ?? "" })).toMatchObject({
    items: [{ text: "Four" }],
    next: null,
  });
  expect(textsIn(await ann.edges({ limit: 2, latest: true }))).toEqual(["Three", "Four"]);
  expect((await ann.edges({ before: two, retired: true })).items).toMatchObject([
    { text: "One", holds: false },
  ]);
  expect(textsIn(await ann.edges({ node: "org:harbour" }))).toEqual(["Two", "Four"]);

  await expect(ann.edges({ after: bobs })).rejects.toThrow(`you have no edge "${bobs}"`);
  await expect(ann.edges({ asOf: new Date("soon") })).rejects.toThrow("edges: asOf is not a date");
  expect(textsIn(await ann.edges({ group: "group:sales" }))).toEqual(["Two"]);
  expect(textsIn(await ann.edges({ group: "group:sa\0les" }))).toEqual([]);

  const then = clock.now();
  await clock.advance(DAY);
  await ann.apply([
    { op: "share", edge: two, audience: "organisation" },
    { op: "supersede", edge: two, text: "Five", audience: "group:sales" },
  ]);

  const outOfSales = createOntology({ store }).as({ agent: "agent:ann", person: "person:ann" });
  expect(textsIn(await outOfSales.edges())).toEqual(["Three", "Four", "Five"]);
  expect(textsIn(await outOfSales.edges({ asOf: then }))).toEqual(["Two", "Three", "Four"]);
  expect((await outOfSales.edges({ knownAt: then })).items[0]).toMatchObject({
    text: "Two",
    audiences: ["group:sales"],
  });
});
