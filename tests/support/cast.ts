import type { Answer, ModelRequest, Script, ScriptedCall, ScriptedReply } from "@retinue/testkit";

export type Part = "main" | "worker" | "notes" | "sleep";

/** A script for each part. One that answers `undefined` leaves the request to that part's usual script. */
export type Cast = Partial<
  Record<
    Part,
    (request: ModelRequest, signal: AbortSignal) => Answer | undefined | Promise<Answer | undefined>
  >
>;

const USUAL: Record<Part, (request: ModelRequest) => Answer> = {
  main: obedientMain,
  worker: (request) => ({ text: `Finished ${titleOf(request)}.`, thinking: "That was quick." }),
  notes: () => ({ text: "My notes." }),
  sleep: () => ({ text: JSON.stringify({ summary: "They talked.", operations: [] }) }),
};

export function scriptOf(cast: Cast): Script {
  return async (request, signal) => {
    const part = partOf(request);
    return (await cast[part]?.(request, signal)) ?? USUAL[part](request);
  };
}

export function partOf({ tools, latest }: ModelRequest): Part {
  if (tools.includes("dispatch")) return "main";
  if (tools.length === 0) return "sleep";
  return latest.at(-1)?.text.includes("Your context is full") ? "notes" : "worker";
}

/** The bodies of the elements of one kind in some messages, such as every `<report>`. */
export function bodies(messages: ModelRequest["messages"], element: string): string[] {
  const pattern = new RegExp(`^<${element}(?: [^\\n]*)?>\\n([^]*?)\\n</${element}>$`, "gm");
  const texts = messages.filter(({ role }) => role === "user").map(({ text }) => text);
  return texts.flatMap((text) => [...text.matchAll(pattern)].map(([, body = ""]) => body));
}

export function titleOf(request: ModelRequest): string | undefined {
  return /<brief title="([^"]*)"/.exec(request.text)?.[1];
}

export function results({ latest }: ModelRequest): string[] {
  return latest.filter(({ role }) => role === "tool").map(({ text }) => text);
}

export function call(name: string, input: ScriptedCall["arguments"] = {}): ScriptedReply {
  return { calls: [{ name, arguments: input }], thinking: `Time for ${name}.` };
}

/** A message that the usual main session turns into exactly these calls. */
export function order(...calls: [name: string, input: ScriptedCall["arguments"]][]): string {
  return `Call ${JSON.stringify(calls)}`;
}

export function job(title: string, brief = `Do ${title}.`): string {
  return order(["dispatch", { title, brief }]);
}

/** A message that has the usual main session dispatch `count` tasks in one step. */
export function dispatches(title: string, count: number): string {
  const inputs = Array.from({ length: count }, (_, n) => ({ title: `${title} ${n}`, brief: "Go." }));
  return order(...inputs.map((input): [string, typeof input] => ["dispatch", input]));
}

/** Makes the calls that messages order, and otherwise repeats what it has just read. */
function obedientMain(request: ModelRequest): Answer {
  const messages = bodies(request.latest, "message");
  const calls = messages
    .filter((text) => text.startsWith("Call "))
    .flatMap((text): [string, ScriptedCall["arguments"]][] => JSON.parse(text.slice("Call ".length)))
    .map(([name, input]) => ({ name, arguments: input }));

  const fresh = [
    ...messages.filter((text) => !text.startsWith("Call ")).map((text) => `Heard: ${text.slice(0, 60)}`),
    ...bodies(request.latest, "report").map((text) => `Relayed: ${text.slice(0, 60)}`),
  ];
  const lines = fresh.length + calls.length > 0 ? fresh : results(request).map((text) => `Result: ${text}`);
  return { text: lines.join("\n"), calls, thinking: "Let me see." };
}

type Step = [name: string, input?: ScriptedCall["arguments"]];

/** A brief or a follow-up that has `obedientWorker` make these calls, one in each step. */
export function steps(...calls: Step[]): string {
  return `Steps ${JSON.stringify(calls)}`;
}

/** Takes the steps that it was last given, and then reports their results, with a rule between each two. */
export function obedientWorker({ messages }: ModelRequest): Answer {
  const given = messages.findLastIndex((message) => /^<(brief|follow-up|message) /m.test(message.text));
  const [, json = "[]"] = /^Steps (.*)$/m.exec(messages[given]?.text ?? "") ?? [];
  const done = messages.slice(given).filter(({ role }) => role === "tool");

  const next: Step | undefined = JSON.parse(json)[done.length];
  return next ? call(...next) : { text: done.map(({ text }) => text).join("\n---\n") || "Heard." };
}

/** Holds scripts back until the test lets them go. */
export class Gate {
  waiting = 0;
  open: () => void = () => {};

  readonly #opened = new Promise<void>((resolve) => {
    this.open = resolve;
  });

  async pass(): Promise<undefined> {
    this.waiting += 1;
    await this.#opened;
    return undefined;
  }
}
