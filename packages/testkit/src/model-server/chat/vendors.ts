import { type Failure, invalid } from "../dialect.ts";
import { unsupportedParameters } from "../openai.ts";
import { parseArguments } from "../prompt.ts";
import { seal } from "../seal.ts";
import type { ChatMessage, ChatRequest } from "./request.ts";

/** How one server that speaks Chat Completions differs from the rest. */
export interface Vendor {
  violations(body: ChatRequest): Iterable<Failure>;
  overflow(size: Size): Failure | undefined;
  /** The fields of a message, or of a delta, that carry this reasoning. */
  reasoning(text: string): object;
  errorBody?(failure: Failure): unknown;
  /** Reasoning sent ahead of calls when the script gives none, by a model that always thinks. */
  readonly habitualThinking?: string;
  /** Further fields on the first call of a reply. */
  readonly firstCall?: object;
}

interface Size {
  readonly prompt: number;
  readonly cap: number;
  readonly context: number;
}

const THOUGHT_SIGNATURE = seal("gemini thought", []);

/** Google documents these for calls that another model made. */
const STAND_IN_SIGNATURES = ["skip_thought_signature_validator", "context_engineering_is_the_way_to_go"];

const plain: Vendor = {
  violations: () => [],
  overflow: (size) => overflowWithCap(size, "context_length_exceeded"),
  reasoning: (text) => ({ reasoning_content: text }),
};

const openai: Vendor = {
  ...plain,
  reasoning: () => ({}),

  *violations(body) {
    if (body.max_tokens) {
      yield invalid(
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        { param: "max_tokens", code: "unsupported_parameter" },
      );
    }
    yield* unsupportedParameters(body, ["temperature", "top_p"]);

    const generation = Number.parseFloat(body.model.slice("gpt-".length));
    if (generation >= 5.6 && body.tools.length > 0 && body.reasoning_effort !== "none") {
      yield invalid(
        `Function tools with reasoning_effort are not supported for ${body.model} in /v1/chat/completions. Please use /v1/responses instead.`,
      );
    }
  },
};

const deepseek: Vendor = {
  ...plain,
  habitualThinking: "A tool will help here.",
  overflow: (size) => overflowWithCap(size, "invalid_request_error"),

  *violations({ messages, tool_choice: choice }) {
    if (choice === "required" || typeof choice === "object") {
      yield invalid("Thinking mode does not support this tool_choice");
    }

    for (const message of messages) {
      if (
        message.role === "assistant" &&
        message.tool_calls &&
        typeof message.reasoning_content !== "string"
      ) {
        yield invalid("The `reasoning_content` in the thinking mode must be passed back to the API.");
      }
    }
  },
};

const gemini: Vendor = {
  errorBody: ({ status, message }) => [{ error: { code: status, message } }],
  reasoning: () => ({}),
  firstCall: { extra_content: { google: { thought_signature: THOUGHT_SIGNATURE } } },

  overflow({ prompt, context }) {
    if (prompt <= context) return undefined;

    return invalid(
      `The input token count (${prompt}) exceeds the maximum number of tokens allowed (${context}).`,
    );
  },

  *violations({ messages }) {
    for (const message of sinceLastUser(messages)) {
      const [call] = message.role === "assistant" ? (message.tool_calls ?? []) : [];
      const signature = call?.extra_content?.google?.thought_signature ?? "";

      if (call && signature !== THOUGHT_SIGNATURE && !STAND_IN_SIGNATURES.includes(signature)) {
        yield invalid(`Function call ${call.function.name} is missing a valid thought_signature.`);
      }
    }
  },
};

const mistral: Vendor = {
  errorBody: ({ message, fields }) => ({
    object: "error",
    message,
    type: "invalid_request_error",
    ...fields,
  }),
  reasoning: (text) => ({ content: [{ type: "thinking", thinking: [{ type: "text", text }] }] }),

  overflow({ prompt, context }) {
    if (prompt <= context) return undefined;

    return invalid(
      `Prompt contains ${prompt} tokens, too large for model with ${context} maximum context length`,
    );
  },

  *violations({ messages }) {
    for (const [index, { role }] of messages.entries()) {
      if (role === "user" && messages[index - 1]?.role === "tool") {
        yield invalid("Unexpected role 'user' after role 'tool'", { type: "invalid_request_message_order" });
      }
    }
  },
};

const openrouter: Vendor = {
  ...plain,
  habitualThinking: "A tool will help here.",
  reasoning: (text) => ({ reasoning: text, reasoning_details: [{ type: "reasoning.text", text, index: 0 }] }),

  *violations({ messages }) {
    for (const message of sinceLastUser(messages)) {
      if (message.role === "assistant" && message.tool_calls && !message.reasoning_details?.length) {
        yield invalid("This model requires `reasoning_details` to be preserved in each request.");
      }
    }
  },
};

/** As llama.cpp serves it. */
const qwen: Vendor = {
  ...plain,

  overflow({ prompt, context }) {
    if (prompt <= context) return undefined;

    return invalid(
      `request (${prompt} tokens) exceeds the available context size (${context} tokens), try increasing it`,
      {
        code: 400,
        type: "exceed_context_size_error",
        n_ctx: context,
        n_prompt_tokens: prompt,
      },
    );
  },

  *violations({ messages }) {
    if (messages.findLastIndex(({ role }) => role === "system") > 0) {
      yield invalid("System message must be at the beginning.");
    }

    const calls = messages.flatMap((message) => (message.role === "assistant" && message.tool_calls) || []);
    if (calls.some((call) => typeof parseArguments(call.function.arguments) === "string")) {
      yield {
        status: 500,
        message: "Failed to parse tool call arguments as JSON",
        fields: { code: 500, type: "server_error" },
      };
    }
  },
};

/** The first match wins, so `openrouter/deepseek-v4` is OpenRouter's. */
const VENDORS: readonly (readonly [RegExp, Vendor])[] = [
  [/openrouter/i, openrouter],
  [/deepseek/i, deepseek],
  [/gemini/i, gemini],
  [/mistral/i, mistral],
  [/qwen/i, qwen],
  [/^gpt-\d/, openai],
];

export function vendorOf(model: string): Vendor {
  return VENDORS.find(([name]) => name.test(model))?.[1] ?? plain;
}

function sinceLastUser(messages: readonly ChatMessage[]): ChatMessage[] {
  return messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);
}

function overflowWithCap({ prompt, cap, context }: Size, code: string): Failure | undefined {
  if (prompt + cap <= context) return undefined;

  return invalid(
    `This model's maximum context length is ${context} tokens. However, you requested ${prompt + cap} tokens (${prompt} in the messages, ${cap} in the completion). Please reduce the length of the messages or completion.`,
    { code },
  );
}
