import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createOntology, type Groups, type Memory } from "@retinue/memory";
import { expect, test } from "vitest";
import { emptyStore, freshStore, LONG_TEST, relate, stoppedClock, withIdsInOrder } from "./firm.ts";

const TOPICS = ["budget", "grant", "seminar", "thesis", "travel", "hiring", "server"];

/** The busiest person, and one of a small department. */
const VIEWERS = [160, 80];

type Pair = readonly [number, number];

interface Email {
  readonly sender: number;
  readonly recipient: number;
  readonly audience: string;
}

function pairsIn(file: string): Pair[] {
  const text = readFileSync(join(process.env.RETINUE_TEST_DATA ?? "", "email-eu-core", file), "utf8");

  return Array.from(text.matchAll(/(\d+)\s+(\d+)/g), ([, first, second]) => [Number(first), Number(second)]);
}

/** Mail within a department is the department's. One sender in twenty shares the rest with everyone. */
function emailsOf(departments: ReadonlyMap<number, number>): Email[] {
  return pairsIn("email-Eu-core.txt").map(([sender, recipient]) => {
    const isInternal = departments.get(sender) === departments.get(recipient);
    const otherwise = sender % 20 === 1 ? "organisation" : "private";

    return { sender, recipient, audience: isInternal ? `group:${departments.get(sender)}` : otherwise };
  });
}

async function load(as: (person: number) => Memory, emails: readonly Email[]): Promise<void> {
  const senders = [...new Set(emails.map(({ sender }) => sender))].sort((a, b) => a - b);

  for (const person of senders) {
    const sent = emails.filter(({ sender }) => sender === person);
    const edges = sent.map(({ recipient, audience }) => {
      const topic = TOPICS[(person + recipient) % TOPICS.length] ?? "";

      return relate("me", `person:${recipient}`, topic, { audience, oneWay: recipient % 3 === 0 });
    });

    await as(person).apply(edges);
  }
}

async function transcript(memory: Memory): Promise<string> {
  const opening = await memory.view({});
  expect(opening.items.length).toBeGreaterThan(0);

  const seen = [
    opening,
    await memory.view({ budget: 20_000 }),
    await memory.view({ cue: "The grant for 121" }),
    await memory.view({ cue: "seminar travel", shown: opening.items }),
    await memory.edge(opening.items[0]?.id ?? ""),
    await memory.why(opening.items.at(-1)?.id ?? ""),
    await memory.recall({ query: "thesis", lead: "person:82" }),
  ];

  return withIdsInOrder(JSON.stringify(seen, null, 1));
}

test(
  "in a real organisation's email graph, other departments' mail changes nothing for a viewer",
  async ({ skip }) => {
    skip(!process.env.RETINUE_TEST_DATA, "RETINUE_TEST_DATA is not set, so there is no email graph to read");

    const departments = new Map(pairsIn("email-Eu-core-department-labels.txt"));
    const emails = emailsOf(departments);
    const groups: Groups = {
      membership: async (_db, person) => ({
        organisation: true,
        groups: [`${departments.get(Number(person.replace("person:", "")))}`],
      }),
    };

    const store = await freshStore(stoppedClock);
    const ontology = createOntology({ store, groups });
    const as = (person: number) => ontology.as({ agent: `agent:${person}`, person: `person:${person}` });

    await load(as, emails);
    const amidEverything = new Map<number, string>();
    for (const viewer of VIEWERS) amidEverything.set(viewer, await transcript(as(viewer)));

    for (const viewer of VIEWERS) {
      const audiences = ["organisation", `group:${departments.get(viewer)}`];
      const theirs = emails.filter(
        ({ sender, audience }) => sender === viewer || audiences.includes(audience),
      );

      await emptyStore(store);
      await load(as, theirs);

      expect(theirs.length).toBeLessThan(emails.length / 4);
      expect(await transcript(as(viewer))).toBe(amidEverything.get(viewer));
    }
  },
  LONG_TEST,
);
