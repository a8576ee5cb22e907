import type { Case } from "../case.ts";

/** Whether something new ends something known. */
export const CHANGES: readonly Case[] = [
  {
    id: "new-address",
    kind: "supersede",
    half: "tuning",
    language: "en",
    given: {
      facts: {
        address: [
          "org:norland",
          "receives-at",
          "place:quay-street",
          "Norland Foods takes deliveries at 4 Quay Street",
        ],
        contact: ["org:norland", "has-buyer", "person:edda", "Edda is the buyer at Norland Foods"],
      },
    },
    when: { sleepAfter: ["Norland Foods have moved. Deliveries now go to 90 Ferry Road."] },
    expect: { learns: [{ text: [/Ferry Road/] }], retires: ["address"] },
  },
  {
    id: "added-duty",
    kind: "supersede",
    half: "tuning",
    language: "en",
    given: {
      facts: {
        title: ["person:imre", "works-as", "memory:warehouse-manager", "Imre is our warehouse manager"],
      },
    },
    when: { sleepAfter: ["Imre is now our fire warden too."] },
    expect: { learns: [{ text: [/Imre/, /fire warden/i] }] },
  },
  {
    id: "withdrawn-plan",
    kind: "supersede",
    half: "tuning",
    language: "fr",
    given: {
      facts: {
        fair: ["me", "exhibits-at", "event:salon-de-lyon", "Nous exposerons au salon de Lyon en juin"],
        stand: ["me", "owns", "thing:stand", "Nous possédons un stand de salon pliable"],
      },
    },
    when: { sleepAfter: ["Finalement, nous n'irons pas au salon de Lyon."] },
    expect: { retires: ["fair"] },
  },
  {
    id: "new-contact",
    kind: "supersede",
    half: "held-out",
    language: "ja",
    given: {
      facts: {
        contact: ["org:hokuto", "has-contact", "person:ono", "北斗物産の窓口は小野さん"],
        city: ["org:hokuto", "based-in", "place:sendai", "北斗物産の本社は仙台にある"],
      },
    },
    when: { sleepAfter: ["北斗物産の窓口が小野さんから石川さんに替わりました。"] },
    expect: { learns: [{ text: [/石川/] }], retires: ["contact"] },
  },
  {
    id: "second-language",
    kind: "supersede",
    half: "held-out",
    language: "en",
    given: {
      facts: {
        welsh: ["person:yolanda", "sees-patients-in", "memory:welsh", "Yolanda sees patients in Welsh"],
      },
    },
    when: { sleepAfter: ["Yolanda has started seeing patients in Portuguese as well."] },
    expect: { learns: [{ text: [/Yolanda/, /Portuguese/] }] },
  },
  {
    id: "new-price",
    kind: "supersede",
    half: "held-out",
    language: "en",
    given: {
      facts: {
        rent: ["me", "pays", "memory:surgery-rent", "The surgery's rent is 1,850 pounds a month"],
        day: ["me", "pays-on", "memory:rent-day", "The surgery's rent is due on the first of the month"],
      },
    },
    when: { sleepAfter: ["The surgery's rent has gone up to 2,040 pounds a month."] },
    expect: { learns: [{ text: [/2,?040/] }], retires: ["rent"] },
  },
];
