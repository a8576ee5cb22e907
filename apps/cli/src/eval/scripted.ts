import { randomUUID } from "node:crypto";
import type { Model, Request } from "@retinue/models";

/** One reply of a scripted model. */
export interface Move {
  readonly text?: string;
  readonly calls?: readonly { readonly name: string; readonly arguments: object }[];
}

const FREE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, cost: 0 };

/** A model that runs in this process, and answers at once. */
export function scriptedModel(name: string, play: (request: Request) => Move): Model {
  const id = `scripted/${name}`;

  return {
    id,
    limits: async () => ({ context: 32_000, output: 4000 }),

    async *stream(request) {
      const { text = "", calls = [] } = play(request);
      const written = calls.map((call) => ({
        ...call,
        id: randomUUID(),
        arguments: JSON.stringify(call.arguments),
      }));

      yield { kind: "reply", reply: { model: id, text, calls: written, ending: "complete", usage: FREE } };
    },
  };
}

export function call(name: string, given: object): Move {
  return { calls: [{ name, arguments: given }] };
}

export function sleepAnswer(operations: readonly object[], summary = ""): Move {
  return { text: JSON.stringify({ summary, operations }) };
}
