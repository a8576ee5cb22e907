import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { Problem } from "../problem.ts";

const MOST_FAILURES = 20;
const WINDOW_MS = 60_000;
const MOST_ADDRESSES = 10_000;

/**
 * Counts wrong tokens and codes by address. Only a failure is ever turned away: behind a proxy everyone has one
 * address, and a stranger's guesses must not lock the team out.
 */
export class Failures {
  /** Oldest window first. */
  readonly #windows = new Map<string, { count: number; readonly endsAt: number }>();

  /** Counts one, and gives the problem to answer it with. */
  refuse(c: Context, detail: string): Problem {
    const now = Date.now();
    const address = (c.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress ?? "";
    this.#forgetOld(now);

    const window = this.#windows.get(address) ?? { count: 0, endsAt: now + WINDOW_MS };
    this.#windows.set(address, window);
    window.count += 1;
    if (window.count <= MOST_FAILURES) return new Problem(401, "unauthorized", detail);

    const seconds = String(Math.ceil((window.endsAt - now) / 1000));
    const refusal = `Too many attempts from your address have failed. ${detail}`;
    return new Problem(429, "too-many-attempts", refusal, { "retry-after": seconds });
  }

  #forgetOld(now: number): void {
    for (const [address, { endsAt }] of this.#windows) {
      if (endsAt > now && this.#windows.size < MOST_ADDRESSES) return;
      this.#windows.delete(address);
    }
  }
}
