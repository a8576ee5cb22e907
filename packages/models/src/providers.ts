export type ProviderName =
  "anthropic" | "openai" | "compatible" | "deepseek" | "openrouter" | "gemini" | "ollama";

/** What settings and first-run set-up need to know. This package names the variables and never reads them. */
export interface Provider {
  readonly label: string;
  readonly keyVariable: string;
  readonly urlVariable?: string;
  readonly defaultUrl?: string;
  readonly needsKey: boolean;
  /** Without the `PROVIDER/`. */
  readonly suggestedModel?: string;
}

export const providers: Readonly<Record<ProviderName, Provider>> = {
  anthropic: {
    label: "Anthropic",
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    defaultUrl: "https://api.anthropic.com",
    needsKey: true,
    suggestedModel: "claude-sonnet-5-6",
  },
  openai: {
    label: "OpenAI",
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    defaultUrl: "https://api.openai.com/v1",
    needsKey: true,
    suggestedModel: "gpt-6.2-sol",
  },
  compatible: {
    label: "OpenAI-compatible server",
    keyVariable: "RETINUE_COMPATIBLE_KEY",
    urlVariable: "RETINUE_COMPATIBLE_URL",
    needsKey: false,
  },
  deepseek: {
    label: "DeepSeek",
    keyVariable: "DEEPSEEK_API_KEY",
    urlVariable: "DEEPSEEK_BASE_URL",
    defaultUrl: "https://api.deepseek.com/v1",
    needsKey: true,
    suggestedModel: "deepseek-v4-pro",
  },
  openrouter: {
    label: "OpenRouter",
    keyVariable: "OPENROUTER_API_KEY",
    urlVariable: "OPENROUTER_BASE_URL",
    defaultUrl: "https://openrouter.ai/api/v1",
    needsKey: true,
  },
  gemini: {
    label: "Gemini",
    keyVariable: "GEMINI_API_KEY",
    urlVariable: "GEMINI_BASE_URL",
    defaultUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    needsKey: true,
  },
  ollama: {
    label: "Ollama",
    keyVariable: "OLLAMA_API_KEY",
    urlVariable: "OLLAMA_BASE_URL",
    defaultUrl: "http://127.0.0.1:11434/v1",
    needsKey: false,
  },
};

/** Splits `PROVIDER/MODEL` at its first slash. Undefined if the provider is unknown or the model is missing. */
export function parseModelId(id: string): { provider: ProviderName; name: string } | undefined {
  const [provider = "", ...rest] = id.split("/");
  const name = rest.join("/");

  return isProviderName(provider) && name !== "" ? { provider, name } : undefined;
}

function isProviderName(name: string): name is ProviderName {
  return Object.hasOwn(providers, name);
}
