import type { Clarity, Shown } from "@retinue/memory";
import type { Call } from "@retinue/models";
import type { Conversation } from "../conversation/conversation.ts";
import type { MessageRow } from "../conversation/messages.ts";
import { type LogEvent, readLog } from "../session/log.ts";
import { type Entry, Window } from "../window/window.ts";

/** A fact that the main session had before it when it wrote a reply. */
export interface CameToMind extends Shown {
  readonly text: string;
  /** Brought by that turn's input, found by a recall in that turn, or in the window anyway. */
  readonly how: "cued" | "recalled" | "in-view";
}

type Sighting = Omit<CameToMind, "text">;

/** Of two showings the later in this list counts, so word of a fact's retirement beats any. */
const CLARITIES: readonly Clarity[] = ["name", "gist", "full", "retired"];

/** It reads one window of the log. The sentences come from memory, which knows what may still be seen. */
export async function cameToMind(conversation: Conversation, reply: MessageRow): Promise<CameToMind[]> {
  const { windowStart, windowEnd, passage } = reply;
  const isErased = passage === null;
  if (windowStart === null || windowEnd === null || isErased) return [];

  const events: LogEvent[] = [];
  const { db } = conversation.parts.store;
  for await (const { number, event } of readLog(db, conversation.id, windowStart, windowEnd - windowStart)) {
    events.push(event);
    if (number + 1 === windowEnd) break;
  }

  const facts = distinct(sightingsIn(events));
  const sentences = await conversation.memory.sentences(facts.map(({ id }) => id));

  return facts.flatMap((fact) => {
    const text = sentences.get(fact.id);
    return text === undefined ? [] : { ...fact, text };
  });
}

/** Every showing in one window's events, as it appears from the turn that is under way at their end. */
function sightingsIn([opened, ...events]: readonly LogEvent[]): Sighting[] {
  if (opened?.type !== "window-opened") return [];

  const window = new Window(opened);
  let sightings = window.entries.flatMap((entry) => seen(entry.shown, howCarried(entry)));
  let calls: readonly Call[] = [];

  for (const event of events) {
    if (event.type === "window-opened") break;

    if (event.type === "inputs-read") {
      if (!window.turn.owed) sightings = seen(sightings, "in-view");
      sightings.push(...seen(event.memory.shown, "cued"));
    } else if (event.type === "replied") {
      calls = event.reply.calls;
    } else if (event.type === "call-ended") {
      sightings.push(...seen(event.result.shown, isRecall(calls[event.call]) ? "recalled" : "in-view"));
    }
    window.apply(event);
  }
  return sightings;
}

/** A window may open in the middle of a turn. */
function howCarried({ kind, message, pending }: Entry): Sighting["how"] {
  if (pending && kind === "memory") return "cued";
  return pending && message.role === "assistant" && message.calls.some(isRecall) ? "recalled" : "in-view";
}

/** Each fact once, at its clearest, and by the first way in which this turn brought it up. */
function distinct(sightings: readonly Sighting[]): Sighting[] {
  const facts = new Map<string, Sighting>();

  for (const sighting of sightings) {
    const earlier = facts.get(sighting.id) ?? sighting;
    const isClearer = CLARITIES.indexOf(sighting.clarity) > CLARITIES.indexOf(earlier.clarity);

    facts.set(sighting.id, {
      id: sighting.id,
      clarity: isClearer ? sighting.clarity : earlier.clarity,
      how: earlier.how === "in-view" ? sighting.how : earlier.how,
    });
  }
  return [...facts.values()];
}

function seen(shown: readonly Shown[] | undefined, how: Sighting["how"]): Sighting[] {
  return shown?.map(({ id, clarity }) => ({ id, clarity, how })) ?? [];
}

function isRecall(call: Call | undefined): boolean {
  return call?.name === "recall";
}
