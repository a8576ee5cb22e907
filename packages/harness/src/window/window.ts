import type { Shown } from "@retinue/memory";
import { type Call, estimateTokens, type Message, type Reply, type ToolSpec } from "@retinue/models";
import type { CallResult, InputsRead, LogEvent, WindowOpened } from "../session/log.ts";
import { imagesIn } from "./images.ts";
import { fixedTokens, sum, tokensOf } from "./size.ts";
import {
  afterCalls,
  afterCorrection,
  afterInputs,
  afterReply,
  type EndedCall,
  NO_TURN,
  type Turn,
} from "./turn.ts";

/** One message of a window, and where it came from. */
export interface Entry {
  readonly kind: "opening" | "memory" | "input" | "reply" | "correction";
  readonly message: Message;
  /** An input's position in the inbox. */
  readonly position?: number;
  readonly shown?: readonly Shown[] | undefined;
  /** The model has to see it in order to go on, and has not yet. */
  readonly pending?: boolean;
}

export interface OpenCall {
  readonly index: number;
  readonly call: Call;
  /** Whether a runner got as far as starting it. */
  readonly started: boolean;
}

/** What a model has counted of a window: its first `messages`, and its own reply to them. */
export interface Count {
  readonly model: string;
  readonly messages: number;
  readonly tokens: number;
}

interface Step {
  readonly reply: Reply;
  readonly started: Set<number>;
  readonly results: Map<number, CallResult>;
}

/**
 * The stretch of a log that the model is sent, folded from its events with no I/O. An event only ever adds to the
 * end of `messages`, apart from `reasoning-dropped`, so each request extends the one before.
 */
export class Window {
  /** Undefined until the session's first window opens. */
  readonly opened: WindowOpened | undefined;
  /** Its size when it opened. */
  readonly openingTokens: number;

  #entries: Entry[] = [];
  #turn: Turn;
  #tokens = 0;
  #imageBytes = 0;
  readonly #shown: Shown[] = [];
  #count: Count | undefined;
  #step: Step | undefined;
  #replied = false;
  #refusals = 0;
  #redacted = false;

  constructor(opened?: WindowOpened) {
    this.opened = opened;
    this.#turn = opened?.turn ?? NO_TURN;

    if (opened) {
      this.#tokens = fixedTokens(opened);
      this.#addText("opening", opened.text, { shown: opened.shown });
      for (const entry of opened.tail) this.#add(entry);
    }
    this.openingTokens = this.#tokens;
  }

  get system(): string {
    return this.opened?.system ?? "";
  }

  get tools(): readonly ToolSpec[] {
    return this.opened?.tools ?? [];
  }

  /** A step is here only once all its calls have ended. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get messages(): Message[] {
    return this.#entries.map((entry) => entry.message);
  }

  /** What memory has put in it. */
  get shown(): readonly Shown[] {
    return this.#shown;
  }

  /** Our estimate, or the provider's last count and our estimate since, whichever is more. */
  get tokens(): number {
    return this.#tokens;
  }

  get count(): Count | undefined {
    return this.#count;
  }

  /** What its images add to a request. */
  get imageBytes(): number {
    return this.#imageBytes;
  }

  get turn(): Turn {
    return this.#turn;
  }

  get isMidTurn(): boolean {
    return this.#turn.owed || this.#step !== undefined;
  }

  /** Whether a provider has accepted a request from it. */
  get hasReplied(): boolean {
    return this.#replied;
  }

  /** How many turns in a row the provider has refused. */
  get refusals(): number {
    return this.#refusals;
  }

  /** Whether something in it has been blanked since it was last sent. */
  get isRedacted(): boolean {
    return this.#redacted;
  }

