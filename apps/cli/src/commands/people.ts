import { openMemoryService, type People, type Person, type Settings } from "@retinue/runtime";
import { type Departure, newPerson } from "@retinue/runtime/internal";
import { CommandError } from "../failure.ts";
import { addressesFor } from "../local/addresses.ts";
import { prepareHome } from "../local/home.ts";
import { findRunning } from "../local/presence.ts";
import { type ReachFlags, remoteUrl, withClient } from "../local/reach.ts";
import { loadSettings } from "../settings.ts";
import { print, remarkWrapped } from "../terminal/output.ts";
import { invocation } from "../terminal/text.ts";
import { personFinder } from "./who.ts";

type Details = Parameters<People["add"]>[0];
type Added = Pick<Person, "name" | "timezone"> & { readonly token: string };

/** The token alone goes to standard output, so that a script can take it. */
export async function addPerson(name: string, flags: ReachFlags & { timezone?: string }): Promise<void> {
  const { data: details, error } = newPerson.safeParse({ name, timezone: flags.timezone });
  if (error) {
    throw new CommandError(error.issues.map(({ path, message }) => `The ${path} ${message}.`).join("\n"));
  }

  const settings = await loadSettings(flags);
  const added =
    (remoteUrl(flags) ?? findRunning(settings.home))
      ? await withClient(flags, (client) => client.addPerson(details))
      : await addDirectly(settings, details);

  remarkWrapped(
    `Added ${added.name} (${added.timezone}). They sign in with \`${invocation("chat --url URL")}\` and ` +
      "this token in RETINUE_TOKEN. It is shown only once:",
  );
  print(added.token);
}

/** The link alone goes to standard output. */
export async function invitePerson(
  name: string,
  flags: ReachFlags & { administrator?: boolean },
): Promise<void> {
  const { administrator } = flags;
  const invitation = await withClient(flags, (client) => client.invite({ name, administrator }));

  const terms = `Whoever opens this link within 7 days joins as ${invitation.name}. It is shown only once.`;
  await printLink(invitation.url, terms, flags);
}

/** The terms go to standard error, and the link to standard output. */
export async function printLink(url: string, terms: string, flags: ReachFlags): Promise<void> {
  const { lasting, note } = await addressesFor(flags);

  remarkWrapped(terms + note);
  print(lasting(url));
}

export function removePerson(
  who: string,
  flags: ReachFlags & { successor: string; yes?: boolean },
): Promise<void> {
  return withClient(flags, async (client) => {
    const find = await personFinder(client, "remove people");
    const { id, name } = find(who);
    const successor = find(flags.successor);

    if (!flags.yes) {
      throw new CommandError(
        `This ends the access of ${name} (${id}), cancels their tasks and deletes their secrets. ` +
          `${consequences(await client.departure(id, successor.id))} It can't be undone. Add --yes to go ahead.`,
      );
    }

    await client.removePerson(id, successor.id);
    print(`${name} has been removed. What they shared stays.`);
  });
}

function consequences({ successor, passes, ends, covers }: Departure): string {
  const tally = (counts: Readonly<Record<string, number>>): string =>
    Object.entries(counts)
      .flatMap(([what, count]) => (count > 0 ? `${what} (${count})` : []))
      .join(", ") || "nothing";

  return (
    `${successor.name} takes over: ${tally(passes)}. Ending, as their own: ${tally(ends)}. ` +
    `Covers going back: ${covers.held}; becoming permanent: ${covers.given}.`
  );
}

export async function listPeople(flags: ReachFlags): Promise<void> {
  const people = await withClient(flags, (client) => client.people());

  for (const { id, name, administrator } of people) {
    print(`${id}\t${name}${administrator ? "\tadministrator" : ""}`);
  }
}

/** It makes no owner, so the first start can still ask for their name. */
async function addDirectly(settings: Settings, details: Details): Promise<Added> {
  prepareHome(settings.home);
  const service = await openMemoryService(settings);

  try {
    const person = await service.people.add(details);
    return { ...person, token: await service.people.issueToken(person.id) };
  } finally {
    await service.close();
  }
}
