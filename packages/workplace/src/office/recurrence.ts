import { type CronExpression, CronExpressionParser } from "cron-parser";
import { WorkplaceError } from "../workplace-error.ts";
import { readPhrase } from "./phrases.ts";
import { momentAt, wallTimeAt } from "./time-zones.ts";

const LONGEST_SCHEDULE = 200;
const SHORTEST_GAP_MINUTES = 5;

/** `timesBetween` counts no further. */
export const MOST_TIMES_COUNTED = 1_000;

const EXAMPLES = 'Write it like "every weekday at 09:00", "monthly on the 1st at 8:30" or "0 9 * * 1-5".';

/** A five-field cron pattern, from one or from a phrase. A day with no time means 09:00. */
export function recurrenceOf(written: string): string {
  const text = written.trim().toLowerCase().replace(/\s+/g, " ");
  const refusal = (cause: string) =>
    new WorkplaceError("invalid", `"${written.trim().slice(0, 60)}" ${cause}. ${EXAMPLES}`);
  if (text.length > LONGEST_SCHEDULE) throw refusal(`is longer than ${LONGEST_SCHEDULE} characters`);

  const isCron = /^(?:@|[\d*][\d*/,-]* [\d*])/.test(text);
  const reading = isCron ? { cron: text } : readPhrase(text.replace(/\.$/, ""));
  if ("cause" in reading) throw refusal(reading.cause);

  const cron = reading.cron.startsWith("@") ? reading.cron : reading.cron.toUpperCase().replaceAll("?", "*");
  const fault = faultOf(cron);
  if (fault) throw refusal(fault);
  return canonical(cron);
}

/** The first occurrence strictly after a moment. A time that the clocks skip or repeat happens once. */
export function nextTime(cron: string, timezone: string, after: Date): Date {
  return new Date(occurrences(cron, timezone, after.getTime()).next().value);
}

/** The occurrences from `from`, which is one, up to and including `to`. */
export function timesBetween(
  cron: string,
  timezone: string,
  from: Date,
  to: Date,
): { count: number; last: Date } {
  let [count, last] = [1, from.getTime()];

  for (const moment of occurrences(cron, timezone, last)) {
    if (moment > to.getTime()) break;
    if (count === MOST_TIMES_COUNTED) return { count, last: latest(cron, timezone, to.getTime()) };
    [count, last] = [count + 1, moment];
  }
  return { count, last: new Date(last) };
}

function latest(cron: string, timezone: string, until: number): Date {
  let last = momentAt(wallTimes(cron, wallTimeAt(until, timezone)).prev().getTime(), timezone);

  // Within a repeated hour, later wall times have already happened.
  for (const moment of occurrences(cron, timezone, last)) {
    if (moment > until) break;
    last = moment;
  }
  return new Date(last);
}

function* occurrences(cron: string, timezone: string, after: number): Generator<number, never> {
  const times = wallTimes(cron, wallTimeAt(after, timezone));

  for (let last = after; ; ) {
    const moment = momentAt(times.next().getTime(), timezone);
    if (moment <= last) continue;
    last = moment;
    yield moment;
  }
}

/** The library is kept to UTC, so that what happens at a clock change is decided in one place, by `momentAt`. */
function wallTimes(cron: string, from: number): CronExpression {
  return CronExpressionParser.parse(cron, { tz: "UTC", currentDate: new Date(from) });
}

function faultOf(cron: string): string | undefined {
  const fields = cron.split(" ").length;
  if (fields === 6) return "has six fields, but a schedule has five, and no seconds";
  if (fields !== 5 && !cron.startsWith("@")) return `has ${fields} fields, but a cron pattern has five`;
  if (/\bH\b/.test(cron)) return "leaves its time to chance";

  let times: CronExpression;
  try {
    times = wallTimes(cron, 0);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return /explicit day of month/.test(cause) ? "never happens" : `is not a valid schedule (${cause})`;
  }

  if (!times.hasNext()) return "never happens";
  return tooOften(times) ? `is more often than every ${SHORTEST_GAP_MINUTES} minutes` : undefined;
}

function tooOften({ fields }: CronExpression): boolean {
  const minutes = fields.hour.values.flatMap((hour) =>
    fields.minute.values.map((minute) => hour * 60 + minute),
  );
  const following = [...minutes.slice(1), (minutes[0] ?? 0) + 24 * 60];
  const close = minutes.some((minute, index) => (following[index] ?? 0) - minute < SHORTEST_GAP_MINUTES);
  return close || fields.second.values.length > 1;
}

function canonical(cron: string): string {
  const { fields } = wallTimes(cron, 0);
  // With both kinds of day given, either suffices, so a full range there is not the same as a star.
  const eitherDay = !fields.dayOfMonth.isWildcard && !fields.dayOfWeek.isWildcard;
  return eitherDay ? cron : fields.stringify();
}
