import type {
  CallToolResult,
  McpServer,
  StandardSchemaWithJSON,
  ToolAnnotations,
} from "@modelcontextprotocol/server";
import type { MemoryService, Person } from "@retinue/runtime";
import { z } from "zod";
import { problemFor } from "../problem.ts";
import { FAULT } from "./tools.prompt.ts";

/** `person` is whoever the request's token belongs to. No argument can change that. */
export interface Calling {
  readonly service: MemoryService;
  readonly person: Person;
}

interface Definition<Input extends z.ZodObject> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: Input;
  readonly effect: keyof typeof EFFECTS;
  /** Text is shown as it is, and anything else as JSON. */
  run(input: z.output<Input>, calling: Calling): Promise<string | object>;
}

/** Adds itself to one caller's server. */
export type Tool = (server: McpServer, calling: Calling) => void;

const EFFECTS = {
  reads: { readOnlyHint: true },
  adds: { readOnlyHint: false, destructiveHint: false },
  destroys: { readOnlyHint: false, destructiveHint: true },
} as const satisfies Record<string, ToolAnnotations>;

export function defineTool<Input extends z.ZodObject>(definition: Definition<Input>): Tool {
  const { name, title, description, effect, run } = definition;
  const inputSchema = listed(definition.input);
  const annotations = { ...EFFECTS[effect], openWorldHint: false };

  return (server, calling) => {
    server.registerTool(name, { title, description, inputSchema, annotations }, (input) =>
      run(input as z.output<Input>, calling).then(resultOf, (error) => failureOf(error, calling)),
    );
  };
}

/** The schema as a model is shown it. Beside a `format`, a date's pattern would cost hundreds of tokens for nothing. */
function listed(input: z.ZodObject): StandardSchemaWithJSON {
  const shown = z.toJSONSchema(input, {
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });

  return { "~standard": { ...input["~standard"], jsonSchema: { input: () => shown, output: () => shown } } };
}

function resultOf(answer: string | object): CallToolResult {
  return { content: [{ type: "text", text: typeof answer === "string" ? answer : JSON.stringify(answer) }] };
}

/** Left to itself, the SDK would pass on any error's message, and a failed query's holds its parameters. */
function failureOf(error: Error, { service }: Calling): CallToolResult {
  const { code, message } = problemFor(error, service.onError);
  return { ...resultOf(code === "internal" ? FAULT : message), isError: true };
}
