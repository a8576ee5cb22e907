import { z } from "zod";
import { defineTool, type Tool } from "../tool.ts";
import * as prompt from "./secrets.prompt.ts";
import { SECRET_NAME, SECRET_NAME_RULE } from "./secrets.ts";

/** A refinement, since a pattern would be sent to the model with every request. */
export const secretName: z.ZodType<string> = z
  .string()
  .refine((name) => SECRET_NAME.test(name), SECRET_NAME_RULE);

export const vaultTool: Tool = defineTool({
  name: "vault",
  description: prompt.VAULT_TOOL,
  input: z.object({ create: secretName.optional() }),
  effect: "repeatable",
  needs: () => [],

  async run({ create: name }, { secrets }) {
    if (name === undefined) return { text: prompt.listed(await secrets.names()) };

    return { text: (await secrets.create(name)) ? prompt.created(name) : prompt.taken(name) };
  },
});
