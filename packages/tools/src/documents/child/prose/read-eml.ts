import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import PostalMime, { type Address, type Attachment, type Email } from "postal-mime";
import { plainFileName } from "../../../file-name.ts";
import { ATTACHMENTS, type Prose, type Reading } from "../../job.ts";
import { masked } from "../masked.ts";
import { sourceBytes } from "../source.ts";
import { markdownOf } from "./html.ts";
import { prose } from "./prose.ts";

const EXTENSIONS: Readonly<Record<string, string>> = {
  "message/rfc822": "eml",
  "text/calendar": "ics",
  "text/plain": "txt",
};

export async function readEml({ shownFolder }: Reading, folder: string): Promise<Prose> {
  const source = sourceBytes();
  const email = await PostalMime.parse(source, { forceRfc822Attachments: true });
  const headers = headersOf(email);
  if (headers.length === 0) throw new Error("it has no sender, recipient, date or subject");

  const cut = checkParts(email, source);
  const attached: string[] = [];
  await mkdir(join(folder, ATTACHMENTS));

  for (const [index, attachment] of email.attachments.entries()) {
    const { content } = attachment;
    const bytes = typeof content === "string" ? Buffer.from(content) : new Uint8Array(content);
    const name = `${ATTACHMENTS}/${index + 1}-${await nameOf(attachment)}`;

    await writeFile(join(folder, name), bytes);
    attached.push(`Attachment: ${shownFolder}/${name} (${bytes.length} bytes)`);
  }

  const body = email.text?.trim() || markdownOf(email.html ?? "");
  const isEncrypted = email.attachments.some(({ mimeType }) => /pkcs7-mime|pgp-encrypted/.test(mimeType));
  const notes = isEncrypted && !body ? ["It is encrypted or sealed, so its body can't be read."] : [];

  return prose(folder, [...headers, ...attached, "", body].join("\n"), [...notes, ...cut]);
}

/** The parser passes over a missing boundary in silence. Returns notes, or throws if nothing is left to read. */
function checkParts({ headers, text, html, attachments }: Email, source: Buffer): string[] {
  const type = headers.find(({ key }) => key === "content-type")?.value ?? "";
  if (!/^\s*multipart\//i.test(type)) return [];

  const [, quoted, bare] = /boundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/i.exec(type) ?? [];
  const boundary = quoted ?? bare;
  if (boundary && source.includes(`--${boundary}--`)) return [];

  if (!text && !html && attachments.length === 0)
    throw new Error("it is malformed MIME, with parts that can't be found");
  return boundary ? ["It is malformed or cut short, so its last part may be incomplete."] : [];
}

function headersOf({ from, replyTo, to, cc, bcc, subject, headers }: Email): string[] {
  const fields = {
    From: addressesOf(from && [from]),
    "Reply-To": addressesOf(replyTo),
    To: addressesOf(to),
    Cc: addressesOf(cc),
    Bcc: addressesOf(bcc),
    // As written, since the sender's own time of day matters.
    Date: headers.find(({ key }) => key === "date")?.value,
    Subject: subject,
  };

  // An encoded line break must not let a subject pass for another header.
  return Object.entries(fields).flatMap(([name, value]) =>
    value ? [`${name}: ${value.replace(/\s+/g, " ")}`] : [],
  );
}

function addressesOf(addresses: readonly Address[] = []): string {
  return addresses
    .map(({ name, address, group }) => {
      if (group) return `${name}: ${addressesOf(group)}`;
      return name && address ? `${name} <${address}>` : name || address;
    })
    .join(", ");
}

async function nameOf({ filename, mimeType }: Attachment): Promise<string> {
  const name = filename || `attachment.${EXTENSIONS[mimeType] ?? mimeType.split("/")[1]}`;
  return plainFileName(await masked(name));
}
