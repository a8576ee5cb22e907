import type { Lens } from "../lens.ts";
import type { Clarity, Shown } from "../memory.ts";
import { type Block, costOf, fitted, oneLine, type Section, sizeOf } from "../page.ts";
import { addressOf, type Place, refOf } from "./address.ts";
import { ID_PREFIX } from "./change.ts";
import { type Current, currentAt, NO_TEXT, versionsById } from "./current.ts";
import { noteLimits } from "./limits.ts";
import { described } from "./reading.ts";
import { subscribedNotes } from "./subscriptions.ts";
import { byName, inFull } from "./wording.ts";

const SUBSCRIBED = "Subscribed notes, which hold like standing rules:";
const OUTDATED = "Notes shown earlier:";

const REPLACES = "replaces the version shown earlier";
const UNACCEPTED = "an agent has since changed or archived it, which no person has confirmed";
const TOO_LONG = "too long to load, so read it";

/** The most that notes take of a view's budget. */
const SHARE = 0.4;

type Version = Place & { readonly id: string };

/** The subscribed notes, for a reader who holds nothing yet. */
export async function loadedNotes(lens: Lens, budget: number): Promise<Section> {
  return counted(await blocksOf(lens, await subscribedNotes(lens), new Set()), budget * SHARE);
}

/** The subscribed notes that a reader lacks, and word of the notes that they hold in vain. */
export async function noteNews(
  lens: Lens,
  shown: readonly Shown[],
  budget: number,
): Promise<{ loaded: Section; outdated: Section }> {
  const held = heldOf(shown);
  const versions = await versionsById(lens, [...held.keys()]);
  const subscribed = await subscribedNotes(lens);

  const notices = await noticesOf(lens, versions, subscribed);
  const outdated = fitted({ heading: OUTDATED, blocks: notices }, budget * SHARE);
  const room = budget * SHARE - sizeOf(outdated);

  const lacks = (note: Current) => held.get(note.id) !== "full" && !(isTooLong(note) && held.has(note.id));
  const missing = subscribed.filter(lacks);
  const changed = new Set(
    versions.filter(({ id }) => !missing.some((note) => note.id === id)).map(addressOf),
  );
  const blocks = await blocksOf(lens, missing, changed);

  const all = { heading: SUBSCRIBED, blocks };
  if (sizeOf(all) <= room) return { loaded: all, outdated };

  // An older note that the reader lacks did not fit. Were it brought now, every greeting would bring a page.
  const newestHeld = subscribed.findIndex((note) => !lacks(note));
  const isDue = (note: Current, rank: number) =>
    newestHeld < 0 || rank < newestHeld || changed.has(addressOf(note));
  const due = blocks.filter((_, rank) => missing[rank] && isDue(missing[rank], rank));

  return { loaded: withoutLoneCount(counted(due, room, blocks.length)), outdated };
}

/** By id, the clearest that each version has been shown since the reader was last told to drop it. */
function heldOf(shown: readonly Shown[]): Map<string, Clarity> {
  const held = new Map<string, Clarity>();

  for (const { id, clarity } of shown.filter(({ id }) => id.startsWith(ID_PREFIX))) {
    if (clarity === "retired") held.delete(id);
    else if (held.get(id) !== "full") held.set(id, clarity);
  }

  return held;
}

/** A note that still loads needs no notice, since its new version comes whole. */
async function noticesOf(
  lens: Lens,
  versions: readonly Version[],
  subscribed: readonly Current[],
): Promise<Block[]> {
  const loading = new Set(subscribed.map(addressOf));
  const others = versions.filter((version) => !loading.has(addressOf(version)));
  const latest = [...new Map(others.map((version) => [addressOf(version), version])).values()];
  const now = new Map((await currentAt(lens, latest, NO_TEXT)).map((note) => [addressOf(note), note]));

  return others.flatMap((version) => {
    const note = now.get(addressOf(version));
    if (!note || (!note.archived && others.some(({ id }) => id === note.id))) return [];

    const what = note.archived ? "has been archived, and no longer holds" : "has changed since";
    const text = oneLine(`${refOf(note)} ${what}`);

    return { text: `- ${text}`, item: { id: version.id, text, clarity: "retired", sources: [] } };
  });
}

/** Half a note misleads, so one that a colleague has made too long is only named. */
async function blocksOf(
  lens: Lens,
  found: readonly Current[],
  changed: ReadonlySet<string>,
): Promise<Block[]> {
  const unaccepted = new Set(found.filter(({ hasUnaccepted }) => hasUnaccepted).map(addressOf));

  return (await described(lens, found)).map((note) => {
    const remarks = [
      ...(changed.has(note.address) ? [REPLACES] : []),
      ...(unaccepted.has(note.address) ? [UNACCEPTED] : []),
    ];

    return isTooLong(note) ? byName(note, [...remarks, TOO_LONG]) : inFull(note, remarks);
  });
}

function isTooLong({ text }: Pick<Current, "text">): boolean {
  return text.length > noteLimits.subscribedText;
}

function counted(blocks: readonly Block[], room: number, total = blocks.length): Section {
  const whole = { heading: SUBSCRIBED, blocks };
  if (blocks.length === total && sizeOf(whole) <= room) return whole;

  const kept = fitted(whole, room - costOf(rest(total).text)).blocks;

  return fitted({ heading: SUBSCRIBED, blocks: [...kept, rest(total - kept.length)] }, room);
}

function rest(count: number): Block {
  return { text: `… ${count} more, which recall can find` };
}

/** A count is no item, so the reader could never say that they hold it, and it would come with every message. */
function withoutLoneCount(section: Section): Section {
  return section.blocks.some(({ item }) => item) ? section : { ...section, blocks: [] };
}
