import { DAY_MS, dayOf } from "../day.ts";
import { calendar } from "./sleep.prompt.ts";

// A day is written YYYY-MM-DD, and is counted with as if it were in UTC, where every day is as long as the next.

/** With the weekday, without which "last Friday" can't be counted. */
export function dateOf(day: string): string {
  return `${new Date(day).toLocaleDateString("en", { timeZone: "UTC", weekday: "long" })} ${day}`;
}

export function calendarOf(day: string): string {
  const date = new Date(day);
  const sinceSunday = date.getUTCDay() || 7;
  const before = (days: number): string => dayOf(date.getTime() - days * DAY_MS);

  return calendar(before(1), before(sinceSunday + 6), before(sinceSunday));
}
