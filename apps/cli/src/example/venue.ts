import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { historyFolder, spaceFolder } from "@retinue/runtime/internal";
import { type Access, Client } from "../client/client.ts";
import { check } from "../demo/check.ts";
import { Child } from "../demo/child.ts";
import { OWNER } from "../demo/firm.ts";
import { furnish } from "../demo/furnish.ts";
import { SALES } from "../demo/team.ts";
import { ownerToken } from "../local/owner.ts";
import { newFolder, removeFolder } from "./folders.ts";
import { assembleTeam, eraseRemarks } from "./team.ts";

/** Compiled, whether this module runs from `src` or from `dist`. */
const PROGRAM = fileURLToPath(new URL("../../dist/example/program.js", import.meta.url));

/** Each leaves some rows behind, which only the end of the process frees. */
const MOST_VISITS = 200;

const PATIENCE_MS = 120_000;
const LOOK_EVERY_MS = 40;

/** One run of the example's process, which every visitor shares. Its folder goes when it ends. */
export class Venue {
  readonly #home = newFolder();
  readonly #child = new Child([PROGRAM, this.#home], {});
  readonly #arrivals = new Map<string, Promise<void>>();
  readonly #seats = new Map<string, Access>();
  #team: Promise<void> | undefined;
  #visits = 0;

  constructor() {
    // For an exit that skips `close`. It must come after the child's own listener.
    const tidy = (): void => removeFolder(this.#home);
    process.once("exit", tidy);

    void this.#child.ended.then(() => {
      process.off("exit", tidy);
      tidy();
    });
  }

  hasRoomFor(visitor: string): boolean {
    return !this.#child.hasEnded && (this.#arrivals.has(visitor) || this.#visits < MOST_VISITS);
  }

  /** Resolves once the visitor has a furnished person of their own. After a failure, it tries afresh. */
  admit(visitor: string): Promise<void> {
    const arrival =
      this.#arrivals.get(visitor) ??
      this.#seat(visitor).catch((error: unknown) => {
        this.#arrivals.delete(visitor);
        throw error;
      });

    this.#arrivals.set(visitor, arrival);
    return arrival;
  }

  seatOf(visitor: string): Access | undefined {
    return this.#child.hasEnded ? undefined : this.#seats.get(visitor);
  }

  /** Removes their person and files. Its memory is erased first, or what it shared would turn up in their next visit. */
  async dismiss(visitor: string): Promise<void> {
    await this.#arrivals.get(visitor)?.catch(() => {});
    const seat = this.seatOf(visitor);
    if (!seat) return;

    this.#arrivals.delete(visitor);
    this.#seats.delete(visitor);

    const client = new Client(seat);
    const { id, agent } = await client.me();
    await eraseRemarks(client, id);
    await client.apply({ op: "erase", everything: "all" });
    await this.#administratorAt(seat.url).removePerson(id);

    for (const space of [id, agent]) {
      removeFolder(spaceFolder(this.#home, space));
      removeFolder(historyFolder(this.#home, space));
    }
  }

  close(): Promise<void> {
    return this.#child.kill();
  }

  async #seat(visitor: string): Promise<void> {
    this.#visits += 1;
    const url = await this.#address();
    const administrator = this.#administratorAt(url);
    const { id, token } = await administrator.addPerson({ name: OWNER.name, timezone: OWNER.timezone });

    // The team can't be assembled twice, so after a failure the next visit needs a new process.
    this.#team ??= assembleTeam(administrator).catch(async (error: unknown) => {
      await this.close();
      throw error;
    });

    await Promise.all([this.#team, furnish(new Client({ url, token }), this.#home)]);
    await administrator.groups.addMember(SALES, id);
    this.#seats.set(visitor, { url, token });
  }

  #administratorAt(url: string): Client {
    return new Client({ url, token: ownerToken(this.#home) });
  }

  async #address(): Promise<string> {
    const deadline = AbortSignal.timeout(PATIENCE_MS);

    while (!this.#child.url) {
      if (deadline.aborted) await this.close();
      check(!this.#child.hasEnded, "the example's Retinue to start", this.#child.output);
      await delay(LOOK_EVERY_MS);
    }
    return this.#child.url;
  }
}
