import type { Database } from "@retinue/store";
import { inArray } from "drizzle-orm";
import type { Conversation } from "../conversation/conversation.ts";
import { inbox } from "../schema.ts";
import { type CallResult, type LogEvent, readLog } from "../session/log.ts";
import { contentsOf, type Setting, type Step } from "./step.ts";

/** An event, with the results of its calls if it is a reply. */
interface Logged {
  readonly number: number;
  readonly event: LogEvent;
  readonly at: Date;
  readonly results: Map<number, CallResult>;
}

/** Usually enough for the results of the last reply to come with the same query. */
const EVENTS_AHEAD = 8;

/** The steps of a worker's events from the number `from`, up to but without `until`. */
export async function stepsIn(
  { parts, memory }: Conversation,
  taskId: string,
  from: number,
  until: number,
): Promise<Step[]> {
  const events = await eventsIn(parts.store.db, taskId, from, until);
  const inputs = await inputsOf(parts.store.db, events);

  const shown = events.flatMap(({ results }) => [...results.values()]).flatMap(({ shown }) => shown ?? []);
  const lost = new Set(shown.length > 0 ? await memory.lost(shown.map(({ id }) => id)) : []);

  return events.flatMap(({ number, event, at, results }) =>
    contentsOf(event, { inputs, results, lost }).flatMap((content, place) =>
      content ? { id: `${number}.${place}`, at: at.toISOString(), ...content } : [],
    ),
  );
}

/** It reads on past `until` for as long as the last reply lacks a result. */
async function eventsIn(db: Database, taskId: string, from: number, until: number): Promise<Logged[]> {
  const events: Logged[] = [];
  let results = new Map<number, CallResult>();
  let calls = 0;

  for await (const { number, event, at } of readLog(db, taskId, from, until - from + EVENTS_AHEAD)) {
    if (number >= until && (results.size >= calls || event.type === "replied")) break;

    if (event.type === "replied") {
      results = new Map();
      calls = event.reply.calls.length;
    }
    if (event.type === "call-ended") results.set(event.call, event.result);
    else if (number < until) events.push({ number, event, at, results });
  }
  return events;
}

/** The log holds an input as the model was sent it: wrapped, and perhaps shortened. The inbox has it as it was said. */
async function inputsOf(db: Database, events: readonly Logged[]): Promise<Setting["inputs"]> {
  const positions = events.flatMap(({ event }) =>
    event.type === "inputs-read" ? event.inputs.map(({ position }) => position) : [],
  );
  if (positions.length === 0) return new Map();

  const entries = await db.select().from(inbox).where(inArray(inbox.position, positions));
  return new Map(entries.map(({ position, input }) => [position, input]));
}
