import { type Mask, ToolError } from "@retinue/tools/internal";
import { borrowedText } from "./addresses.ts";
import type { MailServer } from "./mailbox.ts";

/** Why a mail server could not be used, in words for a person or a worker. */
export class MailError extends ToolError {
  override readonly name = "MailError";
  /** Trying again won't help. */
  readonly isLasting: boolean;

  constructor(message: string, isLasting: boolean) {
    super(message);
    this.isLasting = isLasting;
  }
}

export type Protocol = "IMAP" | "SMTP";

/** What the two libraries and Node put on their errors. */
interface Details {
  readonly message?: string;
  readonly code?: string;
  readonly originalCode?: string;
  readonly authenticationFailed?: boolean;
  readonly tlsFailed?: boolean;
  readonly serverResponseCode?: string;
  readonly responseText?: string;
  readonly responseCode?: number;
  readonly response?: unknown;
}

const UNREACHABLE = "can't be reached from this machine";
const BROKE_OFF = "broke off the connection";

const FAULTS: Readonly<Record<string, string>> = {
  ENOTFOUND: "is not the name of any host. Check its spelling",
  EAI_AGAIN: "could not be looked up. This machine may have no network",
  ECONNREFUSED: "refused the connection. Check the host and the port",
  EHOSTUNREACH: UNREACHABLE,
  ENETUNREACH: UNREACHABLE,
  ECONNRESET: BROKE_OFF,
  EPIPE: BROKE_OFF,
  ECONNECTION: BROKE_OFF,
  NoConnection: BROKE_OFF,
  ABORT_ERR: "was not waited for any longer",
};

const CERTIFICATE = /CERT|^UNABLE_TO_|certificate/;

export function failureOf(
  error: unknown,
  protocol: Protocol,
  { host, port }: MailServer,
  mask: Mask,
): MailError {
  if (error instanceof MailError) return error;
  if (error instanceof ToolError) return new MailError(error.message, true);

  const [fault, isLasting] = diagnosis(error instanceof Error ? error : { message: String(error) }, mask);
  return new MailError(`The ${protocol} server ${host}:${port} ${fault}.`, isLasting);
}

/** A server's own words, short and on one line. */
export function quotedReply(reply: string, mask: Mask): string {
  return JSON.stringify(borrowedText(reply, mask));
}

function diagnosis(details: Details, mask: Mask): [fault: string, isLasting: boolean] {
  const { message = "", code = "", originalCode = code, responseCode = 0, response, responseText } = details;
  const reply = responseText ?? (responseCode > 0 && typeof response === "string" ? response : undefined);
  const saying = reply ? `, saying ${quotedReply(reply, mask)}` : "";
  const isTemporary = Math.floor(responseCode / 100) === 4 || details.serverResponseCode === "UNAVAILABLE";

  if (reply && (details.authenticationFailed || code === "EAUTH") && !isTemporary)
    return [`refused the user name or the password${saying}. Many providers want an app password here`, true];
  if (!reply && CERTIFICATE.test(`${originalCode} ${message}`))
    return [`has a certificate that can't be trusted (${borrowedText(message, mask)})`, true];
  if (/wrong.version.number/i.test(`${originalCode} ${message}`))
    return ["doesn't speak TLS from the start on that port. Try STARTTLS, or another port", true];
  if (/STARTTLS/.test(message) && !isTemporary)
    return ["doesn't offer STARTTLS, and no password is sent without encryption", true];
  if (reply) return [`${isTemporary ? "put it off" : "refused it"}${saying}`, !isTemporary];
  if (/TIME(D_?)?OUT/.test(code))
    return ["did not answer in time. Check the port and its kind of encryption", false];

  return [FAULTS[originalCode] ?? `could not be used (${borrowedText(message, mask)})`, false];
}
