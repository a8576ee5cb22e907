import type { BriefedTask } from "@retinue/harness/internal/office";
import type { DossierFact } from "@retinue/memory";
import type { Database } from "@retinue/store";
import type { PeopleOptions } from "../people/people.ts";
import { memoryOf, type Person } from "../people/person.ts";
import { ownSpace } from "../spaces/reach.ts";
import { WorkplaceError } from "../workplace-error.ts";
import { type Agenda, agendaAbout } from "./agenda.ts";
import { filesWhere, type OwnFile } from "./files.ts";
import { factPiece, type NoteCopy, notesAbout } from "./knowledge.ts";
import { coverLimits } from "./limits.ts";
import type { Found, Piece } from "./piece.ts";
import { PIECE_KINDS, type PieceKind } from "./schema.ts";
import { nameOf, subjectOf, type Topic, topicOf } from "./subject.ts";
import { tasksAbout } from "./tasks.ts";

export interface Preview {
  /** What the colleague would see it called. */
  readonly subject: string;
  readonly items: readonly Piece[];
  /** The kinds of which there are more than can be listed. */
  readonly incomplete: readonly PieceKind[];
}

/** What changes under the giver's conversation's lock. */
export interface Work extends Agenda {
  readonly task: Found<BriefedTask>[];
}

/** All that a person has on a subject. */
export interface Holdings extends Work {
  readonly name: string;
  readonly topic: Topic;
  readonly fact: Found<DossierFact>[];
  readonly note: Found<NoteCopy>[];
  readonly file: Found<OwnFile>[];
}

export interface Parties {
  readonly giver: Person;
  readonly colleague: Person | undefined;
}

/** It changes nothing. Don't call it inside a transaction. */
export async function holdingsOf(
  options: PeopleOptions,
  parties: Parties,
  written: string,
): Promise<Holdings> {
  const memory = memoryOf(options.ontology, parties.giver);
  const subject = subjectOf(written);
  const dossier = await memory.dossier(subject);
  const topic = topicOf(subject, dossier);

  const work = await workOn(options.store.db, parties, topic);
  const made = new Set(work.task.flatMap(({ source }) => source.files));

  return {
    ...work,
    name: nameOf(subject, dossier),
    topic,
    fact: dossier.facts.map(factPiece),
    note: await notesAbout(memory, topic),
    file: await filesWhere(
      ownSpace(options.layout, parties.giver),
      (path) => made.has(path) || topic.isIn(path),
    ),
  };
}

export async function workOn(db: Database, { giver, colleague }: Parties, topic: Topic): Promise<Work> {
  return {
    task: await tasksAbout(db, giver.id, topic),
    ...(await agendaAbout(db, giver, colleague?.id, topic)),
  };
}

export function previewOf(holdings: Holdings): Preview {
  const { listed } = coverLimits;

  return {
    subject: holdings.name,
    items: PIECE_KINDS.flatMap((kind) => holdings[kind].slice(0, listed[kind]).map(({ piece }) => piece)),
    incomplete: PIECE_KINDS.filter((kind) => holdings[kind].length > listed[kind]),
  };
}

/** Throws unless each id is among what the person could be shown now. */
export function checkTicked(holdings: Holdings, ids: ReadonlySet<string>): void {
  const listed = new Set(previewOf(holdings).items.map(({ id }) => id));
  const stale = [...ids].find((id) => !listed.has(id));
  if (stale === undefined) return;

  throw new WorkplaceError(
    "conflict",
    `${JSON.stringify(stale)} is not in your preview of this subject, or has changed since. Preview again.`,
  );
}
