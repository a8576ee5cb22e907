import type { BudgetName } from "@retinue/runtime";
import { ceilingFrom } from "../budgets/figures.ts";
import { budgetTable, ceilingInWords } from "../budgets/wording.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { print, printWrapped } from "../terminal/output.ts";
import { holderId } from "./who.ts";

interface BudgetFlags extends ReachFlags {
  readonly task?: string;
  readonly person?: string;
  readonly agent?: string;
  readonly tokens?: string;
  readonly dollars?: string;
}

export function showBudgets(flags: BudgetFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const { task, agent } = flags;
    const budgets = await client.budgets.list({ task, agent, person: await holderId(client, flags.person) });
    print(budgetTable(budgets, task));
  });
}

export async function setBudget(name: BudgetName, flags: BudgetFlags): Promise<void> {
  const { task, person } = flags;
  const ceiling = {
    tokens: ceilingFrom("tokens", flags.tokens),
    dollars: ceilingFrom("dollars", flags.dollars),
  };
  if ((flags.tokens ?? flags.dollars) === undefined)
    throw new CommandError("Give --tokens, --dollars or both.");

  const budget = await withClient(flags, async (client) =>
    client.budgets.set(name, { ...ceiling, task, person: await holderId(client, person) }),
  );

  const general = name.endsWith("month") ? "" : ", for all that have none of their own,";
  const whose =
    (task ?? person) === undefined ? general : ` for ${person === "me" ? "you" : (task ?? person)}`;
  printWrapped(`The ${name} ceiling${whose} is now ${ceilingInWords(budget)}.`);
}
