import type { Vault } from "@retinue/workplace/internal";
import type { Mailbox } from "./mailbox.ts";

/** No worker can give this name. */
const VAULT_NAME = "email:mailbox";

/**
 * Each is one secret of its person's. So a password is never paired with another mailbox's servers, it is masked
 * as a field of a JSON secret is, and all of it goes when the person is removed.
 */
export class Mailboxes {
  readonly #vault: Vault;

  constructor(vault: Vault) {
    this.#vault = vault;
  }

  /** This needs no key, so it doesn't reject while the vault won't open. */
  async has(personId: string): Promise<boolean> {
    return (await this.#vault.list([personId])).some(({ name }) => name === VAULT_NAME);
  }

  async find(personId: string): Promise<Mailbox | undefined> {
    const stored = await this.#vault.read(personId, VAULT_NAME);
    return stored === undefined ? undefined : JSON.parse(stored);
  }

  async save(personId: string, mailbox: Mailbox): Promise<void> {
    await this.#vault.write(personId, VAULT_NAME, JSON.stringify(mailbox));
  }

  /** Resolves to whether there was one. */
  async remove(personId: string): Promise<boolean> {
    return (await this.#vault.remove(personId, VAULT_NAME)) !== undefined;
  }
}
