import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { admits, type Lens } from "../lens.ts";
import { namesOf } from "../records/labels.ts";
import { texts } from "../records/parameters.ts";
import { idOf, isNameless, typeOf } from "../records/refs.ts";

/**
 * What a person would call each of these nodes. They are today's names, whatever time is in question.
 * A nameless one goes by the first of `edges` that leads to it.
 */
export async function readableNames(
  given: Lens,
  refs: readonly string[],
  edges: readonly { to: string; text: string }[],
): Promise<Map<string, string>> {
  const lens = { ...given, knownAt: undefined };
  const people = await peopleOfAgents(lens, refs);
  const names = await namesOf(lens, [...refs, ...people.values()]);

  function nameOf(ref: string): string {
    const name = names.get(ref) ?? (isNameless(ref) && edges.find(({ to }) => to === ref)?.text);
    if (name) return typeOf(ref) === "file" ? name.replace(/^.*\/(?=.)/s, "") : name;

    const person = people.get(ref);
    return person ? `${nameOf(person)}'s agent` : idOf(ref).replaceAll("-", " ").trim() || ref;
  }

  return new Map(refs.map((ref) => [ref, nameOf(ref)]));
}

/** By agent. Only a person's own agent can have recorded their name for them, and the viewer must see that it did. */
async function peopleOfAgents(lens: Lens, refs: readonly string[]): Promise<Map<string, string>> {
  const agents = refs.filter((ref) => typeOf(ref) === "agent");
  if (agents.length === 0) return new Map();

  const found = await rows<{ agent: string; author: string }>(
    lens.db,
    sql`select l.agent, l.author from memory_labels l
      where l.agent = any(${texts(agents)}) and l.node = l.author and ${admits(lens, "l")} order by l.key`,
  );

  return new Map(found.flatMap(({ agent, author }) => (typeOf(author) === "agent" ? [] : [[agent, author]])));
}
