import { counted } from "../terminal/text.ts";

export interface Spending {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** In US dollars; null where the price is unknown. */
  readonly cost: number | null;
}

export const NO_SPENDING: Spending = { calls: 0, inputTokens: 0, outputTokens: 0, cost: 0 };

export function plus(total: Spending, more: Partial<Spending>): Spending {
  const { calls, inputTokens, outputTokens, cost } = { ...NO_SPENDING, ...more };

  return {
    calls: total.calls + calls,
    inputTokens: total.inputTokens + inputTokens,
    outputTokens: total.outputTokens + outputTokens,
    cost: total.cost === null || cost === null ? null : total.cost + cost,
  };
}

export function inWords({ calls, inputTokens, outputTokens, cost }: Spending): string {
  const tokens = `${counted(inputTokens, "token")} in and ${outputTokens.toLocaleString("en")} out`;
  return `${counted(calls, "call")}, ${tokens}, ${priceInWords(cost)}`;
}

function priceInWords(cost: number | null): string {
  if (cost === null) return "at an unknown price";
  return cost > 0 && cost < 0.01 ? "for under $0.01" : `for $${cost.toFixed(2)}`;
}
