import { type Failure, invalid, type Limits } from "../dialect.ts";
import { formatViolations, functionViolations } from "../openai.ts";
import { type ChatRequest, outputCapOf } from "./request.ts";
import { vendorOf } from "./vendors.ts";

export function* violations(body: ChatRequest, limits: Limits): Generator<Failure> {
  yield* parameterViolations(body, limits);

  for (const tool of body.tools) yield* functionViolations(tool.function);
  if (body.response_format?.type === "json_schema") yield* formatViolations(body.response_format.json_schema);

  yield* messageViolations(body);
  yield* imageViolations(body);
  yield* vendorOf(body.model).violations(body);
}

function* parameterViolations(body: ChatRequest, { outputTokens }: Limits): Generator<Failure> {
  const cap = outputCapOf(body) ?? 0;

  if (cap > outputTokens) {
    yield invalid(
      `max_tokens is too large: ${cap}. This model supports at most ${outputTokens} completion tokens.`,
      {
        param: "max_tokens",
      },
    );
  }
  if (body.max_tokens && body.max_completion_tokens) {
    yield invalid("Setting 'max_tokens' and 'max_completion_tokens' at the same time is not supported.");
  }
  if (body.stream_options && !body.stream) {
    yield invalid("The 'stream_options' parameter is only allowed when 'stream' is enabled.");
  }
  if (body.tool_choice && body.tools.length === 0) {
    yield invalid("'tool_choice' is only allowed when 'tools' are specified.");
  }
}

function* messageViolations({ messages }: ChatRequest): Generator<Failure> {
  const used = new Set<string>();
  const awaited = new Set<string>();

  for (const [index, message] of messages.entries()) {
    if (message.role === "tool") {
      if (awaited.delete(message.tool_call_id)) continue;

      yield invalid(
        `messages.${index}: messages with role 'tool' must be a response to a preceding message with 'tool_calls'.`,
      );
    }

    if (awaited.size > 0) yield unanswered(awaited);
    if (message.role !== "assistant") continue;

    if (!message.content && !message.tool_calls) {
      yield invalid(`messages.${index}: an assistant message must have either content or tool_calls.`);
    }
    for (const { id } of message.tool_calls ?? []) {
      if (used.has(id)) yield invalid(`messages.${index}: Duplicate value for 'tool_call_id' of '${id}'.`);
      used.add(id);
      awaited.add(id);
    }
  }

  if (awaited.size > 0) yield unanswered(awaited);
}

function* imageViolations({ messages }: ChatRequest): Generator<Failure> {
  for (const [index, { role, content }] of messages.entries()) {
    if (role === "user" || !content?.some(({ type }) => type === "image_url")) continue;

    yield invalid(
      `Invalid 'messages[${index}]'. Image URLs are only allowed for messages with role 'user', but this message with role '${role}' contains an image URL.`,
    );
  }
}

function unanswered(ids: ReadonlySet<string>): Failure {
  return invalid(
    `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${[...ids].join(", ")}`,
    { param: "messages" },
  );
}
