const CLOSING_DEADLINE_MS = 20_000;

/**
 * Aborts when the process is asked to end. A repeat is ignored, because npm passes on a Ctrl-C that the
 * terminal has already delivered. A close that hangs is cut short instead.
 */
export function endingSignal(): AbortSignal {
  const ending = new AbortController();

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => ending.abort());
  ending.signal.addEventListener("abort", () => setTimeout(giveUp, CLOSING_DEADLINE_MS).unref());
  return ending.signal;
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener("abort", () => resolve());
  });
}

function giveUp(): void {
  console.error("Retinue could not close in time. Nothing is lost: its work goes on at the next start.");
  process.exit(1);
}
