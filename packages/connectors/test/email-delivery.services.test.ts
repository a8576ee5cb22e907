import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { locatorOf, Mask } from "@retinue/tools/internal";
import { expect, onTestFinished, test } from "vitest";
import { MAIL_HOST, startDovecot } from "../../../tests/support/dovecot.ts";
import { mailboxAt, startSmtp, WITH_MAIL } from "../../../tests/support/mail.ts";
import { completed } from "../src/email/mailbox.ts";
import { deliver } from "../src/email/sending/deliver.ts";
import { Spool } from "../src/email/sending/spool.ts";

test("wherever a try dies, and however many run at once, the next sends no second copy", async () => {
  const dovecot = await startDovecot();
  const folder = await mkdtemp(join(tmpdir(), "retinue-spool-"));
  onTestFinished(() => dovecot.stop().then(() => rm(folder, { recursive: true })));

  const smtp = await startSmtp(dovecot.tls);
  const mailbox = completed(mailboxAt(dovecot, smtp, "ada@firm.test"));
  const spool = new Spool(folder);
  const locate = locatorOf({ privateHosts: [MAIL_HOST], resolver: WITH_MAIL.resolver });
  const post = { spool, locate, maskFor: async () => new Mask([]), mailboxes: { find: async () => mailbox } };

  const spooled = (key: string) =>
    spool.put(key, Buffer.from(`Message-ID: <${key}@firm.test>\r\nSubject: ${key}\r\n\r\nHi\r\n`));
  async function tried(
    key: string,
    signal = new AbortController().signal,
    from = mailbox.address,
  ): Promise<string> {
    const parcel = {
      key,
      personId: "ada",
      messageId: `<${key}@firm.test>`,
      from,
      to: ["jo@harbour.test"],
      bcc: [],
    };
    return (await deliver(post, parcel, signal)).kind;
  }

  await spooled("early");
  expect(await tried("early", AbortSignal.abort())).toBe("later");
  expect(await tried("early", undefined, "former@firm.test")).toBe("failed");
  expect(await tried("early")).toBe("sent");
  // Its outcome was never recorded, but the copy in Sent shows it.
  expect(await tried("early")).toBe("sent");

  await spooled("marked");
  await spool.mark("marked");
  expect(await tried("marked")).toBe("unknown");

  await spooled("raced");
  expect(await Promise.all([tried("raced"), tried("raced"), tried("raced")])).toContain("sent");
  expect(smtp.arrivals.map(({ email }) => email.subject)).toEqual(["early", "raced"]);
});
