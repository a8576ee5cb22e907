import { ask, createModel } from "@retinue/models";
import type { Settings } from "@retinue/runtime";
import type { Choice } from "./choice.ts";
import { GREETING } from "./trial.prompt.ts";

const OUTPUT_TOKENS = 256;

/** Makes one small call. Resolves to what is wrong, or to undefined if the model answered. */
export async function tryChoice(choice: Choice, settings: Settings): Promise<string | undefined> {
  const id = `${choice.provider}/${choice.model}`;
  const model = createModel(id, {
    ...settings.providers?.[choice.provider],
    ...choice.access,
    ...settings.models?.[id],
  });

  const outcome = await ask(
    [model],
    { system: "", tools: [], messages: [{ role: "user", text: GREETING }], maxOutputTokens: OUTPUT_TOKENS },
    { signal: new AbortController().signal },
  );

  if (outcome.kind === "replied") return undefined;
  if (!("message" in outcome)) return `${id} refused a one-line prompt. Choose another model.`;

  // The usual advice names variables, which mean nothing to someone who has just typed the values.
  const cause = outcome.kind === "unavailable" ? outcome.cause : undefined;
  if (cause === "bad-key") return `The key was refused. Check that it is whole, current, and may use ${id}.`;
  if (cause === "unknown-model") return `There is no model "${choice.model}" there. Check its spelling.`;
  return outcome.message;
}
