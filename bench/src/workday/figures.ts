import type { Cell, Report } from "../report.ts";
import { mean, percentile } from "../statistics.ts";
import { CONTENDERS, type Name } from "./contenders.ts";
import { type Day, durationOf, type Message, MODEL_MS } from "./day.ts";
import type { Outcome } from "./run.ts";

export interface Finisher extends Outcome {
  readonly name: Name;
}

const MOST_OVER_FLOOR = 1.05;
const LEAST_CACHED_PERCENT = 90;

export function reportOn(day: Day, finishers: readonly Finisher[], title: string): Report {
  const row = (name: string, figure: (finisher: Finisher) => Cell) =>
    [name, ...finishers.map(figure)] as const;

  const spread = (name: string, digits: number, values: (finisher: Finisher) => number[]) => [
    row(`${name}, p50`, (one) => rounded(percentile(values(one), 0.5), digits)),
    row(`${name}, p95`, (one) => rounded(percentile(values(one), 0.95), digits)),
  ];

  const secondsFor = (kind: Message["kind"]) => (finisher: Finisher) =>
    endingsOf(day, kind, finisher).map(({ ms }) => ms / 1000);

  return {
    title,
    columns: ["", ...finishers.map(({ name }) => CONTENDERS[name].title)],
    rows: [
      ...spread("Request to result (s)", 1, secondsFor("job")),
      ...spread("… over its floor", 3, (one) => overFloor(day, one)),
      ...spread("First reply (s)", 2, ({ waits }) =>
        waits.flatMap(({ reply }) => (reply ? reply / 1000 : [])),
      ),
      row("Revision to result (s), p50", (one) => rounded(percentile(secondsFor("revision")(one), 0.5), 1)),
      row("Slowest stop (s)", (one) => rounded(percentile(secondsFor("stop")(one), 1), 1)),
      row("Main context (tokens), mean", ({ mainPrompts }) => Math.round(mean(mainPrompts))),
      row("Main context (tokens), largest", ({ mainPrompts }) => Math.max(...mainPrompts)),
      row("Model calls", ({ spending }) => spending.calls),
      row("… by the main session", ({ mainPrompts }) => mainPrompts.length),
      row("Prompt bytes in a cached prefix", (one) => ({ percent: cachedPercent(one) })),
      row("Uncached input tokens", uncachedTokens),
      row("Cache write tokens", ({ spending }) => spending.cacheWriteTokens),
      row("Cache read tokens", ({ spending }) => spending.cacheReadTokens),
      row("Output tokens", ({ spending }) => spending.outputTokens),
      row("Cost ($)", ({ spending }) => rounded(spending.cost, 2)),
    ],
    targets: finishers.filter(({ name }) => name === "retinue").flatMap((retinue) => targetsOf(day, retinue)),
  };
}

function targetsOf(day: Day, retinue: Finisher): Report["targets"] {
  return [
    {
      target: `request to result within ${MOST_OVER_FLOOR} times its floor at p95`,
      met: percentile(overFloor(day, retinue), 0.95) <= MOST_OVER_FLOOR,
    },
    {
      target: `at least ${LEAST_CACHED_PERCENT}% of prompt bytes repeat a cacheable prefix`,
      met: cachedPercent(retinue) >= LEAST_CACHED_PERCENT,
    },
  ];
}

/** Each job's time as a multiple of what its own tools and model calls take. */
function overFloor(day: Day, finisher: Finisher): number[] {
  const { furtherCalls } = CONTENDERS[finisher.name];

  return endingsOf(day, "job", finisher).map(
    ({ message, ms }) => ms / (durationOf(message) + (message.calls.length + furtherCalls) * MODEL_MS),
  );
}

function endingsOf(day: Day, kind: Message["kind"], { waits }: Finisher): { message: Message; ms: number }[] {
  return day.flatMap((message) => {
    const ms = waits[message.id]?.ending;
    return message.kind === kind && ms !== undefined ? { message, ms } : [];
  });
}

/** The scripted server counts a token for every four characters, and the day is written in ASCII. */
function cachedPercent({ spending }: Finisher): number {
  return (100 * spending.cacheReadTokens) / spending.inputTokens;
}

function uncachedTokens({ spending }: Finisher): number {
  return spending.inputTokens - spending.cacheReadTokens - spending.cacheWriteTokens;
}

function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}
