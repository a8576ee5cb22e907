import { createOntology, type Operation } from "@retinue/memory";
import type { Store } from "@retinue/store";
import { bm25 } from "../bm25.ts";
import { BUDGET } from "./evidence.ts";
import type { Conversation, Observation, Turn } from "./locomo.ts";

/** Answers a question with text, within the budget. */
export type Ask = (question: string) => Promise<string>;

export function plainBm25({ turns }: Conversation): Ask {
  const search = bm25(turns.map(({ speaker, text }) => `${speaker}: ${text}`));

  return async (question) => linesWithin(search(question), BUDGET.characters);
}

/** As many lines as fit, in order. One that is too long is passed over. */
function linesWithin(lines: readonly string[], characters: number): string {
  return lines.reduce(
    (page, line) => (page.length + line.length < characters ? `${page}${line}\n` : page),
    "",
  );
}

/** Loads a conversation into the private memory of a person of its own. */
export async function retinue(store: Store, { name, turns, observations }: Conversation): Promise<Ask> {
  const memory = createOntology({ store }).as({ agent: `agent:${name}`, person: `person:${name}` });

  await memory.apply(turns.map(passageOf));
  await memory.apply(observations.map(edgeOf));

  return async (query) => (await memory.recall({ query, budget: BUDGET.tokens })).text;
}

function passageOf({ id, session, speaker, at, text }: Turn): Operation {
  return { op: "passage", ref: `passage:${id}`, in: `session:${session}`, speaker, at, text };
}

/** An observation names no object, so each has a node of its own, like a fact that `remember` keeps. */
function edgeOf({ about, at, text, cites }: Observation, place: number): Operation {
  return {
    op: "relate",
    from: `person:${about.toLowerCase()}`,
    kind: "observed",
    to: `memory:observation${place}`,
    text,
    validFrom: at,
    sources: cites.map((id) => `passage:${id}`),
  };
}
