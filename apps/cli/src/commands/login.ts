import { existsSync } from "node:fs";
import type { Settings } from "@retinue/runtime";
import { ApiError } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { withLocalClient } from "../local/reach.ts";
import { browserOrigin, LINK_TERMS, notRunningNote, signInLink } from "../local/sign-in.ts";
import { type Flags, loadSettings } from "../settings.ts";
import { print, remarkWrapped } from "../terminal/output.ts";
import { invocation } from "../terminal/text.ts";
import { personFinder } from "./who.ts";

/** The link alone goes to standard output, so that a script can take it. */
export async function login(flags: Flags & { person?: string }): Promise<void> {
  const settings = await loadSettings(flags);
  if (!existsSync(settings.home)) {
    throw new CommandError(
      `There is no data folder at ${settings.home}. Name Retinue's with --home, or make one with \`${invocation("start")}\`.`,
    );
  }

  const person = flags.person === undefined ? undefined : await whoIs(settings, flags.person);
  const link = await signInLink(settings.home, await browserOrigin(settings), person?.id);

  const whom = person?.name ?? "the owner";
  remarkWrapped(`This link signs in ${whom}. ${LINK_TERMS}.${notRunningNote(settings)}`);
  print(link);
}

/** The owner's token only serves to catch a mistake. If it has been revoked, an id is taken as it is. */
async function whoIs(settings: Settings, typed: string): Promise<{ id: string; name: string }> {
  try {
    const find = await withLocalClient(settings, (client) => personFinder(client, "list people"));
    return find(typed);
  } catch (error) {
    if (!(error instanceof ApiError && (error.status === 401 || error.status === 429))) throw error;
    return { id: typed, name: `whoever has the id ${JSON.stringify(typed)}` };
  }
}
