import { createOntology, type Groups, type Viewer } from "@retinue/memory";
import { expect, test } from "vitest";
import { add, CHAT, DAY, openFirm, relate, textsOf } from "./firm.ts";

const ANN = { agent: "agent:ann", person: "person:ann" };

const GROUPS: Record<string, string[]> = {
  "person:ann": ["sales", "board"],
  "person:bob": ["sales"],
  "agent:sales": ["sales"],
};

const groups: Groups = {
  membership: async (_db, ref) => ({
    organisation: ref === "person:ann" || ref === "person:bob",
    groups: GROUPS[ref] ?? [],
  }),
};

test("a service agent sees only what admits both it and its reader, and keeps each reader apart", async () => {
  const ontology = createOntology({ store: (await openFirm()).store, groups });
  const ann = ontology.as(ANN);
  const sales = (person: string) => ontology.as({ agent: "agent:sales", person, service: true });
  const about = (text: string, audience?: string) => relate("me", "org:harbour", text, { audience });

  await ann.apply([
    about("Harbour, in private"),
    about("Harbour, for the board", "group:board"),
    about("Harbour, for members", "organisation"),
    about("Harbour, for sales", "group:sales"),
  ]);
  await add(sales("person:ann"), about("Harbour, as Ann told sales"));
  await add(sales("person:customer"), about("Harbour, as a customer told sales"));

  const seenBy = async (person: string) => textsOf(await sales(person).recall({ query: "Harbour" })).sort();
  expect(await seenBy("person:ann")).toEqual(["Harbour, as Ann told sales", "Harbour, for sales"]);
  expect(await seenBy("person:bob")).toEqual(["Harbour, for sales"]);
  expect(await seenBy("person:customer")).toEqual(["Harbour, as a customer told sales"]);
  await expect(add(sales("person:ann"), about("Out", "group:board"))).rejects.toThrow("not a group");
});

test("each agent can tune how far it walks, how fast it forgets and how much it sees in full", async () => {
  const { store, bob, clock } = await openFirm();
  const as = (tuning: Viewer["tuning"]) => createOntology({ store }).as({ ...ANN, tuning });
  const chain = ["person:ann", "a:1", "a:2", "a:3", "a:4"];
  const [first] = await bob.apply(
    chain.slice(1).map((to, n) => relate(chain[n] ?? "", to, `Step ${n + 1}`, { audience: "organisation" })),
  );

  expect(textsOf(await as({}).view({}))).toHaveLength(3);
  expect(textsOf(await as({ steps: 1 }).view({}))).toEqual(["Step 1"]);
  expect(textsOf(await as({ steps: 4 }).view({}))).toHaveLength(4);
  expect((await as({ inFull: 1 }).view({})).items.map(({ clarity }) => clarity)).toEqual([
    "full",
    "gist",
    "gist",
  ]);

  clock.advance(90 * DAY);
  const why = (tuning: Viewer["tuning"]) => as(tuning).why(first?.id ?? "");
  expect((await why({ halfFadedDays: 90 }))?.ambient.fading).toBeCloseTo(0.5);
  expect((await why({}))?.ambient.fading).toBeCloseTo(0.26);
  expect((await why({ importanceEffect: 0 }))?.ambient.walk?.factors.weight).toBe(1);

  expect(() => as({ steps: 0 })).toThrow("tuning: steps");
});

test("memory instructions reach sleep whole, and an agent that is switched off records nothing", async () => {
  const { ann, say, store } = await openFirm();
  const off = createOntology({ store }).as({ ...ANN, learns: false });
  await say("The export has a trap", { origin: "agent", about: "task:t1" });

  const asked: { system: string; prompt: string }[] = [];
  const ask = async (question: (typeof asked)[number]) => void asked.push(question);
  const request = { conversation: CHAT, budget: 5_000, timezone: "UTC", instructions: "Never health.", ask };

  await off.record(store.db, [{ op: "passage", ref: "passage:x", origin: "person", text: "Unheard" }]);
  await expect(off.remember(store.db, { text: "Unheard", sources: [] })).rejects.toThrow("switched off");
  expect(await off.sleep(request)).toEqual({ kind: "nothing-new" });
  expect(textsOf(await off.recall({ query: "unheard trap" }))).toEqual(["The export has a trap"]);

  await ann.sleep(request);
  expect(asked).toMatchObject([
    { system: expect.stringMatching(/Never health\.$/), prompt: expect.stringContaining("about task:t1") },
  ]);
});

test("what lies around the thing that a cue names comes before other things that share its words", async () => {
  const { ann } = await openFirm();
  const others = Array.from({ length: 30 }, (_, n) =>
    relate(`org:firm${n}`, `memory:${n}`, `Firm${n} wanted a price list`),
  );
  await ann.apply([
    relate("org:harbour", "org:swift", "Harbour ships with Swift"),
    relate("org:swift", "place:dock", "Swift loads at the north dock"),
    relate("place:dock", "memory:strike", "The north dock is on strike"),
    relate("me", "memory:euros", "A price list is always in euros"),
    relate("org:elm", "memory:late", "Elm is overdue"),
    ...others,
    ...Array.from({ length: 20 }, (_, n) => relate(`topic:t${n}`, `memory:c${n}`, `Check ${n} each draft`)),
  ]);

  const top = async (cue: string) => textsOf(await ann.view({ cue })).slice(0, 6);
  expect(await top("Draft the price list for Harbour, and who is overdue?")).toEqual(
    expect.arrayContaining([
      "The north dock is on strike",
      "A price list is always in euros",
      "Elm is overdue",
    ]),
  );
  expect((await top("Who wanted a price list?")).join()).toContain("wanted a price list");
});
