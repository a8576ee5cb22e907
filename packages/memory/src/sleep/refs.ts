import { limits } from "../operations.ts";
import { typeOf } from "../records/refs.ts";
import { words } from "../search/terms.ts";
import type { Proposal } from "./answer.ts";

const REF = /^([a-z][a-z0-9_-]*): ?(\S.*)$/i;

/** Turns what a model wrote for a node into a ref. Undefined if it wrote nothing usable. */
export type Refs = (written: string) => string | undefined;

/**
 * Small models write names where refs belong, and spell one ref in several ways. Spelling is all that is
 * forgiven: refs that differ by a letter or a digit stay apart.
 */
export function refsFor(
  known: ReadonlySet<string>,
  names: ReadonlyMap<string, string>,
  proposals: readonly Proposal[],
): Refs {
  const bySpelling = new Map([...known].map((ref) => [slugOf(ref), ref]));
  const byName = new Map<string, string[]>();

  const resolve: Refs = (written) => {
    const text = written.trim();
    const slug = slugOf(text);
    if (slug === "" || text.length > limits.ref / 2) return undefined;
    if (slug === "me") return "me";
    if (known.has(text)) return text;

    if (!REF.test(text)) {
      const [only, another] = byName.get(slug) ?? [];
      return only && !another ? only : `memory:${slug}`;
    }

    const ref = bySpelling.get(slug) ?? text.replace(REF, (_, type, id) => `${type.toLowerCase()}:${id}`);
    bySpelling.set(slug, ref);

    return ref;
  };

  for (const [ref, name] of names) byName.set(slugOf(name), [...(byName.get(slugOf(name)) ?? []), ref]);

  for (const proposal of proposals) {
    if (proposal.op !== "node" || !proposal.name) continue;

    const ref = resolve(proposal.ref);
    if (!ref || known.has(ref)) continue;

    // One name under one type is one thing, except among people, who share names all the time.
    const namesakes = byName.get(slugOf(proposal.name)) ?? [];
    const first = namesakes.find((other) => typeOf(other) === typeOf(ref) && typeOf(ref) !== "person");

    if (first) bySpelling.set(slugOf(ref), first);
    else byName.set(slugOf(proposal.name), [...new Set([...namesakes, ref])]);
  }

  return resolve;
}

/** Signs that tell names apart, as in C++ and C#, are kept. */
function slugOf(text: string): string {
  return [...words(text), ...(text.match(/[+#]/g) ?? [])].join("-");
}
