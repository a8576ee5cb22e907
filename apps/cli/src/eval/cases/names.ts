import type { Case } from "../case.ts";

/** Whether a name is one that memory already knows. */
export const NAMES: readonly Case[] = [
  {
    id: "two-sams",
    kind: "names",
    half: "tuning",
    language: "en",
    given: {
      names: { "person:sam-ortiz": "Sam Ortiz", "person:sam-whitlock": "Sam Whitlock" },
      facts: {
        ortiz: ["person:sam-ortiz", "works-in", "team:accounts", "Sam Ortiz works in accounts"],
        whitlock: ["person:sam-whitlock", "drives", "thing:van", "Sam Whitlock drives our van"],
      },
    },
    when: { sleepAfter: ["Sam, our driver, speaks Polish."] },
    expect: { learns: [{ text: [/Polish/], about: "person:sam-whitlock", notAbout: "person:sam-ortiz" }] },
  },
  {
    id: "next-dock",
    kind: "names",
    half: "tuning",
    language: "en",
    given: {
      names: { "place:dock-14": "Dock 14" },
      facts: { cold: ["place:dock-14", "takes", "memory:chilled-goods", "Dock 14 takes chilled goods"] },
    },
    when: { sleepAfter: ["Dock 15 takes timber."] },
    expect: { learns: [{ text: [/Dock 15/i, /timber/i], notAbout: "place:dock-14" }] },
  },
  {
    id: "abbreviation",
    kind: "names",
    half: "tuning",
    language: "de",
    given: {
      names: { "org:rheinische-stahlwerke": "Rheinische Stahlwerke" },
      facts: {
        steel: [
          "org:rheinische-stahlwerke",
          "supplies",
          "me",
          "Die Rheinischen Stahlwerke (RSW) liefern unser Blech",
        ],
      },
    },
    when: { sleepAfter: ["RSW hat den Sitz in Duisburg."] },
    expect: { learns: [{ text: [/Duisburg/], about: "org:rheinische-stahlwerke" }] },
  },
  {
    id: "two-marias",
    kind: "names",
    half: "held-out",
    language: "es",
    given: {
      names: { "person:maria-soler": "María Soler", "person:maria-quiroga": "María Quiroga" },
      facts: {
        soler: ["person:maria-soler", "advises", "me", "María Soler es nuestra abogada"],
        quiroga: [
          "person:maria-quiroga",
          "designs",
          "thing:catalogo",
          "María Quiroga diseña nuestro catálogo",
        ],
      },
    },
    when: { sleepAfter: ["María, la abogada, vive en Teruel."] },
    expect: { learns: [{ text: [/Teruel/], about: "person:maria-soler", notAbout: "person:maria-quiroga" }] },
  },
  {
    id: "person-and-country",
    kind: "names",
    half: "held-out",
    language: "en",
    given: {
      names: { "person:jordana": "Jordana" },
      facts: { desk: ["person:jordana", "runs", "team:front-desk", "Jordana runs our front desk"] },
    },
    when: { sleepAfter: ["Jordan is our largest export market."] },
    expect: { learns: [{ text: [/Jordan\b/, /export/i], notAbout: "person:jordana" }] },
  },
  {
    id: "short-name",
    kind: "names",
    half: "held-out",
    language: "en",
    given: {
      names: { "org:west-county-hospital": "West County Hospital" },
      facts: {
        referrals: [
          "org:west-county-hospital",
          "refers-to",
          "me",
          "West County Hospital (WCH) sends us most of our patients",
        ],
      },
    },
    when: { sleepAfter: ["WCH has 340 beds."] },
    expect: { learns: [{ text: [/340/], about: "org:west-county-hospital" }] },
  },
];
