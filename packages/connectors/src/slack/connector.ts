import { isHeldAsRestored } from "@retinue/harness/internal/office";
import { Patrol } from "@retinue/store/internal";
import type { Person } from "@retinue/workplace/internal";
import type { Attempt, Connector, ConnectorParts, Delivery, Health } from "../connector.ts";
import { botOf, SLACK } from "./bot.ts";
import { check } from "./checking.ts";
import type { Workspace } from "./schema.ts";
import { findWorkspace, WORKSPACE_TOPIC } from "./workspace.ts";

interface Shift {
  readonly edition: string;
  end(): Promise<void>;
}

/** In case a signal is lost. */
const LOOK_MS = 30_000;
const LOOK_WHILE_HELD_MS = 2000;

/** Slack, in Socket Mode. Its libraries are loaded only once there is a workspace. */
export class SlackConnector implements Connector {
  readonly name: string = SLACK;
  readonly #parts: ConnectorParts;
  readonly #patrol: Patrol;
  #shift: Shift | undefined;
  #isHeld = false;

  constructor(parts: ConnectorParts) {
    this.#parts = parts;
    this.#patrol = new Patrol({
      look: () => this.#look(),
      restMs: () => (this.#isHeld ? LOOK_WHILE_HELD_MS : LOOK_MS),
      onError: parts.onError,
      rousedBy: { signals: parts.store.signals, topic: WORKSPACE_TOPIC },
      dozesWith: parts.store.signals,
    });
  }

  start(): void {
    this.#patrol.start();
  }

  async deliver(parcel: unknown, attempt: Attempt): Promise<Delivery> {
    const { deliver } = await import("./out/delivering.ts");
    return deliver(this.#parts, parcel, attempt);
  }

  async check(caller: Person): Promise<Health[]> {
    const workspace = await findWorkspace(this.#parts);
    if (!workspace) return [];

    return check(await botOf(this.#parts, workspace, this.#patrol.closing), caller);
  }

  async close(): Promise<void> {
    await this.#patrol.close();
    await this.#shift?.end();
  }

  /** There is a shift for as long as one set of tokens works. */
  async #look(): Promise<void> {
    const found = await findWorkspace(this.#parts);

    // Slack gives each message to one connection, so a restored copy would take messages from its original.
    this.#isHeld = found !== undefined && (await isHeldAsRestored(this.#parts.store.db));
    const workspace = found?.fault || this.#isHeld ? undefined : found;
    if (workspace?.edition === this.#shift?.edition) return;

    await this.#shift?.end();
    this.#shift = undefined;
    if (workspace) this.#shift = await beginShift(this.#parts, workspace);
  }
}

async function beginShift(parts: ConnectorParts, workspace: Workspace): Promise<Shift> {
  const { listen } = await import("./in/listening.ts");
  const { Follower } = await import("./out/follower.ts");

  const ending = new AbortController();
  const bot = await botOf(parts, workspace, ending.signal);
  const follower = new Follower(parts);

  follower.start();
  const listening = listen(bot, (channel) => follower.attend(channel));

  return {
    edition: workspace.edition,
    async end() {
      ending.abort();
      await listening.finally(() => follower.close());
    },
  };
}
