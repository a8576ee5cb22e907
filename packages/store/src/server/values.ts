import type { Sql } from "postgres";

const BIGINT = 20;
const TIMES = [1082, 1114, 1184];
const ARRAYS_OF_TIMES_AND_NUMERICS = [1115, 1182, 1185, 1231];
const JSONS = [114, 3802];

/**
 * Makes postgres.js take and give the values that PGlite does, so that SQL which works on one works on both.
 * It must run after drizzle has been given the client: drizzle replaces these same serializers.
 */
export function matchEmbeddedValues({ options }: Sql): void {
  options.parsers[BIGINT] = (text: string) =>
    Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);

  for (const type of TIMES) {
    options.serializers[type] = (value: unknown) => (value instanceof Date ? value.toISOString() : value);
  }
  for (const type of JSONS) {
    options.serializers[type] = (value: unknown) =>
      typeof value === "string" ? value : JSON.stringify(value);
  }

  // drizzle lets these take text only. Without a serializer, postgres.js derives one that takes arrays too.
  for (const type of ARRAYS_OF_TIMES_AND_NUMERICS) delete options.serializers[type];
}
