import type { Memory, SleepOutcome } from "@retinue/memory";
import { ask, createModel } from "@retinue/models";
import { type ModelServer, startModelServer } from "@retinue/testkit";
import { onTestFinished } from "vitest";
import { CHAT } from "./firm.ts";

export interface Sleeper {
  readonly server: ModelServer;
  /** Sleeps once, on a scripted model that answers with these operations, or with this very text. */
  sleep(answer: readonly object[] | string, budget?: number): Promise<SleepOutcome>;
  /** Sleeps once, on whatever the server is playing. */
  run(budget?: number): Promise<SleepOutcome>;
  lastPrompt(): string;
}

export async function sleeperFor(memory: Memory, provider = "compatible"): Promise<Sleeper> {
  const server = await startModelServer({
    script: () => ({ fault: "invalid-request" }),
    contextTokens: 8_000,
  });
  onTestFinished(() => server.close());

  const baseUrl = provider === "anthropic" ? server.url : `${server.url}/v1`;
  const model = createModel(`${provider}/scripted`, { baseUrl, apiKey: "none" });

  const run = (budget = 5_000) =>
    memory.sleep({
      conversation: CHAT,
      budget,
      timezone: "America/Los_Angeles",
      async ask({ system, prompt, schema }) {
        const messages = [{ role: "user", text: prompt }] as const;
        const request = {
          system,
          tools: [],
          messages,
          maxOutputTokens: 2_000,
          output: { name: "sleep", schema },
        };
        const outcome = await ask([model], request, { signal: new AbortController().signal });
        if (outcome.kind !== "replied") throw new Error(`The model failed: ${JSON.stringify(outcome)}`);

        return outcome.reply.text;
      },
    });

  return {
    server,
    run,
    lastPrompt: () => server.requests.at(-1)?.messages[0]?.text ?? "",

    sleep(answer, budget) {
      const text =
        typeof answer === "string"
          ? answer
          : JSON.stringify({ summary: "Ann sells tea.", operations: answer });
      server.play(() => ({ text }));

      return run(budget);
    },
  };
}

export function fact(text: string, source: string, details: object = {}): object {
  return {
    op: "relate",
    from: "org:harbour",
    kind: "has",
    to: "memory:terms",
    text,
    sources: [source],
    ...details,
  };
}
