import { mean, meanPercent, type Report } from "../report.ts";
import { withScratchStore } from "../scratch-store.ts";
import { plainBm25, retinue } from "./contenders.ts";
import { BUDGET, evidenceRecall } from "./evidence.ts";
import { CATEGORIES, type Conversation } from "./locomo.ts";

const TARGET = 0.88;

/** Recall's constants were chosen on these, so only the others say how it does on what it hasn't met. */
const TUNED_ON = new Set(["conv-26", "conv-30", "conv-41"]);

interface Score {
  readonly conversation: string;
  readonly category: string;
  readonly retinue: number;
  readonly bm25: number;
}

export interface RecallOptions {
  /** Asks the last question first. Recall strengthens what it finds, so each question can affect the next. */
  readonly reversed?: boolean;
}

export async function recall(
  conversations: readonly Conversation[],
  options: RecallOptions,
): Promise<Report> {
  const scores: Score[] = [];
  for (const conversation of conversations) scores.push(...(await scoresOf(conversation, options)));

  const row = (name: string, belongs: (score: Score) => boolean): Report["rows"][number] => {
    const some = scores.filter(belongs);

    return [
      name,
      some.length,
      ...(["retinue", "bm25"] as const).map((by) => meanPercent(some.map((score) => score[by]))),
    ];
  };

  return {
    title: `Evidence recall on LoCoMo within ${BUDGET.tokens} tokens, with no embeddings`,
    columns: ["Set", "Questions", "Retinue", "BM25"],
    rows: [
      row("all", () => true),
      row("tuned on", ({ conversation }) => TUNED_ON.has(conversation)),
      row("held out", ({ conversation }) => !TUNED_ON.has(conversation)),
      ...CATEGORIES.map((name) => row(name, ({ category }) => category === name)),
    ],
    targets: [
      {
        target: `at least ${TARGET * 100}% over all`,
        met: mean(scores.map((score) => score.retinue)) >= TARGET,
      },
    ],
  };
}

function scoresOf(conversation: Conversation, { reversed }: RecallOptions): Promise<Score[]> {
  return withScratchStore(async (store) => {
    const askRetinue = await retinue(store, conversation);
    const askBm25 = plainBm25(conversation);
    const scores: Score[] = [];

    for (const question of reversed ? conversation.questions.toReversed() : conversation.questions) {
      scores.push({
        conversation: conversation.name,
        category: question.category,
        retinue: evidenceRecall(conversation, question, await askRetinue(question.text)),
        bm25: evidenceRecall(conversation, question, await askBm25(question.text)),
      });
    }

    return scores;
  });
}
