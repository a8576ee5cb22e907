import { tellingTerms } from "../search/common-words.ts";

import { ERASED } from "./erasure.ts";

/** Up to a line break, or to a full stop that ends a word. Bounded, for text that has neither. */
const SENTENCE = /\S[^\n]{0,600}?(?:[.!?]{1,20}(?=\s|$)|[。！？]+|(?=\n|$))|\S[^\n]{0,600}/gu;

/** A sentence repeats another if it has this share of the other's telling words, or the other has this share of its own. */
const MOST = 0.7;

/** A number or a code that is no year. */
const CODE = /^(?!(?:19|20)\d\d$)(?=.*\d).{4,}$/;

export interface Originals {
  /** What is erased, in the words in which it was first said. */
  readonly texts: readonly string[];
  /** Terms that give it away by themselves. */
  readonly codes: ReadonlySet<string>;
}

export function codesIn(texts: readonly string[]): Set<string> {
  return new Set(texts.flatMap(tellingTerms).filter((term) => CODE.test(term)));
}

/**
 * An agent says things again, in replies, briefs and reports. Returns the function that blanks the sentences
 * of a text that repeat an original. It goes by words, so a free paraphrase gets through.
 */
export function echoesOf({ texts, codes }: Originals): (text: string) => string {
  const sentences = new Set(texts.flatMap((text) => text.match(SENTENCE) ?? []));
  const byTerm = new Map<string, string[][]>();

  for (const sentence of sentences) {
    const terms = tellingTerms(sentence);

    for (const term of terms) {
      if (!byTerm.has(term)) byTerm.set(term, []);
      byTerm.get(term)?.push(terms);
    }
  }

  function isEcho(sentence: string): boolean {
    const terms = tellingTerms(sentence);
    const overlaps = new Map<string[], number>();

    for (const term of terms) {
      if (codes.has(term)) return true;
      for (const original of byTerm.get(term) ?? [])
        overlaps.set(original, (overlaps.get(original) ?? 0) + 1);
    }

    return [...overlaps].some(([original, shared]) => repeats(shared, original.length, terms.length));
  }

  return (text) => text.replace(SENTENCE, (sentence) => (isEcho(sentence) ? ERASED : sentence));
}

function repeats(shared: number, original: number, own: number): boolean {
  const hasMostOfIt = shared >= Math.max(2, MOST * original);
  const isMostlyFromIt = shared >= Math.max(3, MOST * own);

  return hasMostOfIt || isMostlyFromIt || (shared === original && shared === own);
}

/** The originals, less the sentences that `request` repeats. The person has said those again, in words that stay. */
export function despite(request: string, { texts, codes }: Originals): Originals {
  const withoutRequest = echoesOf({ texts: [request], codes: new Set() });

  return { texts: texts.map(withoutRequest).map((text) => text.replaceAll(ERASED, "\n")), codes };
}
