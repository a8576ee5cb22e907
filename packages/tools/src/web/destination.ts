import { isIP, type LookupFunction } from "node:net";
import { ToolError } from "../tool.ts";
import { listingCheck } from "./addresses.ts";
import { allowedAddresses, type NetworkOptions, networkOf } from "./connection.ts";
import { hostOf } from "./url.ts";

/** A server that may be reached, for a protocol other than the web's. */
export interface Destination {
  readonly host: string;
  /** Gives a socket the addresses that were checked, so the name has no second chance to answer differently. */
  readonly lookup: LookupFunction;
  /** The operator has listed it as private. */
  readonly isListed: boolean;
}

/** Rejects with a `ToolError` if the host is on a private network that the operator has not admitted. */
export type Locator = (host: string, port: number) => Promise<Destination>;

export function locatorOf(options: NetworkOptions): Locator {
  const { resolve, allows } = networkOf(options);
  const isListed = listingCheck(options.privateHosts ?? []);
  const network = { allows, resolve: async (host: string) => (isIP(host) ? [host] : resolve(host)) };

  return async (written, port) => {
    const origin = `http://${isIP(written) === 6 ? `[${written}]` : written}:${port}`;
    if (!URL.canParse(origin)) throw new ToolError(`${JSON.stringify(written)} is not a host name.`);

    const url = new URL(origin);
    const host = hostOf(url);
    const addresses = await allowedAddresses(host, url, network);
    const found = addresses.map((address) => ({ address, family: isIP(address) }));

    return {
      host,
      lookup: (_host, _options, answer) => process.nextTick(answer, null, found),
      isListed: addresses.every((address) => isListed(address, url)),
    };
  };
}
