import { type Chance, chanceFrom } from "../chance.ts";

const DEPARTMENTS = ["north", "south", "east", "west"];
const PEOPLE = 40;
const CUSTOMERS_EACH = 5;

/** At each node on the way to a needed fact, and as weighty as it is. */
const DISTRACTORS = 2;

const TOPICS = ["renewal offer", "spring catalogue", "price list", "quarterly review", "sample order"];

const ASIDES = [
  (name: string, topic: string) => `${name} asked for a ${topic} last year.`,
  (name: string) => `${name} moved into a larger office.`,
  (name: string) => `${name} sends invoices by post.`,
  (name: string) => `${name} had a stand at a trade fair.`,
  (name: string) => `${name} changed its logo in March.`,
];

const NEEDS = [
  (name: string, days: number) => `${name} is on strike, which delays loads by ${days} days.`,
  (name: string, days: number) => `${name} wants ${days} days of notice before any collection.`,
  (name: string, days: number) => `${name} shuts down during August, over ${days} working days.`,
];

export interface Person {
  readonly ref: string;
  readonly department: string;
}

export interface Statement {
  readonly author: Person;
  /** `private`, `group:NAME` or `organisation`. */
  readonly audience: string;
  readonly from: string;
  readonly kind: string;
  readonly to: string;
  readonly text: string;
  readonly supersedes?: Statement;
}

/** One customer, and the fact that whoever looks after them needs. */
export interface Case {
  readonly viewer: Person;
  readonly customer: string;
  /** What the viewer is about to write. Facts about other firms mention it too. */
  readonly topic: string;
  /** Which edge from the customer the needed fact is. */
  readonly distance: 2 | 3;
  readonly needed: Statement;
  readonly superseded: Statement;
  /** A colleague's private correction of the needed fact. */
  readonly twin: Statement;
}

export interface Firm {
  readonly people: readonly Person[];
  /** In the order in which they are made, which is random but for corrections. */
  readonly statements: readonly Statement[];
  readonly cases: readonly Case[];
}

export const HUB = "org:firm";

export function generateFirm(seed: number): Firm {
  const chance = chanceFrom(seed);
  const people = DEPARTMENTS.flatMap((department) =>
    Array.from({ length: PEOPLE / DEPARTMENTS.length }, () => ({
      ref: refOf("person", chance.name()),
      department,
    })),
  );

  const viewers = people.flatMap((person) => Array.from({ length: CUSTOMERS_EACH }, () => person));
  const accounts = viewers.map((viewer, place) => accountOf(chance, people, viewer, place % 2 === 0 ? 2 : 3));
  const cases = accounts.map(({ asked }) => asked);

  // The needed fact is made along with the distractors, so that being newer doesn't give it away.
  const current = [
    ...people.map(employment),
    ...accounts.flatMap(({ around, asked }) => [...around, asked.needed]),
  ];
  const statements = [
    ...cases.map(({ superseded }) => superseded),
    ...chance.shuffled(current),
    ...cases.map(({ twin }) => twin),
  ];

  return { people, statements, cases };
}

/** A customer ships with a carrier, which may load at a depot. The needed fact is about the last of these. */
function accountOf(chance: Chance, people: readonly Person[], viewer: Person, distance: Case["distance"]) {
  const colleagues = people.filter((person) => person !== viewer);
  const [customer, carrier, depot] = [chance.name(), chance.name(), chance.name()];
  const way = [customer, carrier, depot].slice(0, distance);

  const shared = (name: string, kind: string, to: string, text: string): Statement => {
    const author = chance.pick(colleagues);
    const audience = author.department === viewer.department ? `group:${author.department}` : "organisation";

    return { author, audience, from: refOf("org", name), kind, to, text };
  };
  const fact = (name: string, text: string) => shared(name, "noted", refOf("memory", chance.name()), text);

  const links = [
    shared(customer, "ships-with", refOf("org", carrier), `${customer} ships with ${carrier}.`),
    shared(carrier, "loads-at", refOf("org", depot), `${carrier} loads at ${depot}.`),
  ].slice(0, distance - 1);

  const distractors = way.flatMap((name) => {
    const asides = chance.shuffled(ASIDES).slice(0, DISTRACTORS);

    return asides.map((aside) => fact(name, aside(name, chance.pick(TOPICS))));
  });

  const subject = distance === 2 ? carrier : depot;
  const need = chance.pick(NEEDS);
  const superseded = fact(subject, need(subject, 3));
  const needed = { ...superseded, text: need(subject, 12), supersedes: superseded };
  const author = chance.pick(colleagues.filter(({ department }) => department === viewer.department));
  const twin = { ...needed, author, audience: "private", text: need(subject, 20), supersedes: needed };

  const asked: Case = { viewer, customer, topic: chance.pick(TOPICS), distance, needed, superseded, twin };

  return { asked, around: [charge(viewer, customer), ...links, ...distractors] };
}

function employment(author: Person): Statement {
  const text = `I work in the ${author.department} department.`;

  return { author, audience: "organisation", from: author.ref, kind: "works-at", to: HUB, text };
}

function charge(author: Person, customer: string): Statement {
  const text = `I look after ${customer}.`;

  return {
    author,
    audience: "private",
    from: author.ref,
    kind: "looks-after",
    to: refOf("org", customer),
    text,
  };
}

function refOf(type: string, name: string): string {
  return `${type}:${name.toLowerCase()}`;
}

/** The ways in which each case is asked. None has a word of any needed fact. */
export const CUES: Readonly<Record<string, (asked: Case) => string>> = {
  "name alone": ({ customer }) => `Anything about ${customer}?`,
  "name and topic": ({ customer, topic }) => `Draft the ${topic} for ${customer}`,
};
