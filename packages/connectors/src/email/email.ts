import { Mask } from "@retinue/tools/internal";
import { type Person, WorkplaceError } from "@retinue/workplace/internal";
import type { Attempt, Connector, Delivery, Health } from "../connector.ts";
import { withImap } from "./imap.ts";
import {
  completed,
  type Mailbox,
  type MailboxSummary,
  type NewMailbox,
  newMailbox,
  senderOf,
} from "./mailbox.ts";
import { EMAIL, type EmailParts, type Post, postOf } from "./post.ts";
import { deliver } from "./sending/deliver.ts";
import { emailParcel } from "./sending/parcel.ts";
import { withSmtp } from "./smtp.ts";

/** A member's own mailbox. No call gives its password back. */
export interface EmailAccess {
  mailbox(): Promise<MailboxSummary | undefined>;
  /** Signs in to both servers first, and changes nothing if either fails. */
  setUp(given: NewMailbox): Promise<MailboxSummary>;
  remove(): Promise<void>;
}

const TRIAL_MS = 25_000;
const SWEEP_MS = 3_600_000;

export class Email implements Connector {
  readonly name: string = EMAIL;
  readonly #post: Post;
  readonly #onError: (error: unknown) => void;
  #sweeper: NodeJS.Timeout | undefined;
  #sweeping: Promise<void> | undefined;

  constructor(parts: EmailParts, onError: (error: unknown) => void) {
    this.#post = postOf(parts);
    this.#onError = onError;
  }

  accessOf(person: Person): EmailAccess {
    const { mailboxes, outbox } = this.#post;

    return {
      async mailbox() {
        const mailbox = await mailboxes.find(person.id);
        return mailbox && summaryOf(mailbox, person);
      },

      setUp: async (given) => {
        if (person.kind !== "member")
          throw new WorkplaceError("forbidden", "Only a member can set up a mailbox.");

        const mailbox = completed(newMailbox.parse(given));
        const fault = await this.#faultOf(mailbox);
        if (fault) throw new WorkplaceError("invalid", `${fault} Nothing was saved.`);

        await mailboxes.save(person.id, mailbox);
        return summaryOf(mailbox, person);
      },

      async remove() {
        if (!(await mailboxes.remove(person.id)))
          throw new WorkplaceError("not-found", "You have no mailbox set up.");

        await outbox.callBack(EMAIL, person.id, "The mailbox was removed before it went.");
      },
    };
  }

  start(): void {
    const sweep = (): void => {
      this.#sweeping = this.#sweep().catch(this.#onError);
    };

    if (!this.#sweeper) sweep();
    this.#sweeper ??= setInterval(sweep, SWEEP_MS).unref();
  }

  deliver(parcel: unknown, { signal, mayHaveArrived }: Attempt): Promise<Delivery> {
    return deliver(this.#post, emailParcel.parse(parcel), signal, mayHaveArrived);
  }

  discard(parcel: unknown): Promise<void> {
    return this.#post.spool.remove(emailParcel.parse(parcel).key);
  }

  async check(caller: Person): Promise<Health[]> {
    const mailbox = await this.#post.mailboxes.find(caller.id);
    if (!mailbox) return [];

    const fault = await this.#faultOf(mailbox);
    const detail = fault ?? `Signed in to ${mailbox.imap.host} to read, and to ${mailbox.smtp.host} to send.`;
    return [{ connector: EMAIL, subject: mailbox.address, isWorking: !fault, detail }];
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.#sweeping;
  }

  async #faultOf(mailbox: Mailbox): Promise<string | undefined> {
    // A password on trial is not in the vault yet.
    const mask = new Mask([{ name: "password", value: mailbox.password }]);
    const reach = { mailbox, locate: this.#post.locate, mask, signal: AbortSignal.timeout(TRIAL_MS) };
    const trials = await Promise.allSettled([
      withImap(reach, (client) => client.mailboxOpen("INBOX", { readOnly: true })),
      withSmtp(reach, async () => {}),
    ]);

    const faults = trials.flatMap((trial) =>
      trial.status === "rejected" ? (trial.reason as Error).message : [],
    );
    return faults.join(" ") || undefined;
  }

  /** Removes what a crash has left in the spool. A new message lies there for a moment before it has a parcel. */
  async #sweep(): Promise<void> {
    const { spool, outbox } = this.#post;

    for (const key of await spool.keysOlderThan(SWEEP_MS))
      if ((await outbox.find(EMAIL, key))?.state !== "pending") await spool.remove(key);
  }
}

function summaryOf(mailbox: Mailbox, person: Person): MailboxSummary {
  const { user, imap, smtp, certificate } = mailbox;
  return { ...senderOf(mailbox, person), user, imap, smtp, certificate };
}
