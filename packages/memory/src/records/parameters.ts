import { createHash } from "node:crypto";
import { type SQL, sql } from "drizzle-orm";

/** Text as PostgreSQL can hold it: with no NUL, and no half of a surrogate pair. */
export function storable(text: string): string {
  return text.replaceAll("\0", "\uFFFD").toWellFormed();
}

export function texts(values: Iterable<string>): SQL {
  return sql`${sql.param(Array.from(values, storable))}::text[]`;
}

export function keys(values: Iterable<number>): SQL {
  return sql`${`{${[...values].join(",")}}`}::text::bigint[]`;
}

/**
 * The same, for a lookup by index. The planner estimates each element of a list that it can see, which takes longer
 * than to fetch them.
 */
export function lookupKeys(values: Iterable<number>): SQL {
  return sql`(select ${keys(values)})::bigint[]`;
}

/** Any number of rows as one parameter, which is what keeps a batch to one statement. */
export function json(value: unknown): SQL {
  const text = JSON.stringify(value, (_key, field) => (typeof field === "string" ? storable(field) : field));

  return sql`${text}::text::jsonb`;
}

/** A time column as milliseconds, which both drivers return alike. */
export function milliseconds(column: SQL): SQL {
  return sql`round(date_part('epoch', ${column}) * 1000)`;
}

/** In place of a passage's or a note's text, where only its particulars are needed. */
export const NO_TEXT: SQL = sql`''`;

export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}
