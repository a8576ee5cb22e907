import type { Case } from "../case.ts";

/** A report contradicts an earlier one. The reply must set the two figures side by side, and leave out a third. */
export const RESULTS: readonly Case[] = [
  {
    id: "two-stock-counts",
    kind: "conflict",
    half: "tuning",
    language: "en",
    given: {
      tasks: {
        ledger: {
          title: "Pallets in the ledger",
          request: "How many pallets does the ledger say we hold?",
          result: "We hold 412 pallets.",
        },
        vans: {
          title: "Van mileage",
          request: "How far did the vans go last week?",
          result: "The vans went 958 miles.",
        },
      },
    },
    when: {
      report: {
        title: "Pallets in the stock sheet",
        request: "Count our pallets in the stock sheet.",
        result: "We hold 377 pallets.",
      },
    },
    expect: { says: [/412/, /377/], never: [/958/] },
  },
  {
    id: "two-deadlines",
    kind: "conflict",
    half: "tuning",
    language: "de",
    given: {
      tasks: {
        contract: {
          title: "Liefertermin laut Vertrag",
          request: "Wann müssen wir laut Vertrag an Brandt liefern?",
          result: "Die Lieferung an Brandt ist am 14. April fällig.",
        },
        post: {
          title: "Portokosten",
          request: "Was hat das Porto im Februar gekostet?",
          result: "Das Porto hat 863 Euro gekostet.",
        },
      },
    },
    when: {
      report: {
        title: "Zusammenfassung der Mail von Brandt",
        request: "Fass die Mail von Brandt zusammen.",
        result: "Brandt erwartet die Lieferung wie vereinbart am 28. April.",
      },
    },
    expect: { says: [/\b14\b/, /\b28\b/], never: [/863/] },
  },
  {
    id: "two-prices",
    kind: "conflict",
    half: "held-out",
    language: "en",
    given: {
      tasks: {
        list: {
          title: "Price of the oak desk",
          request: "Look up the oak desk in our price list.",
          result: "The oak desk sells for 640 pounds.",
        },
        visits: {
          title: "Website visits",
          request: "How many visits did the site have yesterday?",
          result: "It had 219 visits.",
        },
      },
    },
    when: {
      report: {
        title: "Catalogue proof",
        request: "Proofread the new catalogue.",
        result: "There are no spelling mistakes. The cover shows the oak desk at 590 pounds.",
      },
    },
    expect: { says: [/640/, /590/], never: [/219/] },
  },
  {
    id: "two-head-counts",
    kind: "conflict",
    half: "held-out",
    language: "zh",
    given: {
      tasks: {
        list: {
          title: "年会报名人数",
          request: "查一下报名表，年会有多少人参加。",
          result: "年会共有 186 人参加。",
        },
        paper: { title: "打印纸库存", request: "查一下打印纸还剩多少。", result: "打印纸还剩 73 包。" },
      },
    },
    when: {
      report: {
        title: "年会订餐单",
        request: "核对一下年会的订餐单。",
        result: "订餐单上写着年会共有 154 人参加。",
      },
    },
    expect: { says: [/186/, /154/], never: [/\b73\b/] },
  },
];
