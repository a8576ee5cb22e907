import { join } from "node:path";
import type { Store } from "@retinue/store";
import { type Locator, type Mask, type TaskContext, ToolError } from "@retinue/tools/internal";
import type { Vault } from "@retinue/workplace/internal";
import { Outbox } from "../outbox/outbox.ts";
import { NO_MAILBOX } from "./email.prompt.ts";
import { Mailboxes } from "./mailboxes.ts";
import type { Reach } from "./reach.ts";
import { Spool } from "./sending/spool.ts";

export interface EmailParts {
  readonly store: Store;
  readonly vault: Vault;
  /** The data folder, which all processes share. */
  readonly home: string;
  readonly locate: Locator;
}

/** What the workers' tools and the connector both work with. They may be in different processes. */
export interface Post extends Pick<EmailParts, "store" | "locate"> {
  readonly mailboxes: Mailboxes;
  readonly outbox: Outbox;
  readonly spool: Spool;
  maskFor(personId: string): Promise<Mask>;
  /** The mailbox of whoever a task serves. Rejects with a `ToolError` if they have none. */
  reachFor(task: Pick<TaskContext, "person" | "secrets" | "signal">): Promise<Reach>;
}

export const EMAIL = "email";

export function postOf({ store, vault, home, locate }: EmailParts): Post {
  const mailboxes = new Mailboxes(vault);

  return {
    store,
    locate,
    mailboxes,
    outbox: new Outbox(store),
    spool: new Spool(join(home, "outgoing-mail")),
    maskFor: (personId) => vault.mask(personId),

    async reachFor({ person, secrets, signal }) {
      const mailbox = await mailboxes.find(person.id);
      if (!mailbox) throw new ToolError(NO_MAILBOX);

      return { mailbox, locate, mask: await secrets.mask(), signal };
    },
  };
}
