import { ERASED, type Shown } from "@retinue/memory";
import type { Call, Message } from "@retinue/models";
import type { Input, TaskReport } from "../session/input.ts";
import type { Injection, LogEvent, ReadInput, WindowOpened } from "../session/log.ts";
import { reworded } from "../window/elements.prompt.ts";
import type { Heard } from "../window/turn.ts";
import type { Entry } from "../window/window.ts";

/** What to take out of a session's records. */
export interface Redaction {
  /** Whatever showed or carried one of these items of memory goes whole. */
  readonly items: ReadonlySet<string>;
  /** What is left of any other text. */
  text(text: string): string;
}

/** Reasoning always goes: it may hold anything, and can't be read. */
export function redactedEvent(event: LogEvent, redaction: Redaction): LogEvent {
  switch (event.type) {
    case "window-opened":
      return opening(event, redaction);
    case "inputs-read":
      return {
        ...event,
        memory: injection(event.memory, redaction),
        inputs: event.inputs.map((input) => readInput(input, redaction)),
      };
    case "replied": {
      const { original: _reasoning, text, calls, ...rest } = event.reply;
      const reply = { ...rest, text: redaction.text(text), calls: calls.map((one) => call(one, redaction)) };
      return { ...event, reply };
    }
    case "call-ended": {
      const { text, shown } = event.result;
      const left = holds(shown, redaction) ? { text: ERASED, shown: [] } : { text: redaction.text(text) };
      return { ...event, result: { ...event.result, ...left } };
    }
    case "turn-closed":
      return { ...event, reason: redaction.text(event.reason) };
    default:
      return event;
  }
}

/** The person's own messages go only if they were erased, however much they resemble one that was. */
export function redactedInput(input: Input, { items, text }: Redaction): Input {
  const report = (one: TaskReport): TaskReport => ({ ...one, title: text(one.title), text: text(one.text) });

  switch (input.kind) {
    case "message":
      return items.has(input.passage) ? { ...input, text: ERASED } : input;
    case "brief":
      return { ...input, title: text(input.title), text: text(input.text), words: input.words.map(text) };
    case "follow-up":
      return { ...input, text: text(input.text), words: input.words.map(text) };
    case "report":
      return { ...input, ...report(input) };
    case "groundwork":
      return { ...input, reports: input.reports.map(report) };
    case "notice":
      return { ...input, text: text(input.text) };
    case "slept":
      return input;
  }
}

function opening(event: WindowOpened, redaction: Redaction): WindowOpened {
  const heard = (all: readonly Heard[]): Heard[] => all.flatMap((one) => heardOf(one, redaction) ?? []);
  const { turn, notes, tail } = event;

  return {
    ...event,
    ...injection(event, redaction),
    notes: notes && redaction.text(notes),
    tail: tail.map((one) => entry(one, redaction)),
    turn: { ...turn, heard: heard(turn.heard), words: heard(turn.words) },
  };
}

/** A summary retells in words of its own, and the next window gets a clean one anyway. */
function injection({ text, shown }: Injection, redaction: Redaction): Injection {
  const isHit = holds(shown, redaction);
  const goes = (element?: string): boolean => element === "summary" || (isHit && element === "memory");

  return {
    text: reworded(text, (words, element) => (goes(element) ? ERASED : redaction.text(words))),
    shown: isHit ? [] : shown,
  };
}

function readInput(input: ReadInput, redaction: Redaction): ReadInput {
  const heard = input.heard && heardOf(input.heard, redaction);
  const isGone = input.heard !== undefined && heard === undefined;

  return {
    ...input,
    heard,
    text: reworded(input.text, isGone ? () => ERASED : (words) => redaction.text(words)),
  };
}

function heardOf(heard: Heard, { items, text }: Redaction): Heard | undefined {
  return items.has(heard.passage) ? undefined : { ...heard, text: text(heard.text) };
}

function entry(one: Entry, redaction: Redaction): Entry {
  const isHit = holds(one.shown, redaction);
  const given = (text: string): string => reworded(text, (words) => (isHit ? ERASED : redaction.text(words)));

  return { ...one, message: message(one.message, redaction, given), shown: isHit ? [] : one.shown };
}

/** `given` is for the text that the model was given, as opposed to what it wrote. */
function message(one: Message, redaction: Redaction, given: (text: string) => string): Message {
  if (one.role === "user") return { ...one, text: given(one.text) };

  const calls = one.calls.map((answered) => ({
    ...call(answered, redaction),
    result: { ...answered.result, text: given(answered.result.text) },
  }));
  return { role: "assistant", text: redaction.text(one.text), calls };
}

function call({ id, name, arguments: written }: Call, { text }: Redaction): Call {
  try {
    const left = JSON.parse(written, (_key, value) => (typeof value === "string" ? text(value) : value));
    return { id, name, arguments: JSON.stringify(left) };
  } catch {
    return { id, name, arguments: text(written) };
  }
}

function holds(shown: readonly Shown[] | undefined, { items }: Redaction): boolean {
  return shown?.some(({ id }) => items.has(id)) ?? false;
}
