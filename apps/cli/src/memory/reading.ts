import type { Times, ViewQuery } from "../client/memory.ts";
import { everyItem, everyPage, type PageQuery } from "../client/paging.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { type JsonFlag, print, printJson, remark, report } from "../terminal/output.ts";
import { counted } from "../terminal/text.ts";
import { listedLine, ownRecords, sourceReport, whyReport } from "./wording.ts";

interface ViewFlags extends ReachFlags, JsonFlag, Times {
  readonly cue?: string | undefined;
  readonly budget?: number | undefined;
}

interface ShowFlags extends ViewFlags {
  readonly all?: boolean;
  readonly retired?: boolean;
  readonly node?: string;
}

export async function show(words: readonly string[], flags: ShowFlags): Promise<void> {
  const cue = words.join(" ") || undefined;
  const listsAll = flags.all || flags.retired || flags.node !== undefined;
  if (listsAll && cue) throw new CommandError("The whole list takes no cue. Give one or the other.");
  if (listsAll) return showAll(flags);

  const view = await withClient(flags, (client) => client.view(queryOf({ ...flags, cue })));
  report(flags, view, ({ text }) => text || "Nothing comes to mind.");
}

function showAll(flags: ShowFlags): Promise<void> {
  const { retired, node, asOf, knownAt } = flags;

  return withClient(flags, async (client) => {
    const pageAt = (query: PageQuery) => client.edges({ ...query, retired, node, asOf, knownAt });
    if (flags.json) return printJson(await everyItem(pageAt));

    const counts = { facts: 0, records: 0 };
    for await (const edges of everyPage(pageAt)) {
      for (const edge of edges) {
        print(listedLine(edge));
        counts[edge.certain ? "records" : "facts"]++;
      }
    }

    const besides = counts.records > 0 ? `, and ${ownRecords(counts.records)}` : "";
    remark(`${counted(counts.facts, "fact")} in your name${besides}.`);
  });
}

export async function search(words: readonly string[], flags: ViewFlags): Promise<void> {
  const found = await withClient(flags, (client) => client.recall(words.join(" "), flags.budget));

  report(flags, found, ({ text }) => text || "Nothing was found.");
}

export async function source(id: string, flags: ReachFlags & JsonFlag): Promise<void> {
  report(flags, await withClient(flags, (client) => client.edge(id)), sourceReport);
}

export async function why(id: string, flags: ViewFlags): Promise<void> {
  report(flags, await withClient(flags, (client) => client.why(id, queryOf(flags))), whyReport);
}

/** Field by field, since the flags may hold a token. */
function queryOf({ cue, budget, asOf, knownAt }: ViewFlags): ViewQuery {
  return { cue, budget, asOf, knownAt };
}
