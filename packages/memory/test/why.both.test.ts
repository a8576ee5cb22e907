import type { Explanation, Walk } from "@retinue/memory";
import { expect, test } from "vitest";
import { add, DAY, type Firm, openFirm, relate } from "./firm.ts";

const everyone = { audience: "organisation", importance: 1 };

/** Bob's own edge leads to Harbour, where Ann's lead on. The last one is a step too far for him. */
async function chain({ ann, bob }: Firm): Promise<string[]> {
  const own = await add(bob, relate("me", "org:harbour", "I visit them"));
  const shared = await ann.apply([
    relate("place:dock", "org:harbour", "The dock serves them", everyone),
    relate("place:dock", "ship:gull", "The Gull moors there", everyone),
    relate("ship:gull", "memory:cargo", "It carries saffron", everyone),
  ]);

  return [own, ...shared.map(({ id }) => id)];
}

function productOf(walk: Walk | undefined): number {
  return walk ? Object.values(walk.factors).reduce((product, factor) => product * factor) : 0;
}

test("an edge is explained by its path from the viewer, and by each factor of its strength", async () => {
  const firm = await openFirm();
  const [own, dock, gull = ""] = await chain(firm);
  firm.clock.advance(10 * DAY);

  expect(await firm.bob.why(gull)).toMatchObject({
    rank: 3,
    reach: "walk",
    cue: undefined,
    ambient: {
      floor: 0,
      fading: expect.closeTo(0.5, 2),
      walk: {
        path: [
          { id: own, from: "person:bob", to: "org:harbour" },
          { id: dock, from: "org:harbour", to: "place:dock", text: "The dock serves them" },
          { id: gull, from: "place:dock", to: "ship:gull" },
        ],
        factors: {
          start: 1,
          distance: 0.25,
          fan: expect.closeTo(0.5),
          weight: expect.closeTo(Math.sqrt(0.6)),
        },
      },
    },
  });
});

test("an edge that only a cue brings is explained by its path from what the cue names", async () => {
  const firm = await openFirm();
  const [, , , cargo = ""] = await chain(firm);
  await add(firm.bob, { op: "node", ref: "place:dock", name: "Westgate" });

  const explanation = await firm.bob.why(cargo, { cue: "Westgate" });

  expect(explanation?.ambient).toMatchObject({ strength: 0, walk: undefined });
  expect(explanation?.cue?.walk?.path.map(({ from }) => from)).toEqual(["place:dock", "ship:gull"]);
});

test("the factors give each strength, and the strengths give the view's order", async () => {
  const firm = await openFirm();
  const { ann, bob, clock } = firm;
  await chain(firm);
  await add(ann, relate("doc:a", "doc:b", "A loose end", { audience: "group:sales" }));
  clock.advance(3 * DAY);
  await add(bob, relate("me", "memory:tea", "I like tea", { confidence: 0.3 }));

  const query = { cue: "Where does the Gull moor?" };
  const { items } = await bob.view(query);
  const explained: Explanation[] = [];
  for (const { id } of items)
    explained.push(...[await bob.why(id, query)].filter((found) => found !== undefined));

  for (const { ambient, cue } of explained) {
    expect(Math.max(ambient.floor, productOf(ambient.walk)) * ambient.fading).toBeCloseTo(
      ambient.strength,
      10,
    );
    if (cue?.strength) expect((cue.words + productOf(cue.walk)) * cue.fading).toBeCloseTo(cue.strength, 10);
  }

  const byStrength = explained.toSorted(
    (a, b) => (b.cue?.strength ?? 0) - (a.cue?.strength ?? 0) || b.ambient.strength - a.ambient.strength,
  );

  expect(byStrength.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(explained[0]?.cue?.words).toBeGreaterThan(0);
  expect(new Set(explained.map(({ reach }) => reach))).toEqual(new Set(["own", "group", "walk"]));
});

test("an edge that is hidden, out of reach, retired or beyond the budget is like one that doesn't exist", async () => {
  const firm = await openFirm();
  const { ann, bob, clock } = firm;
  const [, , gull = "", tooFar = ""] = await chain(firm);
  const hidden = await add(ann, relate("person:bob", "memory:late", "Bob is often late"));

  for (const id of ["none", hidden, tooFar]) expect(await bob.why(id)).toBeUndefined();
  expect(await bob.why(gull, { budget: 30 })).toBeUndefined();

  const before = clock.now();
  clock.advance(1_000);
  await add(ann, { op: "invalidate", edge: gull });

  expect(await bob.why(gull)).toBeUndefined();
  expect(await bob.why(gull, { knownAt: before })).toMatchObject({ id: gull });
});
