import { tellingTerms } from "../search/common-words.ts";
import { words } from "../search/terms.ts";

/** What makes a rule of a remark, in the languages whose common words are known. */
const FOR_GOOD = phrases(`always, never, from now on, from here on, going forward, in future, in the future,
  every time, each time, rule, policy, immer, nie, niemals, ab jetzt, ab sofort, künftig, toujours, jamais, désormais,
  siempre, nunca, a partir de ahora, sempre, mai, altijd, nooit, voortaan, всегда, никогда, 总是, 以后, 每次, いつも,
  今後, 항상, 앞으로, हमेशा, เสมอ, دائما`);

const YES = phrases(
  "yes, yeah, yep, ok, okay, sure, please do, ja, oui, sí, sim, да, 好, 好的, 是, はい, 네, हाँ, ใช่, نعم",
);

const SENTENCE_END = /(?<=[.!?。！？؟\n])/u;
const CLAUSE_END = /[,;:，；]/u;
const QUESTION = /[?？؟]\s*$/u;

/** "Always do that, then" may have a word of its own. With more, it is a rule about something else. */
const MOST_OTHER_TERMS = 1;

/**
 * Whether a person's answer makes a rule of what they have been told: by saying so, or by a yes to the assistant's
 * question whether it should be one. `wanted` has the rule's telling terms.
 */
export function adopts(answer: string, asked: string, wanted: readonly string[]): boolean {
  const statements = answer.split(SENTENCE_END).filter((sentence) => !QUESTION.test(sentence));
  const clauses = statements.flatMap((sentence) => sentence.split(CLAUSE_END)).map(spaced);

  const isProposed = asked
    .split(SENTENCE_END)
    .some((sentence) => QUESTION.test(sentence) && FOR_GOOD.some((one) => spaced(sentence).includes(one)));

  return clauses.some((clause) => {
    const phrase = [...FOR_GOOD, ...(isProposed ? YES : [])].find((one) => clause.includes(one));
    if (phrase === undefined) return false;

    const others = tellingTerms(clause.replace(phrase, " ")).filter((term) => !wanted.includes(term));
    return others.length <= MOST_OTHER_TERMS;
  });
}

function phrases(list: string): string[] {
  return list.split(",").map(spaced);
}

/** So that a phrase is found only as whole words. */
function spaced(text: string): string {
  return ` ${words(text).join(" ")} `;
}
