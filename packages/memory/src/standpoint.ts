import type { Database } from "@retinue/store";
import { type Lens, ORGANISATION, spelledAmong } from "./lens.ts";
import { invalid, MemoryError } from "./memory-error.ts";
import { isChannel } from "./records/refs.ts";
import { PERSONAL, SERVICE, type Tuning, tuning } from "./tuning.ts";
import type { Groups, Membership, Viewer } from "./viewer.ts";

/** A viewer, as records know them. */
export interface Standpoint {
  readonly agent: string;
  /** In whose name the viewer writes, and their private audience: a person, or a person and a service agent. */
  readonly author: string;
  /** The node that `me` stands for. */
  readonly me: string;
  /** Everyone who must be admitted by an audience, for it to admit the viewer. */
  readonly readers: readonly string[];
  /** As it was asked for. A lens has it only where it counts. */
  readonly shares: string | undefined;
  readonly subscriptions: readonly string[];
  readonly learns: boolean;
  readonly tuning: Tuning;
}

/** What someone tells a service agent is private to the two of them: it is neither one's own, nor the other's. */
export function standpointOf(viewer: Viewer): Standpoint {
  const { agent, person, service = false, shares, subscriptions = [], learns = true } = viewer;
  const readers = [...new Set(service ? [person, agent] : [person])];

  // An author is also a private audience, so it must not be mistaken for a wider one, or for a pair.
  const unfit = readers.find((ref) => !/^(?!group:)[^:\n]+:[^\n]+$/.test(ref));
  if (unfit !== undefined) {
    throw new MemoryError("invalid", "viewer", `${JSON.stringify(unfit)} is not a ref, written type:id`);
  }

  if (shares !== undefined && !/^(organisation$|group:.)/.test(shares)) {
    throw new MemoryError("invalid", "viewer", "shares must be organisation or group:NAME");
  }

  const author = readers.join("\n");

  return { agent, author, me: person, readers, shares, subscriptions, learns, tuning: tuningOf(viewer) };
}

function tuningOf(viewer: Viewer): Tuning {
  const parsed = tuning.safeParse(viewer.tuning ?? {});
  if (!parsed.success) throw invalid("tuning", parsed.error);

  const given = Object.entries(parsed.data).filter(([, value]) => value !== undefined);

  const usual = viewer.service || isChannel(viewer.person) ? SERVICE : PERSONAL;

  return { ...usual, ...Object.fromEntries(given) };
}

/** Where the viewer belongs at present. Its audiences are its private one, and those that admit all its readers. */
export async function belongingOf(
  db: Database,
  groups: Groups,
  viewer: Standpoint,
): Promise<Pick<Lens, "audiences" | "isGuest" | "shares">> {
  const memberships: Membership[] = [];
  for (const reader of viewer.readers) memberships.push(await groups.membership(db, reader));

  const each = memberships.map(audiencesIn);
  const common = each.flat().filter((audience) => each.every((own) => own.includes(audience)));
  const isGuest = !isChannel(viewer.me) && !memberships[0]?.organisation;

  return {
    audiences: [...new Set([viewer.author, ...common])],
    isGuest,
    shares: isGuest || viewer.shares === undefined ? undefined : spelledAmong(common, viewer.shares),
  };
}

function audiencesIn({ groups, organisation }: Membership): string[] {
  return [...groups.map((name) => `group:${name}`), ...(organisation ? [ORGANISATION] : [])];
}

/** The person behind an author, or a private audience. */
export function personIn(author: string): string {
  return author.split("\n", 1).join();
}

/** The service agent behind an author that is a pair. */
export function agentIn(author: string): string | undefined {
  return author.split("\n")[1];
}
