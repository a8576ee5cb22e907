import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createOntology, memoryMigrations } from "@retinue/memory";
import { openStore, type Store, type StoreLocation } from "@retinue/store";
import { embeddedStorage, startPostgres } from "@retinue/testkit";
import type { Report } from "../report.ts";
import { grow, nameEverything } from "./load.ts";
import { CROWDED_EDGES, Organisation } from "./organisation.ts";
import { SEED, type Timings } from "./timings.ts";

const MOST_MS = 50;
const MOST_GROWTH = 2;
const MOST_MEGABYTES = 1_024;

/** `path` is the PATH on which to look for PostgreSQL. */
export async function memoryScale(edges: number, path?: string): Promise<Report> {
  const tenth = Math.floor(edges / 10);

  const postgres = await startPostgres(path);
  const onServer = await timingsAt({ kind: "server", url: postgres.url }, [tenth, edges]).finally(
    postgres.stop,
  );

  const storage = await embeddedStorage();
  const embedded = await timingsAt(storage.location, [tenth]).finally(storage.dispose);

  const [small, large] = onServer as [Timings, Timings];
  const row = (name: string, size: number, { first, p50, p95, items, megabytes }: Timings) =>
    [name, size, ...[first, p50, p95, items, megabytes].map(Math.round)] as const;

  return {
    title: "A cued view, in milliseconds",
    columns: ["Store", "Edges", "First", "p50", "p95", "Items", "Peak MB"],
    rows: [
      row("PostgreSQL", tenth, small),
      row("PostgreSQL", edges, large),
      ...embedded.map((timings) => row("embedded", tenth, timings)),
    ],
    targets: [
      { target: `under ${MOST_MS} ms at p95 with ${edges} edges`, met: large.p95 < MOST_MS },
      {
        target: `at most ${MOST_GROWTH} times the p95 with ${tenth}`,
        met: large.p95 <= MOST_GROWTH * small.p95,
      },
      { target: "the process stays under 1 GB", met: large.megabytes < MOST_MEGABYTES },
    ],
  };
}

/** Grows one graph through the sizes. The crowded node has all its edges from the first size on. */
async function timingsAt(location: StoreLocation, sizes: readonly number[]): Promise<Timings[]> {
  const organisation = new Organisation(SEED);
  const timings: Timings[] = [];
  let held = 0;

  for (const size of sizes) {
    console.error(`Loading ${size} edges into the ${location.kind} store…`);

    await withStore(location, async (store) => {
      const ontology = createOntology({ store, groups: organisation.groups });
      const crowded = held === 0 ? Math.min(CROWDED_EDGES, size / 4) : 0;

      if (held === 0) await nameEverything(ontology, organisation);
      await grow(ontology, organisation, { edges: size - held, crowded });

      // A store that grew over months would have had this done in the background.
      await store.db.execute("vacuum analyze");
    });

    timings.push(await inNewProcess(location));
    held = size;
  }

  return timings;
}

async function withStore(location: StoreLocation, work: (store: Store) => Promise<void>): Promise<void> {
  const store = await openStore({ location, migrations: [memoryMigrations] });

  await work(store).finally(store.close);
}

/** So that the first view is really the first, and the memory is that of viewing alone. */
async function inNewProcess(location: StoreLocation): Promise<Timings> {
  const program = fileURLToPath(new URL("viewer.js", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [program, JSON.stringify(location)]);

  return JSON.parse(stdout);
}
