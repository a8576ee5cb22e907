import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished, test, vi } from "vitest";
import { answered, MODELS, modelAt, replyOf, request, user } from "./stage.ts";

test.each(MODELS)("%s makes a tool round trip against a mock that others wrote", async (id) => {
  vi.stubEnv("DO_NOT_TRACK", "1");
  vi.stubEnv("COPILOTKIT_TELEMETRY_DISABLED", "true");

  const mock = new LLMock({ host: "127.0.0.1", port: 0 });
  mock.onToolResult("call_oslo", { content: "It is raining in Oslo." });
  mock.onMessage("Hello", {
    toolCalls: [{ id: "call_oslo", name: "weather", arguments: '{"city":"Oslo"}' }],
  });
  const model = modelAt({ url: await mock.start() }, id);
  onTestFinished(() => mock.stop());

  const first = await replyOf(model);
  const second = await replyOf(model, request({ messages: [user("Hello"), answered(first)] }));

  expect(first.calls).toEqual([{ id: "call_oslo", name: "weather", arguments: '{"city":"Oslo"}' }]);
  expect(second).toMatchObject({ text: "It is raining in Oslo.", calls: [], ending: "complete" });
});
