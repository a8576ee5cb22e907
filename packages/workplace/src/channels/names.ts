import { keyOf } from "../name.ts";
import { firstNameOf } from "../people/naming.ts";

export interface Addressable {
  readonly id: string;
  readonly names: readonly string[];
}

const CODE = /```[\s\S]*?```|`[^`\n]*`|^ {0,3}>.*/gm;

/** Not the middle of an email address or of a URL's path. */
const AT = /(?<![\p{L}\p{N}_/@])@/gu;

const GOES_ON = /^(?:[\p{L}\p{N}\p{M}_]|-[\p{L}\p{N}])/u;

/** More than the longest name, with room for what folding adds. */
const LOOKAHEAD = 260;
const MOST_SIGNS = 200;

/**
 * The ids of those whom a text calls on with `@`, in any letter case, outside code and quotations. The longest
 * name wins, and of equals the first candidate's. A name that two of a kind share is nobody's, so leave it out.
 */
export function mentionedIn(text: string, candidates: readonly Addressable[]): string[] {
  const prose = text.replace(CODE, " ");
  const names = candidates
    .flatMap(({ id, names }) => names.map((name) => ({ id, key: keyOf(name) })))
    .sort((a, b) => b.key.length - a.key.length);
  const found = new Set<string>();

  for (const { index } of [...prose.matchAll(AT)].slice(0, MOST_SIGNS)) {
    const after = prose.slice(index + 1, index + LOOKAHEAD);
    const rest = /^\s/.test(after) ? "" : keyOf(after);
    const match = names.find(({ key }) => rest.startsWith(key) && !GOES_ON.test(rest.slice(key.length)));

    if (match) found.add(match.id);
  }
  return [...found];
}

/** Each person by their whole name, and by their first name if nobody else has it. */
export function byTheirNames(people: readonly { id: string; name: string }[]): Addressable[] {
  const namesOf = (name: string): string[] => [...new Set([keyOf(name), firstNameOf(name)])];
  const bearers = new Map<string, number>();
  for (const key of people.flatMap(({ name }) => namesOf(name)))
    bearers.set(key, (bearers.get(key) ?? 0) + 1);

  return people.map(({ id, name }) => ({
    id,
    names: [id, ...namesOf(name).filter((key, place) => place === 0 || bearers.get(key) === 1)],
  }));
}
