import { bigint, customType, timestamp } from "drizzle-orm/pg-core";

/** A text column for what people and models write. PostgreSQL can't hold NUL, which becomes U+FFFD. */
export const prose = customType<{ data: string }>({
  dataType: () => "text",
  toDriver: (text) => text.replaceAll("\0", "\uFFFD"),
});

/** A moment in time, to the millisecond that a `Date` can hold. */
export const moment = (name = "") => timestamp(name, { withTimezone: true, precision: 3 });

/** Orders rows. It is a global sequence, so it is never shown. */
export const position = () => bigint({ mode: "number" }).generatedAlwaysAsIdentity();
