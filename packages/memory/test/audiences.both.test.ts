import type { Memory } from "@retinue/memory";
import { expect, test } from "vitest";
import { add, openFirm, relate, textsOf } from "./firm.ts";

const everyone = { audience: "organisation" };
const sales = { audience: "group:sales" };

/** All that a viewer can get at by any door. */
async function found(memory: Memory, cue: string, lead?: string): Promise<string> {
  const views = [
    await memory.view({ cue }),
    await memory.view({ cue, shown: [] }),
    await memory.recall({ query: cue, lead }),
  ];

  return views.map(({ text }) => text).join("\n");
}

test("a group's edge needs no path, and reaches no one outside the group", async () => {
  const { ann, bob, cy } = await openFirm();
  await add(cy, relate("me", "doc:v3", "I drafted the contract"));
  const id = await add(ann, relate("doc:v3", "team:legal", "The contract is stuck", sales));

  expect(textsOf(await bob.view({}))).toEqual(["The contract is stuck"]);
  expect(await found(cy, "contract stuck", id)).not.toContain("stuck");
  expect(await cy.edge(id)).toBeUndefined();
  await expect(cy.apply([{ op: "invalidate", edge: id }])).rejects.toMatchObject({ code: "not-found" });
});

test("the organisation's edge needs a path, which no cue or lead can supply", async () => {
  const { ann, bob, gus } = await openFirm();
  await ann.apply([
    { op: "passage", ref: "passage:1", text: "Harbour was late again", ...everyone },
    relate("org:harbour", "memory:debt", "Harbour pays late", { sources: ["passage:1"], ...everyone }),
    relate("org:harbour", "memory:rule", "Chase Harbour when late", { standing: true, ...everyone }),
  ]);
  expect(await found(bob, "Harbour late", "org:harbour")).toBe("\n\n");

  for (const person of [bob, gus]) await add(person, relate("me", "org:harbour", "I visit them"));

  expect(textsOf(await bob.recall({ query: "late" }))).toEqual(
    expect.arrayContaining(["Harbour pays late", "Harbour was late again"]),
  );
  expect(textsOf(await bob.view({ shown: [] }))).toEqual(["Chase Harbour when late"]);
  expect(await found(gus, "Harbour late", "org:harbour")).not.toContain("late");
});

test("a walk reaches a hub, and neither passes it nor goes against a one-way edge", async () => {
  const { ann, bob } = await openFirm();
  await ann.apply(
    [
      { op: "node", ref: "org:firm", name: "The firm", hub: true, ...everyone },
      relate("person:bob", "org:firm", "Bob works here", everyone),
      relate("org:firm", "memory:a", "The firm hides alpha", everyone),
      relate("person:fan", "person:bob", "A fan hides beta", { oneWay: true, ...everyone }),
      relate("person:bob", "person:star", "Bob knows of a star", { oneWay: true, ...everyone }),
    ],
    { administrator: true },
  );

  expect(textsOf(await bob.view({})).sort()).toEqual(["Bob knows of a star", "Bob works here"]);
  expect(await found(bob, "The firm hides alpha, a fan beta", "org:firm")).not.toContain("hides");
  expect(await found(ann, "alpha")).toContain("The firm hides alpha");
});

test("a cue finds a colleague's edge behind a crowded node", async () => {
  const { ann, bob } = await openFirm();
  const crowd = Array.from({ length: 300 }, (_, n) =>
    relate("org:port", `ship:${n}`, `Ship ${n} docks`, everyone),
  );
  await add(bob, relate("me", "org:port", "I use the port"));
  await ann.apply([
    relate("org:port", "ship:x", "An old one docks", everyone),
    relate("ship:x", "memory:cargo", "It carries saffron", everyone),
    ...crowd,
  ]);

  expect((await bob.view({ cue: "saffron" })).items[0]?.text).toBe("It carries saffron");
});

test("others see a shared edge, and not its private source", async () => {
  const { ann, bob, say } = await openFirm();
  const source = await say("Between us, they are nearly bankrupt");
  const id = await add(
    ann,
    relate("org:harbour", "memory:terms", "Harbour must prepay", { sources: [source], ...sales }),
  );

  expect((await bob.view({})).items).toMatchObject([{ id, sources: [] }]);
  expect((await bob.edge(id))?.sources).toEqual([]);
  expect(await found(bob, "prepay bankrupt")).not.toMatch(/bankrupt|passage:/);
});

test("a colleague's edge names them as the viewer knows them", async () => {
  const { ann, bob, gus } = await openFirm();
  const id = await add(ann, relate("org:harbour", "memory:terms", "Harbour must prepay", sales));
  const line = (name: string) => `- [${id}] (shared by ${name}) Harbour must prepay`;

  await add(ann, { op: "node", ref: "me", name: "Ann (Sales)\nLee", ...everyone });
  await add(ann, { op: "node", ref: "me", name: "Her own nickname" });
  expect((await bob.view({})).text).toContain(line("Ann Sales Lee"));

  await add(bob, { op: "node", ref: "person:ann", name: "Annie" });
  expect((await bob.recall({ query: "prepay" })).text).toContain(line("Annie"));
  expect((await gus.view({})).text).toContain(line("ann"));
  expect((await ann.view({})).text).not.toContain("shared by");
});

test("a private correction, and any by a guest, changes nothing for anyone else", async () => {
  const { ann, bob, gus } = await openFirm();
  const id = await add(ann, relate("org:harbour", "place:14", "At Dock 14", sales));

  await add(bob, relate("org:harbour", "place:15", "At Dock 15", { supersedes: [id] }));
  await add(gus, { op: "invalidate", edge: id });

  expect(textsOf(await bob.view({}))).toEqual(["At Dock 15"]);
  expect(textsOf(await gus.view({}))).toEqual([]);
  expect(textsOf(await ann.view({}))).toEqual(["At Dock 14"]);
  expect((await ann.edge(id))?.retirements).toEqual([]);
});

test("a member retires an edge for its whole audience, under their own name", async () => {
  const { ann, bob } = await openFirm();
  const id = await add(ann, relate("org:harbour", "place:14", "At Dock 14", sales));

  await add(bob, { op: "invalidate", edge: id, why: "They left" });

  expect(textsOf(await ann.view({}))).toEqual([]);
  expect((await ann.edge(id))?.retirements).toMatchObject([{ author: "person:bob", why: "They left" }]);
});
