export const DAY_MS = 86_400_000;

/** YYYY-MM-DD, in UTC. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function datesIn(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
}

/** YYYY-MM-DD, in the zone that `dates` was made for. */
export function localDayOf(time: number, dates: Intl.DateTimeFormat): string {
  const parts = Object.fromEntries(dates.formatToParts(time).map(({ type, value }) => [type, value]));

  return `${parts.year?.padStart(4, "0")}-${parts.month}-${parts.day}`;
}
