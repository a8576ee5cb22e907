import { assistant, closedObject, type Fields, user } from "./clients.ts";
import { type Rule, testRules, times } from "./verdicts.ts";

const string = { type: "string" };
const breakpoint = { cache_control: { type: "ephemeral" } };
const text = (words: string, fields: Fields = {}) => ({ type: "text", text: words, ...fields });
const call = (id: string, fields: Fields = {}) => ({
  type: "tool_use",
  id,
  name: "look",
  input: {},
  ...fields,
});
const result = (id: string, fields: Fields = {}) => ({
  type: "tool_result",
  tool_use_id: id,
  content: "Seen",
  ...fields,
});
const tool = (fields: Fields = {}) => ({ name: "look", input_schema: { type: "object" }, ...fields });

const after = (...messages: Fields[]) => ({ messages: [user("Hello"), ...messages] });
const step = (calls: Fields[], results: Fields[]) => after(assistant(calls), user(results));
const offering = (...tools: Fields[]) => ({ tools });
const strict = (schema: Fields) => offering(tool({ strict: true, input_schema: schema }));
const strictTools = (count: number) =>
  offering(
    ...times(count, (index) => tool({ name: `t${index}`, strict: true, input_schema: closedObject({}) })),
  );
const properties = (count: number, schema: Fields) =>
  Object.fromEntries(times(count, (index) => [`p${index}`, schema]));
const format = (schema: Fields) => ({ output_config: { format: { type: "json_schema", schema } } });
const breakpoints = (count: number) => ({ system: times(count, () => text("Rule", breakpoint)) });
const budget = (tokens: number) => ({ thinking: { type: "enabled", budget_tokens: tokens } });

const answered = step([call("a")], [result("a")]);
const hourLong = text("Rule", { cache_control: { type: "ephemeral", ttl: "1h" } });
const node = { $ref: "#/$defs/node" };

function onlyOn(model: string, what: string, fields: Fields, refusedOn: string): Rule {
  return [`${what} on ${refusedOn}`, "not supported", { ...fields, model: refusedOn }, { ...fields, model }];
}

function onlyWhenLoose(what: string, complaint: string, property: Fields): Rule {
  const schema = closedObject({ value: property });

  return [`${what} in a strict schema`, complaint, strict(schema), offering(tool({ input_schema: schema }))];
}

