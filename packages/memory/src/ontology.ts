import type { Embedder } from "@retinue/models";
import type { Database, Store } from "@retinue/store";
import { type Erasure, type Keeper, nobodyKeepsCopies } from "./erasure/erasure.ts";
import { lost } from "./erasure/lost.ts";
import { rehearse } from "./erasure/rehearse.ts";
import { dossierOf } from "./inspecting/dossier.ts";
import { history } from "./inspecting/history.ts";
import { listEdges } from "./inspecting/listing.ts";
import { neighbourhoodOf } from "./inspecting/neighbours.ts";
import { picture } from "./inspecting/picture.ts";
import { listSleeps } from "./inspecting/sleeps.ts";
import { why } from "./inspecting/why.ts";
import { type Lens, ORGANISATION } from "./lens.ts";
import { Meaning } from "./meaning/meaning.ts";
import type { Memory, Ontology } from "./memory.ts";
import { MemoryError } from "./memory-error.ts";
import { openNotes } from "./notes/open.ts";
import { type ViewQuery, view } from "./phenomenon/view.ts";
import { recall } from "./recall/recall.ts";
import { edgesById } from "./records/edges.ts";
import { hubLabel, writeLabels } from "./records/labels.ts";
import type { Writer } from "./records/provenance.ts";
import { typeOf } from "./records/refs.ts";
import { latestSummary } from "./records/summaries.ts";
import { sleep } from "./sleep/sleep.ts";
import { belongingOf, type Standpoint, standpointOf } from "./standpoint.ts";
import { exported } from "./transfer/export/export.ts";
import { importFile } from "./transfer/import/import.ts";
import type { Groups } from "./viewer.ts";
import { apply } from "./writing/apply.ts";
import { record } from "./writing/record.ts";
import { remember } from "./writing/remember.ts";

export interface OntologyOptions {
  readonly store: Pick<Store, "db" | "clock">;
  /** By default every person is in the organisation, no agent is, and there are no groups. */
  readonly groups?: Groups;
  /** Needed if anything keeps copies of what it was shown, which an erasure must reach. */
  readonly keeper?: Keeper;
  /** Adds search by meaning. Records are embedded in the background until `close`. */
  readonly embedder?: Embedder | undefined;
  /** Hears of the embedder's faults, which memory works around. By default they go to the console. */
  readonly onError?: (error: unknown) => void;
}

const everyoneIsAMember: Groups = {
  membership: async (_db, ref) => ({ organisation: typeOf(ref) !== "agent", groups: [] }),
};

export function createOntology(options: OntologyOptions): Ontology {
  const { store, embedder, onError = console.error } = options;
  const meaning = embedder && new Meaning({ store, embedder, onError });

  return {
    as: (viewer) => memoryOf(options, standpointOf(viewer), meaning),

    async introduce(tx, { ref, name }) {
      const viewer = standpointOf({ agent: ref, person: ref });
      const belonging = await belongingOf(tx, everyoneIsAMember, viewer);

      await writeLabels({ db: tx, viewer, ...belonging, now: store.clock.now(), hand: "agent" }, [
        { node: ref, kind: "name", value: name, audience: ORGANISATION },
        hubLabel(ref, true),
      ]);
    },

    caughtUp: async () => meaning?.caughtUp(),
    close: async () => meaning?.close(),
  };
}

function memoryOf(options: OntologyOptions, viewer: Standpoint, meaning?: Meaning): Memory {
  const { store, groups = everyoneIsAMember, keeper = nobodyKeepsCopies } = options;

  async function open(db: Database = store.db, hand: Writer["hand"] = "agent"): Promise<Writer> {
    return {
      db,
      viewer,
      ...(await belongingOf(db, groups, viewer)),
      now: store.clock.now(),
      hand,
      meaning: db === store.db ? meaning : undefined,
    };
  }

  return {
    notes: openNotes(store.db, viewer, open),
    shares: async () => viewer.shares && (await open()).shares,

    async apply(operations, options = {}) {
      const { ids, onCommitted } = await store.db.transaction(async (tx) =>
        apply(await open(tx, "person"), keeper, operations, options),
      );

      onCommitted?.();
      return ids.map((id) => ({ id }));
    },

    async applyWithin(tx, operations) {
      await apply(await open(tx, "person"), keeper, operations, {});
    },

    erasure: (operation) =>
      rehearse(store.db, async (tx) => {
        const { erasure } = await apply(
          await open(tx, "person"),
          keeper,
          [{ ...operation, op: "erase" }],
          {},
        );
        return erasure as Erasure;
      }),

    lost: async (ids) => lost(await open(), ids),

    async sentences(ids) {
      const edges = await edgesById(await open(), ids);
      return new Map(Array.from(edges, ([id, { text }]) => [id, text]));
    },

    record: async (tx, operations) => record(await open(tx), operations),
    remember: async (tx, fact) => remember(await open(tx), fact),

    view: async (query) => view(atTimesOf("view", query, await open()), query),
    picture: async (query) => picture(atTimesOf("view", query, await open()), query),
    why: async (id, query = {}) => why(atTimesOf("view", query, await open()), id, query),

    recall: async (query) => recall(await open(), query),
    sleep: (request) => sleep(open, request),
    lastSummary: async (conversation) => (await latestSummary(await open(), conversation))?.text || undefined,
    sleeps: async (listing = {}) => listSleeps(await open(), listing),
    passage: async (ref, edge) => neighbourhoodOf(await open(), ref, edge),
    edge: async (id) => history(await open(), id),
    edges: async (listing = {}) => listEdges(atTimesOf("edges", listing, await open()), listing),
    dossier: async (subject) => dossierOf(await open(), subject),

    export: (format = "jsonl") => exported(open, format),
    import: (file, options = {}) => importFile((db) => open(db, "person"), file, options),
  };
}

function atTimesOf(subject: string, { asOf, knownAt }: ViewQuery, lens: Lens): Lens {
  for (const [name, time] of Object.entries({ asOf, knownAt })) {
    if (time && !isStorable(time)) throw new MemoryError("invalid", subject, `${name} is not a date`);
  }

  return { ...lens, asOf, knownAt };
}

function isStorable(time: Date): boolean {
  return time.getUTCFullYear() >= 1 && time.getUTCFullYear() <= 9999;
}
