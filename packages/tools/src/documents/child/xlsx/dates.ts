import { dateToSerial, format, getFormatDateInfo } from "numfmt";

/** The days between the starts of Excel's two date systems. */
const DAYS_TO_1904 = 1462;

/** In a format with no date, a smaller number is a duration, and a larger one a moment. */
const MOST_DAYS_OF_DURATION = 366;

const ISO = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d))?)?$/;

/** Writes the numbers of a date format as ISO 8601 does. Time that has elapsed stays in hours. */
export function dateWriter(pattern: string, is1904: boolean): (serial: number) => string {
  const { year, month, day, seconds } = getFormatDateInfo(pattern);
  const isElapsed = /\[(h+|m+|s+)\]/i.test(pattern);
  const fraction = /s\]?(\.0{1,3})/i.exec(pattern)?.[1] ?? "";

  // numfmt reports the minutes of mm:ss as a month.
  const hasDate = year || day || (month && !seconds);

  return (serial) => {
    if (isElapsed || (serial < MOST_DAYS_OF_DURATION && !hasDate))
      return format(`[hh]:mm:ss${fraction}`, serial);
    if (serial < 0) return String(serial);

    return format("yyyy-mm-dd hh:mm:ss", serial + (is1904 ? DAYS_TO_1904 : 0)).replace(" 00:00:00", "");
  };
}

/** Undefined unless the text is an ISO date that exists and that Excel can hold. */
export function serialOf(text: string, is1904: boolean): number | undefined {
  const parts = ISO.exec(text)?.slice(1);
  const serial = parts && dateToSerial(parts.map((part) => Number(part ?? 0)));

  if (!serial || !format("yyyy-mm-dd hh:mm:ss", serial).startsWith(text.replace("T", " "))) return undefined;
  return serial - (is1904 ? DAYS_TO_1904 : 0);
}
