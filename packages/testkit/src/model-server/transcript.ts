import type { ScriptedCall, SeenImage, SeenMessage } from "./script.ts";

/** Gathers a protocol's blocks or items into the messages that a script sees. */
export class Transcript {
  readonly messages: SeenMessage[] = [];
  readonly #toolNames = new Map<string, string>();
  #turn: { role: "assistant"; text: string; calls: ScriptedCall[] } | undefined;

  user(text: string): void {
    this.#turn = undefined;
    this.messages.push({ role: "user", text });
  }

  /** Each image in a user's message is a message with no text, as each of its texts is one with no image. */
  userImages(images: readonly SeenImage[]): void {
    this.#turn = undefined;
    for (const image of images) this.messages.push({ role: "user", text: "", images: [image] });
  }

  result(callId: string, text: string, images: readonly SeenImage[]): void {
    const name = this.#toolNames.get(callId) ?? "";

    this.#turn = undefined;
    this.messages.push({ role: "tool", text, name, ...(images.length > 0 && { images }) });
  }

  /** Whatever the assistant says between two inputs is one turn. */
  assistant(text: string, calls: readonly Required<ScriptedCall>[] = []): void {
    if (!this.#turn) {
      this.#turn = { role: "assistant", text: "", calls: [] };
      this.messages.push(this.#turn);
    }

    this.#turn.text += text;
    for (const call of calls) {
      this.#toolNames.set(call.id, call.name);
      this.#turn.calls.push(call);
    }
  }
}
