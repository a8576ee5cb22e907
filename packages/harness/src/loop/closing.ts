import type { Lease, Rest, Writer } from "../session/lease.ts";
import { meetObstacle, type Obstacle } from "../session/outages.ts";
import type { Turn } from "../window/turn.ts";
import { failed } from "./action.ts";
import { CANCELLED, CANCELLED_WHILE_RUNNING } from "./corrections.prompt.ts";
import type { Role } from "./role.ts";

const MOST_REPEATS = 4;

/** Why the model should not be called again in this turn, if there is a reason. */
export function troubleWith(turn: Turn, role: Role): string | undefined {
  const repeated = Object.entries(turn.failures).find(([, times]) => times >= MOST_REPEATS);
  if (repeated)
    return `The model went round in circles: ${MOST_REPEATS} times it gave ${repeated[0].split("#")[0]}.`;

  return turn.steps >= role.mostSteps ? `It took ${turn.steps} steps without finishing.` : undefined;
}

/** Leaves the turn as it is, to go on when the obstacle is gone. */
export async function park(lease: Lease, role: Role, obstacle: Obstacle): Promise<Rest> {
  await lease.begin(async (writer) => {
    await meetObstacle(lease, writer, obstacle);
    await role.onParked?.(writer, obstacle.message);
  });
  return "parked";
}

export async function fail(lease: Lease, role: Role, reason: string): Promise<Rest> {
  await lease.begin((writer) => failTurn(lease, role, writer, reason));
  return "idle";
}

export async function failTurn(lease: Lease, role: Role, writer: Writer, reason: string): Promise<void> {
  closeTurn(lease, writer, reason);
  await role.onFailed(writer, reason);
  writer.progressed();
}

/** Ends the turn early. Every open call still gets its result, so the session can go on later. */
export function closeTurn(lease: Lease, writer: Writer, reason: string): void {
  for (const { index, started } of lease.window.openCalls) {
    writer.append({
      type: "call-ended",
      call: index,
      result: failed(started ? CANCELLED_WHILE_RUNNING : CANCELLED),
    });
  }
  writer.append({ type: "turn-closed", reason });
}

/** The provider no longer accepts its own earlier reasoning, so the window goes on without any. */
export async function dropReasoning(lease: Lease, role: Role): Promise<void> {
  const hasReasoning = lease.window.messages.some((message) => "original" in message);

  if (hasReasoning) await lease.begin((writer) => writer.append({ type: "reasoning-dropped" }));
  else
    await fail(lease, role, "The provider refused the conversation's history, even with no reasoning in it.");
}
