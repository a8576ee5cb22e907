import { Readable } from "node:stream";
import type { Mask } from "@retinue/tools/internal";
import type SMTPConnection from "nodemailer/lib/smtp-connection";
import type { Delivery } from "../../connector.ts";
import { failureOf, MailError, quotedReply } from "../failures.ts";
import type { Post } from "../post.ts";
import type { Reach } from "../reach.ts";
import { withSmtp } from "../smtp.ts";
import type { EmailParcel } from "./parcel.ts";
import { fileCopy, isFiled } from "./sent-folder.ts";

interface Sender extends Pick<Post, "spool" | "locate" | "maskFor"> {
  readonly mailboxes: Pick<Post["mailboxes"], "find">;
}

type Refusal = SMTPConnection.SMTPError;

/** How long a try that is asked to stop may still wait, since cutting it short could leave its fate unknown. */
const GRACE_MS = 3000;

const ASK_THEM = "Ask the recipient whether it came, before you have it sent again.";

export async function deliver(
  post: Sender,
  parcel: EmailParcel,
  signal: AbortSignal,
  mayHaveArrived = false,
): Promise<Delivery> {
  const mailbox = await post.mailboxes.find(parcel.personId);
  const message = await post.spool.unsent(parcel.key);
  const reach = mailbox?.address === parcel.from && {
    mailbox,
    locate: post.locate,
    mask: await post.maskFor(parcel.personId),
    signal: afterGrace(signal),
  };

  if (!message) return afterCut(reach, parcel, "Retinue was stopped while it was sending.");
  if (!reach) return { kind: "failed", cause: `The mailbox ${parcel.from} is no longer set up.` };

  // After a restore, the spool is as it was before the message went.
  if (mayHaveArrived && (await isFiled(reach, parcel.messageId).catch(() => false))) return { kind: "sent" };

  return send(post, parcel, message, reach);
}

async function send(
  { spool }: Sender,
  parcel: EmailParcel,
  message: Buffer,
  reach: Reach,
): Promise<Delivery> {
  let marking: Promise<void> | undefined;
  let answer: Refusal | undefined;
  let info: SMTPConnection.SentMessageInfo;

  // A server takes nothing until the dot that follows the end of this.
  async function* content(): AsyncGenerator<Buffer> {
    yield message;
    marking = spool.mark(parcel.key);
    await marking;
  }

  try {
    info = await withSmtp(reach, (submit) =>
      submit(parcel, Readable.from(content())).catch((error: Refusal) => {
        answer = error.responseCode ? error : undefined;
        throw error.rejectedErrors?.length ? allRefused(error.rejectedErrors, reach.mask) : error;
      }),
    );
  } catch (error) {
    const { message: cause, isLasting } = failureOf(error, "SMTP", reach.mailbox.smtp, reach.mask);
    const isMarked = await marking?.then(
      () => true,
      () => false,
    );

    if (isMarked && !answer) return afterCut(reach, parcel, `${cause} It had been given the whole message.`);
    if (isMarked) await spool.unmark(parcel.key);
    return { kind: isLasting ? "failed" : "later", cause };
  }

  const receipt = await fileCopy(reach, parcel, message).then(
    () => undefined,
    () => "No copy could be put in the Sent folder.",
  );
  const { rejectedErrors = [] } = info;
  if (rejectedErrors.length === 0) return { kind: "sent", receipt };

  const others = `It was sent to the other ${info.accepted.length}, so send it again only to those refused.`;
  return { kind: "partial", cause: `${others} ${refusalsIn(rejectedErrors, reach.mask)}` };
}

async function afterCut(reach: Reach | false, { messageId }: EmailParcel, cause: string): Promise<Delivery> {
  const isSent = reach && (await isFiled(reach, messageId).catch(() => false));
  return isSent ? { kind: "sent" } : { kind: "unknown", cause: `${cause} ${ASK_THEM}` };
}

function allRefused(refusals: readonly Refusal[], mask: Mask): MailError {
  return new MailError(
    refusalsIn(refusals, mask),
    refusals.every(({ responseCode = 0 }) => responseCode >= 500),
  );
}

/** The addresses come first, since a long cause is cut. */
function refusalsIn(refusals: readonly Refusal[], mask: Mask): string {
  const replies = new Set(refusals.map(({ response = "" }) => quotedReply(response, mask)));
  return `The server refused ${refusals.map(({ recipient }) => recipient).join(", ")}, saying ${[...replies].join(", ")}.`;
}

function afterGrace(signal: AbortSignal): AbortSignal {
  const late = new AbortController();
  const begin = () => setTimeout(() => late.abort(), GRACE_MS).unref();

  if (signal.aborted) late.abort();
  else signal.addEventListener("abort", begin, { once: true });
  return late.signal;
}
