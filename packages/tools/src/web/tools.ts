import type { Tool } from "../tool.ts";
import { type NetworkOptions, networkOf } from "./connection.ts";
import { WEB_LIMITS, type WebLimits } from "./limits.ts";
import { type SearchService, webSearch } from "./search/web-search.ts";
import { webFetch } from "./web-fetch.ts";

export interface WebOptions extends NetworkOptions {
  /** Without one, there is no `web_search`. */
  readonly search?: SearchService | undefined;
  readonly limits?: Partial<WebLimits> | undefined;
}

export function webTools(options: WebOptions = {}): readonly Tool[] {
  const { search } = options;
  const network = networkOf(options);
  const limits = { ...WEB_LIMITS, ...options.limits };

  const fetching = webFetch(network, limits);
  return search ? [fetching, webSearch(search, network.resolve, limits)] : [fetching];
}
