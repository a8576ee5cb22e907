import type { JsonSchema, Model, Request, ToolSpec } from "@retinue/models";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { call, type Move, scriptedModel, sleepAnswer } from "./scripted.ts";

type Draw = <Item>(items: readonly Item[]) => Item | undefined;

const TASK_ID = /\bt[2-9b-df-hj-np-tv-z]{6}\b/g;
const EDGE_ID = /(?<=^- \[)\w+/gm;
const PASSAGE_REF = /(?<=^\[)passage:[^\]]+/gm;
const NODE_REF = /\b(?!passage:)[a-z]+:[\w-]+/g;

/** A line of the conversation: not a mark, not a heading, and not the head of a passage. */
const WORDS = /^(?![<[])(?:> |- \[\w+\] )?(.*[^:\n])$/gm;

/**
 * The baseline. Its answers are well formed, and are made of the ids, refs and sentences in the prompt, but what
 * it does with them is chance.
 */
export function randomModel(seed: number): Model {
  const generator = xoroshiro128plus(seed);
  const draw: Draw = (items) => items[uniformInt(generator, 0, Math.max(0, items.length - 1))];

  // The first numbers from a small seed are poorly mixed.
  generator.jump();

  return scriptedModel("random", (request) => (request.output ? sleepAtRandom : stepAtRandom)(request, draw));
}

function stepAtRandom(request: Request, draw: Draw): Move {
  const tool = draw<ToolSpec | undefined>([undefined, ...request.tools]);
  if (!tool) return { text: sentenceIn(request, draw) };

  const { properties = {}, required = [] } = tool.parameters as {
    properties?: Record<string, JsonSchema>;
    required?: string[];
  };
  const given = Object.entries(properties).flatMap(([name, { type }]): [string, unknown][] => {
    if (type === "boolean") return [[name, draw([true, false])]];
    if (!required.includes(name)) return [];

    if (name === "task") return [[name, draw(found(request, TASK_ID)) ?? "none"]];
    return [[name, name === "path" ? "answer.txt" : sentenceIn(request, draw)]];
  });
  return call(tool.name, Object.fromEntries(given));
}

function sleepAtRandom(request: Request, draw: Draw): Move {
  const nodes = ["me", "memory:something", ...found(request, NODE_REF)];
  const edges = found(request, EDGE_ID);

  function operation(): object {
    const edge = draw(edges);
    const sources = [draw(found(request, PASSAGE_REF))];
    const fact = {
      op: "relate",
      from: draw(nodes),
      kind: "relates-to",
      to: draw(nodes),
      text: sentenceIn(request, draw),
      sources,
      standing: draw([true, false]),
    };
    if (!edge) return fact;

    const uses = [
      { ...fact, supersedes: [edge] },
      { ...fact, repeats: edge },
      { op: "invalidate", edge, sources },
    ];
    return draw([fact, ...uses]) ?? fact;
  }

  return sleepAnswer(Array.from({ length: draw([0, 1, 2, 3]) ?? 0 }, operation), sentenceIn(request, draw));
}

function sentenceIn(request: Request, draw: Draw): string {
  return draw(found(request, WORDS)) ?? "Yes.";
}

/** The distinct matches in the conversation, or their first groups. */
function found({ messages }: Request, pattern: RegExp): string[] {
  const texts = messages.flatMap((message) => [
    message.text,
    ...(message.role === "assistant" ? message.calls.map(({ result }) => result.text) : []),
  ]);
  return [...new Set([...texts.join("\n").matchAll(pattern)].map(([whole, group]) => group ?? whole))];
}
