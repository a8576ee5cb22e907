import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { inWords } from "../src/office/in-words.ts";
import { localWords, momentOf } from "../src/office/moments.ts";
import { MOST_TIMES_COUNTED, nextTime, recurrenceOf, timesBetween } from "../src/office/recurrence.ts";
import { checkedTimeZone } from "../src/office/time-zones.ts";

const NEW_YORK = "America/New_York";
const HOUR_MS = 3_600_000;

test("a time zone is named in any letter case, and never by an abbreviation", () => {
  expect([" europe/berlin", "utc", "ASIA/KOLKATA", "US/Pacific"].map(checkedTimeZone)).toEqual([
    "Europe/Berlin",
    "UTC",
    "Asia/Kolkata",
    "America/Los_Angeles",
  ]);
  for (const name of ["IST", "cst"])
    expect(() => checkedTimeZone(name)).toThrow(/abbreviation.*Europe\/Berlin/);
  for (const name of ["Mars/Base", "", "+02:00"]) expect(() => checkedTimeZone(name)).toThrow("not a known");
});

test.each([
  ["daily at 9", "0 9 * * *", "every day at 09:00"],
  ["Every weekday at 09:00.", "0 9 * * 1-5", "every weekday at 09:00"],
  ["0 9 * * MON-FRI", "0 9 * * 1-5", "every weekday at 09:00"],
  ["mon-fri 8:15am", "15 8 * * 1-5", "every weekday at 08:15"],
  ["every Monday and Thursday at 5 pm", "0 17 * * 1,4", "every Monday and Thursday at 17:00"],
  ["at noon on Sundays", "0 12 * * 0", "every Sunday at 12:00"],
  ["every day at 12 am and 5 pm", "0 0,17 * * *", "every day at 00:00 and 17:00"],
  ["monthly on the 1st at 8:30", "30 8 1 * *", "monthly on the 1st at 08:30"],
  ["last day of the month", "0 9 L * *", "monthly on the last day at 09:00"],
  ["the second Tuesday of every month", "0 9 * * 2#2", "at 09:00, on the second Tuesday of the month"],
  ["last Friday of the month at 16:00", "0 16 * * 5L", "at 16:00, on the last Friday of the month"],
  ["every year on 29 February", "0 9 29 2 *", "at 09:00, on day 29 of the month, only in February"],
  ["hourly", "0 * * * *", "every hour"],
  ["@daily", "0 0 * * *", "every day at 00:00"],
  ["every 30 minutes", "0,30 * * * *", "every 30 minutes"],
])("%s is understood, and said back", (written, cron, words) => {
  expect(recurrenceOf(written)).toBe(cron);
  expect(recurrenceOf(cron)).toBe(cron);
  expect(inWords(cron)).toBe(words);
});

test.each([
  ["0 9 30 2 *", "never happens"],
  ["0 9 31 4,6 *", "never happens"],
  ["every 30 February", "never happens"],
  ["every other week", "every other"],
  ["every 2 weeks on Monday", "every other"],
  ["every 45 minutes", "must divide an hour"],
  ["every 0 minutes", "must divide an hour"],
  ["*/10 * * * * *", "no seconds"],
  ["every 30 seconds", "seconds"],
  ["every minute", "more often than every 5 minutes"],
  ["0,58 9-17 * * *", "more often than every 5 minutes"],
  ["0 25 * * *", "not a valid schedule"],
  ["0 9 * *", "has 4 fields"],
  ["daily at 25:00", "time of day"],
  ["daily at 9:00 and 17:30", "two schedules"],
  ["every weekday except Friday", "can't be read"],
  ["", "can't be read"],
])("the schedule '%s' is refused, with the cause and an example", (written, cause) => {
  expect(() => recurrenceOf(written)).toThrow(new RegExp(`${cause}.*every weekday at 09:00`));
});

test("the canonical form of a pattern happens when the pattern does", () => {
  const some = (min: number, max: number) =>
    fc.oneof(
      fc.constant("*"),
      fc.uniqueArray(fc.integer({ min, max }), { minLength: 1, maxLength: 5 }).map(String),
    );
  const patterns = fc.tuple(fc.nat(59), some(0, 23), some(1, 28), some(1, 12), some(0, 6));
  const [from, to] = [new Date("2026-01-01"), new Date("2026-01-03")];

  fc.assert(
    fc.property(patterns, (fields) => {
      const [written, cron] = [fields.join(" "), recurrenceOf(fields.join(" "))];
      expect(timesBetween(cron, "UTC", from, to)).toEqual(timesBetween(written, "UTC", from, to));
      expect(nextTime(cron, "UTC", to)).toEqual(nextTime(written, "UTC", to));
    }),
    { seed: 7, numRuns: 40 },
  );
});

