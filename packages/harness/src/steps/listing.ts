import type { Database } from "@retinue/store";
import { eq, max } from "drizzle-orm";
import type { Conversation } from "../conversation/conversation.ts";
import { cutToPage, isBackwards, noSuchItem, type Page, type PageQuery } from "../page.ts";
import { log } from "../schema.ts";
import { stepsIn } from "./reading.ts";
import type { Step } from "./step.ts";

const STEP_ID = /^(\d{1,9})\.(\d{1,5})$/;
const PLACES_IN_EVENT = 100_000;

/** An event may hold images, so no more are read at once. */
const MOST_EVENTS = 100;
const LEAST_EVENTS = 10;

/** It reads only as much of the log as the page needs, from either end. */
export async function listSteps(
  conversation: Conversation,
  taskId: string,
  query: PageQuery,
): Promise<Page<Step>> {
  const after = query.after === undefined ? -1 : positionOf(query.after);
  const before = query.before === undefined ? Number.POSITIVE_INFINITY : positionOf(query.before);
  const isWithin = ({ id }: Step): boolean => positionOf(id) > after && positionOf(id) < before;

  let first = Math.max(eventAt(after), 0);
  let end = Math.min(eventAt(before), await lastEvent(conversation.parts.store.db, taskId)) + 1;
  const span = Math.min(Math.max(query.limit, LEAST_EVENTS), MOST_EVENTS);
  const found: Step[] = [];

  while (first < end && found.length <= query.limit) {
    if (isBackwards(query)) {
      const from = Math.max(first, end - span);
      found.push(...(await stepsIn(conversation, taskId, from, end)).filter(isWithin).reverse());
      end = from;
    } else {
      const until = Math.min(end, first + span);
      found.push(...(await stepsIn(conversation, taskId, first, until)).filter(isWithin));
      first = until;
    }
  }
  return cutToPage(found, query);
}

function positionOf(id: string): number {
  const [, event, place] = STEP_ID.exec(id) ?? [];
  if (event === undefined) throw noSuchItem(id);
  return Number(event) * PLACES_IN_EVENT + Number(place);
}

function eventAt(position: number): number {
  return Math.floor(position / PLACES_IN_EVENT);
}

async function lastEvent(db: Database, sessionId: string): Promise<number> {
  const [row] = await db
    .select({ number: max(log.number) })
    .from(log)
    .where(eq(log.sessionId, sessionId));
  return row?.number ?? -1;
}
