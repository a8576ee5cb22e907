import type { Unavailable } from "@retinue/models";
import type { Database } from "@retinue/store";
import { eq, sql } from "drizzle-orm";
import { tell } from "../conversation/messages.ts";
import { outages, sessions } from "../schema.ts";
import type { Lease, Writer } from "./lease.ts";

/** Something that time or an operator will mend, and that should fail nothing meanwhile. */
export interface Obstacle {
  /** What is out of order, such as a model. Sessions with the same subject wait together. */
  readonly subject: string;
  readonly cause: Unavailable["cause"] | "settings";
  /** For a person: what is wrong, and what to do. */
  readonly message: string;
  readonly retryAfterMs?: number | undefined;
}

const FIRST_RETRY_MS = 2000;
const HOUR_MS = 3_600_000;

export function isObstacle(value: object): value is Obstacle {
  return "subject" in value;
}

export function outageOf(unavailable: Unavailable): Obstacle {
  return { ...unavailable, subject: unavailable.model };
}

/** Joins the session to the outage, and tells its person unless they know. */
export async function meetObstacle(lease: Lease, writer: Writer, obstacle: Obstacle): Promise<void> {
  const { subject, retryAfterMs = FIRST_RETRY_MS } = obstacle;
  const retryAt = new Date(writer.now.getTime() + Math.min(retryAfterMs, HOUR_MS));

  await setParkedOn(lease, writer, subject);
  const [outage] = await writer.tx
    .insert(outages)
    .values({ subject, since: writer.now, retryAt })
    .onConflictDoUpdate({
      target: outages.subject,
      set: { retryAt: sql`greatest(${outages.retryAt}, excluded.retry_at)` },
    })
    .returning();

  await tell(writer, `${obstacle.message} Nothing is lost: work waits, and goes on by itself once it can.`, {
    topic: topicOf(obstacle, outage?.since ?? writer.now),
  });
}

/** A reply shows that the outage is over. The sweep then lets the other sessions go, a few at a time. */
export async function passObstacle(lease: Lease, writer: Writer): Promise<void> {
  if (lease.parkedOn === null) return;

  await writer.tx.delete(outages).where(eq(outages.subject, lease.parkedOn));
  await setParkedOn(lease, writer, null);
}

async function setParkedOn(lease: Lease, writer: Writer, subject: string | null): Promise<void> {
  await writer.tx.update(sessions).set({ parkedOn: subject }).where(eq(sessions.id, lease.sessionId));
  writer.afterCommit(() => {
    lease.parkedOn = subject;
  });
}

export async function isAnyOutage(db: Database): Promise<boolean> {
  return (await db.$count(outages)) > 0;
}

/** One notice for each outage, and another only if what the person has to do about it changes. */
function topicOf({ subject, cause }: Obstacle, since: Date): string {
  // A rate limit comes and goes all day.
  if (cause === "rate-limited") return `rate-limited:${subject}:${Math.floor(since.getTime() / HOUR_MS)}`;
  return `${cause === "stalled" ? "outage" : cause}:${subject}:${since.getTime()}`;
}
