import { legalName } from "./history.ts";
import type { Call, Reply, Request, Usage } from "./model.ts";
import type { Prices } from "./options.ts";
import { sealOriginal } from "./original.ts";
import { costAt, listedCost } from "./prices.ts";
import type { Draft, Prompt, TokenCounts } from "./protocol.ts";
import type { Target } from "./target.ts";
import { estimateTokens, IMAGE_TOKENS } from "./tokens.ts";

const TOKENS_PER_MESSAGE = 4;

export async function finishReply(
  draft: Draft,
  request: Request,
  prompt: Prompt,
  target: Target,
  prices?: Prices,
): Promise<Reply> {
  const { ending, original } = draft;
  const { sees } = prompt;
  const calls = ending === "complete" ? draft.calls.map((call) => asDeclared(call, request)) : [];

  // Any other reply may hold half a call, or reasoning that leads nowhere. Its text alone is safe to send back.
  const isWhole = ending === "complete" || (ending === "paused" && draft.calls.length === 0);

  return {
    model: target.id,
    text: request.output ? withoutFence(draft.text) : draft.text,
    calls,
    ending,
    ...(isWhole && original ? { original: sealOriginal(target.issuer, { reply: original, sees }) } : {}),
    usage: await usageOf(draft, prompt, target, prices),
  };
}

function asDeclared(call: Call, { tools }: Request): Call {
  const name = tools.find((tool) => legalName(tool.name) === call.name)?.name ?? call.name;

  return { id: call.id, name, arguments: call.arguments.trim() === "" ? "{}" : call.arguments };
}

/** A model that is asked for JSON in words alone often wraps it as Markdown. */
function withoutFence(text: string): string {
  return /^```(?:json)?\n(.*)```$/s.exec(text.trim())?.[1]?.trim() ?? text;
}

async function usageOf(draft: Draft, prompt: Prompt, target: Target, prices?: Prices): Promise<Usage> {
  const counted = draft.tokens ?? estimatedTokens(draft, prompt);

  // Some servers count only the uncached part as the prompt.
  const cached = counted.cacheReadTokens + counted.cacheWriteTokens;
  const tokens =
    cached > counted.inputTokens ? { ...counted, inputTokens: counted.inputTokens + cached } : counted;

  const cost = prices ? costAt(prices, tokens) : (draft.charged ?? (await listedCost(target, tokens)));
  return { ...tokens, cost, ...(!draft.tokens && { isEstimate: true }) };
}

function estimatedTokens(draft: Draft, { system, tools, turns }: Prompt): TokenCounts {
  const calls = turns.flatMap((turn) => (turn.role === "user" ? [] : turn.calls));
  const images = calls.flatMap(({ result }) => result.images);
  const sent = [
    ...turns.map(({ text }) => text),
    ...calls.map((call) => call.name + call.arguments + call.result.text),
  ];
  const received = [draft.text, ...draft.calls.map((call) => call.name + call.arguments)];

  return {
    inputTokens:
      estimateTokens(system + JSON.stringify(tools) + sent.join("")) +
      sent.length * TOKENS_PER_MESSAGE +
      images.length * IMAGE_TOKENS,
    cacheReadTokens: 0,
    cacheWriteTokens: 0,
    outputTokens: estimateTokens(received.join("") + (draft.original ? JSON.stringify(draft.original) : "")),
  };
}
