import { ORGANISATION } from "../../lens.ts";
import { oneLine, quoted } from "../../page.ts";
import type { Entry, EntryOf } from "../format.ts";

// Entries as Markdown. Every stored text goes through `inline` or `quotation`, so none can become markup.

const MARKUP = /[\\`*_[\]<>#|~&$]/g;

/** What starts a list, or underlines a heading, at the start of a line. */
const LEADING_MARKUP = /^(\d*)([-+=]|(?<=\d)[.)](?= |$))/;

const WHOSE = { person: "your word", agent: "your agent's word", outside: "hearsay" };

function inline(text: string): string {
  return oneLine(text).replace(MARKUP, "\\$&").replace(LEADING_MARKUP, "$1\\$2");
}

function quotation(text: string): string {
  const lines = quoted(text).split("\n");

  return lines.map((line) => `> ${inline(line.slice("> ".length))}`).join("  \n");
}

export function dayIn(time: string): string {
  return time.slice(0, 10);
}

function whom(audience: string): string {
  return audience === ORGANISATION ? "the organisation" : inline(audience.replace("group:", "the group "));
}

function sharing(audience: string): string[] {
  return audience === "private" ? [] : [`shared with ${whom(audience)}`];
}

export function factProse(edge: EntryOf<"edge">, marks: readonly EntryOf<"mark">[]): string {
  const particulars = [
    `${inline(edge.from)} ${inline(edge.kind)} ${inline(edge.to)}`,
    edge.certain ? "recorded by Retinue" : WHOSE[edge.origin],
    ...(edge.confidence < 1 ? [`${Math.round(edge.confidence * 100)}% sure`] : []),
    `true from ${dayIn(edge.validFrom)}`,
    `learned ${dayIn(edge.recordedAt)}`,
    ...sharing(edge.audience),
  ];
  const details = new Set([
    ...(edge.why ? [`Why: ${inline(edge.why)}`] : []),
    `About: ${particulars.join("; ")}`,
    ...marks.map(markProse),
  ]);

  return [`- ${inline(edge.text)} \`${edge.id}\``, ...[...details].map((line) => `  - ${line}`)].join("\n");
}

function markProse({ kind, passage, successor, why, by, audience, validFrom }: EntryOf<"mark">): string {
  const when = `${dayIn(validFrom)}${by ? " by a colleague" : ""}${why ? `: ${inline(why)}` : ""}`;

  if (kind === "cited") return `Source: ${inline(passage ?? "")}`;
  if (kind === "shared") return `Shared with ${whom(audience)} on ${when}`;
  if (kind === "superseded") return `Replaced with \`${successor}\` on ${when}`;

  return `${kind === "confirmed" ? "Confirmed" : "Retracted"} on ${when}`;
}

export function labelProse({ kind, node, value, audience, validFrom }: EntryOf<"label">): string {
  const said = {
    name: value ? `is called ${inline(value)}` : "has no name",
    merge: value ? `is the same as ${inline(value)}` : "is no longer merged",
    hub: value ? "is a hub" : "is no longer a hub",
  };

  return `- ${inline(node)} ${said[kind]} (${[dayIn(validFrom), ...sharing(audience)].join("; ")})`;
}

export function noteProse({ kind, path, text, about, origin, audience, validFrom }: EntryOf<"note">): string {
  const particulars = [
    `${kind} ${dayIn(validFrom)}`,
    WHOSE[origin],
    ...sharing(audience),
    ...(about.length > 0 ? [`about ${inline(about.join(", "))}`] : []),
  ];

  return `**${inline(path)}** (${particulars.join("; ")})\n${text ? `\n${quotation(text)}\n` : ""}`;
}

export function subscriptionProse({ path, noteAudience }: EntryOf<"subscription">): string {
  return `- ${[inline(path), ...sharing(noteAudience)].join(", ")}`;
}

export function summaryProse(summary: EntryOf<"summary">): string {
  return `**${inline(summary.in)}**, up to ${dayIn(summary.validFrom)}\n\n${quotation(summary.text)}\n`;
}

export function passageProse(passage: EntryOf<"passage">, previous: Entry | undefined): string {
  const { ref, speaker, origin, text, audience, validFrom } = passage;
  const goesOn = previous?.type === "passage" && previous.in === passage.in;
  const heading = goesOn || passage.in === ref ? "" : `### ${inline(passage.in)}\n\n`;

  const when = `${dayIn(validFrom)} ${validFrom.slice(11, 16)}`;
  const particulars = [when, WHOSE[origin], ...sharing(audience), inline(ref)];

  return `${heading}**${inline(speaker ?? "") || "Unnamed"}** (${particulars.join("; ")})\n\n${quotation(text)}\n`;
}
