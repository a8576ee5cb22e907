import { terms } from "./terms.ts";

/** English words whose forms no stemmer joins. Forms that more often mean something else are left out. */
const FAMILIES = `
  become became, begin began begun, bend bent, blow blew blown, break broke broken, bring brought, build built,
  burn burnt, buy bought, catch caught, choose chose chosen, deal dealt, dig dug, draw drew drawn,
  drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
  find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
  forgive forgave forgiven, freeze froze frozen, give gave given, grow grew grown, hang hung, hear heard,
  hide hid hidden, hold held, keep kept, lead led, learn learnt, leave left, lend lent, lose lost, mean meant,
  meet met, overcome overcame, pay paid, rebuild rebuilt, rewrite rewrote rewritten, ride rode ridden,
  rise risen, run ran, seek sought, sell sold, send sent, shake shook shaken, shoot shot, show shown,
  shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept, speak spoke spoken, spend spent,
  stand stood, steal stole stolen, stick stuck, strike struck, swear swore sworn, swim swam swum,
  teach taught, tear tore torn, throw threw thrown, understand understood, undertake undertook undertaken,
  wake woke woken, wear wore worn, win won, withdraw withdrew withdrawn, write wrote written,
  child children, foot feet, man men, mouse mice, person people, tooth teeth, wife wives, woman women`;

const families = FAMILIES.split(",").map(terms);
const FORMS = new Map(families.flatMap((family) => family.map((term) => [term, family])));

/** A question asks "did they buy" where the answer says "bought". */
export function withIrregularForms(wanted: readonly string[]): string[] {
  return wanted.flatMap((term) => FORMS.get(term) ?? term);
}
