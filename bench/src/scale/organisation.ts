import type { Groups, Operation, Viewer } from "@retinue/memory";
import { type Chance, chanceFrom } from "../chance.ts";

const PEOPLE = 1_000;
const GROUPS = 40;
const COMMON_THINGS = 20_000;
const RUN = 5;
const OWN_THINGS = 300;
const WORDS = 10_000;

/** Half of each sentence, as in English, is words that cue nothing. */
const FILLERS = ["the", "of", "and", "to", "in", "for", "with", "on"];

export const CROWDED_EDGES = 25_000;

/** What share of the edges is of each sort. What is neither private nor a group's is the organisation's. */
const SHARES = { private: 0.6, group: 0.25, sourced: 0.2, correcting: 0.05, standing: 0.002 };

type Relate = Extract<Operation, { op: "relate" }>;

interface Thing {
  readonly ref: string;
  readonly name: string;
}

export interface Person extends Viewer {
  readonly groups: readonly string[];
}

/** One person's operations. `corrections` more are to supersede edges of this batch, once those have ids. */
export interface Batch {
  readonly author: Person;
  readonly operations: readonly Operation[];
  readonly corrections: readonly Relate[];
}

/**
 * A made-up organisation in which everything is skewed: who writes, what about, and in which words.
 * One customer, which is not marked as a hub, is crowded with edges.
 */
export class Organisation {
  readonly people: readonly Person[];
  readonly groups: Groups;

  readonly #chance: Chance;
  readonly #words: readonly string[];
  readonly #things: readonly Thing[];
  readonly #runs: readonly (readonly Thing[])[];
  readonly #crowded: Thing;
  #serial = 0;

  constructor(seed: number) {
    const chance = chanceFrom(seed);
    const many = <Item>(length: number, make: (place: number) => Item) =>
      Array.from({ length }, (_, place) => make(place));
    const groups = many(GROUPS, (place) => `team-${place}`);

    this.#chance = chance;
    this.#words = many(WORDS, () => chance.name().toLowerCase());
    this.#things = many(COMMON_THINGS, (place) => ({ ref: `org:${place}`, name: chance.name() }));
    this.#runs = many(COMMON_THINGS / RUN, (place) => this.#things.slice(place * RUN, (place + 1) * RUN));
    this.#crowded = { ref: "org:crowded", name: chance.name() };
    this.people = many(PEOPLE, (place) => ({
      person: `person:${place}`,
      agent: `agent:${place}`,
      groups: [...new Set([chance.pick(groups), chance.skewed(groups)])],
    }));

    const groupsOf = new Map(this.people.map(({ person, groups }) => [person, groups]));
    this.groups = {
      membership: async (_db, person) => ({ organisation: true, groups: groupsOf.get(person) ?? [] }),
    };
  }

  names(): Operation[] {
    const named = [this.#crowded, ...this.#things];

    return named.map(({ ref, name }) => ({ op: "node", ref, name, audience: "organisation" }));
  }

  /** `edges` more edges, of which about `crowded` are at the crowded customer. */
  *batches(edges: number, crowded: number, batchSize: number): Generator<Batch> {
    for (let made = 0; made < edges; made += batchSize) {
      const author = this.someone();
      const size = Math.min(batchSize, edges - made);
      const facts = Array.from({ length: size }, () => this.#fact(author, crowded / edges));
      const corrections = facts.splice(0, Math.floor(size * SHARES.correcting));

      yield { author, operations: facts.flatMap((fact) => this.#sourced(author, fact)), corrections };
    }
  }

  /** Half of all that is written and asked comes from anyone, and half mostly from a busy few. */
  someone(): Person {
    return this.#chance.share() < 0.5 ? this.#chance.pick(this.people) : this.#chance.skewed(this.people);
  }

  /** A message that names one thing, which one time in ten is the crowded customer. */
  cue(): string {
    const { name } = this.#chance.share() < 0.1 ? this.#crowded : this.#commonThing();

    return `${this.#sentence(5)} ${name} ${this.#sentence(5)}`;
  }

  #fact(author: Person, crowdedShare: number): Relate {
    const chance = this.#chance;
    const subject = chance.share() < crowdedShare ? this.#crowded : this.#commonThing();

    return {
      op: "relate",
      from: subject.ref,
      kind: chance.skewed(this.#words),
      to: this.#object(author),
      text: `${subject.name} ${this.#sentence(12)}`,
      importance: Math.round(chance.share() * 10) / 10,
      standing: chance.share() < SHARES.standing,
      audience: this.#audience(author),
    };
  }

  /** Drawn in runs, so that the commonest of these has fewer edges than the crowded one. */
  #commonThing(): Thing {
    return this.#chance.pick(this.#chance.skewed(this.#runs));
  }

  #object(author: Person): string {
    const chance = this.#chance;

    return chance.pick([
      () => "me",
      () => chance.pick(this.people).person,
      () => chance.pick(this.#things).ref,
      () => `task:${author.person}/${Math.floor(chance.share() * OWN_THINGS)}`,
      () => `memory:${++this.#serial}`,
    ])();
  }

  #audience({ groups }: Person): string {
    const lot = this.#chance.share();
    if (lot < SHARES.private) return "private";

    return lot < SHARES.private + SHARES.group ? `group:${this.#chance.pick(groups)}` : "organisation";
  }

  #sourced({ person }: Person, fact: Relate): Operation[] {
    if (this.#chance.share() >= SHARES.sourced) return [fact];

    const ref = `passage:${++this.#serial}`;

    return [
      { op: "passage", ref, in: `session:${person}`, text: fact.text },
      { ...fact, sources: [ref] },
    ];
  }

  #sentence(length: number): string {
    const chance = this.#chance;
    const word = () => (chance.share() < 0.5 ? chance.pick(FILLERS) : chance.skewed(this.#words));

    return Array.from({ length }, word).join(" ");
  }
}
