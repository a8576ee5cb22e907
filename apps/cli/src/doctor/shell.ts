import { type Settings, SettingsError, shellOf } from "@retinue/runtime";
import { type Finding, failure, ok, warning } from "./finding.ts";

export async function checkShell(settings: Settings): Promise<Finding> {
  try {
    const { sandbox, fault } = await shellOf(settings, process.env);

    if (settings.shell === "host") {
      return warning(
        "Shell",
        `Administrators' workers get this machine's own, with an approval for each command. Others' get ${sandbox}.`,
      );
    }
    if (fault === undefined)
      return ok("Shell", sandbox === "bubblewrap" ? "In a bubblewrap sandbox." : "just-bash, as set.");

    return warning(
      "Shell",
      `${fault} So workers get just-bash, which has no git, node or python. See docs/shell.md.`,
    );
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return failure("Shell", error.message);
  }
}