  /** The calls of the last reply that have no result yet. */
  get openCalls(): OpenCall[] {
    if (!this.#step) return [];

    const { reply, started, results } = this.#step;
    return reply.calls
      .map((call, index) => ({ index, call, started: started.has(index) }))
      .filter(({ index }) => !results.has(index));
  }

  /** How many calls the last reply made, while any of them is open. */
  get callsInStep(): number {
    return this.#step?.reply.calls.length ?? 0;
  }

  apply(event: Exclude<LogEvent, WindowOpened>): void {
    switch (event.type) {
      case "inputs-read":
        this.#read(event);
        break;
      case "replied":
        this.#reply(event.reply);
        break;
      case "call-started":
        this.#step?.started.add(event.call);
        break;
      case "call-ended":
        this.#step?.results.set(event.call, event.result);
        this.#endStepIfWhole();
        break;
      case "corrected":
        this.#turn = afterCorrection(this.#turn, event.flaw);
        this.#addText("correction", event.text, { pending: true });
        break;
      case "reasoning-dropped":
        this.#entries = this.#entries.map(withoutReasoning);
        break;
      case "redacted":
        this.#redacted = true;
        break;
      case "turn-closed":
        this.#turn = { ...this.#turn, owed: false };
        if (event.isRefusal) this.#refusals += 1;
        this.#settlePending();
        break;
    }
  }

  #read({ memory, inputs }: InputsRead): void {
    this.#turn = afterInputs(this.#turn, inputs);

    const pending = this.#turn.owed;
    this.#addText("memory", memory.text, { shown: memory.shown, pending });
    for (const { text, position } of inputs) this.#addText("input", text, { position, pending });
  }

  #reply(reply: Reply): void {
    this.#replied = true;
    if (reply.ending !== "refused") this.#refusals = 0;
    this.#turn = afterReply(this.#turn);
    this.#settlePending();

    // What the reply spent beyond its visible text is reasoning, which is sent back too.
    const { inputTokens, outputTokens, isEstimate } = reply.usage;
    const visible = estimateTokens(reply.text + reply.calls.map((call) => call.arguments).join(""));
    const reasoning = reply.original ? Math.max(0, outputTokens - visible) : 0;
    this.#tokens = Math.max(this.#tokens, inputTokens) + reasoning;
    if (!isEstimate)
      this.#count = {
        model: reply.model,
        messages: this.#entries.length,
        tokens: inputTokens + outputTokens,
      };

    this.#step = { reply, started: new Set(), results: new Map() };
    this.#endStepIfWhole();
  }

  #endStepIfWhole(): void {
    if (!this.#step || this.#step.results.size < this.#step.reply.calls.length) return;

    const { reply, results } = this.#step;
    const ended = reply.calls.flatMap((call, index): EndedCall[] => {
      const result = results.get(index);
      return result ? [{ call, result }] : [];
    });

    this.#step = undefined;
    if (ended.length > 0) this.#turn = afterCalls(this.#turn, ended);
    this.#add({
      kind: "reply",
      message: assistantMessage(reply, ended),
      shown: ended.flatMap(({ result }) => result.shown ?? []),
      pending: this.#turn.owed,
    });
  }

  #addText(kind: Entry["kind"], text: string, rest: Omit<Entry, "kind" | "message">): void {
    if (text !== "") this.#add({ kind, message: { role: "user", text }, ...rest });
  }

  #add(entry: Entry): void {
    this.#entries.push(entry);
    this.#shown.push(...(entry.shown ?? []));
    this.#tokens += tokensOf(entry.message);
    this.#imageBytes += sum(imagesIn(entry.message).map(({ data }) => data.length));
  }

  /** Pending entries are always the last ones. */
  #settlePending(): void {
    const first = this.#entries.findLastIndex((entry) => !entry.pending) + 1;
    this.#entries.push(...this.#entries.splice(first).map((entry) => ({ ...entry, pending: false })));
  }
}

export function withoutReasoning(entry: Entry): Entry {
  if (entry.message.role === "user") return entry;

  const { original: _reasoning, ...message } = entry.message;
  return { ...entry, message };
}

function assistantMessage({ text, original }: Reply, ended: readonly EndedCall[]): Message {
  const calls = ended.map(({ call, result }) => ({
    ...call,
    result: {
      text: result.text,
      isError: result.outcome === "failed",
      ...(result.images && { images: result.images }),
    },
  }));
  return { role: "assistant", text, calls, ...(original && { original }) };
}
