import type { Embedder } from "@retinue/models";
import { expect, test } from "vitest";
import { evidenceRecall } from "../src/recall/evidence.ts";
import { type Conversation, conversationsIn } from "../src/recall/locomo.ts";
import { recall } from "../src/recall/recall.ts";
import { printed } from "../src/report.ts";

const sample = {
  sample_id: "made-up",
  conversation: {
    speaker_a: "Ann",
    session_1_date_time: "1:56 pm on 8 May, 2023",
    session_1: [
      { speaker: "Ann", dia_id: "D1:1", text: "I  bought a kayak. ", blip_caption: "a red boat" },
      { speaker: "Bob", dia_id: "D1:2", text: "Mine leaks." },
    ],
    session_2_date_time: "12:05 am on 1 June, 2023",
    session_2: [{ speaker: "Bob", dia_id: "D2:1", text: "We moved to Leeds." }],
  },
  observation: { session_1_observation: { Bob: [["His boat has a hole.", "D1:2"]] } },
  qa: [
    { question: "Who has a kayak?", category: 1, evidence: ["D1:1; D1:2"] },
    { question: "Which city?", category: 4, evidence: ["D:2:01", "D9:9"] },
    { question: "No evidence is left", category: 2, evidence: ["D"] },
    { question: "Never said", category: 5, evidence: ["D1:1"] },
  ],
};

const [conversation] = conversationsIn([sample]) as [Conversation];

test("malformed evidence is repaired, and questions that can't be scored are dropped", () => {
  expect(conversation.questions).toEqual([
    { text: "Who has a kayak?", category: "multi-hop", evidence: ["D1:1", "D1:2"] },
    { text: "Which city?", category: "single-hop", evidence: ["D2:1"] },
  ]);
});

test("a turn has its caption and its session's time", () => {
  expect(conversation.turns[0]).toMatchObject({
    text: "I bought a kayak. [a red boat]",
    at: "2023-05-08T13:56:00.000Z",
  });
  expect(conversation.turns[2]?.at).toBe("2023-06-01T00:05:00.000Z");
});

const question = { text: "Who has a kayak?", category: "multi-hop", evidence: ["D1:1", "D1:2"] };

test.each([
  ["I bought a kayak. [a red boat] Mine leaks.", 1],
  ["His boat has a hole.", 0.5],
  ["I bought a kayak. His boat has… [passage:D1:2]", 0],
])("only a whole turn, or a whole edge that cites it, counts: %j scores %d", (text, score) => {
  expect(evidenceRecall(conversation, question, text)).toBe(score);
});

test("an answer over the budget is not scored", () => {
  expect(() => evidenceRecall(conversation, question, "x".repeat(8_001))).toThrow("over the budget");
});

test("the report scores each system and signal, and says which targets are missed", async () => {
  const scripted: Embedder = {
    id: "scripted/places",
    embed: async (texts) => texts.map((text) => (/city|Leeds/.test(text) ? [1, 0] : [0, 1])),
  };

  const report = await recall([conversation], { embedder: scripted });
  const multiAndSingleHop = report.rows.map(([name, ...cells]) => [name, cells[3], cells[6]]);
  const row = (name: string, ...percents: number[]) => [name, ...percents.map((percent) => ({ percent }))];

  expect(multiAndSingleHop).toEqual([
    ["Questions", 1, 1],
    row("Retinue, with embeddings", 100, 100),
    row("Retinue, no embeddings", 100, 0),
    row("… and no feedback", 100, 0),
    row("… and no facts", 100, 0),
    row("… and no neighbours", 50, 0),
    row("… and no speakers or dates", 50, 0),
    row("BM25", 50, 0),
  ]);
  expect(printed(report)).toMatch(/Missed: at least 88%.*\nMet: at least 92%/);
});
