import type { JsonObject } from "../json.ts";
import type { Delta } from "./chunk.ts";

/** Gathers reasoning under whichever field the server uses, to send it back under the same one. */
export class GrowingReasoning {
  readonly #fields: { reasoning_content?: string; reasoning?: string; extra_content?: JsonObject } = {};
  readonly #details: JsonObject[] = [];

  add(delta: Delta): void {
    for (const field of ["reasoning_content", "reasoning"] as const) {
      if (delta[field]) this.#fields[field] = (this.#fields[field] ?? "") + delta[field];
    }

    if (delta.extra_content) this.#fields.extra_content = delta.extra_content;
    for (const detail of delta.reasoning_details ?? []) this.#addDetail(detail);
  }

  fields(): JsonObject {
    if (this.#details.length === 0) return this.#fields;

    // `reasoning` then only repeats the details, without their signatures.
    const { reasoning, ...others } = this.#fields;
    return { ...others, reasoning_details: this.#details };
  }

  /** OpenRouter streams a block in pieces, with its signature last. The signature is good only for the whole. */
  #addDetail(piece: JsonObject): void {
    const last = this.#details.at(-1);
    const field = piece.type === "reasoning.summary" ? "summary" : "text";
    const continuesLast = last && last.type === piece.type && last.index === piece.index && !last.signature;

    if (!continuesLast || piece.type === "reasoning.encrypted") {
      this.#details.push(piece);
      return;
    }

    const stated = Object.fromEntries(Object.entries(piece).filter(([, value]) => value !== null));
    this.#details.splice(-1, 1, { ...last, ...stated, [field]: `${last[field] ?? ""}${piece[field] ?? ""}` });
  }
}
