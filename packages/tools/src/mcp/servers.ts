import type { Denials, Tool } from "../tool.ts";
import type { Config } from "./config/document.ts";
import type { Server } from "./config/entry.ts";
import type { McpFile } from "./config/file.ts";
import { isServerDenied } from "./denied.ts";
import { findTools } from "./find-tools.ts";
import { CredentialsNeeded, McpError } from "./mcp-error.ts";
import { permissionsOf } from "./names.ts";
import { clipped, LONGEST_DESCRIPTION } from "./outside-text.ts";
import { Pool } from "./pool.ts";
import { type Reach, reachOf } from "./reach.ts";
import { forgetSignIn, Locker, type SignInSetting } from "./sign-in/locker.ts";
import { type Surroundings, targetOf } from "./target.ts";
import { useTool } from "./use-tool.ts";
import { isFor, lenderTo, type McpUser } from "./user.ts";

export interface McpOptions extends Surroundings {
  readonly file: McpFile;
  /** Hears once of each fault in the file, and of each server that fails its trial at the start. */
  readonly onTrouble: (text: string) => void;
}

export interface McpStatus {
  readonly name: string;
  readonly transport: "stdio" | "http";
  readonly description?: string | undefined;
  /** For an administrator. Only its origin and path, since the rest may hold a credential. */
  readonly url?: string | undefined;
  /** Whether the caller has OAuth tokens for it. */
  readonly signedIn: boolean;
  /** Whether the caller's workers have it. An administrator is told of the others too. */
  readonly isYours: boolean;
  readonly state: "ready" | "needs-credentials" | "unavailable";
  /** Why it isn't ready. */
  readonly reason?: string | undefined;
  readonly tools: { name: string; permission: string; isRoutine: boolean; description: string }[];
}

/** The names that a rule may have, whichever servers there come to be. */
export const MCP_PERMISSIONS: readonly string[] = ["find_tools", "use_tool", "mcp", "mcp.*"];

/** The servers in `mcp.json`, and this process's connections to them. Nothing is started until it is needed. */
export class McpServers {
  readonly #options: McpOptions;
  readonly #pool = new Pool();
  #told: readonly string[] = [];
  #isClosed = false;

  constructor(options: McpOptions) {
    this.#options = options;
  }

  /** The two through which a worker reaches all others, or none for an agent that has no server. */
  toolsFor(user: McpUser): Tool[] {
    const reach = this.#reachOf(user);
    return reach.servers().length > 0 ? [findTools(reach), useTool(reach)] : [];
  }

  faults(): readonly string[] {
    return this.#config().faults;
  }

  /** The servers that a person may ask about. */
  namesFor(user: McpUser): string[] {
    return this.#visibleTo(user).map(({ name }) => name);
  }

  /** Tries a server, with the person's own credentials. */
  async status(user: McpUser, name: string): Promise<McpStatus> {
    const server = this.#find(user, name);
    const about = { name, transport: server.address.kind, isYours: isFor(server, user) };
    const url = user.person.administrator ? shownUrl(server) : undefined;
    const trial = await this.#try(server, user.person.id);
    const signedIn = await this.#isSignedIn(server, user);

    return { ...about, description: server.description, url, signedIn, ...trial };
  }

  /** Tries every server that needs nobody's own credentials and is not denied, and tells of those that fail. */
  async tryShared(denialsAmong?: (permissions: readonly string[]) => Denials): Promise<void> {
    const { servers } = this.#config();
    const denials = denialsAmong?.(permissionsOf(servers));
    const wanted = servers.filter((server) => !denials || !isServerDenied(server, denials));

    const trials = wanted.map(async (server) => {
      const { state, reason } = await this.#try(server);
      if (state !== "unavailable" || this.#isClosed) return;

      this.#options.onTrouble(`Workers go without the MCP server ${server.name} for now. ${reason}`);
    });
    await Promise.all(trials);
  }

  async beginSignIn(user: McpUser, name: string, redirectUrl: string): Promise<string> {
    const { beginSignIn } = await import("./sign-in/flow.ts");
    return beginSignIn(await this.#signInTo(user, name), redirectUrl);
  }

  async finishSignIn(user: McpUser, name: string, callbackUrl: string): Promise<void> {
    const { finishSignIn } = await import("./sign-in/flow.ts");
    return finishSignIn(await this.#signInTo(user, name), callbackUrl);
  }

  /** Resolves to whether the person was signed in. */
  signOut({ person }: McpUser, name: string): Promise<boolean> {
    return forgetSignIn(this.#options.credentials.ownedBy(person.id), name);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.close();
  }

  async #try(server: Server, personId?: string): Promise<Pick<McpStatus, "state" | "reason" | "tools">> {
    try {
      const target = await targetOf(server, this.#options, personId);
      this.#pool.forgive(target);

      const { offers } = await this.#pool.use(target, (connection) =>
        connection.catalogue({ isFresh: true }),
      );
      return {
        state: "ready",
        tools: offers.map(({ ownName: _name, inputSchema: _schema, ...tool }) => ({
          ...tool,
          description: clipped(tool.description, LONGEST_DESCRIPTION),
        })),
      };
    } catch (error) {
      if (!(error instanceof McpError)) throw error;

      const state = error instanceof CredentialsNeeded ? "needs-credentials" : "unavailable";
      return { state, reason: error.message, tools: [] };
    }
  }

  async #isSignedIn(server: Server, { person }: McpUser): Promise<boolean> {
    try {
      return (await targetOf(server, this.#options, person.id)).locker !== undefined;
    } catch (error) {
      if (error instanceof McpError) return false;
      throw error;
    }
  }

  async #signInTo(user: McpUser, name: string): Promise<SignInSetting> {
    const { address, mask, network } = await targetOf(this.#find(user, name), this.#options, user.person.id);
    if (address.kind !== "http")
      throw new McpError(`${name} is a program, so there is nothing to sign in to.`);

    return {
      endpoint: address,
      mask,
      network,
      locker: new Locker(this.#options, user.person.id, name, address.url),
    };
  }

  #reachOf(user: McpUser): Reach {
    const servers = (): Server[] => this.#config().servers.filter((server) => isFor(server, user));
    return reachOf(servers, this.#pool, (server) => targetOf(server, this.#options, lenderTo(user)));
  }

  #visibleTo(user: McpUser): Server[] {
    return this.#config().servers.filter((server) => user.person.administrator || isFor(server, user));
  }

  #find(user: McpUser, name: string): Server {
    const server = this.#visibleTo(user).find((candidate) => candidate.name === name);
    if (server) return server;

    throw new McpError(`There is no MCP server ${JSON.stringify(name)}.`);
  }

  #config(): Config {
    const config = this.#options.file.config();
    const fresh = config.faults.filter((fault) => !this.#told.includes(fault));

    this.#told = config.faults;
    for (const fault of fresh) this.#options.onTrouble(fault);
    return config;
  }
}

function shownUrl({ address }: Server): string | undefined {
  if (address.kind !== "http" || !URL.canParse(address.url)) return undefined;

  const { origin, pathname } = new URL(address.url);
  return origin + pathname;
}
