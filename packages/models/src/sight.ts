import type { AnsweredCall, Image } from "./model.ts";
import type { ProviderName } from "./providers.ts";
import { CANNOT_SEE, wrongFormat } from "./sight.prompt.ts";

/** Which images one model may be sent. */
export interface Sight {
  readonly sees: boolean;
  /** Whether `sees` holds even for images that the model has already answered, with or without seeing them. */
  readonly rewritesPast: boolean;
  readonly formats: readonly Image["mediaType"][];
}

const EVERYWHERE = ["image/png", "image/jpeg"] as const;

/** What every current model of a provider can be expected to take. Gemini refuses GIF, and llama.cpp WebP. */
const CAUTIOUS: Readonly<Record<ProviderName, Pick<Sight, "sees" | "formats">>> = {
  anthropic: { sees: true, formats: [...EVERYWHERE, "image/webp", "image/gif"] },
  openai: { sees: true, formats: [...EVERYWHERE, "image/webp", "image/gif"] },
  gemini: { sees: true, formats: [...EVERYWHERE, "image/webp"] },
  openrouter: { sees: false, formats: [...EVERYWHERE, "image/webp"] },
  deepseek: { sees: false, formats: EVERYWHERE },
  compatible: { sees: false, formats: EVERYWHERE },
  ollama: { sees: false, formats: EVERYWHERE },
};

/** A listing that comes or goes is no reason to edit a signed history, unless the server would refuse it. */
export function sightOf(provider: ProviderName, given?: boolean, listed?: boolean): Sight {
  const { sees, formats } = CAUTIOUS[provider];

  return { sees: given ?? listed ?? sees, rewritesPast: given !== undefined || listed === false, formats };
}

/** Leaves the images that the model may be sent, and puts a note in the text for each of the others. */
export function withinSight(
  { text, isError, images = [] }: AnsweredCall["result"],
  { sees, formats }: Sight,
): Required<AnsweredCall["result"]> {
  const isShown = ({ mediaType }: Image) => sees && formats.includes(mediaType);
  const notes = images
    .filter((image) => !isShown(image))
    .map(({ mediaType }) => (sees ? wrongFormat(mediaType) : CANNOT_SEE));

  return { text: [text, ...notes].join("\n\n"), isError, images: images.filter(isShown) };
}

export function dataUrl({ mediaType, data }: Image): string {
  return `data:${mediaType};base64,${data}`;
}
