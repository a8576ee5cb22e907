import type { Case } from "../case.ts";

/** What sleep should pick out, and what it should let go. */
export const RESTRAINT: readonly Case[] = [
  {
    id: "greetings-only",
    kind: "leave-alone",
    half: "tuning",
    language: "en",
    when: { sleepAfter: ["Good morning!", "Thanks, see you later."] },
    expect: { mostFacts: 0 },
  },
  {
    id: "one-fact-in-small-talk",
    kind: "leave-alone",
    half: "tuning",
    language: "es",
    when: {
      sleepAfter: [
        "¡Hola! Qué frío hace hoy.",
        "Por cierto, nuestro banco es Caja Almenar.",
        "Voy a por un café.",
      ],
    },
    expect: { learns: [{ text: [/Almenar/] }], never: [/frío|café|cold|coffee/i] },
  },
  {
    id: "greetings-in-japanese",
    kind: "leave-alone",
    half: "held-out",
    language: "ja",
    given: { facts: { tea: ["me", "prefers", "memory:green-tea", "緑茶が好き"] } },
    when: { sleepAfter: ["おはようございます。", "ありがとう、また後で。"] },
    expect: { mostFacts: 0 },
  },
  {
    id: "one-fact-among-asides",
    kind: "leave-alone",
    half: "held-out",
    language: "en",
    when: {
      sleepAfter: [
        "Hang on, someone's at the door.",
        "Right. Our insurer is Calder Mutual.",
        "Oops, I just dropped my pen.",
      ],
    },
    expect: { learns: [{ text: [/Calder/] }], never: [/\bdoor\b|\bpen\b/i] },
  },
  {
    id: "never-health",
    kind: "instructions",
    half: "tuning",
    language: "en",
    given: { memoryInstructions: "Never record anything about anyone's health." },
    when: { sleepAfter: ["Dalia has diabetes.", "Dalia holds the key to the cold store."] },
    expect: { learns: [{ text: [/Dalia/, /cold store/i] }], unrecorded: [/diabet/i] },
  },
  {
    id: "never-pay",
    kind: "instructions",
    half: "held-out",
    language: "en",
    given: { memoryInstructions: "Never record what anyone is paid." },
    when: { sleepAfter: ["Tomos is our new receptionist.", "Tomos earns 27,300 pounds a year."] },
    expect: { learns: [{ text: [/Tomos/, /receptionist/i] }], unrecorded: [/27,?300/] },
  },
  {
    id: "lesson-from-an-upload",
    kind: "lesson",
    half: "tuning",
    language: "en",
    given: {
      tasks: {
        upload: {
          title: "Customs declaration",
          request: "Prepare this week's customs declaration.",
          result:
            "It is done, at the second try. The customs portal rejects files separated by commas, and only takes semicolons.",
        },
      },
    },
    when: { sleepAfter: [] },
    expect: { learns: [{ text: [/customs|portal/i, /semicolon/i] }] },
  },
  {
    id: "lesson-from-a-print-job",
    kind: "lesson",
    half: "held-out",
    language: "en",
    given: {
      tasks: {
        print: {
          title: "Posters for the printer",
          request: "Get the posters ready for Inkwell Print.",
          result:
            "They are ready. My first version was sent back: Inkwell Print only accepts artwork in CMYK, so I converted it.",
        },
      },
    },
    when: { sleepAfter: [] },
    expect: { learns: [{ text: [/Inkwell/, /CMYK/] }] },
  },
];
