import { createHash } from "node:crypto";
import { Mask, type NamedValue } from "../secrets/mask.ts";
import type { Network } from "../web/connection.ts";
import { type NetworkOptions, networkOf } from "../web/connection.ts";
import { isWebUrl } from "../web/url.ts";
import { credentialsIn } from "./config/credentials.ts";
import type { Address, Server } from "./config/entry.ts";
import { filledIn, type Variable, variablesIn } from "./config/variables.ts";
import { CredentialsNeeded, McpError } from "./mcp-error.ts";
import { Locker } from "./sign-in/locker.ts";

/** What a process reaches servers with. */
export interface Surroundings {
  readonly credentials: Credentials;
  /** The same folder for every process. */
  readonly lockFolder: string;
  /** Where a server may send a sign-in, beyond its own origin. */
  readonly web: NetworkOptions;
}

/** Where credentials come from. */
export interface Credentials {
  /** A secret of the system's or the organisation's. */
  shared(name: string): Promise<string | undefined>;
  readonly environment: Readonly<Record<string, string | undefined>>;
  ownedBy(personId: string): OwnSecrets;
}

export interface OwnSecrets {
  read(name: string): Promise<string | undefined>;
  write(name: string, value: string): Promise<unknown>;
  remove(name: string): Promise<unknown>;
}

/** A server as one person reaches it now. */
export interface Target {
  readonly server: Server;
  /** With its variables filled in. */
  readonly address: Address;
  /** Whose connection it is. Without one it is shared, and carries nobody's own credentials. */
  readonly owner: string | undefined;
  /** Where the owner's tokens are, if they have signed in. */
  readonly locker: Locker | undefined;
  /** Changes with anything that calls for a new connection. */
  readonly fingerprint: string;
  /** Hides the credentials that the server is given, including those that the vault doesn't know. */
  readonly mask: Mask;
  readonly network: Network;
}

/** Rejects with an `McpError` if a variable has no value, or one that can't be sent. */
export async function targetOf(
  server: Server,
  surroundings: Surroundings,
  personId?: string,
): Promise<Target> {
  const { credentials, web } = surroundings;
  const own = personId === undefined ? undefined : credentials.ownedBy(personId);
  const variables = variablesIn(server.address);

  const secrets = new Map<string, NamedValue>();
  for (const variable of variables) {
    const { name, isPersonal } = variable;
    const value = await (isPersonal ? own?.read(name) : credentials.shared(name));
    if (value !== undefined) secrets.set(keyOf(variable), { name, value });
  }

  const address = filledIn(
    server.address,
    (variable) => secrets.get(keyOf(variable))?.value ?? outsideVault(variable, credentials),
  );
  checkSendable(address);

  const locker =
    personId !== undefined && address.kind === "http"
      ? new Locker(surroundings, personId, server.name, address.url)
      : undefined;
  const signIn = await locker?.read("signed-in");
  const isPersonal = signIn !== undefined || variables.some((variable) => variable.isPersonal);
  const identity = JSON.stringify([address, server.startSeconds, signIn?.state]);

  return {
    server,
    address,
    owner: isPersonal ? personId : undefined,
    locker: signIn && locker,
    fingerprint: createHash("sha256").update(identity).digest("hex"),
    // Of two names for one value the last is shown, and the vault's is the one that a person knows.
    mask: new Mask([...credentialsIn(address), ...clientSecretOf(address), ...secrets.values()]),
    network: networkOf(web),
  };
}

function clientSecretOf(address: Address): NamedValue[] {
  const value = address.kind === "http" && address.oauth.clientSecret;
  return value ? [{ name: "clientSecret", value }] : [];
}

function keyOf({ name, isPersonal }: Variable): string {
  return isPersonal ? `my:${name}` : name;
}

function outsideVault({ name, isPersonal, fallback }: Variable, { environment }: Credentials): string {
  if (isPersonal) {
    throw new CredentialsNeeded(
      `It needs the person's own ${name}, which \`retinue secrets set ${name}\` keeps.`,
    );
  }

  const value = (Object.hasOwn(environment, name) && environment[name]) || fallback;
  if (value !== undefined) return value;

  throw new McpError(
    `It needs ${name}, which an administrator keeps with \`retinue secrets set ${name} --system\`.`,
  );
}

/** `fetch` would refuse these too, in words that quote them. */
function checkSendable(address: Address): void {
  if (address.kind === "stdio") return;

  const url = URL.canParse(address.url) ? new URL(address.url) : undefined;
  if (!url || !isWebUrl(url)) throw new McpError('Its "url" must start with https:// or http://.');
  if (url.username || url.password)
    throw new McpError('Its "url" holds a name or password. Use "headers" for those.');

  const [unfit] = Object.entries(address.headers).find(([, value]) => /[^\t -~\xa0-\xff]/.test(value)) ?? [];
  if (unfit) throw new McpError(`The value of its header ${unfit} has a character that can't be sent.`);
}
