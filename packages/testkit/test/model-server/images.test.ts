import { describe, expect, test } from "vitest";
import type { Protocol } from "../../src/model-server/script.ts";
import { assistant, type Fields, PROTOCOLS, serve, user, via, viaChat, viaMessages } from "./clients.ts";
import { badRequest, testRules, times } from "./verdicts.ts";

const PNG = Buffer.from("\x89PNG\r\n\x1a\npixels", "latin1");
const DATA = PNG.toString("base64");

function part(protocol: Protocol, data = DATA, mediaType = "image/png"): Fields {
  const url = `data:${mediaType};base64,${data}`;

  return {
    anthropic: { type: "image", source: { type: "base64", media_type: mediaType, data } },
    openai: { type: "input_image", image_url: url },
    compatible: { type: "image_url", image_url: { url } },
  }[protocol];
}

function pngOf(bytes: number): string {
  return Buffer.concat([PNG], bytes).toString("base64");
}

function afterMessagesCall(result: Fields): Fields {
  const call = assistant([{ type: "tool_use", id: "a", name: "look", input: {} }]);

  return { messages: [user("Hello"), call, user([{ type: "tool_result", tool_use_id: "a", ...result }])] };
}

function afterChatCall(content: unknown, ...messages: Fields[]): Fields {
  const calls = [{ id: "a", type: "function", function: { name: "look", arguments: "{}" } }];
  const result = { role: "tool", tool_call_id: "a", content };

  return { messages: [user("Hello"), assistant(null, { tool_calls: calls }), result, ...messages] };
}

describe.for(PROTOCOLS)("over %s", (protocol) => {
  const showing = (...parts: Fields[]) => ({ [protocol === "openai" ? "input" : "messages"]: [user(parts)] });
  const legal = showing(part(protocol));

  testRules(protocol, [
    ["an unknown media type", "media type should be", showing(part(protocol, DATA, "image/bmp")), legal],
    ["broken base64", "invalid base64", showing(part(protocol, `${DATA}!`)), legal],
    ["an image of another type", "does not match", showing(part(protocol, DATA, "image/jpeg")), legal],
    ["an empty image", "does not match", showing(part(protocol, "")), legal],
    ["an unknown field on an image", "alt", showing({ ...part(protocol), alt: "A chart" }), legal],
  ]);

  test("a script is shown an image, which counts the same at any size", async () => {
    const served = await serve();

    await via[protocol](served, legal);
    await via[protocol](served, showing(part(protocol, pngOf(100_000))));

    const { requests } = served.server;
    expect(requests[0]?.latest).toEqual([
      { role: "user", text: "", images: [{ mediaType: "image/png", bytes: PNG }] },
    ]);
    expect(requests.map(({ tokens }) => tokens)).toEqual([1_500, 1_500]);
  });

  test("a model that can't see refuses an image", async () => {
    const served = await serve({ vision: false });

    await expect(via[protocol](served, legal)).rejects.toMatchObject(badRequest("image input"));
  });

  test("too many images overflow", async () => {
    const served = await serve();
    const parts = times(protocol === "anthropic" ? 101 : 1_501, () => part(protocol));

    await expect(via[protocol](served, showing(...parts))).rejects.toMatchObject(badRequest("images"));
    expect(served.server.refusals).toMatchObject([{ kind: "overflow" }]);
  });
});

describe("Anthropic", () => {
  const content = [part("anthropic")];

  testRules("anthropic", [
    [
      "an image in a failed result",
      "must be type `text`",
      afterMessagesCall({ content, is_error: true }),
      afterMessagesCall({ content }),
    ],
    [
      "a broken image in a result",
      "invalid base64",
      afterMessagesCall({ content: [part("anthropic", "?")] }),
      afterMessagesCall({ content }),
    ],
  ]);

  test("an image is held to 10 MB of base64", async () => {
    const served = await serve();
    const sending = (bytes: number) =>
      viaMessages(served, afterMessagesCall({ content: [part("anthropic", pngOf(bytes))] }));

    await expect(sending(7_864_321)).rejects.toMatchObject(badRequest("exceeds 10 MB"));
    await sending(7_864_320);
  });
});

describe("Chat Completions", () => {
  const image = part("compatible");
  const bare = { type: "image_url", image_url: { url: DATA } };

  testRules("compatible", [
    [
      "an image in a tool message",
      "role 'tool'",
      afterChatCall([image]),
      afterChatCall("Seen", user([image])),
    ],
    ["base64 with no data URL", "data URL", { messages: [user([bare])] }, { messages: [user([image])] }],
  ]);

  test("an image after a result is the tool's only if its message quotes the call's id", async () => {
    const served = await serve();
    const images = [{ mediaType: "image/png", bytes: PNG }];

    for (const text of ['From the call "a":', "Mine:"]) {
      await viaChat(served, afterChatCall("Seen", user([{ type: "text", text }, image])));
    }

    expect(served.server.requests.map(({ latest }) => latest)).toEqual([
      [{ role: "tool", name: "look", text: "Seen", images }],
      [
        { role: "tool", name: "look", text: "Seen" },
        { role: "user", text: "Mine:" },
        { role: "user", text: "", images },
      ],
    ]);
  });
});
