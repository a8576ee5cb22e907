import { keyOf } from "../name.ts";
import { WorkplaceError } from "../workplace-error.ts";

interface Named {
  readonly id: string;
  readonly name: string;
}

/** By id or by whole name. Anyone can take any name, so an id comes first. */
export function allCalled<Someone extends Named>(text: string, everyone: readonly Someone[]): Someone[] {
  const identified = everyone.find(({ id }) => id === text);
  const key = keyOf(text);

  return identified ? [identified] : everyone.filter(({ name }) => keyOf(name) === key);
}

/** Refuses a name that is shared. Another may take this one later, so keep what is granted under the id. */
export function theOneCalled<Someone extends Named>(text: string, everyone: readonly Someone[]): Someone {
  const matches = allCalled(text, everyone);
  const [match, namesake] = matches;
  if (match && !namesake) return match;

  throw new WorkplaceError(
    "invalid",
    match
      ? `Several people are called "${text}". Give one of their ids: ${matches.map(({ id }) => id).join(", ")}.`
      : `Nobody is called "${text}". Give a whole name or an id, from \`retinue people list\`.`,
  );
}

/** As `theOneCalled`, where an agent's id will do too, or a service agent's handle after an @. */
export function agentOrPersonId(
  text: string,
  everyone: readonly (Named & { readonly agent: string })[],
): string {
  const isAgent = text.startsWith("@") || everyone.some(({ agent }) => agent === text);
  return isAgent ? text : theOneCalled(text, everyone).id;
}

/** The key of a name's first word. */
export function firstNameOf(name: string): string {
  return keyOf(name).split(" ")[0] ?? "";
}
