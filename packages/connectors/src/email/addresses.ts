import { domainToASCII } from "node:url";
import { type Mask, ToolError } from "@retinue/tools/internal";

export interface Addressee {
  readonly name: string;
  readonly address: string;
}

const LONGEST_ADDRESS = 254;
const LONGEST_QUOTED = 100;
const LONGEST_BORROWED = 200;

const ENCODED_WORD = /=\?(?=[^?]*\?[bq]\?)/gi;
const NAMED = /^([^<>]*)<([^<>]*)>$/;
const LOCAL_PART = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
const DOMAIN = /^[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)+$/u;

/** With its domain as DNS spells it, so that a look-alike shows. Undefined if it is not one plain address. */
export function plainAddress(written: string): string | undefined {
  const [local = "", domain = "", ...more] = written.trim().split("@");
  const ascii = DOMAIN.test(domain) ? domainToASCII(domain) : "";
  const address = `${local}@${ascii}`;

  const isPlain = more.length === 0 && ascii !== "" && LOCAL_PART.test(local);
  return isPlain && address.length <= LONGEST_ADDRESS ? address : undefined;
}

/** One `Name <address>` or bare address. A comma or a quote is part of the name, and never starts another. */
export function addresseeOf(written: string): Addressee {
  const line = headerText(written);
  const [, label = "", bare = line] = NAMED.exec(line) ?? [];
  const address = plainAddress(bare);
  const name = unquoted(label.trim());

  // A name that looks like some other address would mislead whoever approves it.
  if (address && (!name.includes("@") || name === bare)) return { name, address };

  throw new ToolError(
    `${JSON.stringify(line.slice(0, LONGEST_QUOTED))} is not one email address. ` +
      "Give each recipient by itself, as name@example.com or Name <name@example.com>.",
  );
}

/** On one line, so that it can't start another header, and with nothing that its reader would decode into other words. */
export function headerText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(ENCODED_WORD, "= ?")
    .trim()
    .toWellFormed();
}

/** The start of what a server or a stranger wrote. It is masked before the cut, which could leave part of a value. */
export function borrowedText(text: string, mask: Mask): string {
  return headerText(mask.text(text).slice(0, LONGEST_BORROWED));
}

function unquoted(name: string): string {
  const [, inner] = /^"((?:[^"\\]|\\.)*)"$/.exec(name) ?? [];
  return inner?.replace(/\\(.)/g, "$1") ?? name;
}
