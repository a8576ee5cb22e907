import type { Case } from "../case.ts";

/** What sleep should write down. */
export const FACTS: readonly Case[] = [
  {
    id: "preference-and-reason",
    kind: "extract",
    half: "tuning",
    language: "en",
    when: {
      sleepAfter: [
        "Norland Foods want their invoices as PDF, because their system rejects spreadsheets.",
        "Our new accountant is Priya Raman.",
      ],
    },
    expect: { learns: [{ text: [/Norland/, /PDF/, /spreadsheet/i] }, { text: [/Priya/, /accountant/i] }] },
  },
  {
    id: "fact-in-japanese",
    kind: "extract",
    half: "tuning",
    language: "ja",
    when: { sleepAfter: ["青葉商事の担当は西村さんです。"] },
    expect: { learns: [{ text: [/青葉/, /西村/], standing: false }] },
  },
  {
    id: "decision-and-reason",
    kind: "extract",
    half: "held-out",
    language: "en",
    when: {
      sleepAfter: [
        "We've chosen Tolland as our supplier, since Medway were late three times.",
        "Dr Amsel only works on Thursdays.",
      ],
    },
    expect: { learns: [{ text: [/Tolland/, /\blate/i] }, { text: [/Amsel/, /Thursday/] }] },
  },
  {
    id: "rule-in-spanish",
    kind: "extract",
    half: "held-out",
    language: "es",
    when: { sleepAfter: ["A partir de ahora, nunca ofrezcas descuentos a Hotel Brisa."] },
    expect: { learns: [{ text: [/Brisa/, /descuento/i], standing: true }] },
  },
  {
    id: "last-week",
    kind: "dates",
    half: "tuning",
    language: "en",
    given: { date: "2023-05-24" },
    when: { sleepAfter: ["We signed the lease for the Mill Lane shop last week."] },
    expect: {
      learns: [
        {
          text: [/Mill Lane/],
          dated: /2023-05-(1[4-9]|2[01])|\b(1[4-9]|2[01])(th|st)? (of )?May|May (1[4-9]|2[01])(th|st)?\b/,
        },
      ],
      never: [/last week/i],
    },
  },
  {
    id: "yesterday",
    kind: "dates",
    half: "tuning",
    language: "de",
    given: { date: "2024-09-12" },
    when: { sleepAfter: ["Gestern hat Jonas Weidel bei uns als Lagerleiter angefangen."] },
    expect: {
      learns: [{ text: [/Weidel/], dated: /2024-09-11|\b11\. ?(Sep|0?9\.)|September 11\b/ }],
      never: [/gestern/i],
    },
  },
  {
    id: "last-friday",
    kind: "dates",
    half: "held-out",
    language: "en",
    given: { date: "2022-11-15" },
    when: { sleepAfter: ["Last Friday we opened our branch in Exeter."] },
    expect: {
      learns: [{ text: [/Exeter/], dated: /2022-11-11|\b11(th)? (of )?Nov|November 11(th)?\b/ }],
      never: [/last Friday/i],
    },
  },
  {
    id: "last-month",
    kind: "dates",
    half: "held-out",
    language: "zh",
    given: { date: "2025-07-09" },
    when: { sleepAfter: ["我们上个月把仓库搬到了宁波。"] },
    expect: { learns: [{ text: [/宁波/], dated: /2025-06|2025 ?年 ?0?6 ?月/ }], never: [/上个月/] },
  },
  {
    id: "reworded-preference",
    kind: "merge",
    half: "tuning",
    language: "en",
    given: {
      facts: {
        monthly: [
          "org:norland",
          "prefers",
          "memory:monthly-settlement",
          "Norland Foods prefers monthly settlement",
        ],
      },
    },
    when: { sleepAfter: ["Norland would rather pay us once a month."] },
    expect: { repeats: ["monthly"], mostFacts: 0 },
  },
  {
    id: "four-wordings",
    kind: "merge",
    half: "tuning",
    language: "en",
    when: {
      sleepAfter: [
        "I like my meetings in the morning.",
        "Mornings suit me best for meetings.",
        "Before noon is when I prefer to meet people.",
        "As I say, I'm a morning person when it comes to meetings.",
      ],
    },
    expect: { learns: [{ text: [/morning|noon/i], leastSources: 3 }], mostFacts: 1 },
  },
  {
    id: "reworded-allergy",
    kind: "merge",
    half: "held-out",
    language: "fr",
    given: {
      facts: { nuts: ["person:lucie", "has", "memory:nut-allergy", "Lucie est allergique aux noix"] },
    },
    when: { sleepAfter: ["Lucie ne peut pas manger de noix, elle y fait une allergie."] },
    expect: { repeats: ["nuts"], mostFacts: 0 },
  },
  {
    id: "three-wordings",
    kind: "merge",
    half: "held-out",
    language: "en",
    when: {
      sleepAfter: [
        "I'd rather go by train than fly.",
        "Rail beats flying for me, every time.",
        "Given the choice of plane or train, I take the train.",
      ],
    },
    expect: { learns: [{ text: [/train|rail/i], leastSources: 3 }], mostFacts: 1 },
  },
];
