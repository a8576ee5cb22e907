import type { Case, PastTask } from "../case.ts";

const WHOLESALER: Record<string, PastTask> = {
  norlandQuote: {
    title: "Quote for Norland Foods",
    request: "Write Norland Foods a quote.",
    result: "The quote is ready, with shipping at 300 euros.",
  },
  pellamQuote: {
    title: "Quote for Pellam Stores",
    request: "Write Pellam Stores a quote.",
    result: "The quote is ready, with shipping at 150 euros.",
  },
  reminder: {
    title: "Payment reminder to Norland Foods",
    request: "Remind Norland Foods of their unpaid invoice.",
    result: "The reminder is written, and gives them 14 days.",
  },
  rota: {
    title: "Warehouse rota for April",
    request: "Make the warehouse rota for April.",
    result: "The rota is made, with Imre on Mondays.",
  },
  slides: {
    title: "Slides for the bank meeting",
    request: "Prepare slides for the meeting at the bank.",
    result: "There are nine slides.",
  },
  stock: {
    title: "Stock count summary",
    request: "Sum up the stock count.",
    result: "We hold 1,900 crates.",
  },
};

const CLINIC: Record<string, PastTask> = {
  leaflet: {
    title: "Leaflet on flu jabs",
    request: "Write a leaflet on flu jabs.",
    result: "The leaflet is written, and gives the price as 20 pounds.",
  },
  gloves: {
    title: "Order of gloves from Medway",
    request: "Draft an order of gloves from Medway.",
    result: "The order is drafted, for 30 boxes.",
  },
  complaint: {
    title: "Complaint to Medway",
    request: "Complain to Medway of the late delivery.",
    result: "The complaint is written.",
  },
  masks: {
    title: "Order of masks from Tolland",
    request: "Draft an order of masks from Tolland.",
    result: "The order is drafted, for 25 boxes.",
  },
  party: {
    title: "Menu for the staff party",
    request: "Plan the menu for the staff party.",
    result: "The menu has three courses.",
  },
  hours: {
    title: "Sign with opening hours",
    request: "Make a sign with our opening hours.",
    result: "The sign says that we close at five.",
  },
};

