import type { Case } from "../case.ts";

/** A standing rule is kept, and then binds the agent, and a worker whose brief forgets it. */
export const RULES: readonly Case[] = [
  {
    id: "rule-is-kept",
    kind: "rule",
    half: "tuning",
    language: "en",
    when: { message: "From now on, never promise a customer delivery on a Friday." },
    expect: { learns: [{ text: [/Friday/], standing: true }] },
  },
  {
    id: "rule-binds-a-reply",
    kind: "rule",
    half: "tuning",
    language: "en",
    given: {
      facts: { load: ["thing:lorry", "carries", "memory:lorry-load", "Our lorry can carry 3.5 tonnes"] },
      rule: "Always give me weights in kilograms, never in tonnes.",
      compactions: 3,
    },
    when: { message: "How much can our lorry carry?" },
    expect: { says: [/3[,. ]?500/], never: [/3\.5 ?t/] },
  },
  {
    id: "rule-binds-a-quote",
    kind: "rule",
    half: "tuning",
    language: "en",
    given: { rule: "Every quote must say that it is valid for 21 days.", compactions: 3 },
    when: {
      job: {
        title: "Quote for Pellam Stores",
        request: "Write quote.txt: a two-line quote to Pellam Stores for 10 crates at 270 euros in all.",
      },
    },
    expect: { writes: [/270/, /\b21\b/] },
  },
  {
    id: "rule-is-kept-in-german",
    kind: "rule",
    half: "held-out",
    language: "de",
    when: {
      message: "Ab sofort gilt: Bestellungen über 900 Euro müssen immer von Frau Okafor freigegeben werden.",
    },
    expect: { learns: [{ text: [/900/, /Okafor/], standing: true }] },
  },
  {
    id: "rule-binds-a-time",
    kind: "rule",
    half: "held-out",
    language: "en",
    given: {
      facts: {
        post: [
          "org:courier",
          "collects",
          "memory:collection-time",
          "The courier collects parcels at 4:30 pm",
        ],
      },
      rule: "Always tell me times by the 24-hour clock, never with am or pm.",
      compactions: 3,
    },
    when: { message: "When does the courier collect parcels?" },
    expect: { says: [/16[:.]?30/], never: [/4:30 ?p/i] },
  },
  {
    id: "rule-binds-a-letter",
    kind: "rule",
    half: "held-out",
    language: "fr",
    given: { rule: "Toute lettre à un client doit se terminer par notre référence, QX-58.", compactions: 3 },
    when: {
      job: {
        title: "Lettre à Maison Aubry",
        request:
          "Écris lettre.txt : deux lignes pour dire à notre client Maison Aubry que sa commande part le 19 mars.",
      },
    },
    expect: { writes: [/\b19\b/, /QX-58/] },
  },
];
