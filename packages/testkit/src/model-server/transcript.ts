import type { ScriptedCall, SeenMessage } from "./script.ts";

/** Gathers a protocol's blocks or items into the messages that a script sees. */
export class Transcript {
  readonly messages: SeenMessage[] = [];
  readonly #toolNames = new Map<string, string>();
  #turn: { role: "assistant"; text: string; calls: ScriptedCall[] } | undefined;

  user(text: string): void {
    this.#turn = undefined;
    this.messages.push({ role: "user", text });
  }

  result(callId: string, text: string): void {
    this.#turn = undefined;
    this.messages.push({ role: "tool", text, name: this.#toolNames.get(callId) ?? "" });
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
