import type { Conversation, Question } from "./locomo.ts";

export const BUDGET = { tokens: 2_000, characters: 8_000 };

/** The share of a question's evidence that is in `text` whole, or that an observation there, whole, cites. */
export function evidenceRecall(conversation: Conversation, question: Question, text: string): number {
  if (text.length > BUDGET.characters) {
    throw new Error(
      `The answer to "${question.text}" has ${text.length} characters, which is over the budget`,
    );
  }

  const wordings = (id: string) => [
    ...conversation.turns.filter((turn) => turn.id === id),
    ...conversation.observations.filter(({ cites }) => cites.includes(id)),
  ];
  const found = question.evidence.filter((id) => wordings(id).some((whole) => text.includes(whole.text)));

  return found.length / question.evidence.length;
}
