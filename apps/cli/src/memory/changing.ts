import type { MemorySettings } from "@retinue/runtime";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { type JsonFlag, print, report } from "../terminal/output.ts";
import { invocation } from "../terminal/text.ts";
import { factLine, indented, whom } from "./wording.ts";

interface ReasonFlags extends ReachFlags {
  readonly why?: string;
}

export function correct(id: string, words: readonly string[], flags: ReasonFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const old = await client.edge(id);
    const text = words.join(" ");
    const corrected = await client.apply({ op: "supersede", edge: id, text, why: flags.why });

    print(`Was: ${factLine(old)}\nNow: ${factLine({ id: corrected, text })}`);
    if (old.audience === "private") return;

    const command = invocation(`memory share ${corrected} ${JSON.stringify(old.audience)}`);
    print(
      `The correction is private, so ${whom(old.audience)} still has the old fact. To tell them: ${command}`,
    );
  });
}

export function confirm(id: string, flags: ReasonFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const edge = await client.edge(id);

    await client.apply({ op: "confirm", edge: id, why: flags.why });
    print(`Confirmed, as your own word: ${factLine(edge)}`);
  });
}

export function retract(id: string, flags: ReasonFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const edge = await client.edge(id);
    const others = edge.audience === "private" ? "" : `, for ${whom(edge.audience)} too`;

    await client.apply({ op: "invalidate", edge: id, why: flags.why });
    print(`No longer true${others}: ${factLine(edge)}`);
    const isOwn = edge.author === (await client.me()).ref;
    const erasing = isOwn ? ` To remove it for good: ${invocation(`memory erase ${id}`)}` : "";
    print(`It stays in the history.${erasing}`);
  });
}

export function share(id: string, typed: string, flags: ReachFlags): Promise<void> {
  const audience = /^organi[sz]ation$/i.test(typed)
    ? "organisation"
    : `group:${typed.replace(/^group:/, "")}`;

  return withClient(flags, async (client) => {
    const edge = await client.edge(id);

    await client.apply({ op: "share", edge: id, audience });
    print(`Shared with ${whom(audience)}: ${factLine(edge)}`);
  });
}

export async function merge(ref: string, into: string, flags: ReachFlags): Promise<void> {
  await withClient(flags, (client) => client.apply({ op: "merge", ref, into }));
  print(`For you, ${ref} is now the same as ${into}.`);
}

export async function unmerge(ref: string, flags: ReachFlags): Promise<void> {
  await withClient(flags, (client) => client.apply({ op: "unmerge", ref }));
  print(`${ref} is now merged into nothing else.`);
}

export async function settings(
  state: "on" | "off" | undefined,
  flags: ReachFlags & JsonFlag & { readonly instructions?: string },
): Promise<void> {
  const { instructions } = flags;
  const changes = { enabled: state && state === "on", instructions };
  const isChange = state !== undefined || instructions !== undefined;

  const held = await withClient(flags, (client) =>
    isChange ? client.changeMemorySettings(changes) : client.memorySettings(),
  );
  report(flags, held, settingsReport);
}

function settingsReport({ enabled = true, instructions, tuning = {} }: Partial<MemorySettings>): string {
  return [
    enabled
      ? "Memory is on: your agent learns from what you say."
      : "Memory is off: your agent still uses what it knows, but learns nothing new.",
    instructions
      ? `Its instructions on what to remember:\n${indented(instructions)}`
      : "It has no instructions on what to remember.",
    ...Object.entries(tuning).map(([name, value]) => `Tuned: ${name} is ${value}`),
  ].join("\n");
}
