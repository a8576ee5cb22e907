import { styleText } from "node:util";
import { hanging, roomBeside, wrapped } from "../terminal/layout.ts";
import { plain } from "../terminal/text.ts";

/** The text of anything but `ok` says what to do. Only `FAIL` keeps Retinue from working. */
export interface Finding {
  readonly verdict: "ok" | "warn" | "FAIL";
  readonly subject: string;
  readonly text: string;
}

const COLOURS = { ok: "green", warn: "yellow", FAIL: "red" } as const;
const VERDICT_COLUMNS = 6;
const MARGIN = 20;

export function ok(subject: string, text: string): Finding {
  return { verdict: "ok", subject, text };
}

export function warning(subject: string, text: string): Finding {
  return { verdict: "warn", subject, text };
}

export function failure(subject: string, text: string): Finding {
  return { verdict: "FAIL", subject, text };
}

export function rendered({ verdict, subject, text }: Finding): string {
  const label = styleText(COLOURS[verdict], verdict.padEnd(VERDICT_COLUMNS));
  const rows = wrapped(plain(text), roomBeside(MARGIN));

  return hanging(label + subject.padEnd(MARGIN - VERDICT_COLUMNS), MARGIN, rows);
}
