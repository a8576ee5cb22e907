import type { ChatSettings, ModelOptions } from "../options.ts";
import type { Target } from "../target.ts";

/** The settings, and the habits that follow from who serves the model. */
export interface Dialect extends ChatSettings {
  /** DeepSeek refuses an assistant turn that has no `reasoning_content`. */
  readonly needsReasoning: boolean;
  /** Gemini refuses a step whose first call has no thought signature. */
  readonly needsSignature: boolean;
  /** Claude caches only when asked, through OpenRouter too. */
  readonly needsCacheControl: boolean;
  /** Only OpenRouter's `usage.cost` is known to be in dollars. */
  readonly reportsCost: boolean;
}

export function dialectOf({ provider, model }: Target, options: ModelOptions): Dialect {
  // A vendor's rules hold when its own API is reached as `compatible`, and a template's wherever it is served.
  const name = provider === "compatible" ? model : "";
  const isDeepSeek = provider === "deepseek" || /^deepseek-v\d/.test(name);
  const isMistral = /mistral|mixtral|ministral|magistral|devstral|codestral/i.test(name);

  return {
    outputCapField:
      options.outputCapField ?? (/^gpt-[5-9]/.test(name) ? "max_completion_tokens" : "max_tokens"),
    structuredOutput: options.structuredOutput ?? (isDeepSeek ? "json_object" : "json_schema"),
    streamUsage: options.streamUsage ?? true,
    alternateTurns: options.alternateTurns ?? (isMistral || /gemma/i.test(name)),
    shortCallIds: options.shortCallIds ?? isMistral,
    needsReasoning: isDeepSeek,
    needsSignature: provider === "gemini" || name.startsWith("gemini-"),
    needsCacheControl: provider === "openrouter" && model.startsWith("anthropic/"),
    reportsCost: provider === "openrouter",
  };
}
