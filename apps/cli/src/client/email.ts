import type { MailboxSummary, NewMailbox } from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

const PATH = "/connections/email";

/** The routes of a person's mailbox. */
export class EmailClient extends Routes {
  read(): Promise<{ mailbox?: MailboxSummary }> {
    return this.connection.get(PATH);
  }

  setUp(mailbox: NewMailbox): Promise<MailboxSummary> {
    return this.connection.call("PUT", PATH, mailbox);
  }

  remove(): Promise<unknown> {
    return this.connection.call("DELETE", PATH);
  }
}
