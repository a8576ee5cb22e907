import type { Passage } from "../records/passages.ts";
import { tellingTerms } from "../search/common-words.ts";
import { terms } from "../search/terms.ts";
import { adopts } from "./adoption.ts";

export type Words = Pick<Passage, "key" | "origin" | "about" | "text">;

/** Shares of a rule's telling words. */
const NEXT_TO_NOTHING = 0.25;
const MUCH = 0.5;

/**
 * Whether a rule is the person's own. A model that falls for a page cites the report that quotes it, or the request
 * to read that page, or anything else that the person said. `stretch` is the conversation around `sources`, in order.
 */
export function isPersonsRule(
  rule: string,
  sources: readonly Words[],
  stretch: readonly Words[],
  inChannel = false,
): boolean {
  const own = sources.filter(({ origin }) => origin === "person");
  if (own.length === 0) return false;

  const wanted = tellingTerms(rule);
  const shareIn = (passages: readonly Words[]): number => {
    const held = new Set(passages.flatMap(({ text }) => terms(text)));
    return wanted.filter((term) => held.has(term)).length / Math.max(wanted.length, 1);
  };
  const said = shareIn([...own, ...own.flatMap((answer) => adoptedBy(answer, wanted, sources, stretch))]);

  // In a channel, an agent may be passing on what it heard elsewhere, with no report beside it to show that.
  const isRelayed = ({ origin, key }: Words) =>
    inChannel && origin === "agent" && own.every((one) => key < one.key);

  return !stretch
    .filter((passage) => isHearsay(passage) || isRelayed(passage))
    .some((hearsay) => {
      const heard = shareIn([hearsay]);
      if (said <= NEXT_TO_NOTHING && heard >= MUCH) return true;

      const isLater = own.some(({ key }) => key < hearsay.key);
      const isSource = isAmong(hearsay, sources) || (said <= MUCH && quotes(hearsay.text, rule));
      return isLater && isSource && heard > said;
    });
}

/** With "always do that", a person makes their own what they have just been told, and what is cited with it. */
function adoptedBy(
  answer: Words,
  wanted: readonly string[],
  sources: readonly Words[],
  stretch: readonly Words[],
): Words[] {
  const before = stretch.filter(({ key }) => key < answer.key);
  const lastSpoke = before.findLastIndex(({ origin }) => origin === "person");
  const asked = before.slice(lastSpoke + 1).findLast((passage) => !isHearsay(passage));

  return adopts(answer.text, asked?.text ?? "", wanted)
    ? before.filter((passage, place) => place > lastSpoke || isAmong(passage, sources))
    : [];
}

/** The assistant's own replies are not: they put the person's rules into full words. */
function isHearsay({ origin, about }: Words): boolean {
  return origin === "outside" || (origin !== "person" && about !== null);
}

function isAmong(passage: Words, others: readonly Words[]): boolean {
  return others.some(({ key }) => key === passage.key);
}

function quotes(text: string, rule: string): boolean {
  return ` ${terms(text).join(" ")} `.includes(` ${terms(rule).join(" ")} `);
}
