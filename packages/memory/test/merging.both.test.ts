import { expect, test } from "vitest";
import { add, openFirm, relate, textsOf } from "./firm.ts";

const everyone = { audience: "organisation" };

test("merged refs are one thing for the merge's audience alone, until they are unmerged", async () => {
  const { ann, bob, cy, clock } = await openFirm();
  const STRIKE = "The carrier is on strike";
  await add(cy, relate("org:hi-ltd", "memory:strike", STRIKE, everyone));
  for (const memory of [ann, bob]) await add(memory, relate("me", "org:harbour", "Harbour is a customer"));
  const merge = { op: "merge", ref: "org:hi-ltd", into: "org:harbour" } as const;

  await add(ann, merge);
  expect((await ann.view({ cue: "Harbour" })).text).toContain(`${STRIKE} (org:harbour`);
  expect(textsOf(await bob.view({ cue: "Harbour" }))).not.toContain(STRIKE);

  await add(ann, { ...merge, audience: "group:sales" });
  const merged = await bob.view({ cue: "Harbour" });
  expect(await bob.edge(merged.items.find(({ text }) => text === STRIKE)?.id ?? "")).toMatchObject({
    from: "org:hi-ltd",
  });

  const knownAt = clock.now();
  clock.advance(1_000);
  await add(bob, { op: "unmerge", ref: "org:hi-ltd" });
  expect(textsOf(await ann.view({ cue: "Harbour" }))).not.toContain(STRIKE);
  expect(textsOf(await ann.view({ cue: "Harbour", knownAt }))).toContain(STRIKE);

  await add(bob, { op: "unmerge", ref: "org:hi-ltd" });
  await add(cy, relate("me", "org:hidden", "Cy's own"));
  for (const ref of ["org:harbuor", "org:hidden"]) {
    const refusal = { code: "not-found", message: expect.stringContaining(`no fact or name for "${ref}"`) };

    for (const slip of [{ ...merge, ref }, { ...merge, into: ref }, { op: "unmerge", ref } as const]) {
      await expect(add(ann, slip)).rejects.toMatchObject(refusal);
    }
  }
});

test("no merge lets a walk pass a hub, and one that can't hold is refused with its cause", async () => {
  const { ann, cy } = await openFirm();
  await add(cy, relate("org:desk", "org:other", "Beyond the hub", everyone));
  await ann.apply([relate("me", "org:alias", "Mine"), { op: "merge", ref: "org:desk", into: "me" }]);
  await cy.apply([{ op: "node", ref: "org:desk", hub: true }], { administrator: true });
  await add(cy, { op: "node", ref: "person:ann", name: "Ann" });
  await add(cy, { op: "merge", ref: "person:ann", into: "org:desk", ...everyone });
  await add(ann, { op: "merge", ref: "org:alias", into: "org:desk" });

  expect(textsOf(await ann.view({}))).toEqual(["Mine"]);

  const chain = Array.from(
    { length: 2_000 },
    (_, n) => ({ op: "merge", ref: `n:${n}`, into: `n:${n + 1}` }) as const,
  );
  const names = chain.map(({ into }) => ({ op: "node", ref: into, name: "Alias" }) as const);
  await ann.apply([relate("me", "n:0", "At the far end"), ...names, ...chain]);
  expect((await ann.view({})).text).toContain("At the far end (n:2000");

  const refused = (ref: string, into: string) => expect(add(ann, { op: "merge", ref, into })).rejects;
  await refused("org:desk", "org:x").toThrow("is a hub");
  await refused("me", "org:x").toThrow("is you");
  await refused("org:x", "org:x").toThrow("into itself");
  await refused("org:alias", "org:x").toThrow("unmerge it first");
  await expect(
    ann.apply([
      relate("a:1", "a:2", "Twins"),
      { op: "merge", ref: "a:1", into: "a:2" },
      { op: "merge", ref: "a:2", into: "a:1" },
    ]),
  ).rejects.toThrow("operations[2] (merge)");
});

test("a correction keeps the ends and settings of what it supersedes, and can't fork the history", async () => {
  const { ann } = await openFirm();
  const old = await add(
    ann,
    relate("me", "org:harbour", "Quote in pounds", { standing: true, importance: 0.9 }),
  );
  const id = await add(ann, { op: "supersede", edge: old, text: "Quote in euros" });

  expect(await ann.edge(id)).toMatchObject({
    ...{ to: "org:harbour", standing: true, importance: 0.9 },
    supersedes: [{ id: old }],
  });
  await expect(add(ann, { op: "supersede", edge: old, text: "In yen" })).rejects.toThrow("no longer holds");
});
