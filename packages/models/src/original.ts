import { z } from "zod";
import { parseJson } from "./json.ts";
import type { Message, Original } from "./model.ts";

const unsealed = z.object({
  /** In the protocol's own form. */
  reply: z.unknown(),
  /** Whether the model was taken to see when it wrote this. Its signature covers the images, or their notes. */
  sees: z.boolean(),
});

export type Unsealed = z.infer<typeof unsealed>;

/** Kept as JSON text, because a store may reorder an object's keys and a replay must match byte for byte. */
export function sealOriginal(issuer: string, content: Unsealed): Original {
  return { issuer, content: JSON.stringify(content) };
}

/** Undefined unless `issuer` wrote the message. */
export function unsealOriginal(message: Message, issuer: string): Unsealed | undefined {
  if (message.role === "user" || message.original?.issuer !== issuer) return undefined;

  const { content } = message.original;
  return typeof content === "string" ? unsealed.safeParse(parseJson(content)).data : undefined;
}

/** Undefined if the turn has no original, or one in another form. Most have none, and zod is slow to say so. */
export function originalAs<Form>(
  form: z.ZodType<Form>,
  { original }: { readonly original: unknown },
): Form | undefined {
  return original === undefined ? undefined : form.safeParse(original).data;
}
