import { theOneCalled } from "@retinue/runtime/internal";
import type { Client, Colleague } from "../client/client.ts";
import { CommandError } from "../failure.ts";

/** Takes a whole name, an id, or "me". Throws unless that names exactly one person. */
type FindPerson = (typed: string) => Pick<Colleague, "id" | "name">;

/** A guest or a channel is in no list of people, so its id goes to the server as it is. */
const ID = /^(?:g[2-9b-df-hjkmnp-tv-xz]{10}|[\da-f-]{36})$/;

/** `act` completes the sentence "Only an administrator can …". */
export async function personFinder(client: Client, act: string): Promise<FindPerson> {
  const me = await client.me();
  if (!me.administrator) throw new CommandError(`Only an administrator can ${act}.`);

  const everyone = await client.people();
  return (typed) => (typed === "me" ? me : theOneCalled(typed, everyone));
}

/** What `--person` names, as the routes of usage and budgets take it. */
export async function holderId(client: Client, typed: string | undefined): Promise<string | undefined> {
  if (typed === undefined || typed === "me" || ID.test(typed)) return typed;

  const find = await personFinder(client, "name another person");
  return find(typed).id;
}
