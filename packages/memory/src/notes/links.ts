import { sql } from "drizzle-orm";
import { defaults } from "../defaults.ts";
import { type Edge, edgesWhere } from "../records/edges.ts";
import { type NewMark, writeMarks } from "../records/marks.ts";
import { type NewEdge, newEdge } from "../records/new-edge.ts";
import { digest, texts } from "../records/parameters.ts";
import type { Writer } from "../records/provenance.ts";
import { idOf } from "../records/refs.ts";
import { writeEdges } from "../records/write-edges.ts";
import { personIn } from "../standpoint.ts";
import { addressOf, isShared, type Place, parentOf, refOf } from "./address.ts";
import type { Current } from "./current.ts";

/** The tree is there to be walked, and says little by itself. */
const CHILD_IMPORTANCE = 0.1;

type Link = Pick<Edge, "from" | "kind" | "text" | "importance">;

/** Makes the edges to a note those that it now calls for. One that still holds is kept, so it is no news. */
export async function relink(writer: Writer, place: Place, note: Current | undefined): Promise<void> {
  const wanted = note && !note.archived ? linksOf(note) : [];
  const present = await presentLinks(writer, place);

  const dropped = present.filter((edge) => !wanted.some((link) => isSame(link, edge)));
  const missing = wanted.filter((link) => !present.some((edge) => isSame(link, edge)));

  const stamp = { audience: place.audience, validFrom: writer.now };
  await writeMarks(
    writer,
    dropped.map(({ id }): NewMark => ({ kind: "invalidated", edge: id, ...stamp })),
  );
  if (note && missing.length > 0) await writeLinks(writer, note, missing);
}

/** A link holds none of the note's text, so nothing outdated or erased can show through it. */
function linksOf(note: Current): Link[] {
  const parent = parentOf(note);
  const subject = `The note ${addressOf(note)}`;

  const links = note.about.map((from) => ({
    from,
    kind: "has-note",
    text: `${subject} is about ${idOf(from)}`,
    importance: defaults.importance as number,
  }));
  if (!parent) return links;

  const text = `${subject} is under ${parent.path}`;
  return [...links, { from: refOf(parent), kind: "has-child", text, importance: CHILD_IMPORTANCE }];
}

function isSame(a: Link, b: Link): boolean {
  return a.from === b.from && a.kind === b.kind;
}

/** As the note's audience has them: what the writer has retired in private must not decide what others get. */
async function presentLinks(writer: Writer, { audience, path }: Place): Promise<Edge[]> {
  const edges = await edgesWhere(
    { ...writer, audiences: [audience] },
    sql`e.key = any(array(select edge from memory_note_links where audience = ${audience} and path = ${path}))`,
  );

  return edges.filter(({ holds }) => holds);
}

/**
 * In the name of the version's author, whoever has brought it back. They lead one way, to the note: else the tree
 * would join every customer to every other, and open paths that nobody made.
 */
async function writeLinks(writer: Writer, note: Current, links: readonly Link[]): Promise<void> {
  const author: Writer = {
    ...writer,
    viewer: {
      ...writer.viewer,
      author: note.author,
      me: personIn(note.author),
      agent: note.agent ?? writer.viewer.agent,
    },
    audiences: [note.audience],
    hand: note.agent === null ? "person" : "agent",
  };
  const audience = isShared(note) ? note.audience : "private";

  const edges = links.map((link): NewEdge => {
    const relate = { op: "relate", ...link, to: refOf(note), oneWay: true, audience } as const;
    const edge = newEdge(author, "note", relate, { origin: "agent", times: [] });

    return { ...edge, confidence: 1, fingerprint: digest(note.author, edge.id) };
  });

  await writeEdges(author, edges);
  await writer.db.execute(sql`
    insert into memory_note_links (audience, path, edge, version)
    select ${note.audience}, ${note.path}, key, ${note.key} from memory_edges
    where id = any(${texts(edges.map(({ id }) => id))})`);
}
