import type { Database, Store } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import type { Mask } from "@retinue/tools/internal";
import { and, asc, eq, ne, type SQL, sql } from "drizzle-orm";
import { WorkplaceError } from "../workplace-error.ts";
import type { VaultKey } from "./key.ts";
import type { Keyring } from "./keyring.ts";
import { checkRoom, checkValue } from "./limits.ts";
import { type MaskOptions, Masks } from "./masks.ts";
import { secrets } from "./schema.ts";

export type SecretRow = typeof secrets.$inferSelect;

export interface VaultOptions extends MaskOptions {
  readonly store: Store;
  readonly keyring: Keyring;
}

/** Every member's workers may use these, with that member's leave. */
export const ORGANISATION = "organisation";

/** Retinue's own, such as provider keys. No worker can name one. */
export const SYSTEM = "system";

/** Hints that one of those has been set or removed. */
export const SYSTEM_SECRETS_TOPIC = "system-secrets";

const ownedBy = prebuilt((db, { owners }: Given<{ owners: readonly string[] }>) =>
  db
    .select()
    .from(secrets)
    .where(sql`${secrets.owner} = any(${owners}::text[])`)
    .orderBy(asc(secrets.name), asc(secrets.owner)),
);

const byName = prebuilt((db, { owner, name }: Given<{ owner: string; name: string }>) =>
  db.select().from(secrets).where(named(owner, name)),
);

const anySecret = prebuilt((db) => db.select({ keyId: secrets.keyId }).from(secrets).limit(1));

const anySealedWith = prebuilt((db, { keyId }: Given<{ keyId: string }>) =>
  db.select({ keyId: secrets.keyId }).from(secrets).where(eq(secrets.keyId, keyId)).limit(1),
);

/** That of the key which the vault needs, unless it is empty. It must work on every earlier schema too. */
export async function sealingKeyId(db: Database): Promise<string | undefined> {
  return (await anySecret(db, {}))[0]?.keyId;
}

/**
 * Secrets, sealed in the database. This is the runtime's own access, and checks nobody's rights. An owner is a
 * person's or a service agent's id, `ORGANISATION` or `SYSTEM`. Whatever needs the key, but for a mask, rejects with a `WorkplaceError` if it is wrong.
 */
export class Vault {
  readonly #store: Store;
  readonly #keyring: Keyring;
  readonly #masks: Masks;

  constructor({ store, keyring, ...masking }: VaultOptions) {
    this.#store = store;
    this.#keyring = keyring;
    this.#masks = new Masks(masking);
  }

  /** What is wrong with the key, if anything is. An empty vault takes any, so this can change at any time. */
  async fault(db: Database = this.#store.db): Promise<string | undefined> {
    try {
      await this.#key(db);
      return undefined;
    } catch (error) {
      if (error instanceof WorkplaceError) return error.message;
      throw error;
    }
  }

  list(owners: readonly string[], db: Database = this.#store.db): Promise<SecretRow[]> {
    return ownedBy(db, { owners });
  }

  async read(owner: string, name: string): Promise<string | undefined> {
    const [row] = await byName(this.#store.db, { owner, name });
    return row && this.#open(row);
  }

  /** A worker's value replaces none. Resolves to the secret as stored, or to undefined if it was not. */
  async write(owner: string, name: string, value: string, byWorker = false): Promise<SecretRow | undefined> {
    checkValue(value);
    const { db, clock } = this.#store;

    const row = await db.transaction(async (tx) => {
      // One at a time, so that two processes with different keys can't both seal an empty vault.
      await tx.execute(sql`select pg_advisory_xact_lock(hashtext('retinue vault'))`);

      const key = (await this.#key(tx)) ?? (await this.#keyring.findOrMake());
      const set = { ...key.seal(owner, name, value), byWorker, updatedAt: clock.now() };
      await checkRoom(tx, set);

      const insert = tx.insert(secrets).values(set);
      const target = [secrets.owner, secrets.name];

      const [stored] = await (byWorker
        ? insert.onConflictDoNothing()
        : insert.onConflictDoUpdate({ target, set })
      ).returning();
      return stored;
    });

    this.#announce(owner);
    if (row) await this.#open(row);
    return row;
  }

  async remove(owner: string, name: string): Promise<SecretRow | undefined> {
    const [row] = await this.#store.db.delete(secrets).where(named(owner, name)).returning();
    this.#announce(owner);
    return row;
  }

  /** Removes what the key at hand did not seal. Resolves to how many that was. */
  async reset(): Promise<number> {
    const key = await this.#keyring.find();
    const removed = await this.#store.db
      .delete(secrets)
      .where(key && ne(secrets.keyId, key.id))
      .returning();
    return removed.length;
  }

  /**
   * Hides the owners' secrets, the organisation's and the system's. Not a colleague's: what one member keeps
   * must change nothing for another. With a `fault`, it hides none of them and doesn't reject, so that a call which
   * began while the vault was empty can still be recorded.
   */
  async mask(owners: string | readonly string[], db: Database = this.#store.db): Promise<Mask> {
    const rows = await this.list([owners, ORGANISATION, SYSTEM].flat(), db);
    const key = rows[0] && (await this.#key(db, rows[0]).catch(ifUnavailable));
    return this.#masks.of(rows, key);
  }

  /** Hides the values that this process has used lately, whoever's they are. For the operator's log. */
  scrub(text: string): string {
    return this.#masks.all().text(text);
  }

  #announce(owner: string): void {
    if (owner === SYSTEM) this.#store.signals.publish(SYSTEM_SECRETS_TOPIC, "");
  }

  async #open(row: SecretRow): Promise<string | undefined> {
    const key = await this.#key(this.#store.db, row);
    const value = key?.open(row);

    // So that `scrub` knows it.
    this.#masks.of([row], key);
    return value;
  }

  /** Undefined for an empty vault. A key that sealed any row is the right one, whatever an altered row says. */
  async #key(db: Database, sample?: Pick<SecretRow, "keyId">): Promise<VaultKey | undefined> {
    const any = sample ?? (await anySecret(db, {}))[0];
    if (!any) return undefined;

    const key = await this.#keyring.find();
    const [fitting] = key && key.id !== any.keyId ? await anySealedWith(db, { keyId: key.id }) : [];
    return this.#keyring.keyFor(fitting ?? any);
  }
}

function named(owner: string | SQL, name: string | SQL): SQL | undefined {
  return and(eq(secrets.owner, owner), eq(secrets.name, name));
}

function ifUnavailable(error: unknown): undefined {
  if (!(error instanceof WorkplaceError)) throw error;
  return undefined;
}
