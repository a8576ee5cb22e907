import { text as textOf } from "node:stream/consumers";
import { z } from "zod";
import { defineTool, type Tool, ToolError } from "../../tool.ts";
import type { Resolver } from "../connection.ts";
import { exchange, type Reply } from "../exchange.ts";
import { statusOf } from "../failures.ts";
import { keepLinks } from "../given.ts";
import type { Allowance, WebLimits } from "../limits.ts";
import { checkForSecrets } from "../outgoing.ts";
import { WEB_SEARCH } from "../web.prompt.ts";
import { brave } from "./brave.ts";
import { listingOf } from "./listing.ts";
import type { Findings, Provider } from "./provider.ts";
import { searxng } from "./searxng.ts";

export interface SearchService {
  readonly provider: "searxng" | "brave";
  readonly url: string;
  /** Asked at each search, so that a new key needs no restart. */
  readonly key?: (() => Promise<string | undefined>) | undefined;
}

const PROVIDERS = { searxng, brave };

/** Brave takes no more. */
const LONGEST_QUERY = 400;

const CHECK_SETTINGS = "Retinue's operator should check searchUrl and searchProvider.";

export function webSearch(service: SearchService, resolve: Resolver, limits: WebLimits): Tool {
  const provider = PROVIDERS[service.provider];

  // The operator chose the endpoint, and no redirect is followed from it.
  const network = { resolve, allows: () => true };

  return defineTool({
    name: "web_search",
    description: WEB_SEARCH,
    input: z.object({
      query: z.string().trim().refine(isQuery, `must have 1 to ${LONGEST_QUERY} characters`),
    }),
    effect: "none",
    needs: () => [{ permission: "web_search", within: ["web"], isRoutine: true, reason: "searches the web" }],

    async run({ query }, { files, secrets, budget, signal }) {
      await checkForSecrets("The query", [query], secrets);

      const url = urlOf(service.url, provider, query);
      const headers = { accept: "application/json", ...provider.headers(await service.key?.()) };
      const { hits, trouble } = await exchange(url, headers, { network, limits, signal }, (reply) =>
        findingsIn(reply, provider, limits.search),
      );

      const { text, links } = await listingOf(hits, budget, await secrets.mask());
      if (!text && trouble) throw new ToolError(`The search found nothing, and ${trouble}. Try again later.`);

      await keepLinks(files, links, query);
      return { text: text || "Nothing was found. Try fewer or other words." };
    },
  });
}

/** Not `min` and `max`, which would be spelled out to the model. */
function isQuery({ length }: string): boolean {
  return length > 0 && length <= LONGEST_QUERY;
}

function urlOf(endpoint: string, provider: Provider, query: string): URL {
  const url = new URL(endpoint);
  const path = url.pathname.replace(/\/$/, "");

  url.pathname = path.endsWith("/search") ? path : path + provider.path;
  for (const [name, value] of Object.entries(provider.parameters(query))) url.searchParams.set(name, value);
  return url;
}

async function findingsIn(reply: Reply, provider: Provider, allowance: Allowance): Promise<Findings> {
  const { status } = reply;
  const body = await textOf(reply.body(allowance));

  if (status >= 300) {
    const meaning = provider.explain(status, body) ?? usualMeaning(status);
    throw new ToolError(`The search service answered ${statusOf(status)}. ${meaning}`);
  }

  try {
    return provider.findings.parse(JSON.parse(body));
  } catch {
    throw new ToolError(`The search service's answer is not a list of results. ${CHECK_SETTINGS}`);
  }
}

function usualMeaning(status: number): string {
  if (status === 429) return "It limits how often it is asked. Search less often, and one query at a time.";
  if (status < 400) return `A search follows no redirect. ${CHECK_SETTINGS}`;
  return status < 500 ? CHECK_SETTINGS : "Try again later.";
}
