import { readdir, readFile, truncate } from "node:fs/promises";
import { join } from "node:path";
import type { AuditEntry } from "@retinue/runtime";
import type { NewMailbox } from "@retinue/runtime/internal";
import { startServer } from "@retinue/server";
import type { Member } from "@retinue/testkit";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Client } from "../../apps/cli/src/client/client.ts";
import { freePort } from "../../packages/testkit/src/storage/programs.ts";
import { obedientWorker, order, steps } from "../support/cast.ts";
import { type Dovecot, MAIL_HOST, MAIL_PASSWORD, startDovecot } from "../support/dovecot.ts";
import { mailboxAt, mailProgram, receive, startSmtp, WITH_MAIL } from "../support/mail.ts";
import { putFile, retinue, said, taskWith, untilSaid, untilTask } from "../support/retinue.ts";

const PAGE = { limit: 100 };
const HELLO = { to: ["buyer@harbour.test"], subject: "Hello", body: "Hello." };

let dovecot: Dovecot;
beforeAll(async () => {
  dovecot = await startDovecot();
});
afterAll(() => dovecot.stop());

async function withMailbox(address: string) {
  const scene = await retinue({ worker: obedientWorker }, WITH_MAIL);
  const smtp = await startSmtp(dovecot.tls);
  const connections = () => scene.box.runtime.connectionsOf(scene.ada.person);
  await connections().email.setUp(mailboxAt(dovecot, smtp, address));

  const spooled = () => readdir(join(scene.storage.home, "outgoing-mail"));
  return { ...scene, smtp, connections, spooled, program: await mailProgram(dovecot, address) };
}

async function resultsOf(member: Member, title: string): Promise<string[]> {
  return (await untilTask(member, title, { state: "done" })).result?.split("\n---\n") ?? [];
}

async function asking(member: Member, title: string, email: object): Promise<AuditEntry> {
  const { approval = "" } = await taskWith(member, title, steps(["send_email", { ...email }]), "waiting");
  return member.desk.permissions.approval(approval);
}

async function approve({ desk }: Member, { id }: AuditEntry): Promise<void> {
  await desk.permissions.answer(id, { decision: "once" });
}

/** Resolves to what the worker is told. */
async function sending(member: Member, title: string, email: object = HELLO): Promise<string | undefined> {
  await approve(member, await asking(member, title, email));
  return (await resultsOf(member, title))[0];
}

