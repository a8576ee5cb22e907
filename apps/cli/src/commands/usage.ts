import type { Dimension, Share, SpendingQuery } from "@retinue/runtime";
import { dayFrom } from "../budgets/figures.ts";
import { shareTable, spendingInFull } from "../budgets/wording.ts";
import type { Client } from "../client/client.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { print, printJson, printWrapped } from "../terminal/output.ts";
import { dayOf, oneLine, plain } from "../terminal/text.ts";
import { holderId } from "./who.ts";

interface UsageFlags extends ReachFlags {
  readonly since?: string;
  readonly until?: string;
  readonly person?: string;
  readonly agent?: string;
  readonly by?: Dimension;
  readonly json?: boolean;
}

const HEADINGS: Readonly<Record<Dimension, string>> = {
  person: "Person",
  agent: "Agent",
  task: "Task",
  model: "Model",
};

const OVERHEADS: ReadonlyMap<string, string> = new Map([
  ["agent", "(main sessions)"],
  ["personal", "(personal agents)"],
  ["sleep", "(sleep)"],
  ["embedding", "(embeddings)"],
]);

const ROWS = { usual: 15, most: 500 };
const LONGEST_LABEL = 40;

export function usage(flags: UsageFlags): Promise<void> {
  const since = flags.since === undefined ? startOfMonth() : dayFrom("--since", flags.since);
  const until = flags.until === undefined ? undefined : dayAfter(dayFrom("--until", flags.until));
  const dimensions: Dimension[] = flags.by ? [flags.by] : ["person", "agent", "task", "model"];

  return withClient(flags, async (client) => {
    const me = await client.me();
    const person = (await holderId(client, flags.person)) ?? (me.administrator ? "all" : "me");
    const query = { since, until, person, agent: flags.agent };
    if (flags.json) return printJson(await asData(client, dimensions, query));

    const total = await client.budgets.usage(query);
    const period = `From ${dayOf(since.toISOString())}${flags.until ? ` to ${flags.until}` : ""}`;
    printWrapped(`${period}: ${spendingInFull(total)}.`);
    if (total.calls === 0) return;

    const people = me.administrator ? await client.people() : [me];
    const names = new Map(people.map(({ id, name }) => [id, name]));

    for (const by of dimensions) {
      const { items, next } = await client.budgets.shares(by, flags.by ? ROWS.most : ROWS.usual, query);
      if (by === "agent" && !flags.by && items.every(({ id }) => OVERHEADS.has(id))) continue;

      print(`\n${shareTable(HEADINGS[by], items, (share) => labelOf(share, by, names))}`);
      if (next)
        print(`These are the costliest ${items.length}.${flags.by ? "" : ` For more, add --by ${by}.`}`);
    }
  });
}

async function asData(
  client: Client,
  dimensions: readonly Dimension[],
  query: SpendingQuery,
): Promise<object> {
  const data: Record<string, unknown> = { total: await client.budgets.usage(query) };
  for (const by of dimensions) data[by] = (await client.budgets.shares(by, ROWS.most, query)).items;
  return data;
}

function labelOf({ id, title }: Share, by: Dimension, names: ReadonlyMap<string, string>): string {
  const name = OVERHEADS.get(id) ?? names.get(id) ?? (by === "task" ? undefined : title);
  const characters = [...plain(oneLine(name ?? `${id} ${title ?? ""}`))];
  return characters.length > LONGEST_LABEL
    ? `${characters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : characters.join("");
}

function startOfMonth(): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth());
}

function dayAfter(day: Date): Date {
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + 1);
}
