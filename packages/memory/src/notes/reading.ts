import { DAY_MS } from "../day.ts";
import type { Lens } from "../lens.ts";
import { checkedLimit, type Paged, paged } from "../paging.ts";
import { namesOf } from "../records/labels.ts";
import { idOf } from "../records/refs.ts";
import { personIn } from "../standpoint.ts";
import { addressOf, isShared, type Place } from "./address.ts";
import { backlinksTo } from "./backlinks.ts";
import { type Current, currentAt } from "./current.ts";
import { noteLimits } from "./limits.ts";
import type { Note, NoteListing, NoteOutline } from "./notes.ts";
import { childrenOf, subtree } from "./tree.ts";

/** Where a note shows among others, it names this many of its children. */
const FEW_CHILDREN = 10;

export async function read(lens: Lens, place: Place): Promise<Note | undefined> {
  const [note] = await described(lens, await currentAt(lens, [place]), noteLimits.children);

  return note && { ...note, backlinks: await backlinksTo(lens, place) };
}

export async function list(lens: Lens, listing: NoteListing): Promise<Paged<NoteOutline>> {
  const limit = checkedLimit("notes", listing.limit);
  const found = await subtree(lens, listing, limit + 1);
  const items = (await outlined(lens, found)).map((outline, rank) =>
    listing.start === undefined ? outline : { ...outline, start: found[rank]?.text },
  );

  return paged(items, limit, ({ address }) => address);
}

export async function described(
  lens: Lens,
  found: readonly Current[],
  mostChildren: number = FEW_CHILDREN,
): Promise<Note[]> {
  const below = await childrenOf(lens, found, mostChildren + 1);

  return (await outlined(lens, found)).map((outline, rank) => {
    const children = below[rank] ?? [];

    return {
      ...outline,
      text: found[rank]?.text ?? "",
      children: children.slice(0, mostChildren),
      moreChildren: children.length > mostChildren,
    };
  });
}

/** Field by field, so that no internal key slips out. */
async function outlined(lens: Lens, found: readonly Current[]): Promise<NoteOutline[]> {
  const { me } = lens.viewer;
  const colleagues = found.map(({ author }) => personIn(author)).filter((author) => author !== me);
  const names = await namesOf(lens, colleagues);
  const now = (lens.asOf ?? lens.knownAt ?? lens.now).getTime();

  return found.map((note) => {
    const { path, about, origin, archived, subscribed } = note;
    const author = personIn(note.author);

    return {
      address: addressOf(note),
      audience: isShared(note) ? note.audience : "private",
      version: note.id,
      ...{ path, about, author, origin, archived, subscribed },
      colleague: author === me ? undefined : (names.get(author) ?? idOf(author)),
      writtenAt: new Date(note.writtenAt),
      checkedAt: new Date(note.checkedAt),
      stale: !archived && now - note.checkedAt >= noteLimits.freshDays * DAY_MS,
    };
  });
}
