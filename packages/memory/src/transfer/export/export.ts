import type { Writer } from "../../records/provenance.ts";
import { Checksum, type Closing, FORMAT, type Header, VERSION } from "../format.ts";
import type { ExportFormat } from "../transfer.ts";
import {
  edgesOf,
  labelsOf,
  marksOf,
  noteEntriesOf,
  passagesOf,
  subscriptionsOf,
  summariesOf,
  usesOf,
} from "./entries.ts";
import { markdownOf } from "./markdown.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";

const SECTIONS = [
  passagesOf,
  labelsOf,
  edgesOf,
  marksOf,
  usesOf,
  summariesOf,
  noteEntriesOf,
  subscriptionsOf,
];

export async function* exported(open: () => Promise<Writer>, format: ExportFormat): AsyncGenerator<string> {
  const snapshot = await snapshotOf(await open());

  yield* format === "markdown" ? markdownOf(snapshot) : jsonLinesOf(snapshot);
}

async function* jsonLinesOf(snapshot: Snapshot): AsyncGenerator<string> {
  const { viewer, now } = snapshot;
  const checksum = new Checksum();
  let records = 0;

  yield lineOf({
    type: "header",
    format: FORMAT,
    version: VERSION,
    person: viewer.me,
    agent: viewer.agent,
    exportedAt: now.toISOString(),
  } satisfies Header);

  for (const section of SECTIONS) {
    for await (const page of section(snapshot)) {
      for (const entry of page) checksum.add(entry);
      records += page.length;

      if (page.length > 0) yield page.map(lineOf).join("");
    }
  }

  yield lineOf({ type: "end", records, sha256: checksum.hex } satisfies Closing);
}

/** JSON lets these characters stand bare, but editors break lines at them and terminals obey them. */
function lineOf(line: object): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

  return `${JSON.stringify(line).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`;
}
