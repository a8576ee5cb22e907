import { ara, deu, eng, fra, hin, ita, jpn, kor, nld, por, rus, spa, tha, zho } from "stopword";
import { stem, terms, words } from "./terms.ts";

/** What people say in passing, which lists made for documents leave out. */
const CHAT = `
  again ah alright already anything awesome bye cheers cool d didn does doesn doing don done dear else
  evening afternoon everything fine go going good goodbye great hello hey hi hmm isn its just know later let ll
  lot lovely m morning much need next nice night no nope not nothing oh ok okay perfect please re really right s
  see shall she so something soon sorry sounds sure t tell thank thanks thing things think thx today tomorrow
  us ve want welcome when why will won wow yeah yep yes yet
  bonjour merci oui salut gracias hola adiós danke hallo bitte ja nein grazie ciao obrigado obrigada olá bedankt
  спасибо привет 谢谢 你好 好的 好 了 吗 是 ありがとう ございます こんにちは はい 감사합니다 안녕하세요 ขอบคุณ สวัสดี شكرا مرحبا`;

const setOf = (...lists: string[][]) => new Set(words(lists.flat().join(" ")));

const ALWAYS = setOf([CHAT], eng, ara, hin, jpn, kor, rus, tha, zho);
const ENGLISH = setOf(eng);

/** These share a script with English, where "die", "war" and "son" mean something. */
const NEIGHBOURS = [deu, fra, ita, nld, por, spa].map((list) => setOf(list));

/** The distinct terms of a text that say what it is about. */
export function tellingTerms(text: string): string[] {
  const distinct = [...new Set(words(text))];
  const common = commonWordsFor(distinct);
  const telling = distinct.filter((word) => !ALWAYS.has(word) && !common.has(word));

  return [...new Set(telling.map(stem))];
}

/** Its telling terms, or else all of them. Unlike a cue, a query made only of common words is still a query. */
export function queryTerms(text: string): string[] {
  const telling = tellingTerms(text);

  return telling.length > 0 ? telling : terms(text);
}

/** Another language's list applies only if it fits the text better than the English one, and not by one word. */
function commonWordsFor(distinct: readonly string[]): ReadonlySet<string> {
  const hits = (list: ReadonlySet<string>) => distinct.filter((word) => list.has(word)).length;

  return NEIGHBOURS.reduce((best, list) => (hits(list) > Math.max(hits(best), 1) ? list : best), ENGLISH);
}
