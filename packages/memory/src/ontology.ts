import type { Database, Store } from "@retinue/store";
import { history } from "./history.ts";
import { audiencesOf, type Lens } from "./lens.ts";
import type { Groups, Memory, Ontology, Viewer, ViewQuery } from "./memory.ts";
import { MemoryError } from "./memory-error.ts";
import { view } from "./phenomenon/view.ts";
import { why } from "./phenomenon/why.ts";
import { recall } from "./recall/recall.ts";
import type { Writer } from "./records/provenance.ts";
import { latestSummary } from "./records/summaries.ts";
import { sleep } from "./sleep/sleep.ts";
import { apply } from "./writing/apply.ts";
import { record } from "./writing/record.ts";
import { remember } from "./writing/remember.ts";

export interface OntologyOptions {
  readonly store: Pick<Store, "db" | "clock">;
  /** By default every person is in the organisation, and there are no groups. */
  readonly groups?: Groups;
}

const everyoneIsAMember: Groups = { membership: async () => ({ organisation: true, groups: [] }) };

export function createOntology({ store, groups = everyoneIsAMember }: OntologyOptions): Ontology {
  return { as: (viewer) => memoryOf(store, groups, viewer) };
}

function memoryOf(store: OntologyOptions["store"], groups: Groups, viewer: Viewer): Memory {
  // A person's ref is also their private audience, so it must not be mistaken for a wider one.
  if (!viewer.person.includes(":")) {
    throw new MemoryError(
      "invalid",
      "viewer",
      `${JSON.stringify(viewer.person)} is not a ref, written type:id`,
    );
  }

  async function open(db: Database = store.db, hand: Writer["hand"] = "agent"): Promise<Writer> {
    const audiences = audiencesOf(viewer.person, await groups.membership(db, viewer.person));

    return { db, viewer, audiences, now: store.clock.now(), hand };
  }

  return {
    async apply(operations, options = {}) {
      const ids = await store.db.transaction(async (tx) =>
        apply(await open(tx, "person"), operations, options),
      );

      return ids.map((id) => ({ id }));
    },

    record: async (tx, operations) => record(await open(tx), operations),
    remember: async (tx, fact) => remember(await open(tx), fact),

    view: async (query) => view(atTimesOf(query, await open()), query),
    why: async (id, query = {}) => why(atTimesOf(query, await open()), id, query),

    recall: async (query) => recall(await open(), query),
    sleep: (request) => sleep(open, request),
    lastSummary: async (conversation) => (await latestSummary(await open(), conversation))?.text || undefined,
    edge: async (id) => history(await open(), id),
  };
}

function atTimesOf({ asOf, knownAt }: ViewQuery, lens: Lens): Lens {
  return { ...lens, asOf: checkedTime("asOf", asOf), knownAt: checkedTime("knownAt", knownAt) };
}

function checkedTime(name: string, time: Date | undefined): Date | undefined {
  if (!time || (time.getUTCFullYear() >= 1 && time.getUTCFullYear() <= 9999)) return time;

  throw new MemoryError("invalid", "view", `${name} is not a date`);
}
