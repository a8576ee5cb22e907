import { createOntology, type EdgePage } from "@retinue/memory";
import { expect, test } from "vitest";
import { add, openFirm, relate } from "./firm.ts";

const textsIn = ({ items }: EdgePage) => items.map(({ text }) => text);

test("a person's own edges are listed whole, in pages both ways, and nobody else's", async () => {
  const { ann, bob, store } = await openFirm();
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

  const outOfSales = createOntology({ store }).as({ agent: "agent:ann", person: "person:ann" });
  expect((await outOfSales.edges()).items[0]).toMatchObject({ text: "Two", audiences: ["group:sales"] });
});
