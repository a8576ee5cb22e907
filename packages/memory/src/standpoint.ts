import type { Database } from "@retinue/store";
import { ORGANISATION } from "./lens.ts";
import type { Groups, Membership, Viewer } from "./memory.ts";
import { invalid, MemoryError } from "./memory-error.ts";
import { PERSONAL, SERVICE, type Tuning, tuning } from "./tuning.ts";

/** A viewer, as records know them. */
export interface Standpoint {
  readonly agent: string;
  /** In whose name the viewer writes, and their private audience: a person, or a person and a service agent. */
  readonly author: string;
  /** The node that `me` stands for. */
  readonly me: string;
  /** Everyone who must be admitted by an audience, for it to admit the viewer. */
  readonly readers: readonly string[];
  readonly learns: boolean;
  readonly tuning: Tuning;
}

/** What someone tells a service agent is private to the two of them: it is neither one's own, nor the other's. */
export function standpointOf(viewer: Viewer): Standpoint {
  const { agent, person, service = false, learns = true } = viewer;
  const readers = [...new Set(service ? [person, agent] : [person])];

  // An author is also a private audience, so it must not be mistaken for a wider one, or for a pair.
  const unfit = readers.find((ref) => !/^(?!group:)[^:\n]+:[^\n]+$/.test(ref));
  if (unfit !== undefined) {
    throw new MemoryError("invalid", "viewer", `${JSON.stringify(unfit)} is not a ref, written type:id`);
  }

  return { agent, author: readers.join("\n"), me: person, readers, learns, tuning: tuningOf(viewer) };
}

function tuningOf(viewer: Viewer): Tuning {
  const parsed = tuning.safeParse(viewer.tuning ?? {});
  if (!parsed.success) throw invalid("tuning", parsed.error);

  const given = Object.entries(parsed.data).filter(([, value]) => value !== undefined);

  return { ...(viewer.service ? SERVICE : PERSONAL), ...Object.fromEntries(given) };
}

/** The viewer's private audience, and those that admit every one of its readers. */
export async function audiencesOf(db: Database, groups: Groups, viewer: Standpoint): Promise<string[]> {
  const each: string[][] = [];
  for (const reader of viewer.readers) each.push(audiencesIn(await groups.membership(db, reader)));

  const common = each.flat().filter((audience) => each.every((own) => own.includes(audience)));

  return [...new Set([viewer.author, ...common])];
}

function audiencesIn({ groups, organisation }: Membership): string[] {
  return [...groups.map((name) => `group:${name}`), ...(organisation ? [ORGANISATION] : [])];
}

/** The person behind an author, or a private audience. */
export function personIn(author: string): string {
  return author.split("\n", 1).join();
}