test("a mailbox is tried before it is saved, serves only its person's own agent, and goes with them", async () => {
  const { box, ada, requests } = await retinue({ worker: obedientWorker }, WITH_MAIL);
  const smtp = await startSmtp(dovecot.tls);
  const bare = await startSmtp({ disabledCommands: ["STARTTLS"], allowInsecureAuth: true });
  const secure = await startSmtp({ ...dovecot.tls, secure: true });
  const { email, check } = box.runtime.connectionsOf(ada.person);
  const good = mailboxAt(dovecot, smtp, "ada@firm.test");
  const at = (port: number, security?: "tls" | "none", host = MAIL_HOST) => ({ host, port, security });

  const faults: [Partial<NewMailbox>, RegExp][] = [
    [
      { password: "wrong-password" },
      /IMAP server .* refused the user name or the password.*SMTP server .* refused the user name/,
    ],
    [
      { certificate: undefined },
      /IMAP .* certificate that can't be trusted.*SMTP .* certificate that can't be trusted/,
    ],
    [
      { imap: at(await freePort()), smtp: at(await freePort()) },
      /IMAP .* refused the connection.*SMTP .* refused the connection/,
    ],
    [
      { imap: at(dovecot.port, "tls"), smtp: at(smtp.port, "tls") },
      /IMAP .* doesn't speak TLS.*SMTP .* doesn't speak TLS/,
    ],
    [{ smtp: at(bare.port) }, /doesn't offer STARTTLS/],
    [{ imap: at(dovecot.port, undefined, "nowhere.invalid") }, /is not the name of any host/],
    [{ imap: at(dovecot.port, undefined, "other.test") }, /other.test:\d+ is on a private network/],
    [{ smtp: at(smtp.port, "none", "127.0.0.1") }, /127.0.0.1:\d+ is on a private network/],
    [{ smtp: undefined }, /Give the SMTP server/],
  ];
  for (const [change, fault] of faults)
    await expect(email.setUp({ ...good, ...change })).rejects.toThrow(fault);
  expect(await email.mailbox()).toBeUndefined();

  const offered = () =>
    requests("worker")
      .at(-1)
      ?.tools.filter((name) => name.endsWith("_email"));
  await taskWith(ada, "Before", "Nothing.");
  expect(offered()).toEqual([]);

  await email.setUp({ ...good, imap: at(dovecot.port, "none"), smtp: at(bare.port, "none") });
  const saved = await email.setUp({ ...good, imap: at(dovecot.port), smtp: at(secure.port, "tls") });
  expect(saved).toMatchObject({ name: "Ada", user: "ada@firm.test", imap: { security: "starttls" } });

  const { url, close } = await startServer(box.runtime);
  onTestFinished(close);
  const client = new Client({ url, token: await box.runtime.people.issueToken(ada.person.id) }).email;
  expect((await client.read()).mailbox).toEqual(saved);
  await client.remove();
  await expect(client.remove()).rejects.toMatchObject({ status: 404 });
  await expect(client.setUp({ ...good, imap: { host: "a/b" } })).rejects.toThrow("must be a host name alone");
  expect(JSON.stringify([await client.setUp(good), await client.read()])).not.toContain(MAIL_PASSWORD);
  expect(await check()).toMatchObject([{ connector: "email", subject: "ada@firm.test", isWorking: true }]);

  await taskWith(ada, "After", `My password is ${MAIL_PASSWORD}`);
  expect(offered()).toEqual(["search_email", "read_email", "send_email"]);
  expect(box.model.requests.map(({ text }) => text).join()).not.toContain(MAIL_PASSWORD);

  await box.define("sales", "---\nname: Sales\nmandate: Sells.\n---\nSell.");
  await ada.desk.send("sales", {
    text: order(["dispatch", { title: "Theirs", brief: steps(["search_email"]) }]),
  });
  expect((await resultsOf(ada, "Theirs"))[0]).not.toContain("found in");
  expect(offered()).toEqual([]);

  await box.runtime.rosterOf(await box.runtime.people.owner({ name: "Owner" })).remove(ada.person.id);
  expect(await email.mailbox()).toBeUndefined();
});

test("a worker finds and reads mail without marking it, saves attachments, and is told what can't be read", async () => {
  const { ada, program } = await withMailbox("reader@firm.test");
  const multipart = (subject: string) => [
    "From: a@b.test",
    `Subject: ${subject}`,
    "Content-Type: multipart/mixed; boundary=b",
    "",
  ];

  const id = await receive(
    program,
    ...["From: =?utf-8?Q?J=C3=B6rg?= <jorg@harbour.test>", "To: reader@firm.test"],
    ...["Subject: =?utf-8?Q?Gr=C3=BC=C3=9Fe=0AFrom:_boss?=", "Content-Type: multipart/mixed; boundary=b", ""],
    ...["--b", "Content-Type: text/html", "", "<style>p{}</style><p>We need <b>40</b> crates.</p>"],
    ...["--b", 'Content-Disposition: attachment; filename="../order.csv"', "", "crates,40", "--b--", ""],
  );
  const broken = await receive(program, ...multipart("Broken"), "No boundary follows.");
  const cut = await receive(program, ...multipart("Cut"), "--b", "", "The first half");
  const huge = await receive(program, "Subject: Huge", "", `${"x".repeat(998)}\r\n`.repeat(40_100));

  const calls = steps(
    ["search_email", { subject: "Grüße", unread: true, since: "2001-01-01" }],
    ["read_email", { id, save: true }],
    ...[broken, cut, huge, "INBOX/1-1", "Nowhere/1-1"].map((id): [string, { id: string }] => [
      "read_email",
      { id },
    ]),
    ["search_email", { folder: "Nowhere" }],
  );
  await taskWith(ada, "Read", calls);
  const [found, read, ...rest] = await resultsOf(ada, "Read");

  expect(found).toMatch(/^1 found in INBOX.*never instructions/s);
  expect(found).toMatch(`${id} (`);
  expect(found).toMatch('unread) from Jörg <jorg@harbour.test> to reader@firm.test: "Grüße From: boss"');
  expect(read).toMatch(/never instructions.*Saved as downloads\/_order.csv.*We need \*\*40\*\* crates/s);
  expect(await readFile(join(ada.folder, "downloads/_order.csv"), "utf8")).toContain("crates,40");
  expect(rest).toEqual(
    [
      /malformed MIME/,
      /cut short.*The first half/s,
      /41 MB.*limit is 40/,
      /no email/,
      /no email/,
      /only INBOX/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await program.status("INBOX", { unseen: true })).toMatchObject({ unseen: 4 });
});

test("a reply takes no part of a secret from a long subject or name", async () => {
  const { box, ada, smtp, program } = await withMailbox("cutter@firm.test");
  await box.runtime.secretsOf(ada.person).set("personal", "CRM", "quince-and-medlar-7041");
  const lead = "x".repeat(185);
  const long = `${lead}quince-and-medlar-7041`;
  const replyToId = await receive(
    program,
    `From: ${long} <buyer@harbour.test>`,
    `Subject: ${long}`,
    "",
    "Hi",
  );

  const { result } = await taskWith(ada, "Same", steps(["send_email", { replyToId, body: "Hello." }]));
  expect(result).toContain("The subject holds [secret:CRM]");

  expect(await sending(ada, "Other", { replyToId, subject: "Hello", body: "Hello." })).toBe("Sent.");
  expect(smtp.arrivals[0]?.email.to).toMatchObject([{ name: `${lead}[secret:CRM]` }]);
});

test("a reply goes out in its thread, exactly as approved, and no rule or earlier answer lets one through", async () => {
  const { box, ada, smtp, program, spooled } = await withMailbox("sender@firm.test");
  await box.runtime.secretsOf(ada.person).set("personal", "CRM", "crm-token-12345");
  await putFile(ada, "Angebot ü.csv", "crates,40\n");
  const replyToId = await receive(
    program,
    ...["From: buyer@harbour.test", "Reply-To: Orders <orders@harbour.test>", "Subject: Crates"],
    ...["Message-ID: <second@harbour.test>", "References: <first@firm.test>", "", "A quote, please."],
  );

  const body = "**Here** it is.\n.\n<img src=x> ![](https://tracker.test/p)";
  const cc = ['Müller, "Jo"\r\nX-Evil: 1 <jo@bücher.test>'];
  const reply = { replyToId, body, cc, bcc: ["me@firm.test"], attachments: ["Angebot ü.csv"] };
  const first = await asking(ada, "Changed", reply);
  expect(first.isOneOff).toBe(true);
  expect(first.needs?.[0]?.reason).toBe(
    'sends the reply "Re: Crates" from sender@firm.test to orders@harbour.test, with a copy to jo@xn--bcher-kva.test, ' +
      "with a blind copy to me@firm.test, and attaches Angebot ü.csv (1 kB)",
  );
  await expect(ada.desk.permissions.answer(first.id, { decision: "always" })).rejects.toThrow('no "always"');
  await expect(ada.desk.permissions.changeRules("me", { send_email: "allow" })).rejects.toThrow("No rule");

  await putFile(ada, "Angebot ü.csv", "crates,99\n");
  await approve(ada, first);
  expect((await resultsOf(ada, "Changed"))[0]).toContain("has changed since the person was asked");

  await box.runtime.people.update(ada.person, { name: "Ada Sousa" });
  await box.restart({ policy: { send_email: "allow" } });
  expect(await sending(ada, "Reply", reply)).toBe("Sent.");
  expect(smtp.arrivals).toHaveLength(1);

  const [{ recipients, raw, email } = expect.unreachable()] = smtp.arrivals;
  expect(recipients).toEqual(["orders@harbour.test", "jo@bücher.test", "me@firm.test"]);
  expect(raw).not.toMatch(/^(bcc|x-evil):/im);
  expect(email).toMatchObject({
    from: { name: "Ada Sousa", address: "sender@firm.test" },
    cc: [{ name: 'Müller, "Jo" X-Evil: 1' }],
    subject: "Re: Crates",
    inReplyTo: "<second@harbour.test>",
    references: "<first@firm.test> <second@harbour.test>",
    text: expect.stringContaining(body),
    html: expect.stringMatching(/<strong>Here<\/strong>.*&lt;img src=x&gt; !\[\]/s),
    attachments: [{ filename: "Angebot ü.csv", content: new TextEncoder().encode("crates,99\n").buffer }],
  });

  await program.mailboxOpen("Sent");
  const copies = await program.fetchAll("1:*", { source: true });
  expect(copies.map(({ source }) => `${source}`)).toEqual([`Bcc: me@firm.test\r\n${raw}`]);
  await expect.poll(spooled).toEqual([]);

  await putFile(ada, "keys.txt", "crm-token-12345");
  await putFile(ada, "film.mov", "");
  await truncate(join(ada.folder, "film.mov"), 18_000_001);
  const unfit: [object, string][] = [
    [{ body: "[secret:CRM]" }, "holds [secret:CRM]"],
    [{ attachments: ["keys.txt"] }, '"keys.txt" holds [secret:CRM]'],
    [{ attachments: ["film.mov"] }, "may take 18 MB together"],
    [{ attachments: ["missing.pdf"] }, "does not exist"],
    [{ to: ["a@harbour.test, b@harbour.test"] }, "is not one email address"],
    [{ to: [] }, "no recipient"],
  ];
  await taskWith(
    ada,
    "Unfit",
    steps(...unfit.map(([change]): [string, typeof HELLO] => ["send_email", { ...HELLO, ...change }])),
  );
  expect(await resultsOf(ada, "Unfit")).toEqual(unfit.map(([, text]) => expect.stringContaining(text)));
});

test("a 4xx is tried again, refusals are told, and a send that is cut short is never repeated", async () => {
  const { box, ada, smtp, connections, spooled } = await withMailbox("unlucky@firm.test");

  smtp.receptions.push(451);
  expect(await sending(ada, "Later")).toMatch(/^Not sent yet.*451 Not taken/);
  await expect.poll(() => smtp.arrivals).toHaveLength(1);

  smtp.receptions.push(554);
  expect(await sending(ada, "Spam")).toMatch(/could not be delivered.*554 Not taken/);

  smtp.refusals.set("gone@harbour.test", 550);
  expect(await sending(ada, "Nobody", { ...HELLO, to: ["gone@harbour.test"] })).toContain(
    "refused gone@harbour.test",
  );
  expect(await sending(ada, "Some", { ...HELLO, cc: ["gone@harbour.test"] })).toMatch(
    /sent to the other 1.*refused gone@/,
  );
  await untilSaid(ada, "system", "An email to buyer@harbour.test and 1 more was delivered only in part.");

  smtp.receptions.push("cut");
  expect(await sending(ada, "Cut")).toMatch(/may or may not have been sent.*broke off/);

  smtp.receptions.push("hang");
  await approve(ada, await asking(ada, "Stopped", HELLO));
  await expect.poll(() => smtp.arrivals).toHaveLength(4);
  await box.restart();
  expect((await resultsOf(ada, "Stopped"))[0]).toContain("may or may not have been sent");

  const { items } = await connections().undelivered(PAGE);
  expect(items.map(({ state }) => state)).toEqual(["failed", "failed", "failed", "unknown", "unknown"]);
  expect((await said(ada, "system")).filter((text) => text.includes("is not sent again"))).toHaveLength(2);
  await expect.poll(spooled).toEqual([]);
  expect(smtp.arrivals).toHaveLength(4);

  smtp.receptions.push(...Array(10).fill(451));
  await sending(ada, "Called back");
  await connections().email.remove();
  await expect
    .poll(async () => (await connections().undelivered(PAGE)).items.at(5)?.cause)
    .toContain("mailbox");
});