testRules("anthropic", [
  ...["temperature", "top_p", "top_k", "made_up"].map(
    (name): Rule => [name, name, { [name]: 1 }, { metadata: {} }],
  ),
  ["a missing cap", "max_tokens", { max_tokens: undefined }, { max_tokens: 1 }],
  ["a cap above the model's", "maximum allowed", { max_tokens: 128_001 }, { max_tokens: 128_000 }],
  onlyOn("claude-sonnet-4-6", "a thinking budget", budget(1_024), "claude-opus-4-7"),
  onlyOn("claude-haiku-4-5-20251001", "a thinking budget", budget(1_024), "unknown-model"),
  onlyOn("claude-sonnet-4-6", "adaptive thinking", { thinking: { type: "adaptive" } }, "claude-sonnet-4-5"),
  onlyOn("claude-opus-5", "disabled thinking", { thinking: { type: "disabled" } }, "claude-haiku-5-5"),
  onlyOn(
    "claude-opus-4-8",
    "a forced tool",
    { tools: [tool()], tool_choice: { type: "any" } },
    "claude-opus-5-6",
  ),
  [
    "a budget as large as the cap",
    "budget_tokens",
    { ...budget(2_000), model: "claude-sonnet-4-6" },
    { ...budget(1_999), model: "claude-sonnet-4-6" },
  ],

  [
    "a last message from the assistant",
    "prefill",
    after(assistant("Well")),
    after(assistant("Well"), user("Yes?")),
  ],
  [
    "a system message in mid-conversation",
    "role",
    after({ role: "system", content: "Note" }),
    after(user("Note")),
  ],
  ["an empty message", "non-empty", after(assistant([]), user("Yes?")), after(user("Yes?"))],
  ["an empty text block", "non-whitespace", after(user([text("")])), after(user([text(".")]))],
  [
    "an empty text block in a result",
    "non-whitespace",
    step([call("a")], [result("a", { content: [text("")] })]),
    step([call("a")], [result("a", { content: "" })]),
  ],
  [
    "an error result with no content",
    "is_error",
    step([call("a")], [result("a", { content: "", is_error: true })]),
    step([call("a")], [result("a", { is_error: true })]),
  ],
  [
    "an unanswered call",
    "without `tool_result`",
    step([call("a"), call("b")], [result("a")]),
    step([call("a"), call("b")], [result("b"), result("a")]),
  ],
  [
    "text ahead of a result",
    "without `tool_result`",
    step([call("a")], [text("Note"), result("a")]),
    step([call("a")], [result("a"), text("Note")]),
  ],
  ["a result without a call", "unexpected `tool_use_id`", step([text("Well")], [result("a")]), answered],
  [
    "a second result for one call",
    "unexpected `tool_use_id`",
    step([call("a")], [result("a"), result("a")]),
    answered,
  ],
  ["a call id used twice", "unique", { messages: [...answered.messages, ...answered.messages] }, answered],
  [
    "a call id outside the alphabet",
    "pattern",
    step([call("a.1")], [result("a.1")]),
    step([call("a-1")], [result("a-1")]),
  ],
  ["input that is not an object", "input", step([call("a", { input: "{" })], [result("a")]), answered],

  [
    "a tool name outside the alphabet",
    "pattern",
    offering(tool({ name: "a.b" })),
    offering(tool({ name: "a-b" })),
  ],
  [
    "a tool name of 65 characters",
    "pattern",
    offering(tool({ name: "a".repeat(65) })),
    offering(tool({ name: "a".repeat(64) })),
  ],
  ["a tool name used twice", "unique", offering(tool(), tool()), offering(tool(), tool({ name: "other" }))],
  [
    "a schema whose root is not an object",
    "input_schema.type",
    offering(tool({ input_schema: { oneOf: [] } })),
    offering(tool()),
  ],
  [
    "a union at a schema's root",
    "top level",
    offering(tool({ input_schema: { type: "object", anyOf: [] } })),
    offering(tool()),
  ],

  onlyWhenLoose("an open object", "additionalProperties", { type: "array", items: { type: "object" } }),
  onlyWhenLoose("a number's bound", "minimum", { type: "integer", minimum: 0 }),
  onlyWhenLoose("a string's length", "maxLength", { anyOf: [{ type: "string", maxLength: 9 }] }),
  onlyWhenLoose("a reference to the root", "Circular", { $ref: "#" }),
  [
    "minItems above 1",
    "minItems",
    strict(closedObject({ list: { type: "array", minItems: 2 } })),
    strict(closedObject({ list: { type: "array", minItems: 1 } })),
  ],
  [
    "a recursive definition",
    "Circular",
    strict({ ...closedObject({ node }), $defs: { node: closedObject({ node }) } }),
    strict({ ...closedObject({ left: node, right: node }), $defs: { node: string } }),
  ],
  [
    "a bound in an output format",
    "output_config.format",
    format(closedObject({ size: { type: "number", maximum: 1 } })),
    format(closedObject({ maximum: string })),
  ],
  ["a 21st strict tool", "Too many strict tools", strictTools(21), strictTools(20)],
  [
    "a 25th optional parameter",
    "optional parameters",
    strict(closedObject(properties(25, string), [])),
    strict(closedObject(properties(24, string), [])),
  ],
  [
    "a 17th union parameter",
    "union types",
    format(closedObject(properties(17, { type: ["string", "null"] }))),
    format(closedObject(properties(16, { type: ["string", "null"] }))),
  ],

  ["a fifth breakpoint", "maximum of 4", breakpoints(5), breakpoints(4)],
  [
    "a fifth breakpoint on the request itself",
    "maximum of 4",
    { ...breakpoints(4), ...breakpoint },
    { ...breakpoints(3), ...breakpoint },
  ],
  [
    "a long-lived breakpoint after a short one",
    "ttl",
    { system: [text("Rule", breakpoint), hourLong] },
    { system: [hourLong, text("Rule", breakpoint)] },
  ],
]);
