import { randomUUID } from "node:crypto";
import { createOntology, type Operation } from "@retinue/memory";
import type { Embedder } from "@retinue/models";
import type { Store } from "@retinue/store";
import { bm25 } from "../bm25.ts";
import { BUDGET } from "./evidence.ts";
import type { Conversation, Observation, Turn } from "./locomo.ts";

/** A system with one conversation loaded. */
export interface Loaded {
  /** Answers with text, within the budget. */
  ask(question: string): Promise<string>;
  close?(): Promise<void>;
}

export function plainBm25({ turns }: Conversation): Loaded {
  const search = bm25(turns.map(lineOf));

  return { ask: async (question) => linesWithin(search(question)) };
}

export function lineOf({ speaker, text }: Turn): string {
  return `${speaker}: ${text}`;
}

/** As many lines as fit the budget, in order. One that is too long is passed over. */
export function linesWithin(lines: readonly string[]): string {
  return lines.reduce(
    (page, line) => (page.length + line.length < BUDGET.characters ? `${page}${line}\n` : page),
    "",
  );
}

/** What recall has beyond the words of turns. All but feedback are switched off by not loading them. */
export const SIGNALS = ["feedback", "facts", "neighbours", "speakers or dates"] as const;

export type Signal = (typeof SIGNALS)[number];

interface Setup {
  readonly signals: readonly Signal[];
  readonly embedder?: Embedder | undefined;
}

/** Loads a conversation into the private memory of a person of its own. */
export async function retinue(store: Store, conversation: Conversation, setup: Setup): Promise<Loaded> {
  const { signals, embedder } = setup;
  const faults: unknown[] = [];
  const ontology = createOntology({ store, embedder, onError: (fault) => faults.push(fault) });

  const reader = randomUUID();
  const memory = ontology.as({ agent: `agent:${reader}`, person: `person:${reader}` });

  await memory.apply(conversation.turns.map((turn) => passageOf(turn, signals)));
  if (signals.includes("facts")) await memory.apply(conversation.observations.map(edgeOf));
  await ontology.caughtUp();

  return {
    close: ontology.close,

    async ask(query) {
      const { text } = await memory.recall({
        query,
        budget: BUDGET.tokens,
        feedback: signals.includes("feedback"),
      });

      // Recall would have fallen back to words, and the figure would not be what its row says.
      if (faults.length > 0) throw faults[0];
      return text;
    },
  };
}

function passageOf({ id, session, speaker, at, text }: Turn, signals: readonly Signal[]): Operation {
  return {
    op: "passage",
    ref: `passage:${id}`,
    text,
    ...(signals.includes("neighbours") && { in: `session:${session}` }),
    ...(signals.includes("speakers or dates") && { speaker, at }),
  };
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
