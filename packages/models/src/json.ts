export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined unless `text` is JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Every escape is matched in turn, so that an escaped backslash can't be taken for the start of another. */
const ESCAPE = /\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\(ud[89a-f][\da-f]{2})|\\./gi;

/** Providers refuse a whole request over one lone surrogate, even an escaped one. */
export function withoutLoneSurrogates(json: string): string {
  const text = json.toWellFormed();
  if (!text.includes("\\u")) return text;

  return text.replace(ESCAPE, (sequence, lone?: string) => (lone ? "\ufffd" : sequence));
}
