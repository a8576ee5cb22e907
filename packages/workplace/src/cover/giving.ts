import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import type { Harness } from "@retinue/harness/internal";
import type { Change } from "@retinue/harness/internal/office";
import type { Database } from "@retinue/store";
import { randomId } from "@retinue/store/internal";
import { and, eq } from "drizzle-orm";
import type { GroupRow } from "../groups/belonging.ts";
import { join, refOf } from "../groups/membership.ts";
import { groups } from "../groups/schema.ts";
import { keyOf } from "../name.ts";
import { openLetters } from "../office/delivery.ts";
import { send } from "../office/letters.ts";
import { findWhere, isMember } from "../people/finding.ts";
import type { PeopleOptions } from "../people/people.ts";
import { memoryOf, type Person } from "../people/person.ts";
import { people } from "../schema.ts";
import { groupSpace, ownSpace } from "../spaces/reach.ts";
import { WorkplaceError } from "../workplace-error.ts";
import { chatWith, checkRoomOf } from "./agenda.ts";
import { type Content, factContent, fileContent, noteContent } from "./contents.ts";
import { copyFiles } from "./files.ts";
import { copyNotes, shareFacts } from "./knowledge.ts";
import { move } from "./moving.ts";
import { given, offered } from "./notices.ts";
import type { Found } from "./piece.ts";
import { checkTicked, type Holdings, holdingsOf, workOn } from "./preview.ts";
import { earlierCover, type NewCover, termsOf } from "./request.ts";
import { type CoverRow, covers, newCoverId, PIECE_KINDS } from "./schema.ts";
import { noteOf, stopTask } from "./tasks.ts";

export interface CoverOptions extends PeopleOptions {
  readonly harness: Pick<Harness, "visit">;
}

interface Giving {
  readonly options: CoverOptions;
  readonly giver: Person;
  readonly colleague: Person;
  readonly request: NewCover;
  readonly group: GroupRow;
}

/** The files are copied first, to a folder that nobody can reach until the one transaction makes its group. */
export async function give(
  options: CoverOptions,
  giver: Person,
  colleague: Person,
  request: NewCover,
): Promise<CoverRow> {
  const { store, layout, harness } = options;
  const resent = (db: Database) => earlierCover(db, giver.id, request);
  const earlier = await resent(store.db);
  if (earlier) return earlier;

  const group = { id: randomUUID(), name: `cover-${randomId(8)}`, open: false };
  const giving = { options, giver, colleague, request, group };

  try {
    const holdings = await holdingsOf(options, giving, request.subject);
    checkTicked(holdings, new Set(request.items));
    await copyFiles(ticked(giving, holdings.file), ownSpace(layout, giver), groupSpace(layout, group));

    return await harness.visit(giver.id, giver.agent.id, (change) => handOver(change, giving, holdings));
  } catch (error) {
    // A resend may have overtaken it, or its own commit may have gone through unacknowledged.
    const made = await resent(store.db);
    if (made?.groupName !== group.name)
      await rm(layout.spaceFolder(group.id), { recursive: true, force: true });

    if (made) return made;
    throw error;
  }
}

async function handOver(change: Change, giving: Giving, previewed: Holdings): Promise<CoverRow> {
  const { tx, now } = change;
  const { giver, colleague, request, group } = giving;

  if (await earlierCover(tx, giver.id, request)) throw new WorkplaceError("conflict", "This was sent twice.");
  await holdInPlace(tx, giving);
  const terms = await termsOf(change, request, previewed.name);

  // An answer that has come already is the giver's.
  await openLetters(change);
  const holdings = { ...previewed, ...(await workOn(tx, giving, previewed.topic)) };
  checkTicked(holdings, new Set(request.items));

  await shareKnowledge(change, giving, holdings);
  const work = await passWork(change, giving, holdings);
  const counts = Object.fromEntries(
    PIECE_KINDS.map((kind) => [kind, ticked<unknown>(giving, holdings[kind]).length]),
  );

  const parties = { giverId: giver.id, ...chatWith(colleague), groupName: group.name };
  const [cover] = await tx
    .insert(covers)
    .values({ id: newCoverId(), ...parties, ...terms, ...work, counts, createdAt: now })
    .returning();
  if (!cover) throw new Error("An insert returned no row.");

  await send(change, chatWith(colleague), offered(cover, giver, colleague, sharedBy(giving, holdings)));
  await send(change, chatWith(giver), given(cover, giver, colleague));
  await openLetters(change);
  return cover;
}

/** A removal of the colleague waits for this transaction, and so finds the cover. The giver's has their lock to wait for. */
async function holdInPlace(tx: Database, { giver, colleague }: Giving): Promise<void> {
  const held = await tx
    .select({ id: people.id })
    .from(people)
    .where(and(eq(people.id, colleague.id), isMember))
    .for("share");

  if (held.length === 0 || !(await findWhere(tx, eq(people.id, giver.id))))
    throw new WorkplaceError("conflict", "One of you has just been removed.");
}

/** The colleague joins the group only as they accept, since its rules, runbooks and files would steer their agent. */
async function shareKnowledge({ tx, now }: Change, giving: Giving, holdings: Holdings): Promise<void> {
  const { options, giver, group } = giving;
  const memory = memoryOf(options.ontology, giver);
  const notes = [...ticked(giving, holdings.note), ...ticked(giving, holdings.task).map(noteOf)];

  await tx.insert(groups).values({ ...group, key: keyOf(group.name), createdAt: now });
  await join(tx, { person: giver, memory, groupName: group.name });

  await shareFacts(tx, memory, ticked(giving, holdings.fact), refOf(group.name));
  await copyNotes(tx, memory, notes, refOf(group.name));
}

async function passWork(
  change: Change,
  giving: Giving,
  holdings: Holdings,
): Promise<Pick<CoverRow, "moved" | "stopped">> {
  const { giver, colleague, group } = giving;
  const [entries, items] = [ticked(giving, holdings.calendar), ticked(giving, holdings.worklist)];
  const open = ticked(giving, holdings.task).filter(({ isOpen }) => isOpen);
  const toDos = open.map(() => ({ kind: "to-do" as const }));
  await checkRoomOf(change.tx, colleague, { entries: entries.length, items: [...items, ...toDos] });

  // The latest come first, so a task is cancelled before it can fail for want of one that it waits for.
  const stopped: CoverRow["stopped"] = {};
  for (const task of open) stopped[await stopTask(change, task, refOf(group.name))] = task.id;

  const moved = [...[...entries, ...items].map(({ id }) => id), ...Object.keys(stopped)];
  await move(change.tx, { from: chatWith(giver), to: chatWith(colleague), name: colleague.name }, moved);
  return { moved, stopped };
}

function sharedBy(giving: Giving, { fact, note, file }: Holdings): Content[] {
  return [
    ...ticked(giving, fact).map(factContent),
    ...ticked(giving, note).map(({ address }) => noteContent(address)),
    ...ticked(giving, file).map(({ path }) => fileContent(path)),
  ];
}

function ticked<Source>({ request }: Giving, pieces: readonly Found<Source>[]): Source[] {
  return pieces.filter(({ piece }) => request.items.includes(piece.id)).map(({ source }) => source);
}
