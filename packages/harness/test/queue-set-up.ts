import type { Store } from "@retinue/store";
import { onTestFinished } from "vitest";
import { openQueue } from "../src/queue/open.ts";
import type { Queue } from "../src/queue/queue.ts";

/** Opens a queue that closes when the test finishes, and collects its errors. */
export async function openQueueOn(
  store: Store,
  redisUrl?: string,
): Promise<{ queue: Queue; errors: unknown[] }> {
  const errors: unknown[] = [];
  const queue = await openQueue({ store, redisUrl, onError: (error) => errors.push(error) });
  onTestFinished(() => queue.close());

  return { queue, errors };
}

/** Holds jobs until it is opened, or the test finishes. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  onTestFinished(open);

  return { opened, open };
}
