import { oneLine } from "@retinue/harness/internal/office";
import { checkForSecrets, defineTool, type Mask, type Tool, ToolError } from "@retinue/tools/internal";
import type {
  FetchMessageObject,
  ImapFlow,
  ListResponse,
  MessageAddressObject,
  SearchObject,
} from "imapflow";
import { z } from "zod";
import { headerText } from "../addresses.ts";
import { HEARSAY, SEARCH_EMAIL } from "../email.prompt.ts";
import { uidsMatching, withImap } from "../imap.ts";
import type { Post } from "../post.ts";
import { idOf } from "./places.ts";

const MOST_SHOWN = 20;
const MOST_FOLDERS_NAMED = 30;
const LONGEST_FIELD = 120;

const words = z.string().transform(headerText).optional();

/** Not a format, whose pattern would be spelled out to the model. */
const day = z
  .string()
  .refine((text) => z.iso.date().safeParse(text).success, "must be YYYY-MM-DD")
  .optional();

const input = z.object({
  text: words.describe("An exact word or phrase"),
  from: words,
  to: words,
  subject: words,
  since: day.describe("YYYY-MM-DD"),
  before: day.describe("Not that day itself"),
  unread: z.boolean().optional(),
  folder: words,
});

interface Found {
  readonly id: string;
  readonly message: FetchMessageObject;
}

export function searchEmail(post: Post): Tool {
  return defineTool({
    name: "search_email",
    description: SEARCH_EMAIL,
    input,
    effect: "none",

    async run({ folder, unread, ...terms }, context) {
      await checkForSecrets("The search", Object.values(terms).map(String), context.secrets);
      const given = Object.entries(terms).filter(([, value]) => value);
      const query = { ...Object.fromEntries(given), ...(unread && { seen: false }), deleted: false };
      const reach = await post.reachFor(context);

      return withImap(reach, async (client) => {
        const folders = (await client.list()).filter(({ flags }) => !flags.has("\\Noselect"));
        const searched = chosen(folders, folder);
        const { found, count } = await search(client, searched, query);

        const others = folders.filter((one) => !searched.includes(one));
        const lines = [
          `${count} found in ${namesOf(searched)}.${others.length > 0 ? ` Not searched: ${namesOf(others)}.` : ""}`,
          ...(count > found.length
            ? [`These are the newest ${found.length}. Narrow the search for others.`]
            : []),
          ...(count > 0 ? [HEARSAY] : []),
          ...found.map((one) => lineOf(one, reach.mask, context.person.timezone)),
        ];
        return { text: lines.join("\n") };
      });
    },
  });
}

/** With none named, wherever mail is usually kept. */
function chosen(folders: readonly ListResponse[], name: string | undefined): ListResponse[] {
  const serving = (...uses: string[]) => folders.filter(({ specialUse = "" }) => uses.includes(specialUse));
  if (!name)
    return serving("\\All").length > 0 ? serving("\\All") : serving("\\Inbox", "\\Sent", "\\Archive");

  const named =
    folders.find(({ path }) => path === name) ??
    folders.find(({ path }) => path.toLowerCase() === name.toLowerCase());
  if (named) return [named];

  throw new ToolError(`There is no folder ${JSON.stringify(name)}, only ${namesOf(folders)}.`);
}

async function search(
  client: ImapFlow,
  folders: readonly ListResponse[],
  query: SearchObject,
): Promise<{ found: Found[]; count: number }> {
  const found: Found[] = [];
  let count = 0;

  for (const { path } of folders) {
    const folder = await client.mailboxOpen(path, { readOnly: true });
    const uids = await uidsMatching(client, query);
    count += uids.length;
    if (uids.length === 0) continue;

    const latest = uids.sort((a, b) => a - b).slice(-MOST_SHOWN);
    const messages = await client.fetchAll(
      latest,
      { envelope: true, internalDate: true, flags: true },
      { uid: true },
    );
    found.push(...messages.reverse().map((message) => ({ id: idOf(folder, message.uid), message })));
  }

  found.sort((a, b) => arrivalOf(b.message).getTime() - arrivalOf(a.message).getTime());
  return { found: found.slice(0, MOST_SHOWN), count };
}

function lineOf({ id, message }: Found, mask: Mask, timeZone: string): string {
  const { from, to, subject = "" } = message.envelope ?? {};
  const short = (text: string): string => oneLine(headerText(mask.text(text)), LONGEST_FIELD);
  const when = arrivalOf(message).toLocaleString("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  const unread = message.flags?.has("\\Seen") ? "" : ", unread";

  return `${id} (${when}${unread}) from ${short(listOf(from))} to ${short(listOf(to))}: ${JSON.stringify(short(subject))}`;
}

function arrivalOf({ internalDate }: FetchMessageObject): Date {
  return new Date(internalDate ?? 0);
}

function listOf(addresses: readonly MessageAddressObject[] = []): string {
  return (
    addresses.map(({ name, address = "" }) => (name ? `${name} <${address}>` : address)).join(", ") ||
    "nobody"
  );
}

function namesOf(folders: readonly ListResponse[]): string {
  const more = folders.length > MOST_FOLDERS_NAMED ? ` and ${folders.length - MOST_FOLDERS_NAMED} more` : "";
  return (
    folders
      .slice(0, MOST_FOLDERS_NAMED)
      .map(({ path }) => path)
      .join(", ") + more
  );
}
