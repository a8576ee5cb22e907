import { describe, expect, test } from "vitest";
import type { Script } from "../../src/model-server/script.ts";
import {
  assistant,
  type Fields,
  type Served,
  serve,
  user,
  viaChat,
  viaMessages,
  viaResponses,
} from "./clients.ts";
import { badRequest } from "./verdicts.ts";

const script: Script = ({ messages }) => ({ thinking: `Thought ${messages.length}`, text: "Done." });
const ELSEWHERE = badRequest("bound to a different conversation");

describe("Anthropic's thinking", () => {
  const tool = { name: "look", description: "Looks.", input_schema: { type: "object" } };
  const frame = { system: "Be brief.", tools: [tool] };

  /** A turn's content, whose first block is its thinking. */
  type Turn = readonly object[];

  function history(turns: readonly Turn[], keeps: (index: number) => boolean = () => true): Fields[] {
    const later = turns.flatMap((turn, index) => [assistant(turn.slice(keeps(index) ? 0 : 1)), user("More")]);

    return [user("Hello"), ...later];
  }

  async function nextTurn(served: Served, messages: Fields[], changes: Fields = {}): Promise<Turn> {
    return (await viaMessages(served, { ...frame, messages, ...changes })).content;
  }

  async function threeTurns(): Promise<{ served: Served; turns: Turn[] }> {
    const served = await serve({ script });
    const turns: Turn[] = [];

    while (turns.length < 3) turns.push(await nextTurn(served, history(turns)));
    return { served, turns };
  }

  test("is accepted by a server that did not sign it", async () => {
    const { turns } = await threeTurns();

    await expect(nextTurn(await serve({ script }), history(turns))).resolves.toHaveLength(2);
  });

  test.for<[string, Fields]>([
    ["a changed system prompt", { system: "Be brief. It is Monday." }],
    ["an added tool", { tools: [tool, { ...tool, name: "other" }] }],
    ["a removed tool", { tools: undefined }],
    ["a reworded tool", { tools: [{ ...tool, description: "Sees." }] }],
  ])("is refused after %s, unless it is all stripped", async ([, changes]) => {
    const { served, turns } = await threeTurns();

    await expect(nextTurn(served, history(turns), changes)).rejects.toMatchObject(ELSEWHERE);
    await nextTurn(
      served,
      history(turns, () => false),
      changes,
    );
  });

  test("is refused from the first block after an edited message, and stripping from there recovers", async () => {
    const { served, turns } = await threeTurns();
    const edited = (messages: Fields[]) => messages.with(2, user("Less"));

    await expect(nextTurn(served, edited(history(turns)))).rejects.toMatchObject(
      badRequest("messages.3.content.0"),
    );
    await nextTurn(served, edited(history(turns, (index) => index < 1)));
  });

  test("survives moved breakpoints, another effort and another cap", async () => {
    const { served, turns } = await threeTurns();
    const marked = { cache_control: { type: "ephemeral" } };

    const turn = await nextTurn(
      served,
      history(turns).with(0, user([{ type: "text", text: "Hello", ...marked }])),
      {
        system: [{ type: "text", text: "Be brief.", ...marked }],
        tools: [{ ...tool, ...marked }],
        output_config: { effort: "low" },
        max_tokens: 99,
      },
    );

    await expect(nextTurn(served, history([...turns, turn]))).resolves.toHaveLength(2);
  });

  test.for<[string, (index: number) => boolean]>([
    ["oldest", (index) => index !== 0],
    ["newest", (index) => index !== 2],
    ["whole", (index) => index > 2],
  ])("may lose its %s part, but only for good", async ([, keeps]) => {
    const { served, turns } = await threeTurns();
    turns.push(await nextTurn(served, history(turns, keeps)));

    await nextTurn(served, history(turns, keeps));
    await expect(nextTurn(served, history(turns))).rejects.toMatchObject(ELSEWHERE);
  });

  test("is refused as the last block of a message, and such a message may be left out", async () => {
    const served = await serve({ script: () => ({ thinking: "Hmm", ending: "truncated" }) });
    const turn = await nextTurn(served, history([]));

    await expect(nextTurn(served, history([turn]))).rejects.toMatchObject(badRequest("final block"));
    await nextTurn(served, [user("Hello"), user("More")]);
  });

  test("may not lose a block from its middle", async () => {
    const { served, turns } = await threeTurns();

    await expect(
      nextTurn(
        served,
        history(turns, (index) => index !== 1),
      ),
    ).rejects.toMatchObject(ELSEWHERE);
  });

  test.for<[string, Fields, string]>([
    ["unsigned", { signature: "" }, "Invalid `signature`"],
    ["signed by another vendor", { signature: "Z0FBQUFBQm95WHVz" }, "Invalid `signature`"],
    ["reworded", { thinking: "Another thought" }, "Invalid `signature`"],
    ["given a breakpoint", { cache_control: { type: "ephemeral" } }, "cache_control"],
    [
      "made up as redacted",
      { type: "redacted_thinking", data: "eA==", thinking: undefined, signature: undefined },
      "Invalid `data`",
    ],
  ])("is refused when %s", async ([, changes, complaint]) => {
    const served = await serve({ script });
    const turn = await nextTurn(served, history([]));

    const altered = turn.with(0, { ...turn[0], ...changes });
    await expect(nextTurn(served, history([altered]))).rejects.toMatchObject(badRequest(complaint));
  });
});

describe("OpenAI's reasoning", () => {
  async function replay(edit: (reasoning: object, message: object) => object[]): Promise<unknown> {
    const [reasoning = {}, message = {}] = (await viaResponses(await serve({ script }))).output;
    const input = [user("An edited opening"), ...edit(reasoning, message), user("More")];

    return viaResponses(await serve(), { input });
  }

  test("is accepted whole by another server, whatever came before it", async () => {
    await expect(replay((...items) => items)).resolves.toMatchObject({ status: "completed" });
  });

  test("is refused without the very item that followed it", async () => {
    const orphaned = badRequest("without its required following item");

    await expect(replay((reasoning) => [reasoning])).rejects.toMatchObject(orphaned);
    await expect(replay((reasoning) => [reasoning, assistant("Done.")])).rejects.toMatchObject(orphaned);
  });

  test("is not found without its encrypted content", async () => {
    const replayed = replay((reasoning, message) => [{ ...reasoning, encrypted_content: null }, message]);

    await expect(replayed).rejects.toMatchObject({ status: 404 });
  });

  test("is refused if taken from the event that opened the item", async () => {
    const served = await serve({ script });
    const items = [];

    for await (const event of await served.openai.responses.create({
      model: "any",
      input: "Hi",
      stream: true,
    })) {
      if (event.type === "response.output_item.added") items.push(event.item);
    }

    await expect(viaResponses(served, { input: items })).rejects.toMatchObject({
      code: "invalid_encrypted_content",
    });
  });
});

test.for(["deepseek-v4-pro", "gemini-3-pro", "openrouter/auto"])(
  "%s accepts its own tool turn, sent back whole",
  async (model) => {
    const served = await serve({ script: () => ({ calls: [{ id: "a", name: "look", arguments: {} }] }) });
    const opening = { role: "user" as const, content: "Hello" };

    const { choices } = await served.openai.chat.completions.create({ model, messages: [opening] });
    const result = { role: "tool", tool_call_id: "a", content: "Seen" };
    await viaChat(served, { model, messages: [opening, choices[0]?.message, result] });

    expect(served.server.requests).toHaveLength(2);
  },
);
