/** What a recorded reply must be read as. Long texts are given by their length. */
export interface Expected {
  readonly ending?: "truncated" | "refused";
  readonly text?: string | number;
  /** Id, name and parsed arguments. */
  readonly calls?: readonly (readonly [string, string, object])[];
  /** Input, output and cache reads. */
  readonly tokens: readonly [number, number, number?];
  /** What the next request must carry back. */
  readonly carries?: RegExp;
  readonly cost?: number;
}

const CALL = "call_REDACTED_1";
const OTHER_CALL = "call_REDACTED_2";
const CITY = { location: "San Francisco" };

export const REPLIES: Readonly<Record<string, Expected>> = {
  "anthropic/adaptive-thinking.sse": {
    text: 36,
    tokens: [34, 44],
    carries: /"content":\[\{"type":"thinking".*4SWxgB"/,
  },
  "anthropic/cache-read.sse": { text: 24, tokens: [4_565, 7, 4_562] },
  "anthropic/empty-end-turn.json": { tokens: [697, 2] },
  "anthropic/max-tokens-mid-tool.sse": { ending: "truncated", text: 135, tokens: [450, 124] },
  "anthropic/parallel-tools.sse": {
    calls: [
      ["toolu_01LtHJmixrs9NcWQkK8hu8hj", "pelican_name_generator", {}],
      ["toolu_01N8a4jWyf116qKTMqKKmjyt", "pelican_name_generator", {}],
    ],
    tokens: [542, 62],
  },
  "anthropic/redacted-thinking.sse": {
    text: 359,
    tokens: [92, 189],
    carries: /"redacted_thinking".*1J0GAE="/,
  },
  "anthropic/refusal-HANDEDITED.sse": { ending: "refused", tokens: [18, 5] },
  "anthropic/text.sse": { text: "**Pete** or **Scoop**", tokens: [17, 12] },
  "anthropic/thinking-opus-4-8.sse": {
    text: 456,
    tokens: [64, 287],
    carries: /"thinking":"","signature":"signature_/,
  },
  "anthropic/thinking-tool.sse": {
    calls: [["toolu_01825dXWLSoJwCst1qTsiWdb", "fixed_version", {}]],
    tokens: [598, 92],
    carries: /it returns\.","signature":"[^"]+BwUxgB"\},\{"type":"tool_use"/,
  },
  "anthropic/tool-with-args.sse": {
    text: 35,
    calls: [
      [
        "toolu_01KFbKqPYSuAKujiL6mTfzYA",
        "json",
        { elements: [{ ...CITY, temperature: 58, condition: "sunny" }] },
      ],
    ],
    tokens: [849, 47],
  },
  "deepseek/length-mid-tool.sse": { ending: "truncated", text: 39, tokens: [377, 40, 256] },
  "deepseek/reasoning-parallel-tools.sse": {
    calls: [
      [CALL, "get_weather", { city: "Tokyo" }],
      [OTHER_CALL, "get_air_quality", { city: "Tokyo" }],
    ],
    tokens: [492, 108, 384],
    carries: /"reasoning_content":".+concise summary\."/,
  },
  "gemini/tool-empty-id-signature.json": {
    calls: [["", "get_current_time", {}]],
    tokens: [35, 74],
    carries: /"thought_signature":"AVSoXO4/,
  },
  "groq/tool-empty-args.sse": { calls: [["tk85n1k4m", "weather", {}]], tokens: [210, 15] },
  "llamacpp/reasoning-tool.sse": {
    calls: [[CALL, "subtract", { x: 2, y: 5 }]],
    tokens: [291, 97, 290],
    carries: /"reasoning_content":".+correct result/,
  },
  "mistral/thinking-array-content.sse": { text: 607, tokens: [10, 232] },
  "mistral/tool-empty-name-delta.sse": {
    calls: [["chatcmpl-tool-9f149c74c42f265b", "webSearchTool", { query: "current Berlin weather" }]],
    tokens: [171, 14, 128],
  },
  "mistral/tool-no-index.sse": { calls: [["gSIMJiOkT", "weather", CITY]], tokens: [124, 22] },
  "ollama/tool-call.json": {
    calls: [["call_o2vnpxrw", "final_result", { city: "Paris", country: "France" }]],
    tokens: [206, 194],
    carries: /"reasoning":"The conversation/,
  },
  "openai-chat/length-mid-tool.sse": { ending: "truncated", tokens: [101, 16] },
  "openai-chat/parallel-tools.sse": {
    calls: [
      ["call_JMW1whyEaYG438VE1OIflxA2", "GetWeatherArgs", { city: "Edinburgh", country: "GB", units: "c" }],
      ["call_DNYTawLBoN8fj3KN6qU9N1Ou", "get_stock_price", { ticker: "AAPL", exchange: "NASDAQ" }],
    ],
    tokens: [149, 60],
  },
  "openai-chat/refusal.sse": { ending: "refused", text: 44, tokens: [79, 11] },
  "openai-chat/text.sse": { text: 159, tokens: [14, 30] },
  "openai-responses/encrypted-reasoning-tool.sse": {
    calls: [["call_CWXgs68YprAjp6t0371hiPOI", "final_result", { result: 6666 }]],
    tokens: [53, 469],
    carries: /"encrypted_content":"[^"]+bg-rk3VE="/,
  },
  "openai-responses/incomplete-mid-tool.sse": { ending: "truncated", tokens: [83, 16] },
  "openai-responses/incomplete-reasoning-only.sse": { ending: "truncated", tokens: [16, 0] },
  "openai-responses/parallel-tools.sse": {
    calls: [
      [CALL, "lookup_harbor_label", {}],
      [OTHER_CALL, "lookup_orchard_label", {}],
    ],
    tokens: [160, 49],
    carries: /"id":"fc_REDACTED_2"/,
  },
  "openai-responses/reasoning-summary.sse": {
    text: "17",
    tokens: [36, 51],
    carries: /encrypted_content_REDACTED_2/,
  },
  "openai-responses/refusal.sse": { ending: "refused", text: 36, tokens: [43, 11] },
  "openai-responses/text-phase.sse": {
    text: "1 USD = 0.92 EUR",
    tokens: [496, 12],
    carries: /"phase":"final_answer"/,
  },
  "openrouter/reasoning-details-tool.sse": {
    calls: [["toolu_REDACTED_1", "lookup", { value: "cobalt" }]],
    tokens: [635, 113],
    carries:
      /"reasoning_details":\[\{[^{}]*"text":"The user wants me to:\\n1\.[^{}]*"signature_REDACTED_1"\}\]/,
    cost: 0.0012,
  },
  "qwen/tool-empty-id-delta.sse": {
    calls: [["call_eee11723464a4b9eb8cee71d", "weather", CITY]],
    tokens: [295, 22],
  },
  "xai/tool-call.sse": {
    calls: [["call_55117580", "weather", CITY]],
    tokens: [291, 222, 290],
    carries: /"reasoning_content":"First, the user is"/,
  },
};

/** Streams that begin with a 200 and then fail. */
export const BROKEN_STREAMS: Readonly<Record<string, string>> = {
  "groq/error-in-stream.sse": "rejected",
  "openai-responses/error-in-stream-quota.sse": "no-credit",
  "openrouter/error-in-stream.sse": "rejected",
};

/** The failure for each `case` in the file of error bodies. */
export const FAILURES: Readonly<Record<string, string>> = {
  "bad-key": "bad-key",
  "context-overflow": "overflowed",
  "effort-unsupported": "rejected",
  "forced-tool-with-thinking": "rejected",
  "insufficient-quota": "no-credit",
  "max_tokens-rejected": "rejected",
  // The test's request carries no reasoning, so there is none to drop.
  "orphan-reasoning-item": "rejected",
  "rate-limit": "rate-limited",
  "recursive-schema": "rejected",
  "root-oneOf": "rejected",
  "temperature-rejected": "rejected",
  "too-many-optional": "rejected",
  "too-many-strict-tools": "rejected",
  "tool-use-failed": "rejected",
  "tools-need-jinja": "rejected",
  "unknown-model": "unknown-model",
};

/** The context size that each provider's overflow names, where it names one. */
export const CONTEXT_SIZES: Readonly<Record<string, number>> = {
  anthropic: 200_000,
  deepseek: 1_048_565,
  llamacpp: 512,
  openrouter: 200_000,
};
