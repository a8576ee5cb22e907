import { hanging, roomBeside, wrapped } from "../terminal/layout.ts";
import { counted, plain } from "../terminal/text.ts";
import { HALVES, KINDS } from "./case.ts";
import type { Learned, Outcome } from "./outcome.ts";
import type { Result } from "./sitting.ts";

export interface Score {
  readonly passed: number;
  readonly of: number;
}

const QUOTED_CHARACTERS = 240;
const MARGIN = "  Expected: ".length;

export function scoreOf(results: readonly Result[]): Score {
  return { passed: results.filter(({ passed }) => passed).length, of: results.length };
}

/** The results of each kind that has any. */
export function byKind(results: readonly Result[]): [kind: string, results: Result[]][] {
  return Object.keys(KINDS)
    .map((kind): [string, Result[]] => [kind, results.filter((result) => result.case.kind === kind)])
    .filter(([, some]) => some.length > 0);
}

/** A line for the case, and for a failure what was expected and what happened. */
export function progress(result: Result, number: number, of: number): string {
  const count = `${String(number).padStart(String(of).length)}/${of}`;
  const line = `${count} ${result.passed ? "pass" : "FAIL"}  ${result.case.kind}: ${result.case.id}`;
  if (result.passed) return line;

  const block = (label: string, items: readonly string[]): string =>
    hanging(label, MARGIN, wrapped(plain(items.join("\n")), roomBeside(MARGIN)));
  return [line, block("  Expected: ", result.unmet), block("  Happened: ", happenings(result))].join("\n");
}

export function table(results: readonly Result[]): string {
  const halves = HALVES.filter((half) => results.some((result) => result.case.half === half));
  const cells = (some: readonly Result[]): string[] =>
    halves.map((half) => {
      const { passed, of } = scoreOf(some.filter((result) => result.case.half === half));
      return of > 0 ? `${passed}/${of}` : "-";
    });

  const rows = [
    ["Kind", ...halves],
    ...byKind(results).map(([kind, some]) => [kind, ...cells(some)]),
    ["All", ...cells(results)],
  ];
  return rows
    .map(([name = "", ...scores]) => name.padEnd(12) + scores.map((cell) => cell.padStart(10)).join(""))
    .join("\n");
}

export function asData(result: Result): object {
  const { id, kind, half, language } = result.case;
  const { passed, unmet, replies } = result;

  return { id, kind, half, language, passed, unmet, happened: happenings(result), replies };
}

function happenings({ outcome, replies }: Result): string[] {
  const changes = changesIn(outcome);
  const calls = replies.flatMap((reply) => reply.calls.map(({ name }) => name));

  return [
    ...(calls.length > 0 ? [`called ${calls.join(", ")}`] : []),
    ...(changes.length > 0 ? changes : ["nothing changed"]),
  ];
}

function changesIn(outcome: Outcome): string[] {
  const unlessEmpty = (verb: string, text: string): string[] => (text ? [`${verb} ${quoted(text)}`] : []);

  return [
    ...outcome.started.map((text) => `started ${quoted(text)}`),
    ...outcome.followedUp.map(({ task, message }) => `followed up "${task}" with ${quoted(message)}`),
    ...outcome.cancelled.map((task) => `cancelled "${task}"`),
    ...unlessEmpty("wrote", outcome.written),
    ...unlessEmpty("said", outcome.said),
    ...outcome.learned.map(learning),
    ...outcome.retired.map((fact) => `retired "${fact}"`),
    ...outcome.repeated.map((fact) => `added a source to "${fact}"`),
    ...unlessEmpty("summed up", outcome.summary),
  ];
}

function learning({ text, ends, validFrom, standing, sources }: Learned): string {
  const details = [ends.join(" to "), `from ${validFrom}`, counted(sources, "source")];
  return `learned ${standing ? "the rule " : ""}${quoted(text)} (${details.join("; ")})`;
}

function quoted(text: string): string {
  const characters = [...text];
  return JSON.stringify(
    characters.length > QUOTED_CHARACTERS ? `${characters.slice(0, QUOTED_CHARACTERS).join("")}…` : text,
  );
}
