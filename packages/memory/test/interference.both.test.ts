import type { Memory, Operation } from "@retinue/memory";
import type { Store } from "@retinue/store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CHAT, emptyStore, freshStore, memoryOf, stoppedClock, withIdsInOrder } from "./firm.ts";

const WORDS = ["harbour", "quote", "dock", "euro", "legal", "tea"];
const NODES = ["me", "person:cy", "org:harbour", "org:firm", "doc:quote", "place:dock"];

const sentence = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 })
  .map((words) => words.join(" "));
const node = fc.constantFrom(...NODES);

/** Cy is the viewer, and is in no group. */
const anyAct = fc.record({
  author: fc.constantFrom("ann", "bob", "cy"),
  audience: fc.constantFrom("private", "group:sales", "organisation"),
  deed: fc.constantFrom(
    "relate",
    "relate",
    "relate",
    "supersede",
    "invalidate",
    "name",
    "say",
    "recall",
    "sleep",
  ),
  from: node,
  to: node,
  text: sentence,
  oneWay: fc.boolean(),
  standing: fc.integer({ min: 0, max: 5 }).map((n) => n === 0),
  pick: fc.nat(),
});

type Act = typeof anyAct extends fc.Arbitrary<infer Value> ? Value : never;

function audienceOf({ author, audience }: Act): string {
  return author === "cy" && audience === "group:sales" ? "private" : audience;
}

function isForViewer(act: Act): boolean {
  return (
    act.author === "cy" || (act.audience === "organisation" && act.deed !== "recall" && act.deed !== "sleep")
  );
}

/** Everything that the viewer is given, in a world with or without what is hidden from them. */
async function transcript(
  store: Store,
  acts: readonly Act[],
  cue: string,
  withHidden: boolean,
): Promise<string> {
  await emptyStore(store);

  const seen: unknown[] = [];
  const shared: string[] = [];
  const ids: string[] = [];
  let hiddenId = "unknownid";

  for (const [place, act] of acts.entries()) {
    if (!withHidden && !isForViewer(act)) continue;

    const output = await perform(memoryOf(store, act.author), act, place, shared);
    const made = typeof output === "string" ? [output] : [];

    if (act.author === "cy") seen.push(output);
    if (isForViewer(act)) ids.push(...made);
    else hiddenId = made[0] ?? hiddenId;
    if (audienceOf(act) === "organisation") shared.push(...made);
  }

  const cy = memoryOf(store, "cy");
  const opening = await cy.view({});
  const refusal = await cy.apply([{ op: "invalidate", edge: hiddenId }]).catch((error) => error.message);

  seen.push(opening, await cy.view({ cue }), await cy.view({ cue, shown: opening.items.slice(0, 1) }));
  seen.push(
    await cy.recall({ query: cue, lead: "org:harbour" }),
    await cy.edge(hiddenId),
    refusal.replace(hiddenId, ""),
  );
  for (const id of ids) seen.push(await cy.edge(id));

  return withIdsInOrder(JSON.stringify(seen));
}

/** Resolves to an id if it made an edge. */
async function perform(memory: Memory, act: Act, place: number, shared: readonly string[]): Promise<unknown> {
  const { deed, from, to, text, oneWay, standing } = act;
  const audience = audienceOf(act);
  const target = shared[act.pick % shared.length];
  const ref = `passage:${place}`;

  // A private source, on an edge of any audience.
  const source: Operation = {
    op: "passage",
    ref,
    in: CHAT,
    text,
    about: to,
    audience: deed === "say" ? audience : "private",
  };

  if (deed === "recall") return memory.recall({ query: text });
  if (deed === "sleep") return sleepOn(memory, act);
  if (deed === "name") return memory.apply([{ op: "node", ref: to, name: text, audience }]);
  if (deed === "say") return memory.apply([source]);
  if (deed === "invalidate" && target && isForViewer(act))
    return memory.apply([{ op: "invalidate", edge: target }]);

  const supersedes = deed !== "relate" && target ? [target] : [];
  const edge = { op: "relate", from, kind: "has", to, text, oneWay, standing, audience, supersedes } as const;
  const [result] = await memory.apply([{ ...edge, sources: [ref] }, source], { id: `${place}` });

  return result?.id;
}

async function sleepOn(memory: Memory, { from, to, text }: Act): Promise<unknown> {
  const prompts: string[] = [];

  const outcome = await memory.sleep({
    conversation: CHAT,
    budget: 8_000,
    timezone: "UTC",
    async ask({ prompt }) {
      prompts.push(prompt);
      const sources = prompt.match(/(?<=^\[)passage:\d+/m) ?? [];
      const supersedes = prompt.match(/(?<=^- \[)\w+/m) ?? [];
      const fact = { op: "relate", from, kind: "has", to, text, sources, supersedes };

      return JSON.stringify({ summary: text, operations: [{ op: "node", ref: to, name: text }, fact] });
    },
  });

  return { prompts, outcome };
}

test("a viewer is given exactly the same, whether or not things outside their audience exist", async () => {
  const store = await freshStore(stoppedClock);
  const acts = fc.array(anyAct, { minLength: 20, maxLength: 30 });

  await fc.assert(
    fc.asyncProperty(acts, sentence, async (acts, cue) => {
      expect(await transcript(store, acts, cue, true)).toBe(await transcript(store, acts, cue, false));
    }),
    { seed: 20_240_302, numRuns: 10, endOnFailure: true },
  );
});
