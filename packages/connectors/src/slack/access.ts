import { checkAdministrator, type Person, WorkplaceError } from "@retinue/workplace/internal";
import { eq } from "drizzle-orm";
import type { ConnectorParts } from "../connector.ts";
import { type Bot, botOf } from "./bot.ts";
import { keepAllInStep } from "./channels/audience.ts";
import { listChannels, mapChannel, type SlackChannel, unmapChannel } from "./channels/mapping.ts";
import { type LinkCode, newCode, unlink } from "./linking.ts";
import { findRoom } from "./rooms.ts";
import { rooms } from "./schema.ts";
import { refusing } from "./trouble.ts";
import { connect, disconnect, findWorkspace, type SlackCredentials } from "./workspace.ts";

export interface SlackStatus {
  /** Missing until an administrator has connected one. */
  readonly workspace?: { readonly name: string; readonly fault?: string | undefined } | undefined;
  /** Whether the caller has linked their Slack account. */
  readonly isLinked: boolean;
}

/** Slack's set-up, as one member has it. A refusal is a `WorkplaceError`. */
export interface SlackAccess {
  status(): Promise<SlackStatus>;
  /** Whoever sends this to the bot within 15 minutes speaks as the caller from then on. */
  newCode(): Promise<LinkCode>;
  unlink(): Promise<void>;

  /** The rest are for administrators. The tokens are tried before they are kept. */
  connect(credentials: SlackCredentials): Promise<SlackStatus>;
  /** Forgets the tokens, and every link and mapping. */
  disconnect(): Promise<void>;
  channels(): Promise<SlackChannel[]>;
  /** `channel` is its id or its name. From then on the group's members are the channel's linked ones. */
  map(channel: string, group?: string): Promise<void>;
  unmap(group: string): Promise<void>;
}

const PATIENCE_MS = 60_000;

export function slackAccess(parts: ConnectorParts, caller: Person): SlackAccess {
  async function status(): Promise<SlackStatus> {
    const workspace = await findWorkspace(parts);
    const link = await findRoom(parts.store.db, eq(rooms.ownerId, caller.id));

    return {
      workspace: workspace && {
        name: workspace.name,
        fault: workspace.fault ?? workspace.deafness ?? undefined,
      },
      isLinked: link !== undefined,
    };
  }

  async function withBot<Outcome>(work: (bot: Bot) => Promise<Outcome>): Promise<Outcome> {
    const workspace = await findWorkspace(parts);
    if (!workspace) throw new WorkplaceError("conflict", "No administrator has connected Slack yet.");

    return work(await botOf(parts, workspace, AbortSignal.timeout(PATIENCE_MS))).catch(refusing("That"));
  }

  return {
    status,

    newCode: () =>
      withBot(async (bot) => {
        // Catching up doesn't look for codes, so one that is sent now would never be heard.
        if (bot.workspace.fault) throw new WorkplaceError("conflict", bot.workspace.fault);
        return newCode(bot, caller);
      }),

    async unlink() {
      const { isLinked } = await status();
      await unlink(parts, caller);
      if (isLinked) await withBot(keepAllInStep);
    },

    async connect(credentials) {
      checkAdministrator(caller, "connect Slack");
      await connect(parts, credentials, AbortSignal.timeout(PATIENCE_MS));
      return status();
    },

    async disconnect() {
      checkAdministrator(caller, "disconnect Slack");
      await disconnect(parts);
    },

    async channels() {
      checkAdministrator(caller, "list Slack's channels");
      return withBot(listChannels);
    },

    map: (channel, group) => withBot((bot) => mapChannel(bot, caller, channel, group)),

    async unmap(group) {
      checkAdministrator(caller, "part a Slack channel from its group");
      await unmapChannel(parts, await parts.groupsOf(caller).get(group));
    },
  };
}
