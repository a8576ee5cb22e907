import { setTimeout as delay } from "node:timers/promises";
import type { Sql } from "postgres";
import type { ErrorListener } from "../driver.ts";
import { type Signal, Switchboard } from "../signals.ts";
import type { Signals } from "../store.ts";

const CHANNEL = "retinue_signals";

/** PostgreSQL refuses a notification of 8,000 bytes. */
const PIECE_LENGTH = 7_900;

/** After each batch. A lone signal goes at once, and a stream of them costs fifty statements a second at most. */
const GATHERING_MS = 20;

/** While the server doesn't answer, signals beyond these are lost rather than kept. */
const MAX_WAITING = 10_000;

/**
 * Signals travel in batches, one at a time, which keeps their order. A batch is one transaction, whose
 * notifications PostgreSQL delivers together. `flush` resolves once nothing is left to send.
 */
export async function listenForSignals(
  client: Sql,
  onError: ErrorListener,
): Promise<{ signals: Signals; flush(): Promise<void> }> {
  const waiting: Signal[] = [];
  let sending = Promise.resolve();

  async function sendWaiting(): Promise<void> {
    const pieces = toPieces(waiting.splice(0));
    await client`select pg_notify(${CHANNEL}, piece) from unnest(${pieces}::text[]) as piece`;
    await delay(GATHERING_MS);
  }

  const signals = new Switchboard((signal) => {
    if (waiting.length === 0) sending = sending.then(sendWaiting).catch(onError);
    if (waiting.length < MAX_WAITING) waiting.push(signal);
  }, onError);

  const assemble = batchAssembler();
  await client.listen(CHANNEL, (piece) => {
    try {
      for (const signal of assemble(piece)) signals.deliver(signal);
    } catch (error) {
      onError(error);
    }
  });

  return { signals, flush: () => sending };
}

/** Each piece is `INDEX COUNT DATA`. Base64 can be cut anywhere, and is the same in every encoding. */
function toPieces(batch: Signal[]): string[] {
  const data = Buffer.from(JSON.stringify(batch)).toString("base64");
  const count = Math.ceil(data.length / PIECE_LENGTH);

  return Array.from({ length: count }, (_, index) => {
    const start = index * PIECE_LENGTH;
    return `${index} ${count} ${data.slice(start, start + PIECE_LENGTH)}`;
  });
}

/** Returns a function that takes each piece in turn, and gives a batch's signals with its last piece. */
function batchAssembler(): (piece: string) => Signal[] {
  let received: string[] = [];

  return (piece) => {
    const [index, count, data = ""] = piece.split(" ");
    if (index === "0") received = [];
    received.push(data);

    if (received.length !== Number(count)) return [];
    return JSON.parse(Buffer.from(received.splice(0).join(""), "base64").toString());
  };
}
