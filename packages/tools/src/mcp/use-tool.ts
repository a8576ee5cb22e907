import { z } from "zod";
import { defineTool, type Need, type TaskContext, type Tool, ToolError } from "../tool.ts";
import type { Server } from "./config/entry.ts";
import { isServerDenied, scopeOf, undenied } from "./denied.ts";
import * as prompt from "./mcp.prompt.ts";
import { McpError } from "./mcp-error.ts";
import { nearest, permissionOf, permissionsOf, serverIn, toolIn } from "./names.ts";
import { PATIENCE_MS, type Reach } from "./reach.ts";
import { resultOf } from "./results.ts";
import type { Offer } from "./wire/listing.ts";

interface Found {
  readonly server: Server;
  readonly offer: Offer;
}

const input = z.object({
  name: z.string(),
  arguments: z.preprocess(fromJson, z.looseObject({})).optional(),
});

export function useTool(reach: Reach): Tool {
  return defineTool({
    name: "use_tool",
    description: prompt.USE_TOOL,
    input,
    effect: "once",
    permissions: permissionsOf(reach.servers()),

    async needs({ name, arguments: given = {} }, task) {
      const denials = await task.denials();

      // A server that is denied is not started just to learn what its tools are called.
      const named = serverOf(reach, name);
      if (named && isServerDenied(named, denials))
        return [needOf(named, permissionOf(named.name, toolIn(name)))];

      const found = await lookUp(reach, name, task);
      const { server, offer } = found;
      const need = { ...needOf(server, offer.permission), isRoutine: offer.isRoutine };
      if (denials.denies(need)) return [need];

      await checkUnmarked(reach, found, given, task);
      const { faultInArguments } = await import("./wire/validation.ts");
      const fault = faultInArguments(offer, given);
      if (fault) throw new ToolError(prompt.wrongArguments(offer, (await task.secrets.mask()).text(fault)));

      return [need];
    },

    async run({ name, arguments: given = {} }, context) {
      const found = await lookUp(reach, name, context);
      const { server, offer } = found;
      await checkUnmarked(reach, found, given, context);

      const vault = await context.secrets.mask();
      const call = reach.call(server, {
        ownName: offer.ownName,
        input: given,
        vault,
        signal: context.signal,
      });
      const { result, mask } = await call.catch(reworded((fault) => prompt.failed(server.name, fault)));
      return resultOf(result, mask, context);
    },
  });
}

function needOf(server: Server, permission: string): Need {
  return { ...scopeOf(server, permission), reason: prompt.reasonFor(server.name) };
}

function serverOf(reach: Reach, toolName: string): Server | undefined {
  return reach.servers().find(({ name }) => name === serverIn(toolName));
}

async function lookUp(reach: Reach, name: string, { signal, denials }: TaskContext): Promise<Found> {
  const server = serverOf(reach, name);

  if (server) {
    const listing = reach.catalogue(server, signal);
    const { offers } = await listing.catch(reworded((fault) => prompt.unavailable(server.name, fault)));
    const offer = offers.find((candidate) => candidate.name === name);
    if (offer) return { server, offer };
  }

  const usable = undenied(server ? { ...reach, servers: () => [server] } : reach, await denials());
  throw new ToolError(prompt.noSuchTool(name, nearest(name, await everyName(usable, signal))));
}

/** What a worker has read has marks in it, from the vault and from the server's own settings. */
async function checkUnmarked(
  reach: Reach,
  { server, offer }: Found,
  given: object,
  { secrets }: TaskContext,
): Promise<void> {
  const text = JSON.stringify(given);
  const mark = (await secrets.mask()).markIn(text) ?? (await reach.mask(server)).markIn(text);

  if (mark) throw new ToolError(prompt.holdsMark(offer.name, mark));
}

/** Of the servers that answer promptly. */
async function everyName(reach: Reach, signal: AbortSignal): Promise<string[]> {
  const brief = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
  const lists = await Promise.allSettled(reach.servers().map((server) => reach.catalogue(server, brief)));

  return lists.flatMap((list) =>
    list.status === "fulfilled" ? list.value.offers.map(({ name }) => name) : [],
  );
}

function reworded(wording: (fault: string) => string): (error: unknown) => never {
  return (error) => {
    throw error instanceof McpError ? new ToolError(wording(error.message)) : error;
  };
}

/** Models often write an object inside an argument as a string. */
function fromJson(given: unknown): unknown {
  try {
    return typeof given === "string" ? JSON.parse(given.trim() || "{}") : given;
  } catch {
    return given;
  }
}
