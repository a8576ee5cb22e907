import { estimateTokens } from "@retinue/models";
import { z } from "zod";
import type { Mask } from "../secrets/mask.ts";
import { defineTool, type Tool, ToolError } from "../tool.ts";
import type { Server } from "./config/entry.ts";
import { undenied } from "./denied.ts";
import * as prompt from "./mcp.prompt.ts";
import { McpError } from "./mcp-error.ts";
import { clipped, fitting, LONGEST_DESCRIPTION } from "./outside-text.ts";
import { PATIENCE_MS, type Reach } from "./reach.ts";
import { ranked } from "./search.ts";
import type { Catalogue } from "./wire/connection.ts";
import type { Offer } from "./wire/listing.ts";

interface Finding extends Catalogue {
  readonly server: string;
  readonly fault?: string;
}

const MOST_TOKENS = 3000;
const MOST_IN_FULL = 5;
const RUNNERS_UP_TOKENS = 300;
const CLOSING_TOKENS = 40;
const LONGEST_INSTRUCTIONS = 1200;

const input = z.object({
  query: z.string().optional().describe("Keywords, or a tool's name"),
  server: z.string().optional(),
  skip: z.number().optional(),
});

export function findTools(whole: Reach): Tool {
  return defineTool({
    name: "find_tools",
    description: prompt.findToolsDescription(whole.servers()),
    describe: (denials) => prompt.findToolsDescription(undenied(whole, denials).servers()),
    input,
    effect: "none",

    async run({ query = "", server, skip = 0 }, { signal, budget, denials, secrets }) {
      const reach = undenied(whole, await denials());
      const servers = chosen(reach.servers(), server);
      const patience = servers.length > 1 ? [AbortSignal.timeout(PATIENCE_MS)] : [];
      const findings = await Promise.all(servers.map((one) => ask(reach, one, signal, patience)));

      const room = Math.min(budget, MOST_TOKENS) - CLOSING_TOKENS;
      const mask = await secrets.mask();
      return {
        text: report(findings, query.slice(0, 500).trim(), Math.max(0, Math.floor(skip)), room, mask),
      };
    },
  });
}

function chosen(servers: readonly Server[], name: string | undefined): readonly Server[] {
  if (!name) return servers;

  const named = servers.filter((server) => server.name.toLowerCase() === name.toLowerCase());
  if (named.length > 0) return named;
  throw new ToolError(prompt.noSuchServer(name, servers));
}

async function ask(
  reach: Reach,
  server: Server,
  signal: AbortSignal,
  patience: AbortSignal[],
): Promise<Finding> {
  try {
    return {
      server: server.name,
      ...(await reach.catalogue(server, AbortSignal.any([signal, ...patience]))),
    };
  } catch (error) {
    const isLate = patience.some(({ reason }) => reason === error);
    if (!isLate && !(error instanceof McpError)) throw error;

    const fault = isLate ? prompt.STILL_STARTING : (error as McpError).message;
    return { server: server.name, offers: [], instructions: "", fault };
  }
}

function report(findings: readonly Finding[], query: string, skip: number, room: number, mask: Mask): string {
  const all = findings.flatMap(({ offers }) => offers.map((offer) => masked(offer, mask)));
  const matches = query ? ranked(all, query) : all;

  const notes = notesOn(findings, { isBrowsing: !query && skip === 0, mask }, room / 2);
  const left = room - estimateTokens(notes.join("\n"));
  const rest = matches
    .slice(skip)
    .map((offer) => ({ ...offer, description: clipped(offer.description, LONGEST_DESCRIPTION) }));

  const full = query ? inFull(rest, left) : [];
  const spare = query ? Math.min(left - estimateTokens(full.join("\n")), RUNNERS_UP_TOKENS) : left;
  const brief = fitting(rest.slice(full.length).map(prompt.inBrief), spare);

  const shown = full.length + brief.length;
  const closing = prompt.closing({ query, total: all.length, matches: matches.length, next: skip + shown });
  return [...notes, ...full, ...brief, closing].join("\n");
}

/** Before the ranking, since a match would confirm a word inside a value. Most stay the same object, whose words are kept. */
function masked(offer: Offer, mask: Mask): Offer {
  const description = mask.text(offer.description);
  return description === offer.description ? offer : { ...offer, description };
}

/** The best match is always given whole, since it can't be called otherwise. */
function inFull(offers: readonly Offer[], room: number): string[] {
  const entries = offers.slice(0, MOST_IN_FULL).map(prompt.inFull);
  return entries.slice(0, Math.max(1, fitting(entries, room).length));
}

function notesOn(
  findings: readonly Finding[],
  { isBrowsing, mask }: { isBrowsing: boolean; mask: Mask },
  room: number,
): string[] {
  const faults = findings.flatMap(({ server, fault }) => (fault ? prompt.unavailable(server, fault) : []));
  const working = isBrowsing ? findings.filter(({ fault }) => !fault) : [];
  const summaries = working.map(({ server, offers, instructions }) =>
    prompt.summary(
      server,
      offers.length,
      findings.length === 1 ? clipped(mask.text(instructions), LONGEST_INSTRUCTIONS) : "",
    ),
  );

  const shown = fitting([...faults, ...summaries], room);
  const untold = findings.filter(({ fault }) => fault).slice(shown.length);
  return untold.length > 0 ? [...shown, prompt.alsoUnavailable(untold.map(({ server }) => server))] : shown;
}
