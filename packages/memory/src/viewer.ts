import type { Database } from "@retinue/store";
import type { Tuning } from "./tuning.ts";

/** An agent, together with the person who will read its output. Both are node refs. */
export interface Viewer {
  readonly agent: string;
  /** Or a channel, written `channel:ID`, in whose name all of its agents write. */
  readonly person: string;
  /**
   * The agent serves many people. It sees only what admits both it and this person, with a shorter walk, and
   * nothing that the person told another agent.
   */
  readonly service?: boolean;
  /**
   * `group:NAME` or `organisation`: the audience of what the agent learns, and one in which it may start notes.
   * It counts only while that audience admits the viewer, and never with a guest.
   */
  readonly shares?: string | undefined;
  /** Addresses of notes that load wherever the viewer may see them, and that can't be unsubscribed from. */
  readonly subscriptions?: readonly string[] | undefined;
  /** False switches memory off: the agent still reads it, but records nothing, and never sleeps. */
  readonly learns?: boolean;
  readonly tuning?: Partial<Tuning>;
}

/** Says who belongs where. It is asked on every call, so a change of membership counts at once. */
export interface Groups {
  /** `person` may be a service agent's ref, or a channel's. `db` may be a transaction, so query through it alone. */
  membership(db: Database, person: string): Promise<Membership>;
}

export interface Membership {
  /** A person who is outside it is a guest. */
  readonly organisation: boolean;
  /** Names, without `group:`. */
  readonly groups: readonly string[];
}
