import type {
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
  ChatCompletionMessageToolCall,
  ChatCompletionTool,
} from "openai/resources/chat/completions";
import { NO_REPLY } from "../history.prompt.ts";
import type { AssistantTurn, Turn } from "../history.ts";
import { memoised } from "../memoised.ts";
import type { ToolSpec } from "../model.ts";
import { originalAs } from "../original.ts";
import type { Prompt } from "../protocol.ts";
import { withOutputInstruction } from "../schema/output.prompt.ts";
import { plainParameters } from "../schema/parameters.ts";
import { GRAMMAR_ALLOWANCE, OPENAI_ALLOWANCE, strictSchema } from "../schema/strict.ts";
import type { Dialect } from "./dialect.ts";
import { imageMessage } from "./images.ts";
import { originalExtras } from "./original.ts";

/** Google's own value for a call that Gemini didn't make. */
const UNSIGNED = { extra_content: { google: { thought_signature: "skip_thought_signature_validator" } } };

/** A space, since DeepSeek may take an empty string for a missing one. */
const UNREASONED = { reasoning_content: " " };

const FILLER: AssistantTurn = { role: "assistant", text: NO_REPLY, calls: [], original: undefined };

export function renderCompletion(
  model: string,
  prompt: Prompt,
  dialect: Dialect,
): ChatCompletionCreateParamsStreaming {
  // A local server enforces a schema as a grammar, and never shows it to the model.
  const { output } = prompt;
  const system = output
    ? withOutputInstruction(prompt.system, plainParameters(output.schema))
    : prompt.system;

  const opening: ChatCompletionMessageParam[] = system ? [{ role: "system", content: system }] : [];
  const history = prompt.turns.flatMap((turn) => renderTurn(turn, dialect));

  return {
    model,
    stream: true,
    stream_options: dialect.streamUsage ? { include_usage: true } : undefined,
    [dialect.outputCapField]: prompt.maxOutputTokens,
    ...(dialect.needsCacheControl && prompt.cacheKey ? { cache_control: { type: "ephemeral" } } : {}),
    tools: prompt.tools.length > 0 ? prompt.tools.map(renderTool) : undefined,
    response_format: responseFormat(prompt, dialect),
    messages: [...opening, ...(dialect.alternateTurns ? alternating(history, dialect) : history)],
  };
}

function responseFormat(
  { output, isLocal }: Prompt,
  { structuredOutput }: Dialect,
): ChatCompletionCreateParamsStreaming["response_format"] {
  if (!output || structuredOutput === "prompt") return undefined;

  // Strict mode has no optional fields, and a model that must write them all is slower and invents values.
  const allowance = isLocal ? GRAMMAR_ALLOWANCE : OPENAI_ALLOWANCE;
  const schema = structuredOutput === "json_schema" && strictSchema(output.schema, allowance);
  if (schema) return { type: "json_schema", json_schema: { name: output.name, schema, strict: !isLocal } };

  return output.schema.type === "object" ? { type: "json_object" } : undefined;
}

const renderTool = memoised(
  ({ name, description, parameters }: ToolSpec): ChatCompletionTool => ({
    type: "function",
    function: { name, description, parameters: plainParameters(parameters) },
  }),
);

function alternating(
  messages: readonly ChatCompletionMessageParam[],
  dialect: Dialect,
): ChatCompletionMessageParam[] {
  const filler = renderTurn(FILLER, dialect);

  return messages.flatMap((message, index) => {
    const previous = messages[index - 1];
    const isAssistantsTurn = previous && previous.role !== "assistant";

    return message.role === "user" && isAssistantsTurn ? [...filler, message] : [message];
  });
}

function renderTurn(turn: Turn, dialect: Dialect): ChatCompletionMessageParam[] {
  if (turn.role === "user") return [{ role: "user", content: turn.text }];

  const extras = originalAs(originalExtras, turn);
  const calls = turn.calls.map(
    (call, index): ChatCompletionMessageToolCall => ({
      ...(dialect.needsSignature && index === 0 ? UNSIGNED : {}),
      ...extras?.calls[index],
      id: call.id,
      type: "function",
      function: { name: call.name, arguments: call.arguments },
    }),
  );

  const said: ChatCompletionMessageParam = {
    ...(dialect.needsReasoning ? UNREASONED : {}),
    ...extras?.message,
    role: "assistant",
    content: turn.text || null,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  const results = turn.calls.map(
    ({ id, result }): ChatCompletionMessageParam => ({
      role: "tool",
      tool_call_id: id,
      content: result.text,
    }),
  );
  const images = imageMessage(turn.calls);
  return images ? [said, ...results, images] : [said, ...results];
}
