import { type Failure, invalid } from "../dialect.ts";
import { formatViolations, functionViolations, unsupportedParameters } from "../openai.ts";
import { firstRepeat } from "../shapes.ts";
import { reasoningViolations } from "./reasoning.ts";
import type { ResponsesRequest } from "./request.ts";

export function* violations(body: ResponsesRequest): Generator<Failure> {
  yield* unsupportedParameters(body, ["temperature", "top_p"]);

  // This server stores no responses.
  if (body.previous_response_id) {
    yield invalid(`Previous response with id '${body.previous_response_id}' not found.`, {
      param: "previous_response_id",
      code: "previous_response_not_found",
    });
  }

  for (const tool of body.tools) yield* functionViolations(tool);
  if (body.text?.format?.type === "json_schema") yield* formatViolations(body.text.format);

  const repeated = firstRepeat(body.input.flatMap(({ id }) => id ?? []));
  if (repeated) yield badInput(`Duplicate item found with id ${repeated}.`);

  yield* reasoningViolations(body);
  yield* pairingViolations(body);
}

function* pairingViolations({ input }: ResponsesRequest): Generator<Failure> {
  const used = new Set<string>();
  const awaited = new Set<string>();

  for (const item of input) {
    if (item.type === "function_call") {
      if (used.has(item.call_id))
        yield badInput(`Duplicate function call found with call_id ${item.call_id}.`);
      used.add(item.call_id);
      awaited.add(item.call_id);
    }

    if (item.type === "function_call_output" && !awaited.delete(item.call_id)) {
      yield badInput(`No tool call found for function call output with call_id ${item.call_id}.`);
    }
  }

  for (const id of awaited) yield badInput(`No tool output found for function call ${id}.`);
}

function badInput(message: string): Failure {
  return invalid(message, { param: "input" });
}
