import { readFile } from "node:fs/promises";
import type { MailboxSummary, NewMailbox } from "@retinue/runtime/internal";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withWholeClient } from "../local/reach.ts";
import { print } from "../terminal/output.ts";
import { invocation, plain } from "../terminal/text.ts";
import { unseenValue } from "../terminal/unseen.ts";

interface SetUpFlags extends ReachFlags, Pick<NewMailbox, "provider" | "user" | "name" | "certificate"> {
  readonly imap?: string;
  readonly smtp?: string;
}

const SECURITIES = ["tls", "starttls", "none"] as const;

const SERVER = /^(?:(tls|starttls|none):\/\/)?(?:\[([^\]]+)\]|([^:/]+))(?::(\d+))?$/;

export async function setUpEmail(address: string, flags: SetUpFlags): Promise<void> {
  const { provider, user, name } = flags;
  const servers = { imap: serverOf(flags.imap), smtp: serverOf(flags.smtp) };
  const certificate = flags.certificate && (await certificateIn(flags.certificate));
  const password = await unseenValue(`The password of ${plain(address)}`);

  const mailbox = await withWholeClient(flags, (client) =>
    client.email.setUp({ address, password, provider, user, name, certificate, ...servers }),
  );
  print(
    `${described(mailbox)}\nIt works. New tasks can read your mail, and you approve each email that they send.`,
  );
}

export async function showEmail(flags: ReachFlags): Promise<void> {
  const { mailbox } = await withWholeClient(flags, (client) => client.email.read());
  print(
    mailbox
      ? described(mailbox)
      : `You have no mailbox set up. Add one with \`${invocation("email setup ADDRESS")}\`.`,
  );
}

export async function removeEmail(flags: ReachFlags): Promise<void> {
  await withWholeClient(flags, (client) => client.email.remove());
  print("Retinue no longer has your mailbox or its password.");
}

function serverOf(written: string | undefined): NewMailbox["imap"] {
  if (written === undefined) return undefined;

  const [, scheme, bracketed, host = bracketed, port] = SERVER.exec(written.trim()) ?? [];
  if (!host)
    throw new CommandError(
      `Write a server as HOST, HOST:PORT or starttls://HOST:PORT, not ${JSON.stringify(written)}.`,
    );

  return { host, port: port ? Number(port) : undefined, security: SECURITIES.find((one) => one === scheme) };
}

function certificateIn(file: string): Promise<string> {
  return readFile(file, "utf8").catch((error: NodeJS.ErrnoException) => {
    throw new CommandError(`The certificate ${file} can't be read (${error.code}).`);
  });
}

function described({ name, address, user, imap, smtp }: MailboxSummary): string {
  const servers = Object.entries({ IMAP: imap, SMTP: smtp }).map(
    ([protocol, { security, host, port }]) => `  ${protocol}: ${security}://${host}:${port}`,
  );
  return [`${name} <${address}>`, `  User: ${user}`, ...servers].join("\n");
}
