import { z } from "zod";
import type { Entry } from "./job.ts";

/** What a model may put in a cell. Tools pipe a looser schema into it, so that it isn't spelled out in every request. */
export const entry: z.ZodType<Entry> = z.union(
  [z.string(), z.number(), z.boolean(), z.null(), z.strictObject({ formula: z.string().min(1) })],
  { error: 'A cell is text, a number, true, false, null or {"formula": "B2*C2"}' },
);
