import { WorkplaceError } from "@retinue/workplace/internal";
import { z } from "zod";
import { type Addressee, headerText, plainAddress } from "./addresses.ts";
import { providerOf } from "./providers.ts";

/** `none` is only for a host that the operator has listed as private. */
export type Security = "tls" | "starttls" | "none";

export interface MailServer {
  readonly host: string;
  readonly port: number;
  readonly security: Security;
}

/** A mailbox as its person is shown it. */
export interface MailboxSummary {
  readonly address: string;
  /** The sender's name. */
  readonly name: string;
  readonly user: string;
  readonly imap: MailServer;
  readonly smtp: MailServer;
  readonly certificate?: string | undefined;
}

export interface Mailbox extends Omit<MailboxSummary, "name"> {
  /** With none, mail goes under whatever its person is called at the time. */
  readonly name?: string | undefined;
  readonly password: string;
}

export interface NewMailServer {
  host: string;
  port?: number | undefined;
  security?: Security | undefined;
}

export interface NewMailbox {
  address: string;
  password: string;
  name?: string | undefined;
  user?: string | undefined;
  provider?: string | undefined;
  imap?: NewMailServer | undefined;
  smtp?: NewMailServer | undefined;
  certificate?: string | undefined;
}

const line = z
  .string()
  .trim()
  .min(1)
  .max(255)
  .regex(/^\P{Cc}*$/u, "must be one line");

const server = z.strictObject({
  host: line.regex(
    /^([\p{L}\p{N}_.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/iu,
    "must be a host name alone, such as mail.example.com",
  ),
  port: z.int().min(1).max(65_535).optional().describe("993 for IMAP and 465 for SMTP, unless given"),
  security: z
    .enum(["tls", "starttls", "none"])
    .optional()
    .describe("Unless given, tls on 993 and 465, and else starttls"),
});

export const newMailbox: z.ZodType<NewMailbox, NewMailbox> = z.strictObject({
  address: line,
  password: z
    .string()
    .min(1, "must not be empty")
    .max(1024)
    .regex(/^\P{Cc}*$/u, "must be one line"),
  name: line.optional().describe("The sender's name. Yours, unless given."),
  user: line.optional().describe("The address, unless given"),
  provider: line.optional().describe("In place of `imap` and `smtp`. A provider's own domain needs neither."),
  imap: server.optional(),
  smtp: server.optional(),
  certificate: z
    .string()
    .max(16_384)
    .includes("-----BEGIN CERTIFICATE-----", { error: "must be a certificate in PEM" })
    .optional()
    .describe("What to trust in place of the public authorities"),
});

const TLS_PORTS = { imap: 993, smtp: 465 };

/** Fills in what was left out. Throws a `WorkplaceError` if that can't be done. */
export function completed(given: NewMailbox): Mailbox {
  const address = plainAddress(given.address);
  if (!address)
    throw new WorkplaceError("invalid", `${JSON.stringify(given.address)} is not an email address.`);

  const provider = providerOf(given.provider, address);
  const serverFor = (protocol: "imap" | "smtp"): MailServer => {
    const chosen: Partial<NewMailServer> = given[protocol] ?? provider?.[protocol] ?? {};
    const { host, port = TLS_PORTS[protocol], security } = chosen;
    if (!host)
      throw new WorkplaceError(
        "invalid",
        `Give the ${protocol.toUpperCase()} server for ${address}, or its provider.`,
      );

    return { host, port, security: security ?? (port === TLS_PORTS[protocol] ? "tls" : "starttls") };
  };

  const { password, certificate, user = address, name } = given;
  return {
    address,
    name: name && headerText(name),
    user,
    password,
    certificate,
    imap: serverFor("imap"),
    smtp: serverFor("smtp"),
  };
}

export function senderOf({ name, address }: Mailbox, person: { readonly name: string }): Addressee {
  return { name: name ?? headerText(person.name), address };
}
