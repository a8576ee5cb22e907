export interface ModelOptions extends Partial<ChatSettings> {
  readonly apiKey?: string | undefined;
  readonly baseUrl?: string | undefined;
  /** These two win over whatever the provider and the price list say. */
  readonly contextTokens?: number | undefined;
  readonly outputTokens?: number | undefined;
  /** Whether the model can be shown images. It wins over whatever the server says. */
  readonly vision?: boolean | undefined;
  readonly prices?: Prices | undefined;
}

/** In US dollars per million tokens. A cache price that is left out is the input price. */
export interface Prices {
  readonly input: number;
  readonly output: number;
  readonly cacheRead?: number | undefined;
  readonly cacheWrite?: number | undefined;
}

/** Where Chat Completions servers differ. Each preset has its own defaults; other protocols ignore these. */
export interface ChatSettings {
  /** The request field that caps a reply. */
  readonly outputCapField: "max_tokens" | "max_completion_tokens";
  /** How JSON is asked for: by a schema that the server enforces, by its JSON mode, or in words alone. */
  readonly structuredOutput: "json_schema" | "json_object" | "prompt";
  /** Whether to ask for token counts, which a few servers refuse. */
  readonly streamUsage: boolean;
  /** Whether the server refuses a user message after another or after a tool result. A filler then goes between. */
  readonly alternateTurns: boolean;
  /** Whether a call id must be exactly nine letters and digits. */
  readonly shortCallIds: boolean;
}
