import type { Cover, CoverContent } from "@retinue/runtime/internal";
import type { CoverAct } from "../client/covers.ts";
import { type ReachFlags, withWholeClient } from "../local/reach.ts";
import { print, remark } from "../terminal/output.ts";

interface Terms extends ReachFlags {
  readonly to: string;
  readonly until?: string;
  readonly message?: string;
}

export async function previewCover(subject: string, flags: ReachFlags & { to?: string }): Promise<void> {
  const { items, incomplete } = await withWholeClient(flags, (client) =>
    client.covers.preview(subject, flags.to),
  );

  for (const item of items) printItem(item.id, item);

  if (items.length === 0) remark("You have nothing about this. Try fewer words, or another spelling.");
  if (incomplete.length > 0) remark(`A narrower subject would show more of: ${incomplete.join(", ")}.`);
}

export async function giveCover(subject: string, items: string[], flags: Terms): Promise<void> {
  const { to: colleague, until, message } = flags;
  printCover(
    await withWholeClient(flags, (client) =>
      client.covers.give({ subject, colleague, items, until, message }),
    ),
  );
}

export async function listCovers(flags: ReachFlags): Promise<void> {
  const covers = await withWholeClient(flags, (client) => client.covers.list());

  if (covers.length === 0) remark("You have no covers.");
  for (const cover of covers) printCover(cover);
}

export async function showCover(id: string, flags: ReachFlags): Promise<void> {
  const { items } = await withWholeClient(flags, (client) => client.covers.contents(id));

  if (items.length === 0) remark("It holds no facts, notes or files.");
  for (const item of items) printItem(item.kind, item);
}

export async function settleCover(
  act: CoverAct,
  id: string,
  flags: ReachFlags & { message?: string },
): Promise<void> {
  printCover(await withWholeClient(flags, (client) => client.covers.settle(act, id, flags.message)));
}

/** Only its first line starts at the margin. */
function printItem(lead: string, { title, label, detail }: CoverContent): void {
  const lines = [`${lead}\t${title}${label ? ` (${label})` : ""}`, detail ?? ""].join("\n").split(/\n+/);
  print(lines.filter(Boolean).join("\n    "));
}

function printCover({ id, state, from, to, subject, until, endedAt }: Cover): void {
  const end = endedAt ?? until;
  const term = end ? `until ${end}` : "for good";

  print([id, state, `${from.name} to ${to.name}`, term, subject].join("\t"));
}
