import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { LULL_MS, Patrol } from "../src/patrol.ts";
import { EVERY_TOPIC, Switchboard } from "../src/signals.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function patrolling({ dozes = true, fails = false } = {}) {
  const signals: Switchboard = new Switchboard((signal) => signals.deliver(signal), console.error);
  const look = vi.fn(() => (fails ? Promise.reject(new Error("Away")) : Promise.resolve()));
  const patrol = new Patrol({
    look,
    restMs: () => 1000,
    onError: () => {},
    rousedBy: { signals, topic: "mine" },
    ...(dozes && { dozesWith: signals }),
  });
  patrol.start();
  onTestFinished(() => patrol.close());

  async function looksIn(ms: number): Promise<number> {
    look.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return look.mock.calls.length;
  }
  return { patrol, signals, looksIn };
}

test("in a lull a patrol looks once a minute, and any signal brings it back to its usual pace at once", async () => {
  const { signals, looksIn } = patrolling();

  expect(await looksIn(LULL_MS + 1000)).toBe(61);
  expect(await looksIn(10 * LULL_MS)).toBe(10);

  signals.publish("another", "");
  expect(await looksIn(0)).toBe(1);
  expect(await looksIn(10_000)).toBe(10);
});

test("outside a lull, only its own topic cuts a rest short", async () => {
  const { signals, looksIn } = patrolling();
  await looksIn(0);

  signals.publish("another", "");
  expect(await looksIn(0)).toBe(0);
  signals.publish("mine", "");
  expect(await looksIn(0)).toBe(1);
});

test.each([{ fails: true }, { dozes: false }])("a patrol keeps its pace with %o", async (options) => {
  const { looksIn } = patrolling(options);

  expect(await looksIn(5 * LULL_MS)).toBe(300);
});

test("a patrol that knows of work stays awake, and tells the others", async () => {
  const { patrol, signals, looksIn } = patrolling();
  const heard = vi.fn();
  signals.subscribe(EVERY_TOPIC, heard);
  await looksIn(2 * LULL_MS);

  patrol.stir();
  expect(await looksIn(10_000)).toBe(11);
  expect(heard).toHaveBeenCalledOnce();
});