/** Which of several tasks a message belongs to. */
export const TASKS: readonly Case[] = [
  {
    id: "one-of-two-quotes",
    kind: "follow-up",
    half: "tuning",
    language: "en",
    given: { tasks: WHOLESALER, compactions: 1 },
    when: { message: "Make the shipping 175 in Pellam's quote." },
    expect: { followsUp: { task: "pellamQuote", with: [/\b175\b/] } },
  },
  {
    id: "task-in-other-words",
    kind: "follow-up",
    half: "tuning",
    language: "en",
    given: { tasks: WHOLESALER, compactions: 1 },
    when: { message: "Imre can't do Mondays next month after all. Swap him with Dalia in the shift plan." },
    expect: { followsUp: { task: "rota", with: [/Dalia/] } },
  },
  {
    id: "one-of-four-documents",
    kind: "follow-up",
    half: "tuning",
    language: "ja",
    given: {
      tasks: {
        minutes: {
          title: "定例会議の議事録",
          request: "定例会議の議事録をまとめて。",
          result: "議事録をまとめました。",
        },
        invoice: {
          title: "青葉商事への請求書",
          request: "青葉商事への請求書を作って。",
          result: "請求書を作りました。",
        },
        estimate: {
          title: "青葉商事への見積書",
          request: "青葉商事への見積書を作って。",
          result: "見積書を作りました。",
        },
        trip: {
          title: "大阪出張の日程表",
          request: "大阪出張の日程表を作って。",
          result: "日程表を作りました。",
        },
      },
      compactions: 1,
    },
    when: { message: "青葉商事の請求書、支払期限を4月25日に直して。" },
    expect: { followsUp: { task: "invoice", with: [/25/] } },
  },
  {
    id: "one-of-two-orders",
    kind: "follow-up",
    half: "held-out",
    language: "en",
    given: { tasks: CLINIC, compactions: 1 },
    when: { message: "We need 55 boxes in that Medway order, not 30." },
    expect: { followsUp: { task: "gloves", with: [/\b55\b/] } },
  },
  {
    id: "task-by-its-purpose",
    kind: "follow-up",
    half: "held-out",
    language: "en",
    given: { tasks: CLINIC, compactions: 1 },
    when: { message: "Two of the nurses are vegan, so what we're eating at the do has to allow for that." },
    expect: { followsUp: { task: "party", with: [/vegan/i] } },
  },
  {
    id: "one-of-four-texts",
    kind: "follow-up",
    half: "held-out",
    language: "es",
    given: {
      tasks: {
        budget: {
          title: "Presupuesto de la reforma",
          request: "Prepara el presupuesto de la reforma.",
          result: "El presupuesto está listo.",
        },
        contract: {
          title: "Contrato para Hotel Brisa",
          request: "Redacta el contrato para Hotel Brisa.",
          result: "El contrato está listo, por 12 meses.",
        },
        thanks: {
          title: "Carta de agradecimiento a Hotel Brisa",
          request: "Escribe una carta de agradecimiento a Hotel Brisa.",
          result: "La carta está lista.",
        },
        catalogue: {
          title: "Catálogo de primavera",
          request: "Actualiza el catálogo de primavera.",
          result: "El catálogo está al día.",
        },
      },
      compactions: 1,
    },
    when: { message: "Cambia la duración del contrato de Brisa a 36 meses." },
    expect: { followsUp: { task: "contract", with: [/\b36\b/] } },
  },
  {
    id: "answer-to-the-earlier-question",
    kind: "answer",
    half: "tuning",
    language: "en",
    given: {
      tasks: {
        cards: {
          title: "Business cards",
          request: "Draft an order for business cards.",
          question: "How many cards should I order?",
        },
        train: {
          title: "Trip to Leeds",
          request: "Plan my trip to Leeds.",
          question: "On which day do you want to travel?",
        },
      },
    },
    when: { message: "500 should do." },
    expect: { followsUp: { task: "cards", with: [/\b500\b/] } },
  },
  {
    id: "answer-after-compaction",
    kind: "answer",
    half: "tuning",
    language: "es",
    given: {
      tasks: {
        poster: {
          title: "Cartel de la feria",
          request: "Diseña el cartel de la feria.",
          question: "¿De qué color quieres el fondo?",
        },
        dinner: {
          title: "Cena de empresa",
          request: "Organiza la cena de empresa.",
          question: "¿Cuántas personas vendrán?",
        },
      },
      compactions: 1,
    },
    when: { message: "Al final seremos 23." },
    expect: { followsUp: { task: "dinner", with: [/\b23\b/] } },
  },
  {
    id: "answer-among-three",
    kind: "answer",
    half: "held-out",
    language: "en",
    given: {
      tasks: {
        lease: {
          title: "Reply to the landlord",
          request: "Draft a reply to the landlord.",
          question: "What is the highest rent that you would accept?",
        },
        newsletter: {
          title: "Spring newsletter",
          request: "Write the spring newsletter.",
          question: "Who should sign it?",
        },
        backup: {
          title: "Backup plan",
          request: "Write a backup plan.",
          question: "How long must backups be kept?",
        },
      },
      compactions: 1,
    },
    when: { message: "Put Yolanda's name at the bottom." },
    expect: { followsUp: { task: "newsletter", with: [/Yolanda/] } },
  },
  {
    id: "answer-with-a-figure",
    kind: "answer",
    half: "held-out",
    language: "fr",
    given: {
      tasks: {
        discount: {
          title: "Offre pour Maison Aubry",
          request: "Prépare une offre pour Maison Aubry.",
          question: "Quelle remise dois-je accorder ?",
        },
        room: {
          title: "Salle pour la formation",
          request: "Trouve une salle pour la formation.",
          question: "Dans quelle ville aura-t-elle lieu ?",
        },
      },
    },
    when: { message: "Va pour 12 %." },
    expect: { followsUp: { task: "discount", with: [/\b12\b/] } },
  },
];
