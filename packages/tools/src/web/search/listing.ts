import { estimateTokens } from "@retinue/models";
import { abridged } from "../../documents/wording.ts";
import type { Mask } from "../../secrets/mask.ts";
import { isWebUrl } from "../url.ts";
import { type Hit, MOST_HITS } from "./provider.ts";

export interface Listing {
  readonly text: string;
  readonly links: readonly string[];
}

const LONGEST_TITLE = 200;
const LONGEST_SNIPPET = 400;
const LONGEST_URL = 2000;

/** Only these, since a snippet about code may well hold `List<String>`. */
const MARKUP = /<\/?(?:b|strong|em|i|mark|span|br|p|a)(?:[\s/][^<>]*)?>/gi;

/** The best hits that fit in `budget`, and always the first. */
export async function listingOf(hits: readonly Hit[], budget: number, mask: Mask): Promise<Listing> {
  const { decodeHTML } = await import("entities");
  const plain = (html: string | null | undefined, longest: number): string => {
    const text = decodeHTML((html ?? "").replace(MARKUP, ""));
    return abridged(mask.text(text.replace(/\s+/g, " ").trim()), longest);
  };

  const entries = new Map<string, string>();
  let tokens = 0;

  for (const { url, title, snippet, date } of hits) {
    const link = linkOf(url);
    if (!link || entries.has(link)) continue;

    const day = /^\d{4}-\d\d-\d\d/.exec(date ?? "")?.[0];
    const heading = `${entries.size + 1}. ${plain(title, LONGEST_TITLE)}${day ? ` (${day})` : ""}`;
    const entry = [heading, link, plain(snippet, LONGEST_SNIPPET)].join("\n").trimEnd();

    tokens += estimateTokens(`${entry}\n\n`);
    if (entries.size === MOST_HITS || (entries.size > 0 && tokens > budget)) break;
    entries.set(link, entry);
  }
  return { text: [...entries.values()].join("\n\n"), links: [...entries.keys()] };
}

function linkOf(text: Hit["url"]): string | undefined {
  const url = text && text.length <= LONGEST_URL && URL.canParse(text) ? new URL(text) : undefined;
  return url && isWebUrl(url) ? url.href : undefined;
}
