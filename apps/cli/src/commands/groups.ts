import { type ReachFlags, withClient } from "../local/reach.ts";
import { print, remark } from "../terminal/output.ts";
import { invocation } from "../terminal/text.ts";
import { personFinder } from "./who.ts";

export async function addGroup(name: string, flags: ReachFlags & { open?: boolean }): Promise<void> {
  const { ref, open } = await withClient(flags, (client) => client.groups.add(name, flags.open));
  const members = open
    ? "which every member and every service agent is in"
    : `with no members yet. Add them with \`${invocation("groups join")}\``;

  print(`Added ${ref}, ${members}.`);
}

export async function listGroups(flags: ReachFlags): Promise<void> {
  const groups = await withClient(flags, (client) => client.groups.list());

  if (groups.length === 0) remark("You know of no groups.");
  for (const { name, member } of groups) print(member ? `${name}\tyou are a member` : name);
}

export async function listMembers(group: string, flags: ReachFlags): Promise<void> {
  const members = await withClient(flags, (client) => client.groups.members(group));

  if (members.length === 0) remark("This group has no members.");
  for (const { id, name } of members) print(`${id}\t${name}`);
}

export function join(group: string, people: readonly string[], flags: ReachFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const find = await personFinder(client, "change who is in a group");

    for (const { id, name } of people.map(find)) {
      const { changed } = await client.groups.addMember(group, id);
      const news = changed
        ? `has joined ${group}, and can read all that was shared with it`
        : `was already in ${group}`;
      print(`${name} ${news}.`);
    }
  });
}

export function leave(group: string, people: readonly string[], flags: ReachFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const find = await personFinder(client, "change who is in a group");

    for (const { id, name } of people.map(find)) {
      const { changed } = await client.groups.removeMember(group, id);
      print(`${name} ${changed ? "has left" : "was not in"} ${group}.`);
    }
  });
}
