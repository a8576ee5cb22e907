import { setTimeout as delay } from "node:timers/promises";
import type { Database } from "@retinue/store";
import { OperatorError, Patrol, prebuilt } from "@retinue/store/internal";
import { Mutex } from "async-mutex";
import { count, sql, sum } from "drizzle-orm";
import { type DefinitionFault, describeDefinitionFault } from "./fault.ts";
import { type AgentParts, reconcile } from "./reconciling.ts";
import { serviceAgents } from "./schema.ts";

const DEFINITIONS_LOCK = sql`hashtext('retinue definitions')`;

/** Hints that a definition may have changed. */
export const DEFINITIONS_TOPIC = "definitions";

const WATCH_MS = 2_000;

/** An editor may empty or move a file on its way to saving it, so the folder must first hold still this long. */
const STILL_MS = 50;
const MOST_WAITS = 20;

const totals = prebuilt((db) =>
  db
    .select({ versions: sum(serviceAgents.version), retired: count(serviceAgents.retiredAt) })
    .from(serviceAgents),
);

/** Keeps this process's `agents/` folder and the database in agreement. */
export class AgentRegistry {
  readonly parts: AgentParts;
  readonly #onError: (error: unknown) => void;
  readonly #turn = new Mutex();
  readonly #patrol: Patrol;
  /** An editor sends no signal, so this one never dozes. It asks the database nothing. */
  readonly #folderPatrol: Patrol;

  #faults: readonly DefinitionFault[] = [];
  #logged = new Set<string>();
  #seen = { folder: "[]", database: "" };

  constructor(parts: AgentParts, onError: (error: unknown) => void) {
    this.parts = parts;
    this.#onError = onError;

    const pace = { restMs: () => WATCH_MS, onError };
    this.#patrol = new Patrol({ ...pace, look: () => this.sync(), dozesWith: parts.store.signals });
    this.#folderPatrol = new Patrol({ ...pace, look: () => this.#lookAtFolder() });
  }

  /** As of the last `sync`. */
  get faults(): readonly DefinitionFault[] {
    return this.#faults;
  }

  /** If nothing has changed, it reads no file and makes one query. Don't call it inside a transaction. */
  sync(): Promise<void> {
    return this.#turn.runExclusive(async () => {
      const folder = await this.#stillFolder();
      const database = await this.#databaseStamp();
      const hasChanged = folder !== this.#seen.folder || database !== this.#seen.database;

      // A fault may have been mended elsewhere, as by adding the person whom the file names, or by time.
      if (hasChanged || this.#faults.length > 0) await this.#locked((tx) => this.#reconcile(tx));
      if (hasChanged) this.#announce();
      this.#seen = { folder, database };
    });
  }

  /** Runs `work` in a transaction, while no process changes a definition, and with every edit to a file taken in. */
  async change<Result>(work: (tx: Database) => Promise<Result>): Promise<Result> {
    await this.sync();
    const result = await this.#turn.runExclusive(() => this.#locked(work));

    this.#announce();
    return result;
  }

  watch(): void {
    this.#patrol.start();
    this.#folderPatrol.start();
  }

  async close(): Promise<void> {
    await Promise.all([this.#patrol.close(), this.#folderPatrol.close()]);
  }

  async #lookAtFolder(): Promise<void> {
    if ((await this.parts.folder.stamp()) !== this.#seen.folder) this.#patrol.rouse();
  }

  async #reconcile(tx: Database): Promise<void> {
    const troubles: string[] = [];
    const { location } = this.parts.folder;

    this.#faults = await reconcile(tx, this.parts, (error) => {
      troubles.push(`${location} can't be kept up to date (${(error as NodeJS.ErrnoException).code}).`);
    });
    this.#logOnce([...this.#faults.map(describeDefinitionFault), ...troubles]);
  }

  /** A process that doesn't watch is serving a command, which tells of faults in its own words. */
  #logOnce(troubles: readonly string[]): void {
    if (!this.#patrol.hasStarted) return;

    const current = new Set(troubles);

    for (const text of current) if (!this.#logged.has(text)) this.#onError(new OperatorError(text));
    this.#logged = current;
  }

  #locked<Result>(work: (tx: Database) => Promise<Result>): Promise<Result> {
    return this.parts.store.db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(${DEFINITIONS_LOCK})`);
      return work(tx);
    });
  }

  #announce(): void {
    this.parts.store.signals.publish(DEFINITIONS_TOPIC, "");
  }

  async #stillFolder(): Promise<string> {
    let [before, now] = [this.#seen.folder, await this.parts.folder.stamp()];

    for (let waits = 0; now !== before && waits < MOST_WAITS; waits += 1) {
      await delay(STILL_MS);
      [before, now] = [now, await this.parts.folder.stamp()];
    }
    return now;
  }

  async #databaseStamp(): Promise<string> {
    return JSON.stringify(await totals(this.parts.store.db, {}));
  }
}
