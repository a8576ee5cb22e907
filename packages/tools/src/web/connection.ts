import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { ToolError } from "../tool.ts";
import { type AddressCheck, addressCheck } from "./addresses.ts";
import { hostOf } from "./url.ts";

/** Resolves to every IP address of a host name. */
export type Resolver = (host: string) => Promise<readonly string[]>;

/** Where connections may go. */
export interface Network {
  readonly resolve: Resolver;
  readonly allows: AddressCheck;
}

export interface NetworkOptions {
  /** What may be reached though it is private. Each must pass `isHostOrRange`. */
  readonly privateHosts?: readonly string[] | undefined;
  readonly resolver?: Resolver | undefined;
}

export function networkOf({ privateHosts = [], resolver = askSystem }: NetworkOptions): Network {
  return { resolve: resolver, allows: addressCheck(privateHosts) };
}

/**
 * The socket's only source of addresses, so what is checked is what it connects to, and a name has no second
 * chance to answer differently. A socket asks nothing about a literal address, so that is checked at once.
 */
export function guardedLookup(url: URL, network: Network): LookupFunction {
  checkLiteral(url, network);

  return (host, _options, answer) => {
    allowedAddresses(host, url, network).then(
      (addresses) =>
        answer(
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
      (error) => answer(error, []),
    );
  };
}

/** Throws a `ToolError` if the URL's host is itself an address that may not be reached. */
export function checkLiteral(url: URL, { allows }: Network): void {
  const host = hostOf(url);
  if (isIP(host) && !allows(host, url)) throw privateAddress(url);
}

export async function allowedAddresses(host: string, url: URL, network: Network): Promise<readonly string[]> {
  const addresses = await network.resolve(host);

  if (addresses.length === 0) throw Object.assign(new Error("No address"), { code: "ENOTFOUND" });
  if (!addresses.every((address) => network.allows(address, url))) throw privateAddress(url);
  return addresses;
}

async function askSystem(host: string): Promise<string[]> {
  return (await lookup(host, { all: true })).map(({ address }) => address);
}

function privateAddress({ host }: URL): ToolError {
  return new ToolError(
    `${host} is on a private network, so it was not contacted. ` +
      "Only Retinue's operator can admit it, with the setting webPrivateHosts.",
  );
}
