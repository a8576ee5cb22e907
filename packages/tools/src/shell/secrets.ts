import { reasonFor } from "../secrets/secrets.prompt.ts";
import type { Need, ToolContext } from "../tool.ts";

export const SECRET_PERMISSIONS: readonly string[] = ["secret", "secret.*"];

/** A command could print a value in disguise, so it has one only with leave. */
export function needOfSecret(name: string, command: string): Need {
  return { permission: `secret.${name}`, within: ["secret"], reason: reasonFor(name), command };
}

export async function valuesOf(
  names: readonly string[],
  { secrets }: Pick<ToolContext, "secrets">,
): Promise<Record<string, string>> {
  const entries = names.map(async (name) => [name, await secrets.reveal(name)] as const);
  return Object.fromEntries(await Promise.all(entries));
}
