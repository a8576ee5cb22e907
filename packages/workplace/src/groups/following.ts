import { memoryOf, type Person } from "../people/person.ts";
import { groupById, peopleIn } from "./belonging.ts";
import type { GroupsOptions } from "./groups.ts";
import { join, leave } from "./membership.ts";

/** Gives a closed group exactly the members that a roll kept elsewhere has. It checks nobody's rights. */
export async function followRoll(
  { store, ontology, people }: GroupsOptions,
  groupId: string,
  roll: readonly Person[],
): Promise<void> {
  const { db } = store;
  const group = await groupById(db, groupId);
  if (!group || group.open) throw new Error(`There is no closed group ${groupId}.`);

  const present = new Set((await peopleIn(db, group)).map(({ id }) => id));
  const move = (person: Person, step: typeof join): Promise<boolean> => {
    const memory = memoryOf(ontology, person);
    return db.transaction((tx) => step(tx, { person, memory, groupName: group.name }));
  };

  for (const id of present) {
    const leaver = roll.some((person) => person.id === id) ? undefined : await people.find(id);
    if (leaver) await move(leaver, leave);
  }
  for (const person of roll.filter(({ id }) => !present.has(id))) await move(person, join);
}
