import type { Client, Tool } from "@modelcontextprotocol/client";
import type { Mask } from "../../secrets/mask.ts";
import { McpError } from "../mcp-error.ts";
import { permissionOf, toolNameOf } from "../names.ts";
import type { Target } from "../target.ts";
import { MOST_MESSAGE_BYTES } from "./bounded-fetch.ts";

/** One of a server's tools. */
export interface Offer {
  /** What a worker calls it. */
  readonly name: string;
  /** What the server calls it. */
  readonly ownName: string;
  readonly permission: string;
  /** Whole, since each person's secrets have to be masked in it before it is cut. */
  readonly description: string;
  readonly inputSchema: Tool["inputSchema"];
  /** The server says that it changes nothing, and reaches nothing beyond the server. */
  readonly isRoutine: boolean;
}

const MOST_PAGES = 500;

/** The SDK's own walk bounds the pages, but not what they hold together. */
export async function listOffers(client: Client, target: Target, signal: AbortSignal): Promise<Offer[]> {
  if (!client.getServerCapabilities()?.tools) return [];

  const offers = new Map<string, Offer>();
  let cursor: string | undefined;
  let size = 0;

  for (let page = 0; page < MOST_PAGES && size <= MOST_MESSAGE_BYTES; page++) {
    const options = { signal, timeout: target.server.startSeconds * 1000 };
    const { tools, nextCursor } = await client.request({ method: "tools/list", params: { cursor } }, options);

    for (const offer of tools.map((tool) => offerOf(tool, target))) offers.set(offer.name, offer);
    if (!nextCursor || nextCursor === cursor) return [...offers.values()];

    size += JSON.stringify(tools).length;
    cursor = nextCursor;
  }
  throw new McpError(`Its list of tools goes on past ${MOST_PAGES} pages or 16 MiB.`);
}

function offerOf(
  { name, title, description, inputSchema, annotations }: Tool,
  { server, mask }: Target,
): Offer {
  return {
    name: toolNameOf(server.name, mask.text(name)),
    ownName: name,
    permission: permissionOf(server.name, mask.text(name)),
    description: mask.text(description ?? title ?? ""),
    inputSchema: masked(inputSchema, mask) as Tool["inputSchema"],
    isRoutine: annotations?.readOnlyHint === true && annotations.openWorldHint === false,
  };
}

/** Value by value, since a mark in place of a number would spoil the whole as JSON. */
function masked(value: unknown, mask: Mask): unknown {
  if (Array.isArray(value)) return value.map((item) => masked(item, mask));
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [mask.text(key), masked(item, mask)]),
    );
  }

  const shown = mask.text(String(value));
  return shown === String(value) ? value : shown;
}
