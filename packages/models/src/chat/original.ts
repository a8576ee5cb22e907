import { z } from "zod";
import type { JsonObject } from "../json.ts";

/** The fields that a server added to its reply and wants back: on the message, and on each call in order. */
export interface Extras {
  readonly message: JsonObject;
  readonly calls: readonly JsonObject[];
}

const fields = z.record(z.string(), z.unknown());

export const originalExtras: z.ZodType<Extras> = z.object({ message: fields, calls: z.array(fields) });
