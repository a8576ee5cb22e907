import { memoised } from "@retinue/models/internal";
import { LONGEST_DESCRIPTION } from "./outside-text.ts";
import type { Offer } from "./wire/listing.ts";

const NAME_WEIGHT = 3;

/** From this length, a word also matches its longer forms, as "invoice" does "invoices". */
const SHORTEST_STEM = 4;

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

const indexOf = memoised((offer: Offer) => ({
  name: wordsOf(`${offer.name} ${offer.ownName.slice(0, 200)}`),
  description: wordsOf(offer.description.slice(0, LONGEST_DESCRIPTION)),
}));

/** Those that match, the best first. A word counts for more the fewer tools have it, and most in a name. */
export function ranked(offers: readonly Offer[], query: string): Offer[] {
  const wanted = query.trim();
  const isNamed = ({ name, ownName }: Offer): boolean => name === wanted || ownName === wanted;
  const entries = offers.map((offer) => ({ offer, score: isNamed(offer) ? Number.MAX_SAFE_INTEGER : 0 }));

  for (const word of wordsOf(query)) {
    const matches = entries.map((entry) => ({ entry, weight: weightOf(word, entry.offer) }));
    const rarity = Math.log(1 + offers.length / (1 + matches.filter(({ weight }) => weight > 0).length));

    for (const { entry, weight } of matches) entry.score += weight * rarity;
  }

  return entries
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score || one.offer.name.length - other.offer.name.length)
    .map(({ offer }) => offer);
}

function weightOf(word: string, offer: Offer): number {
  const words = indexOf(offer);

  const matches = (other: string): boolean =>
    word === other || isStemOf(word, other) || isStemOf(other, word);
  return (words.name.some(matches) ? NAME_WEIGHT : 0) + (words.description.some(matches) ? 1 : 0);
}

function isStemOf(stem: string, word: string): boolean {
  return stem.length >= SHORTEST_STEM && word.startsWith(stem);
}

function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})|[_.]/gu, " ").toLowerCase();
  const words = Array.from(segmenter.segment(spaced), ({ segment, isWordLike }) =>
    isWordLike ? segment : [],
  );

  return [...new Set(words.flat())];
}
