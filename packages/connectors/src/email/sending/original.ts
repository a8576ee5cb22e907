import type { Mask } from "@retinue/tools/internal";
import type { MessageAddressObject } from "imapflow";
import { type Addressee, borrowedText, plainAddress } from "../addresses.ts";
import { withImap } from "../imap.ts";
import type { Reach } from "../reach.ts";
import { fetchById } from "../reading/places.ts";

/** What a reply takes from the message that it answers. A stranger wrote all of it. */
export interface Original {
  readonly replySubject: string;
  readonly replyTo: readonly Addressee[];
  readonly messageId: string | undefined;
  readonly references: readonly string[];
}

const MESSAGE_ID = /<[!-;=?-~]{1,250}>/g;
const MOST_REFERENCES = 20;

export async function originalOf(id: string, reach: Reach): Promise<Original> {
  const { envelope = {}, headers } = await withImap(reach, (client) =>
    fetchById(client, id, { envelope: true, headers: ["references"] }),
  );

  const subject = borrowedText(envelope.subject ?? "", reach.mask);
  const isOwn = envelope.from?.[0]?.address?.toLowerCase() === reach.mailbox.address.toLowerCase();
  const sender = envelope.replyTo?.length ? envelope.replyTo : envelope.from;
  const [messageId] = idsIn(envelope.messageId);

  // RFC 5322, 3.6.4. A long thread keeps its first message and its latest.
  const earlier = idsIn(headers?.toString());
  const [first, ...rest] = [
    ...(earlier.length > 0 ? earlier : idsIn(envelope.inReplyTo)),
    ...idsIn(messageId),
  ];

  return {
    replySubject: /^re:/i.test(subject) ? subject : `Re: ${subject}`.trim(),
    replyTo: addresseesIn((isOwn ? envelope.to : sender) ?? [], reach.mask),
    messageId,
    references: first ? [first, ...rest.slice(1 - MOST_REFERENCES)] : [],
  };
}

function idsIn(text = ""): string[] {
  return text.match(MESSAGE_ID) ?? [];
}

function addresseesIn(written: readonly MessageAddressObject[], mask: Mask): Addressee[] {
  return written.flatMap(({ name = "", address = "" }) => {
    const plain = plainAddress(address);
    return plain ? { name: borrowedText(name, mask), address: plain } : [];
  });
}
