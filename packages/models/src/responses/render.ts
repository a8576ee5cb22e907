import type {
  FunctionTool,
  ResponseCreateParamsStreaming,
  ResponseFunctionToolCall,
  ResponseInputImageContent,
  ResponseInputItem,
} from "openai/resources/responses/responses";
import { z } from "zod";
import type { AssistantTurn, LegalCall, Turn } from "../history.ts";
import { isObject } from "../json.ts";
import type { AnsweredCall, Image, ToolSpec } from "../model.ts";
import { originalAs } from "../original.ts";
import type { Prompt } from "../protocol.ts";
import { withOutputInstruction } from "../schema/output.prompt.ts";
import { OPENAI_ALLOWANCE, strictSchema } from "../schema/strict.ts";
import { dataUrl } from "../sight.ts";

const SMALLEST_OUTPUT_CAP = 16;

const originalItems = z.array(z.custom<ResponseInputItem>(isObject));

export function renderResponse(model: string, prompt: Prompt): ResponseCreateParamsStreaming {
  const { output } = prompt;
  const schema = output && strictSchema(output.schema, OPENAI_ALLOWANCE);
  const system = output && !schema ? withOutputInstruction(prompt.system, output.schema) : prompt.system;
  const canReason = !/^gpt-[34]/.test(model);

  return {
    model,
    stream: true,
    store: false,
    include: canReason ? ["reasoning.encrypted_content"] : undefined,
    max_output_tokens: Math.max(SMALLEST_OUTPUT_CAP, prompt.maxOutputTokens),
    prompt_cache_key: prompt.cacheKey,
    tools: prompt.tools.length > 0 ? prompt.tools.map(renderTool) : undefined,
    instructions: system || undefined,
    text: output && schema && { format: { type: "json_schema", name: output.name, schema, strict: true } },
    input: prompt.turns.flatMap(renderTurn),
  };
}

function renderTool({ name, description, parameters }: ToolSpec): FunctionTool {
  return { type: "function", name, description, parameters, strict: false };
}

function renderTurn(turn: Turn): ResponseInputItem[] {
  if (turn.role === "user") return [{ role: "user", content: turn.text }];

  return [...(replayed(turn) ?? rebuilt(turn)), ...turn.calls.map(renderResult)];
}

function renderResult({ id, result: { text, images } }: LegalCall): ResponseInputItem {
  return {
    type: "function_call_output",
    call_id: id,
    output: images.length === 0 ? text : [{ type: "input_text", text }, ...images.map(renderImage)],
  };
}

function renderImage(image: Image): ResponseInputImageContent {
  return { type: "input_image", image_url: dataUrl(image) };
}

function replayed(turn: AssistantTurn): ResponseInputItem[] | undefined {
  const items = originalAs(originalItems, turn);
  const calls = turn.calls.map(renderCall);
  if (items?.filter(({ type }) => type === "function_call").length !== calls.length) return undefined;

  return items.map((item) => (item.type === "function_call" ? { ...item, ...calls.shift() } : item));
}

/** These carry no item ids, so the API looks for no reasoning to go with them. */
function rebuilt({ text, calls }: AssistantTurn): ResponseInputItem[] {
  const said: ResponseInputItem[] = text ? [{ role: "assistant", content: text }] : [];
  return [...said, ...calls.map(renderCall)];
}

function renderCall(call: AnsweredCall): ResponseFunctionToolCall {
  return { type: "function_call", call_id: call.id, name: call.name, arguments: call.arguments };
}
