import { GUEST_LINK_DAYS } from "@retinue/runtime/internal";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { print, remark, remarkWrapped } from "../terminal/output.ts";
import { printLink } from "./people.ts";

const TERMS = `once, within ${GUEST_LINK_DAYS} days`;

/** The link and the token alone go to standard output, a line each. */
export async function addGuest(
  agent: string,
  name: string,
  flags: ReachFlags & { timezone?: string },
): Promise<void> {
  const { timezone } = flags;
  const guest = await withClient(flags, (client) => client.guests.admit(agent, { name, timezone }));

  await printLink(
    guest.link,
    `Admitted ${guest.name} (${guest.id}). This link signs them in ${TERMS}.`,
    flags,
  );
  remarkWrapped("A program of theirs can use this token. Neither is shown again.");
  print(guest.token);
}

export async function listGuests(agent: string, flags: ReachFlags): Promise<void> {
  const guests = await withClient(flags, (client) => client.guests.list(agent));

  if (guests.length === 0) remark("This agent has no guests.");
  for (const { id, name } of guests) print(`${id}\t${name}`);
}

export async function linkGuest(id: string, flags: ReachFlags): Promise<void> {
  const { link } = await withClient(flags, (client) => client.guests.link(id));
  await printLink(link, `This link signs the guest in ${TERMS}. It is shown only once.`, flags);
}

export async function removeGuest(id: string, flags: ReachFlags): Promise<void> {
  const { name } = await withClient(flags, (client) => client.guests.remove(id));
  print(`${name} has been removed, and their tasks are cancelled.`);
}
