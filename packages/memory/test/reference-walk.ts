// What should be in view, worked out the slow way. It must share no code with the package.

export interface Fact {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly oneWay: boolean;
  readonly author: string;
  /** People's names stand for their private audiences. */
  readonly audiences: string[];
  readonly retiredFor: string[];
  readonly corrects?: Fact;
}

export interface World {
  readonly facts: readonly Fact[];
  readonly hubs: readonly string[];
}

export interface Reader {
  readonly name: string;
  readonly audiences: readonly string[];
}

const STEPS = 3;

/** The ids of what the reader should be shown, when a message names the node `named`. */
export function expectedInView({ facts, hubs }: World, reader: Reader, named?: string): string[] {
  const isTheirs = (audience: string) => reader.audiences.includes(audience);
  const admitted = facts.filter((fact) => fact.audiences.some(isTheirs) && !fact.retiredFor.some(isTheirs));

  const reached = new Set<Fact>();
  const visited = new Set<string>();

  function walk(node: string, stepsLeft: number): void {
    visited.add(node);
    if (stepsLeft === 0) return;

    for (const fact of admitted) {
      const forwards = fact.from === node;
      if (!forwards && (fact.to !== node || fact.oneWay)) continue;

      reached.add(fact);
      const next = forwards ? fact.to : fact.from;
      if (!hubs.includes(next)) walk(next, stepsLeft - 1);
    }
  }

  walk(`person:${reader.name}`, STEPS);
  walk(`agent:${reader.name}`, STEPS);
  if (named && visited.has(named)) walk(named, STEPS);

  const needsNoWalk = (fact: Fact) =>
    fact.author === reader.name || fact.audiences.some((name) => name.startsWith("group:") && isTheirs(name));

  return admitted.filter((fact) => reached.has(fact) || needsNoWalk(fact)).map(({ id }) => id);
}
