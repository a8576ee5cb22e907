import { z } from "zod";

export const toolName = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);

/** Keeps its keys in the order they came, which a model, and so a cache or a signature, can tell. */
export const jsonObject = z.record(z.string(), z.unknown());

/** Parameters that the real API knows and that change nothing here. */
export function ignored(...names: readonly string[]): Record<never, never> {
  return Object.fromEntries(names.map((name) => [name, z.unknown().optional()]));
}

/** Content is a list of parts, or a string that stands for one text part. */
export function partsOrString<Part>(part: z.ZodType<Part>, textType: string): z.ZodType<Part[]> {
  return z.preprocess((content) => {
    if (typeof content !== "string") return content;

    return content === "" ? [] : [{ type: textType, text: content }];
  }, z.array(part));
}

export function firstRepeat(values: readonly string[]): string | undefined {
  const seen = new Set<string>();

  for (const value of values) {
    if (seen.has(value)) return value;
    seen.add(value);
  }
  return undefined;
}
