import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { ModelError } from "../failure.ts";
import type { Embedder } from "./embedder.ts";

const LIBRARY = "@huggingface/transformers";
const VERSION = "4.3";
const PROGRAM = new URL("../../programs/embed.js", import.meta.url);

interface Answer {
  readonly id: number;
  readonly vector?: number[];
  readonly fault?: string;
}

/**
 * An ONNX model in a process of its own. Inference blocks the thread that runs it, and native code that crashes
 * takes its process along.
 */
export class LocalEmbedder implements Embedder {
  readonly id: string;
  readonly #model: string;
  readonly #folder: string;
  readonly #waiting = new Map<number, (answer: Omit<Answer, "id">) => void>();
  #child: ChildProcess | undefined;
  #asked = 0;

  /** `name` is a model's name on the Hugging Face hub, or the path of its folder. */
  constructor(name: string, folder: string) {
    this.#model = isAbsolute(name) || name.startsWith(".") ? resolve(name) : name;
    this.#folder = resolve(folder);
    this.id = `local/${this.#model}`;
  }

  /** One text at a time, so that a query waits for one text of a batch at most. */
  async embed(texts: readonly string[], signal: AbortSignal): Promise<number[][]> {
    const vectors: number[][] = [];

    for (const text of texts) {
      const { vector, fault } = await this.#ask(text, signal);
      signal.throwIfAborted();

      if (!vector) throw new ModelError(`${this.id} could not be run: ${fault}`, { kind: "outage" });
      vectors.push(vector);
    }

    return vectors;
  }

  close(): void {
    if (this.#child) this.#end(this.#child, "it was closed");
  }

  async #ask(text: string, signal: AbortSignal): Promise<Omit<Answer, "id">> {
    signal.throwIfAborted();
    this.#child ??= this.#start();

    const child = this.#child;
    const id = ++this.#asked;
    const giveUp = () => this.#waiting.get(id)?.({});

    try {
      return await new Promise((answer) => {
        this.#waiting.set(id, answer);
        signal.addEventListener("abort", giveUp);
        child.channel?.ref();
        child.send({ id, text });
      });
    } finally {
      this.#waiting.delete(id);
      signal.removeEventListener("abort", giveUp);

      // An idle model must not keep its parent from exiting.
      if (this.#waiting.size === 0) child.channel?.unref();
    }
  }

  #start(): ChildProcess {
    if (!existsSync(join(this.#folder, "node_modules", LIBRARY))) {
      const command = `npm install --prefix "${this.#folder}" --ignore-scripts ${LIBRARY}@${VERSION}`;
      const message = `${this.id} needs a library of 475 MB, which is not installed. Run: ${command}`;

      throw new ModelError(message, { kind: "unknown-model" });
    }

    const child = fork(PROGRAM, [this.#folder, this.#model], {
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });

    // After a fault the next text starts afresh, since a download that failed may succeed then.
    child.on("message", ({ id, vector, fault }: Answer) =>
      fault === undefined ? this.#waiting.get(id)?.({ vector }) : this.#end(child, fault),
    );
    child.on("error", ({ message }) => this.#end(child, message));
    child.on("disconnect", () => this.#end(child, "its process ended"));
    child.unref();

    return child;
  }

  #end(child: ChildProcess, fault: string): void {
    if (child !== this.#child) return;

    this.#child = undefined;
    child.kill();
    for (const answer of this.#waiting.values()) answer({ fault });
  }
}
