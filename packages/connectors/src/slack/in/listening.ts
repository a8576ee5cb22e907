import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { noteDeafness, noteRevoked } from "../alarms.ts";
import { type Bot, clientOptions, silence } from "../bot.ts";
import { type Trouble, troubleOf, UNREACHABLE } from "../trouble.ts";
import { Reception } from "./reception.ts";

interface Envelope {
  readonly body: unknown;
  ack(): Promise<void>;
}

const PAUSE_MS = { first: 100, longest: 60_000 };

/** A connection that has lasted so long was a good one. */
const STEADY_MS = 60_000;

/** So many in a row take nearly two minutes. */
const FAILURES_TOLD_OF = 10;

/**
 * Keeps a Socket Mode connection open until the bot's signal aborts. Slack gives each envelope to one of an app's
 * connections, so every server may hold one. The SDK's own reconnecting is off, since a failure in it ends the process.
 */
export async function listen(bot: Bot, onStored: (channel: string) => Promise<void>): Promise<void> {
  const { signal } = bot;

  for (let failures = 0; !signal.aborted; failures += 1) {
    const began = performance.now();
    const trouble = await holdConnection(bot, onStored).catch(bot.onError);
    if (trouble?.kind === "revoked") await noteRevoked(bot, trouble.cause).catch(bot.onError);
    if (performance.now() - began > STEADY_MS) failures = 0;
    if (trouble && failures === FAILURES_TOLD_OF && !signal.aborted)
      await noteDeafness(bot, trouble.cause).catch(bot.onError);

    const asked = trouble?.kind === "later" ? trouble.afterMs : undefined;
    const pause = asked ?? Math.min(PAUSE_MS.first * 2 ** failures, PAUSE_MS.longest);
    await delay(pause, undefined, { signal }).catch(() => {});
  }
}

/** Resolves when it has ended, or to why it could not be opened. */
async function holdConnection(
  bot: Bot,
  onStored: (channel: string) => Promise<void>,
): Promise<Trouble | undefined> {
  const { SocketModeClient } = await import("@slack/socket-mode");
  const client = new SocketModeClient({
    appToken: bot.tokens.appToken,
    autoReconnectEnabled: false,
    logger: silence,
    clientOptions: clientOptions(bot.workspace.apiUrl, bot.signal),
  });

  const ending = new AbortController();
  const open = AbortSignal.any([ending.signal, bot.signal]);
  const ended = open.aborted ? Promise.resolve() : once(open, "abort");
  client.on("disconnected", () => ending.abort());

  try {
    // An envelope may come in the same breath as Slack's greeting.
    const connected = new Promise<Reception>((resolve) =>
      client.once("connected", () => {
        const reception = new Reception(bot, onStored);
        client.on("slack_event", (envelope) => void receive(bot, reception, envelope, ending));
        resolve(reception);
      }),
    );
    await Promise.race([client.start(), ended]);
    if (open.aborted) return UNREACHABLE;

    const reception = await connected;
    await noteDeafness(bot);
    await Promise.all([reception.catchUpEverywhere(open), ended]);
    await reception.drained();
    return undefined;
  } catch (error) {
    return open.aborted ? UNREACHABLE : troubleOf(error);
  } finally {
    void client.disconnect();
  }
}

/** What can't be stored is not acknowledged, and ends the connection, so that the next one catches up on it. */
async function receive(
  bot: Bot,
  reception: Reception,
  envelope: Envelope,
  ending: AbortController,
): Promise<void> {
  if (bot.signal.aborted) return;

  try {
    // If the connection has gone, Slack sends the envelope again.
    if (await reception.take(envelope.body)) await envelope.ack().catch(() => {});
  } catch (error) {
    if (!bot.signal.aborted) bot.onError(error);
    ending.abort();
  }
}
