import { newPerson, openRuntime, type People, type Person, type Settings } from "@retinue/runtime";
import { CommandError } from "../failure.ts";
import { prepareHome } from "../local/home.ts";
import { localLink } from "../local/link.ts";
import { findRunning } from "../local/presence.ts";
import { type Flags, loadSettings } from "../settings.ts";
import { paragraph } from "../terminal/layout.ts";
import { invocation } from "../terminal/text.ts";

type Details = Parameters<People["add"]>[0];
type Added = Pick<Person, "name" | "timezone"> & { readonly token: string };

/** The token alone goes to standard output, so that a script can take it. */
export async function addPerson(name: string, flags: Flags & { timezone?: string }): Promise<void> {
  const { data: details, error } = newPerson.safeParse({ name, timezone: flags.timezone });
  if (error) {
    throw new CommandError(error.issues.map(({ path, message }) => `The ${path} ${message}.`).join("\n"));
  }

  const settings = await loadSettings(flags);
  const added = findRunning(settings.home)
    ? await localLink(settings.home)().addPerson(details)
    : await addDirectly(settings, details);

  console.error(
    paragraph(
      `Added ${added.name} (${added.timezone}). They sign in with \`${invocation("chat --url URL")}\` and ` +
        "this token in RETINUE_TOKEN. It is shown only once:",
    ),
  );
  console.log(added.token);
}

async function addDirectly(settings: Settings, details: Details): Promise<Added> {
  prepareHome(settings.home);
  const runtime = await openRuntime(settings);

  try {
    const person = await runtime.people.add(details);
    return { ...person, token: await runtime.people.issueToken(person.id) };
  } finally {
    await runtime.close();
  }
}
