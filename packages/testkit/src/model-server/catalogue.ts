import type { Settings } from "./admission.ts";

/** Every id is served; this is the one that a list shows. */
const LISTED_MODEL = "scripted";

export function anthropicModel(id: string, settings: Settings): unknown {
  return {
    type: "model",
    id,
    display_name: "Scripted model",
    created_at: "1970-01-01T00:00:00Z",
    lifecycle: "active",
    line: null,
    deprecated_at: null,
    retires_at: null,
    capabilities: settings.advertisesLimits ? { image_input: { supported: settings.vision } } : null,
    max_input_tokens: settings.advertisesLimits ? settings.contextTokens : null,
    max_tokens: settings.advertisesLimits ? settings.outputTokens : null,
  };
}

export function anthropicModels(settings: Settings): unknown {
  const data = [anthropicModel(LISTED_MODEL, settings)];

  return { data, has_more: false, first_id: LISTED_MODEL, last_id: LISTED_MODEL };
}

export function openaiModel(id: string): object {
  return { object: "model", id, created: 0, owned_by: "retinue" };
}

/** Says what the model takes in OpenRouter's way. */
export function openaiModels({ advertisesLimits, vision }: Settings): unknown {
  const architecture = advertisesLimits
    ? { input_modalities: vision ? ["text", "image"] : ["text"] }
    : undefined;

  return { object: "list", data: [{ ...openaiModel(LISTED_MODEL), architecture }] };
}

/** llama.cpp's `/props`. */
export function llamaProperties(settings: Settings): unknown {
  return {
    default_generation_settings: { n_ctx: settings.contextTokens },
    modalities: { vision: settings.vision, audio: false },
    total_slots: 1,
  };
}
