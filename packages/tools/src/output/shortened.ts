import { headWithin } from "@retinue/models/internal";

export function shortened(text: string, tokens: number): string {
  const head = headWithin(text, tokens);
  return head.length < text.length ? `${head}…` : text;
}
