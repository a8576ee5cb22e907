import { resolveSettings, type Settings } from "@retinue/runtime";
import { checkModels, modelsFor } from "@retinue/runtime/internal";
import { invocation } from "./terminal/text.ts";

export const NO_MODEL: string =
  `No model is chosen yet, so messages will wait. Run \`${invocation("setup")}\`, or choose one in ` +
  "the web app's settings.";

export interface Flags {
  readonly home?: string | undefined;
  readonly host?: string | undefined;
  readonly port?: string | undefined;
  readonly model?: string | undefined;
}

/** Rejects with a `SettingsError`, before anything has been opened. */
export async function loadSettings({ home, host, port, model }: Flags): Promise<Settings> {
  const settings = await resolveSettings({ flags: { home, host, port, model }, environment: process.env });

  checkModels(settings);
  return settings;
}

/** How to run another command on the data folder that this one was given. */
export function onSameFolder(words: string, { home }: Settings, flags: Flags): string {
  return invocation(flags.home ? `${words} --home ${JSON.stringify(home)}` : words);
}

export function hasModel(settings: Settings): boolean {
  return modelsFor(settings).main.length > 0;
}

/** An empty variable is not set. */
export function variable(name: string | undefined): string | undefined {
  return (name && process.env[name]?.trim()) || undefined;
}
