import { type Chunk, type Model, ModelError, type Reply, type Request } from "@retinue/models";
import { counted } from "../terminal/text.ts";
import type { Role } from "./case.ts";
import { NO_SPENDING, plus, type Spending } from "./spending.ts";

/** The models under test. Every request to them passes here, retries included, and is counted first. */
export class Candidate {
  readonly models: Readonly<Record<Role, Model>>;
  spent: Spending = NO_SPENDING;
  /** Why the latest request brought no reply, if it brought none. */
  setback: string | undefined;
  readonly #mostCalls: number;

  constructor(models: Readonly<Record<Role, Model>>, mostCalls: number) {
    this.models = models;
    this.#mostCalls = mostCalls;
  }

  async *stream(role: Role, request: Request, signal: AbortSignal): AsyncIterable<Chunk> {
    const model = this.models[role];
    this.#admit();
    this.setback = `${model.id} took a request and did not answer it.`;

    try {
      for await (const chunk of model.stream(request, signal)) {
        if (chunk.kind === "reply") this.#count(chunk.reply);
        yield chunk;
      }
    } catch (error) {
      if (error instanceof ModelError) this.setback = error.message;
      throw error;
    }
  }

  #admit(): void {
    if (this.spent.calls >= this.#mostCalls) {
      // If retries used up the calls, their cause is the one to mend.
      const ceiling = `The ceiling of ${counted(this.#mostCalls, "call")} is reached. --max-calls sets it.`;
      this.setback = [this.setback, ceiling].filter(Boolean).join(" ");
      throw new ModelError(ceiling, { kind: "no-credit" });
    }

    this.spent = plus(this.spent, { calls: 1 });
  }

  #count({ usage }: Reply): void {
    this.setback = undefined;
    this.spent = plus(this.spent, usage);
  }
}
