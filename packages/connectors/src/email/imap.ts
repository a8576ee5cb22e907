import type { ImapFlow } from "imapflow";
import { failureOf } from "./failures.ts";
import { CONNECT_MS, destinationOf, type Reach } from "./reach.ts";

const SILENT_MS = 60_000;

/** Messages are fetched in pieces, so no honest answer is this long. */
const MOST_RESPONSE_BYTES = 16 * 1024 * 1024;

/** Lends a connection that is signed in. Rejects with a `MailError`. */
export async function withImap<T>(reach: Reach, use: (client: ImapFlow) => Promise<T>): Promise<T> {
  const { mailbox, signal } = reach;
  let client: ImapFlow | undefined;
  const close = (): void => client?.close();

  signal.addEventListener("abort", close);
  try {
    client = await clientFor(reach);
    signal.throwIfAborted();

    await client.connect();
    return await use(client);
  } catch (error) {
    throw failureOf(error, "IMAP", mailbox.imap, reach.mask);
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}

/** The library answers a failed search with no error. */
export async function uidsMatching(
  client: ImapFlow,
  query: Parameters<ImapFlow["search"]>[0],
): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!Array.isArray(uids)) throw new Error("its search failed");

  return uids;
}

async function clientFor({ mailbox, locate }: Reach): Promise<ImapFlow> {
  const { imap, user, password, certificate } = mailbox;
  const { host, lookup } = await destinationOf(imap, locate);
  const library = await import("imapflow");

  const client = new library.ImapFlow({
    host,
    port: imap.port,
    secure: imap.security === "tls",
    doSTARTTLS: imap.security === "starttls",
    tls: { lookup, ca: certificate },
    auth: { user, pass: password },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENT_MS,
    maxResponseSize: MOST_RESPONSE_BYTES,
  });

  // The command that is under way rejects too.
  return client.on("error", () => {});
}
