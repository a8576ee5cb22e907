import { describe, expect, test } from "vitest";
import { z } from "zod";
import type { JsonSchema } from "../src/index.ts";
import { MODELS, modelAt, replyOf, request, serve } from "./stage.ts";

const reference = z
  .string()
  .min(3)
  .max(5_000)
  .regex(/^\w+:.+$/)
  .meta({ id: "Reference" });

const sleep = z.object({
  summary: z.string().describe("What happened"),
  operations: z
    .array(
      z.discriminatedUnion("op", [
        z.object({ op: z.literal("node"), ref: reference, hub: z.boolean().nullish() }),
        z.object({
          op: z.literal("relate"),
          from: reference,
          confidence: z.number().min(0).max(1).optional(),
          validFrom: z.iso.datetime().optional(),
          audience: z.enum(["private", "organisation"]).optional(),
          pattern: z.literal(["a", 1]).optional(),
        }),
      ]),
    )
    .min(2),
});

const optionals = (count: number) =>
  z.object(
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, z.int().optional()])),
  );

const tree = z.object({
  get children() {
    return z.array(tree);
  },
});

/** A compatible server passes for a local one by advertising its limits as llama.cpp does. */
async function seen(id: string, schema: z.ZodType, text = "{}", { isLocal = false } = {}) {
  const server = await serve(() => ({ text }), { advertisesLimits: isLocal });
  const output = { name: "the answer", schema: z.toJSONSchema(schema) };
  const reply = await replyOf(modelAt(server, id), request({ tools: [], output }));

  return { reply, system: server.requests[0]?.system, schema: server.requests[0]?.schema as JsonSchema };
}

describe.each(MODELS)("%s", (id) => {
  test("an ordinary schema is enforced with its meaning kept, and its bounds put into words", async () => {
    const operations = [
      { op: "node", ref: "org:harbour", hub: null },
      {
        op: "relate",
        from: "a:b",
        confidence: 1,
        validFrom: "2026-03-02T09:30:00Z",
        audience: "private",
        pattern: 1,
      },
    ];
    const answer = { summary: "A call", operations };

    const { reply, schema } = await seen(id, sleep, JSON.stringify(answer));
    const enforced = z.fromJSONSchema(schema);

    expect(enforced.parse(JSON.parse(reply.text))).toEqual(answer);
    expect(enforced.safeParse({ ...answer, operations: [{ ...operations[0], op: "erase" }] }).success).toBe(
      false,
    );
    expect(JSON.stringify(schema)).toContain("(minimum: 0, maximum: 1)");
  });

  test("more optional fields than strict mode allows become nullable", async () => {
    const { schema } = await seen(id, optionals(30));

    expect(schema).toMatchObject({ properties: { f29: { anyOf: [{ type: "integer" }, { type: "null" }] } } });
  });

  test.each([
    ["an open map", z.object({ counts: z.record(z.string(), z.number()) })],
    ["a free value", z.object({ value: z.unknown() })],
    ["recursion", tree],
    ["a list at its root", z.array(z.string())],
  ])("a schema with %s is asked for in words", async (_, shape) => {
    const { reply, schema, system } = await seen(id, shape, '```json\n{"a":1}\n```');

    expect(schema).toBeUndefined();
    expect(system).toContain("JSON Schema");
    expect(reply.text).toBe('{"a":1}');
  });

  test("a tool whose arguments are a union is offered as one object", async () => {
    const server = await serve(() => ({ text: "Done." }));
    const parameters = z.toJSONSchema(sleep.shape.operations.element);

    await replyOf(
      modelAt(server, id),
      request({ tools: [{ name: "note", description: "Notes.", parameters }] }),
    );

    const tools = JSON.stringify(server.requests[0]?.body.tools);
    expect(tools).toContain('"required":["op"]');
    expect(tools).toMatch(/"ref":.*"from":.*"pattern":/);
  });
});

test("a local server's grammar lets a model leave optional fields out", async () => {
  const { schema } = await seen("compatible/scripted", optionals(30), "{}", { isLocal: true });

  expect(schema).toMatchObject({ properties: { f29: { type: "integer" } }, required: [] });
});

test("a schema past all of Anthropic's allowances is asked for in words", async () => {
  expect(await seen(MODELS[0], optionals(41))).toMatchObject({
    schema: undefined,
    system: expect.stringContaining("f40"),
  });
});

test("DeepSeek, which enforces no schema, gets its JSON mode and the schema in words", async () => {
  const server = await serve(() => ({ text: "{}" }));
  const output = { name: "sleep", schema: z.toJSONSchema(sleep) };

  await replyOf(modelAt(server, "deepseek/deepseek-v4-pro"), request({ output }));

  expect(server.requests[0]?.body.response_format).toEqual({ type: "json_object" });
  expect(server.requests[0]?.system).toContain("What happened");
});