test.each([
  ["30 1 * * *", ["2026-03-07T06:30Z", "2026-03-08T06:30Z", "2026-03-09T05:30Z"]],
  ["30 2 * * *", ["2026-03-07T07:30Z", "2026-03-08T07:00Z", "2026-03-09T06:30Z"]],
  ["30 1 * * *", ["2026-10-31T05:30Z", "2026-11-01T05:30Z", "2026-11-02T06:30Z"]],
  ["30 2 * * *", ["2026-10-31T06:30Z", "2026-11-01T07:30Z", "2026-11-02T07:30Z"]],
])("%s happens once a day across a clock change, from wherever one looks: %j", (cron, written) => {
  vi.stubEnv("TZ", "Australia/Lord_Howe");
  const times = written.map((time) => Date.parse(time));

  for (let after = Math.min(...times); after < Math.max(...times); after += HOUR_MS / 4) {
    expect(nextTime(cron, NEW_YORK, new Date(after)).getTime()).toBe(times.find((time) => time > after));
  }
});

test("in any zone, a daily duty happens on each day of the week around a clock change", () => {
  const changes = fc.constantFrom(
    ["Europe/London", "2026-03-26"],
    ["Europe/London", "2026-10-22"],
    ["Australia/Lord_Howe", "2026-04-01"],
    ["Australia/Lord_Howe", "2026-10-01"],
    ["America/Santiago", "2026-04-01"],
    ["America/Santiago", "2026-09-03"],
  );

  fc.assert(
    fc.property(changes, fc.constantFrom(23, 0, 1, 2, 3), fc.nat(59), ([zone, start], hour, minute) => {
      const days = new Set<string>();
      let time = new Date(start);
      for (let step = 0; step < 7; step++) {
        time = nextTime(`${minute} ${hour} * * *`, zone, time);
        days.add(localWords(time, zone).slice(0, 3));
      }
      expect(days.size).toBe(7);
    }),
    { seed: 7, numRuns: 60 },
  );
});

test("missed times are counted up to a limit, and the last is exact even in a repeated hour", () => {
  const from = new Date("2025-11-03T14:00Z");

  expect(timesBetween("0 9 * * 1-5", NEW_YORK, from, from)).toEqual({ count: 1, last: from });
  expect(timesBetween("0 9 * * 1-5", NEW_YORK, from, new Date("2025-11-10T14:00Z")).count).toBe(6);
  expect(timesBetween("*/5 * * * *", NEW_YORK, from, new Date("2026-11-01T06:20Z"))).toEqual({
    count: MOST_TIMES_COUNTED,
    last: new Date("2026-11-01T05:55Z"),
  });
});

const NOW = new Date("2026-03-07T20:00Z");

test.each([
  ["2026-03-02T17:00", "2026-03-02T22:00Z"],
  ["2026-07-02 17:00:30", "2026-07-02T21:00:30Z"],
  ["2026-03-02T17:00:00.000Z", "2026-03-02T17:00Z"],
  ["2026-03-02T17:00+05:30", "2026-03-02T11:30Z"],
  ["2026-03-02", "2026-03-02T14:00Z"],
  ["2026-03-08T02:30", "2026-03-08T07:00Z"],
  ["2026-11-01T01:30", "2026-11-01T05:30Z"],
  ["5 PM", "2026-03-07T22:00Z"],
  ["15:00", "2026-03-08T19:00Z"],
  ["tomorrow at 9", "2026-03-08T13:00Z"],
  ["in 20 minutes", "2026-03-07T20:20Z"],
  ["in 3 days", "2026-03-10T19:00Z"],
  ["in 2 weeks", "2026-03-21T19:00Z"],
])("in New York, %s is %s", (written, moment) => {
  expect(momentOf(written, NEW_YORK, NOW)).toEqual(new Date(moment));
});

test.each([
  ["2026-02-30", "doesn't exist"],
  ["2026-03-02T25:00", "doesn't exist"],
  ["03/04/2026", "ambiguous"],
  ["2026-03-02 17:00 PST", "can't be read"],
  ["17", "can't be read"],
])("the time '%s' is refused, with the cause and an example", (written, cause) => {
  expect(() => momentOf(written, NEW_YORK, NOW)).toThrow(new RegExp(`${cause}.*2026-03-02T17:00`));
});

test("a moment is said on the zone's clocks", () => {
  expect(localWords(new Date("2026-03-03T01:00Z"), "America/Los_Angeles")).toBe(
    "Mon 2 Mar 2026, 17:00 (America/Los_Angeles)",
  );
});
