import { once } from "node:events";
import type { ModelRequest, Script, ScriptedCall, ScriptedReply } from "@retinue/testkit";
import { elementsIn, roleOf } from "../../apps/cli/src/demo/script/reading.ts";

/**
 * An agent that takes "Start TITLE" and "Tell TITLE: WORDS" as orders and echoes all that it reads, over the
 * given workers. Every reply has signed thinking, so the server refuses a history that a crash has altered.
 */
export function agentOver(worker: Script): Script {
  const scripts = { main: agent, worker, sleep: () => ({ text: '{"summary": "", "operations": []}' }) };

  return async (request, signal) => ({
    thinking: "Thinking.",
    ...(await scripts[roleOf(request)](request, signal)),
  });
}

export function titleOf({ messages }: ModelRequest): string | undefined {
  return elementsIn(messages, "brief")[0]?.attributes.title;
}

/** The bodies of a request's elements of one name, in order. */
export function bodiesIn(request: ModelRequest | undefined, name: string): string[] {
  return elementsIn(request?.messages ?? [], name).map(({ body }) => body);
}

/** Keeps model calls in flight, and knows whose they are. */
export class HeldCalls {
  readonly #waiting = new Set<ModelRequest>();
  readonly #released = new AbortController();

  get titles(): (string | undefined)[] {
    return [...this.#waiting].map(titleOf).sort();
  }

  /** Resolves on release. Rejects, in a way that the model server expects, if the caller goes away first. */
  async hold(request: ModelRequest, signal: AbortSignal): Promise<void> {
    if (this.#released.signal.aborted) return;

    this.#waiting.add(request);
    await once(this.#released.signal, "abort", { signal }).finally(() => this.#waiting.delete(request));
  }

  /** For later calls too. */
  release(): void {
    this.#released.abort();
  }
}

function agent(request: ModelRequest): ScriptedReply {
  const inputs = elementsIn(request.latest, "message", "report");

  return {
    text: inputs.map(({ name, body }) => `Read ${name}: ${body}`).join("\n"),
    calls: inputs.flatMap(({ body }) => callsFor(body, request)),
  };
}

function callsFor(order: string, { messages }: ModelRequest): ScriptedCall[] {
  const [, verb, title, message] = /^(Start|Tell) ([^:]+)(?:: (.*))?$/.exec(order) ?? [];
  if (verb === undefined) return [];
  if (verb === "Start") return [{ name: "dispatch", arguments: { title, brief: `Do ${title}.` } }];

  const report = elementsIn(messages, "report").find(({ attributes }) => attributes.title === title);
  return [{ name: "follow_up", arguments: { task: report?.attributes.task, message } }];
}
