import type { Destination, Locator, Mask } from "@retinue/tools/internal";
import { MailError } from "./failures.ts";
import type { Mailbox, MailServer } from "./mailbox.ts";

/** What it takes to talk to a mailbox's servers. */
export interface Reach {
  readonly mailbox: Mailbox;
  readonly locate: Locator;
  /** For what the servers say, which may repeat what they were sent. */
  readonly mask: Mask;
  /** Closes the connection when it aborts. */
  readonly signal: AbortSignal;
}

export const CONNECT_MS = 15_000;

/** Checked at each connection, since both the operator's list and a name's addresses can change. */
export async function destinationOf(
  { host, port, security }: MailServer,
  locate: Locator,
): Promise<Destination> {
  const destination = await locate(host, port);
  if (security !== "none" || destination.isListed) return destination;

  throw new MailError(
    `${host}:${port} must be reached with TLS or STARTTLS. ` +
      "Only a host that Retinue's operator lists in webPrivateHosts can do without.",
    true,
  );
}
