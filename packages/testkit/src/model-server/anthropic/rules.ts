import { type Failure, invalid, type Limits } from "../dialect.ts";
import { firstRepeat } from "../shapes.ts";
import { anthropicStrictFaults, countParameters } from "../strict-schema.ts";
import { promptBlocks } from "./prompt.ts";
import { type MessagesRequest, placedBlocks } from "./request.ts";
import { signatureViolations } from "./signatures.ts";

const MOST_BREAKPOINTS = 4;
const MOST_STRICT_TOOLS = 20;
const MOST_OPTIONAL_PARAMETERS = 24;
const MOST_UNION_PARAMETERS = 16;
const LEAST_THINKING_BUDGET = 1_024;

export function* violations(body: MessagesRequest, limits: Limits): Generator<Failure> {
  yield* parameterViolations(body, limits);
  yield* toolViolations(body);
  yield* strictViolations(body);
  yield* messageViolations(body);
  yield* pairingViolations(body);
  yield* breakpointViolations(body);
  yield* signatureViolations(body);
}

/** 4.5 for `claude-haiku-4-5-20251001`. Any other kind of name is taken for the newest model. */
function generationOf(model: string): number {
  const [, major, minor = "0"] = /^claude-(?:opus-|sonnet-|haiku-)?(\d)(?:-(\d))?(?!\d)/.exec(model) ?? [];

  return major ? Number(`${major}.${minor}`) : Number.POSITIVE_INFINITY;
}

function* parameterViolations(body: MessagesRequest, { outputTokens }: Limits): Generator<Failure> {
  const { model, max_tokens: cap, thinking, tool_choice: choice } = body;
  const generation = generationOf(model);

  if (cap > outputTokens) {
    yield invalid(
      `max_tokens: ${cap} > ${outputTokens}, which is the maximum allowed number of output tokens for ${model}`,
    );
  }

  const isSupported = {
    enabled: generation < 4.7,
    adaptive: generation > 4.5,
    disabled: generation < 5.5,
    between_tools: true,
  };
  if (thinking && !isSupported[thinking.type]) {
    yield invalid(`"thinking.type.${thinking.type}" is not supported for this model.`);
  }

  const budget = Number(thinking?.budget_tokens);
  if (thinking?.type === "enabled" && !(budget >= LEAST_THINKING_BUDGET && budget < cap)) {
    yield invalid(
      `thinking.budget_tokens: must be at least ${LEAST_THINKING_BUDGET} and less than max_tokens`,
    );
  }
  if (thinking && thinking.type !== "enabled" && "budget_tokens" in thinking) {
    yield invalid(`thinking.${thinking.type}.budget_tokens: Extra inputs are not permitted`);
  }

  if (generation >= 5.5 && (choice?.type === "any" || choice?.type === "tool")) {
    yield invalid('tool_choice: type "tool" and "any" are not supported for this model.');
  }
}

function* toolViolations({ tools }: MessagesRequest): Generator<Failure> {
  if (firstRepeat(tools.map(({ name }) => name))) yield invalid("tools: Tool names must be unique.");

  for (const [index, { input_schema: schema }] of tools.entries()) {
    const path = `tools.${index}.custom.input_schema`;

    if (schema.type !== "object") yield invalid(`${path}.type: Input should be 'object'`);
    if (schema.oneOf || schema.allOf || schema.anyOf) {
      yield invalid(`${path}: input_schema does not support oneOf, allOf, or anyOf at the top level`);
    }
  }
}

function* strictViolations({ tools, output_config: output }: MessagesRequest): Generator<Failure> {
  const strictTools = tools.flatMap(({ strict, input_schema: schema }, index) =>
    strict ? [{ path: `tools.${index}.custom`, schema }] : [],
  );
  const formats = output?.format
    ? [{ path: "output_config.format.schema", schema: output.format.schema }]
    : [];
  const compiled = [...strictTools, ...formats];

  if (strictTools.length > MOST_STRICT_TOOLS) {
    yield invalid(
      `Too many strict tools (${strictTools.length}). The maximum number of strict tools supported is ${MOST_STRICT_TOOLS}.`,
    );
  }

  for (const { path, schema } of compiled) {
    for (const fault of anthropicStrictFaults(schema)) yield invalid(`${path}: Invalid schema: ${fault}`);
  }

  const { optional, unions } = countParameters(compiled.map(({ schema }) => schema));
  if (optional > MOST_OPTIONAL_PARAMETERS) {
    yield invalid(
      `Schemas contains too many optional parameters (${optional}) (limit: ${MOST_OPTIONAL_PARAMETERS}).`,
    );
  }
  if (unions > MOST_UNION_PARAMETERS) {
    yield invalid(
      `Schemas contains too many parameters with union types (${unions}) (limit: ${MOST_UNION_PARAMETERS}).`,
    );
  }
}

function* messageViolations({ messages }: MessagesRequest): Generator<Failure> {
  const empty = messages.findIndex(({ content }) => content.length === 0);
  if (empty >= 0) yield invalid(`messages.${empty}: all messages must have non-empty content`);

  const unspoken = messages.findIndex(({ content }) => content.at(-1)?.type === "thinking");
  if (unspoken >= 0)
    yield invalid(`messages.${unspoken}: The final block in an assistant message cannot be \`thinking\`.`);

  const last = messages.at(-1);
  const resumesPausedTurn = last?.content.at(-1)?.type === "server_tool_use";
  if (last?.role === "assistant" && !resumesPausedTurn) {
    yield invalid(
      "This model does not support assistant message prefill. The conversation must end with a user message.",
    );
  }
}

function* pairingViolations(body: MessagesRequest): Generator<Failure> {
  const used = new Set<string>();
  const awaited = new Set<string>();
  let previousRole = "user";

  for (const { role, block, path } of placedBlocks(body)) {
    const continuesTurn = role === "assistant" && previousRole === "assistant";
    previousRole = role;

    if (block.type === "tool_result") {
      if (!awaited.delete(block.tool_use_id)) {
        yield invalid(
          `${path}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${block.tool_use_id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`,
        );
      }
      if (block.is_error && block.content.length === 0) {
        yield invalid(`${path}.tool_result: content cannot be empty if \`is_error\` is true`);
      }
      if (
        block.is_error &&
        Array.isArray(block.content) &&
        block.content.some(({ type }) => type !== "text")
      ) {
        yield invalid(`${path}.tool_result: all content must be type \`text\` if \`is_error\` is true`);
      }
    } else if (awaited.size > 0 && !continuesTurn) yield unanswered(path, awaited);

    if (block.type === "tool_use") {
      if (used.has(block.id)) yield invalid(`${path}: \`tool_use\` ids must be unique`);
      used.add(block.id);
      awaited.add(block.id);
    }
  }

  if (awaited.size > 0) yield unanswered(`messages.${body.messages.length - 1}`, awaited);
}

function unanswered(path: string, ids: ReadonlySet<string>): Failure {
  return invalid(
    `${path}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...ids].join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
  );
}

function* breakpointViolations(body: MessagesRequest): Generator<Failure> {
  const lifetimes = promptBlocks(body).flatMap(({ breakpoint }) => breakpoint ?? []);

  if (lifetimes.length > MOST_BREAKPOINTS) {
    yield invalid(
      `A maximum of ${MOST_BREAKPOINTS} blocks with cache_control may be provided. Found ${lifetimes.length}.`,
    );
  }
  if (lifetimes.includes("5m") && lifetimes.indexOf("5m") < lifetimes.lastIndexOf("1h")) {
    yield invalid("a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block");
  }
}
