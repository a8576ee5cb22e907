import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export type Command = "server" | "worker" | "start";

export const RETINUE: string = fileURLToPath(new URL("../../../apps/cli/dist/main.js", import.meta.url));

/** One real `retinue` process. It inherits no variable, and the errors in its log are passed on. */
export class Program {
  readonly name: string;
  /** Resolves to what it has printed, once that says that it is ready. */
  readonly ready: Promise<string>;

  readonly #child: ChildProcessWithoutNullStreams;
  readonly #ended: Promise<unknown>;

  constructor(name: string, command: Command, environment: Readonly<Record<string, string | undefined>>) {
    this.name = name;
    this.#child = spawn(process.execPath, [RETINUE, command], { env: environment });

    createInterface(this.#child.stderr).on(
      "line",
      (line) => /"level":"(info|warn)"/.test(line) || console.error(line),
    );

    const leaveNoOrphan = (): boolean => this.#child.kill("SIGKILL");
    process.once("exit", leaveNoOrphan);
    this.#ended = once(this.#child, "exit").finally(() => process.off("exit", leaveNoOrphan));

    this.ready = new Promise((resolve, reject) => {
      let output = "";
      this.#child.stdout.on("data", (text) => {
        output += text;
        if (/^Retinue.*\n/m.test(output)) resolve(output);
      });
      this.#ended.then(() => reject(new Error(`\`retinue ${command}\` ended as it started.`)), reject);
    });
  }

  get pid(): number {
    return Number(this.#child.pid);
  }

  async end(signal: NodeJS.Signals): Promise<void> {
    this.#child.kill(signal);
    await this.#ended;
  }
}
