import type { Store } from "@retinue/store";
import { Patrol } from "@retinue/workplace/internal";
import type { ErrorLog } from "./monitoring/log.ts";

const WATCH_MS = 1000;

/** Signals can be lost, so what one would announce is looked for anyway, once in this many turns. */
const UNPROMPTED_EVERY = 15;

/**
 * Looks at once, and then every second. `look` is told whether to ask the database, as it should after a signal on
 * `topic`. Returns the function that stops it.
 */
export function keepLooking(
  { store, onError }: { store: Store; onError: ErrorLog },
  topic: string,
  look: (mayHaveChanged: boolean) => Promise<void>,
): () => Promise<void> {
  let turnsLeft = 0;

  const askNextTime = (): void => {
    turnsLeft = 0;
  };
  const unsubscribe = store.signals.subscribe(topic, askNextTime);

  const patrol = new Patrol({
    look() {
      const mayHaveChanged = turnsLeft === 0;
      turnsLeft = (mayHaveChanged ? UNPROMPTED_EVERY : turnsLeft) - 1;
      return look(mayHaveChanged);
    },
    restMs: () => WATCH_MS,
    onError(error) {
      askNextTime();
      onError(error);
    },
  });

  patrol.start();
  return () => {
    unsubscribe();
    return patrol.close();
  };
}
