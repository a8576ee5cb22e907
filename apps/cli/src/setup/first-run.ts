import type { Settings } from "@retinue/runtime";
import { type Flags, hasModel, loadSettings } from "../settings.ts";
import { isInteractive } from "../terminal/text.ts";

/** Asks for a model if none is chosen and someone is there to answer. Undefined if they left instead. */
export async function settingsAfterFirstRun(flags: Flags): Promise<Settings | undefined> {
  const settings = await loadSettings(flags);
  if (hasModel(settings) || !isInteractive()) return settings;

  const { interview } = await import("./interview.ts");
  return (await interview(settings)) === "left" ? undefined : loadSettings(flags);
}
