import { estimateTokens, IMAGE_TOKENS, type Message, type Model, type ToolSpec } from "@retinue/models";
import { memoised } from "@retinue/models/internal";
import { imagesIn } from "./images.ts";

/** What a provider's template puts round each message, call and tool. */
export const FRAME_TOKENS = 8;

/** Enough for long reasoning and a long file in one reply. */
const MOST_OUTPUT_TOKENS = 32_000;

/** A window is "filling" from this share of its size on, so its fixed part has to stay below it. */
export const FILLING = 0.7;

/** What a request may take, so that every one of some models accepts it. */
export interface Capacity {
  readonly prompt: number;
  readonly output: number;
}

export async function capacityOf(models: readonly Model[]): Promise<Capacity> {
  const limits = await Promise.all(models.map((model) => model.limits()));
  const context = Math.min(...limits.map((limit) => limit.context));
  const output = Math.min(
    MOST_OUTPUT_TOKENS,
    Math.floor(context / 4),
    ...limits.map((limit) => limit.output),
  );

  return { prompt: context - output, output };
}

const tokensOfTool = memoised((tool: ToolSpec) => estimateTokens(JSON.stringify(tool)) + FRAME_TOKENS);

export function fixedTokens({ system, tools }: { system: string; tools: readonly ToolSpec[] }): number {
  return estimateTokens(system) + sum(tools.map(tokensOfTool));
}

export function tokensOf(message: Message): number {
  const calls = message.role === "assistant" ? message.calls : [];
  const callTokens = calls.map(
    (call) =>
      estimateTokens(call.name + call.arguments) + estimateTokens(call.result.text) + 2 * FRAME_TOKENS,
  );
  return (
    estimateTokens(message.text) + FRAME_TOKENS + sum(callTokens) + imagesIn(message).length * IMAGE_TOKENS
  );
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
