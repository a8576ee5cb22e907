import { sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import { type OwnVersion, ownVersionsOf } from "../notes/erase.ts";
import type { EraseOperation } from "../operations.ts";
import { distinct } from "../records/distinct.ts";
import { edgeById } from "../records/edges.ts";
import { keys, storable, texts } from "../records/parameters.ts";
import type { Copies } from "./erasure.ts";
import {
  isErasable,
  isShared,
  keysOf,
  type OwnEdge,
  type OwnPassage,
  ownEdgesWhere,
  ownPassagesWhere,
} from "./own-records.ts";

export interface Target extends EraseOperation {
  /** How errors name its operation. */
  readonly subject: string;
}

/** What an operation asks to have erased, before anything that was derived from it. */
export interface Named {
  readonly passages: readonly OwnPassage[];
  readonly edges: readonly OwnEdge[];
  readonly notes: readonly OwnVersion[];
  readonly containers: readonly string[];
}

export const NOTHING: Named = { passages: [], edges: [], notes: [], containers: [] };

/**
 * A target that is not found is refused, or a slip of the keys would pass for an erasure. A reset names no record in
 * particular: it takes `allOwn`.
 */
export async function namedBy(lens: Lens, target: Target, copies: Copies): Promise<Named> {
  if (target.edge !== undefined) return edgeNamed(lens, target, target.edge);
  if (target.in !== undefined) return containerNamed(lens, target, target.in, copies);
  if (target.note !== undefined) return noteNamed(lens, target, target.note);
  if (target.passage !== undefined) return passageNamed(lens, target, target.passage, copies);

  return NOTHING;
}

async function passageNamed(lens: Lens, target: Target, ref: string, copies: Copies): Promise<Named> {
  const passages = await ownPassagesWhere(lens, sql`p.ref = ${storable(ref)}`);
  if (passages.length === 0 && !(await copies.knows(ref))) {
    throw missing(target, `passage ${JSON.stringify(ref)}`);
  }

  return { ...NOTHING, passages };
}

async function edgeNamed(lens: Lens, target: Target, id: string): Promise<Named> {
  const edges = await ownEdgesWhere(lens, sql`e.id = ${storable(id)}`);

  if (edges.length === 0) {
    if (!(await edgeById(lens, id))) throw missing(target, `edge ${JSON.stringify(id)}`);

    const cause = `only its author can erase ${JSON.stringify(id)}, but you can invalidate it`;
    throw new MemoryError("forbidden", target.subject, cause);
  }

  if (!edges.every((edge) => isErasable(lens, edge))) {
    const cause = `${JSON.stringify(id)} is the runtime's record for others, and goes only with what it records`;
    throw new MemoryError("forbidden", target.subject, cause);
  }

  const cited = sql`p.key in (
    select passage from memory_marks where edge = any(${keys(keysOf(edges))}) and kind = 'cited')`;

  return { ...NOTHING, passages: target.keepSources ? [] : await ownPassagesWhere(lens, cited), edges };
}

async function noteNamed(lens: Lens, target: Target, address: string): Promise<Named> {
  const notes = await ownVersionsOf(lens, { address });
  if (notes.length === 0) throw missing(target, `version of the note ${JSON.stringify(address)}`);

  return { ...NOTHING, notes };
}

async function containerNamed(lens: Lens, target: Target, container: string, copies: Copies): Promise<Named> {
  const named = await contentsOf(lens, [container]);
  if (named.passages.length > 0 || (await copies.knows(container))) return named;

  throw missing(target, `conversation ${JSON.stringify(container)}`);
}

/** A container is a node too, as a task is, and what is about it goes with it. */
export async function contentsOf(lens: Lens, containers: readonly string[]): Promise<Named> {
  const named = texts(containers);
  const edges = await ownEdgesWhere(lens, sql`e.from_ref = any(${named}) or e.to_ref = any(${named})`);

  return {
    passages: await ownPassagesWhere(lens, sql`p.container = any(${named}) or p.about = any(${named})`),
    edges: edges.filter((edge) => isErasable(lens, edge)),
    notes: await ownVersionsOf(lens, { tasks: containers }),
    containers,
  };
}

export function together(each: readonly Named[]): Named {
  return {
    passages: distinct(...each.map(({ passages }) => passages)),
    edges: distinct(...each.map(({ edges }) => edges)),
    notes: distinct(...each.map(({ notes }) => notes)),
    containers: each.flatMap(({ containers }) => containers),
  };
}

export async function allOwn(lens: Lens, sharedToo: boolean): Promise<Named> {
  const passages = await ownPassagesWhere(lens, sql`true`);
  const edges = await ownEdgesWhere(lens, sql`true`);

  return {
    passages: passages.filter((passage) => sharedToo || !isShared(lens, passage)),
    edges: edges.filter((edge) => (sharedToo ? isErasable(lens, edge) : !isShared(lens, edge))),
    notes: await ownVersionsOf(lens, { everything: sharedToo ? "all" : "private" }),
    containers: [],
  };
}

function missing({ subject }: Target, what: string): MemoryError {
  return new MemoryError("not-found", subject, `you have no ${what}`);
}
