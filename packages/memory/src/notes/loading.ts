import type { Lens } from "../lens.ts";
import {
  type Block,
  type Clarity,
  costOf,
  fitted,
  oneLine,
  type Section,
  type Shown,
  sizeOf,
} from "../page.ts";
import { NO_TEXT } from "../records/parameters.ts";
import { addressOf, type Place, refOf } from "./address.ts";
import { ID_PREFIX } from "./change.ts";
import { type Current, currentAt, versionsById } from "./current.ts";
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

/** A subscribed note in words. */
interface Load {
  readonly id: string;
  readonly block: Block;
  readonly isWhole: boolean;
  /** Whether the reader holds another version of it. */
  readonly replaces: boolean;
}

/** The subscribed notes, for a reader who holds nothing yet. */
export async function loadedNotes(lens: Lens, budget: number): Promise<Section> {
  const room = budget * SHARE;
  const loads = await loadsOf(lens, await subscribedNotes(lens), [], room);

  return counted(loads, room);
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

  const notInFull = subscribed.filter(({ id }) => held.get(id) !== "full");
  const loads = await loadsOf(lens, notInFull, versions, room);
  const missing = loads.filter(({ id, isWhole }) => isWhole || !held.has(id));

  const loaded = counted(due(missing, subscribed, room), room, missing.length);

  return { loaded: withoutLoneCount(loaded), outdated };
}

/** An older note that the reader lacks did not fit. Were it brought now, every greeting would bring a page. */
function due(missing: readonly Load[], subscribed: readonly Current[], room: number): readonly Load[] {
  if (sizeOf(sectionOf(missing)) <= room) return missing;

  const lacking = new Set(missing.map(({ id }) => id));
  const newestHeld = subscribed.findIndex(({ id }) => !lacking.has(id));

  return missing.filter(({ replaces }, rank) => replaces || newestHeld < 0 || rank < newestHeld);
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

/** Half a note misleads, so one that can't fit whole, or that a colleague has made too long, is only named. */
async function loadsOf(
  lens: Lens,
  found: readonly Current[],
  earlier: readonly Version[],
  room: number,
): Promise<Load[]> {
  const unaccepted = new Set(found.filter(({ hasUnaccepted }) => hasUnaccepted).map(({ id }) => id));
  const largest = room - costOf(SUBSCRIBED) - costOf(rest(noteLimits.subscriptions).text);

  return (await described(lens, found)).map((note) => {
    const id = note.version;
    const replaces = earlier.some((version) => version.id !== id && addressOf(version) === note.address);
    const remarks = [...(replaces ? [REPLACES] : []), ...(unaccepted.has(id) ? [UNACCEPTED] : [])];

    const whole = inFull(note, remarks);
    const isWhole = note.text.length <= noteLimits.subscribedText && costOf(whole.text) <= largest;

    return { id, replaces, isWhole, block: isWhole ? whole : byName(note, [...remarks, TOO_LONG]) };
  });
}

function sectionOf(loads: readonly Load[]): Section {
  return { heading: SUBSCRIBED, blocks: loads.map(({ block }) => block) };
}

function counted(loads: readonly Load[], room: number, total = loads.length): Section {
  const whole = sectionOf(loads);
  if (loads.length === total && sizeOf(whole) <= room) return whole;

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
