import { expect, test } from "vitest";
import { bodies } from "../support/cast.ts";
import { retinue, talk } from "../support/retinue.ts";

const FACT = "Harbour settles each invoice monthly";

test("only once embeddings are chosen is text sent, and then a message cues by meaning and a greeting doesn't", async () => {
  const sent: string[] = [];
  function embeddings(text: string, model: string): number[] {
    sent.push(`${model}: ${text}`);
    return /invoice|billing/.test(text) ? [1, 0] : [0, 1];
  }

  const { box, ada, requests } = await retinue({}, { embeddings });
  await talk(ada, "Morning.");
  await ada.memory.apply([
    { op: "relate", from: "org:harbour", kind: "pays", to: "memory:terms", text: FACT },
  ]);
  const cued = async (cue: string) => (await ada.memory.view({ cue, shown: [] })).text;

  expect(await cued("billing")).toBe("");
  expect(sent).toEqual([]);

  await box.restart({ embeddings: "openai/tiny" });
  await expect.poll(() => cued("billing")).toContain(FACT);

  expect(await cued("Hello, thanks!")).toBe("");
  expect(sent).not.toContain("tiny: Hello, thanks!");

  await talk(ada, "How does billing work?");

  expect(bodies(requests("main").at(-1)?.messages ?? [], "memory").join()).toContain(FACT);
});
