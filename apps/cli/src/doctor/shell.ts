import { type Settings, SettingsError } from "@retinue/runtime";
import { shellCaveat } from "../local/shell.ts";
import { type Finding, failure, ok, warning } from "./finding.ts";

export async function checkShell(settings: Settings): Promise<Finding> {
  try {
    const caveat = await shellCaveat(settings);
    if (caveat) return warning("Shell", caveat);

    return ok("Shell", settings.shell === "just-bash" ? "just-bash, as set." : "In a bubblewrap sandbox.");
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return failure("Shell", error.message);
  }
}
