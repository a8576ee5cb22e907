import type { Store } from "@retinue/store";
import { type Given, moment, prebuilt, prose, rows } from "@retinue/store/internal";
import { TestClock } from "@retinue/testkit";
import { count, eq, inArray, sql } from "drizzle-orm";
import { bigint, integer, json, pgTable, text } from "drizzle-orm/pg-core";
import { describe, expect, test } from "vitest";
import { freshStorage } from "../../../tests/support/storage.ts";
import { migrationsOf, open } from "./stores.ts";

const things = pgTable("things", {
  id: integer().primaryKey(),
  body: json(),
  words: prose(),
  tags: text().array(),
  at: moment(),
  small: bigint({ mode: "number" }),
  large: bigint({ mode: "bigint" }),
});

const createThings = `create table things (
  id integer primary key, body json, words text, tags text[], at timestamptz(3), small bigint, large bigint
)`;

async function openThings(): Promise<Store> {
  const { location } = await freshStorage();
  return open(location, { migrations: [migrationsOf("things", createThings)] });
}

const at = new Date("2026-03-02T09:30:00.123Z");
const tags = ["plain", 'a "quote"', "a,comma", "{brace}", "back\\slash", "NULL", "", "汉字"];

describe("values", () => {
  test("columns give back what was put in, with JSON keys in order and encoded once", async () => {
    const { db } = await openThings();
    const body = { zebra: "a\0b", apple: [1, { y: null, x: '{"nested":true}' }], half: "\ud83d" };
    const thing = { id: 1, body, words: "ab", tags, at, small: 2 ** 53 - 1, large: 2n ** 62n + 1n };

    await db.insert(things).values([thing, { id: 2, body: [body], words: "a\0b", tags: [] }]);
    const [first, second] = await db.select().from(things).orderBy(things.id);

    expect(first).toEqual(thing);
    expect(JSON.stringify(first?.body)).toBe(JSON.stringify(body));
    expect(second).toMatchObject({ body: [body], words: "a\uFFFDb", tags: [], at: null });
    expect(await rows(db, sql`select json_typeof(body) as type from things order by id`)).toEqual([
      { type: "object" },
      { type: "array" },
    ]);
  });

  test("raw SQL takes and gives the same values on either driver", async () => {
    const { db } = await openThings();

    const found = await rows(
      db,
      sql`select ${at}::timestamptz as at, ${sql.param(tags)}::text[] as tags, ${sql.param([])}::text[] as none,
            ${sql.param([1, 2 ** 40])}::bigint[] as counts, ${2n ** 62n}::bigint as large, count(*) as count,
            ${{ a: 1 }}::json as object, ${'{"a":1}'}::jsonb as encoded, ${true}::boolean as yes,
            ${sql.param([true, false])}::boolean[] as flags, ${sql.param([0.5, 2])}::float8[] as weights,
            to_json(${sql.param([at])}::timestamptz[]) as times, 1.50::numeric as exact, ${null}::text as nothing`,
    );

    expect(found).toStrictEqual([
      {
        at: "2026-03-02 09:30:00.123+00",
        tags,
        none: [],
        counts: [1, 2 ** 40],
        large: 2n ** 62n,
        count: 1,
        object: { a: 1 },
        encoded: { a: 1 },
        yes: true,
        flags: [true, false],
        weights: [0.5, 2],
        times: ["2026-03-02T09:30:00.123+00:00"],
        exact: "1.50",
        nothing: null,
      },
    ]);
  });

  test("a statement may have 40,000 parameters", async () => {
    const { db } = await openThings();
    const ids = Array.from({ length: 40_000 }, (_, index) => index);
    await db.insert(things).values({ id: 39_999 });

    expect(await db.select({ id: things.id }).from(things).where(inArray(things.id, ids))).toEqual([
      { id: 39_999 },
    ]);
  });
});

describe("transactions", () => {
  test("a failure undoes its own transaction or savepoint, and nothing else", async () => {
    const { db } = await openThings();

    const failed = db.transaction(async (transaction) => {
      await transaction.insert(things).values({ id: 1 });
      await transaction.insert(things).values({ id: 1 });
    });
    await expect(failed).rejects.toMatchObject({ cause: { code: "23505" } });

    await db.transaction(async (transaction) => {
      await transaction.insert(things).values({ id: 2 });
      const inner = transaction.transaction((savepoint) =>
        savepoint.insert(things).values([{ id: 3 }, { id: 2 }]),
      );
      await expect(inner).rejects.toThrow();
    });

    expect(await db.select({ id: things.id }).from(things)).toEqual([{ id: 2 }]);
  });

  test("concurrent transactions that lock a row lose no update", async () => {
    const { db } = await openThings();
    await db.insert(things).values({ id: 1, small: 0 });

    const increment = () =>
      db.transaction(async (transaction) => {
        const [thing] = await transaction.select().from(things).where(eq(things.id, 1)).for("update");
        await transaction.update(things).set({ small: Number(thing?.small) + 1 });
      });
    await Promise.all(Array.from({ length: 30 }, increment));

    expect(await db.select({ small: things.small }).from(things)).toEqual([{ small: 30 }]);
  });

  test("a run of queries lets timers fire", async () => {
    const { db } = await openThings();
    let fired = false;
    setTimeout(() => (fired = true));

    for (let query = 0; query < 1_000 && !fired; query++) await db.select({ count: count() }).from(things);

    expect(fired).toBe(true);
  });
});

describe("signals", () => {
  test("any text on any topic arrives whole and in order, repeats included", async () => {
    const { signals } = await openThings();
    const topic = `it's a "topic"\0\n${"long ".repeat(2_000)}`;
    const awkward = ["same", "same", "", "\0".repeat(6_000), "😀".repeat(1_500), "'; --"];
    const sent = [...awkward, ...Array.from({ length: 200 }, (_, index) => `${index}`)];
    const heard: string[] = [];

    signals.subscribe(topic, (signal) => heard.push(signal));
    for (const [index, signal] of sent.entries()) {
      signals.publish(topic, signal);
      signals.publish("another", "not for us");
      if (index % 7 === 0) await new Promise(setImmediate);
    }

    await expect.poll(() => heard).toEqual(sent);
  });

  test("a listener that throws or leaves, or a text that is too long, costs the others nothing", async () => {
    const errors: unknown[] = [];
    const { signals } = await open((await freshStorage()).location, {
      onError: (error) => errors.push(error),
    });
    const heard: string[] = [];
    const listener = (signal: string) => heard.push(signal);

    signals.subscribe("news", () => {
      throw new Error("deaf");
    });
    const leave = signals.subscribe("news", listener);
    signals.subscribe("news", listener);
    leave();
    signals.publish("news", "x".repeat(6_001));
    signals.publish("news", "hello");

    await expect.poll(() => heard).toEqual(["hello"]);
    expect(errors).toEqual([expect.any(RangeError), new Error("deaf")]);
  });
});

describe("migrations", () => {
  const createPeople =
    "create table people (id int primary key);--> statement-breakpoint\ninsert into people values (1);";
  const createPets = "create table pets (owner int references people)";
  const namePeople = "alter table people add name text default 'Ada'";

  test("each is applied once, in the order given, and the store keeps its id and takes its clock", async () => {
    const { location } = await freshStorage();
    const pets = migrationsOf("pets", createPets);
    const clock = new TestClock();

    const first = await open(location, { migrations: [migrationsOf("people", createPeople), pets] });
    await first.close();
    const second = await open(location, {
      migrations: [migrationsOf("people", createPeople, namePeople), pets],
      clock,
    });
    clock.advance(86_400_000);

    expect(await rows(second.db, sql`select * from people`)).toEqual([{ id: 1, name: "Ada" }]);
    expect(second.id).toBe(first.id);
    expect(second.clock.now().getTime()).toBeGreaterThan(Date.now() + 80_000_000);
  });

  test("one that fails leaves none applied", async () => {
    const { location } = await freshStorage();

    const broken = open(location, { migrations: [migrationsOf("people", createPeople, "not sql")] });
    await expect(broken).rejects.toThrow("not sql");

    const { db } = await open(location);
    expect(await rows(db, sql`select to_regclass('people') as found`)).toEqual([{ found: null }]);
  });

  test("a database from a newer version is refused untouched", async () => {
    const { location } = await freshStorage();
    const newer = [migrationsOf("people", createPeople, namePeople)];
    const older = [migrationsOf("people", createPeople), migrationsOf("pets", createPets)];
    await (await open(location, { migrations: newer })).close();

    await expect(open(location, { migrations: older })).rejects.toMatchObject({
      code: "database_too_new",
      message: expect.stringContaining("Upgrade Retinue"),
    });

    const { db } = await open(location, { migrations: newer });
    expect(await rows(db, sql`select to_regclass('pets') as found`)).toEqual([{ found: null }]);
  });
});

describe("prepared statements", () => {
  const withId = prebuilt((db, { id }: Given<{ id: number }>) =>
    db.select().from(things).where(eq(things.id, id)),
  );

  test("a prebuilt query runs in the transaction that it is given, and outlasts a failure", async () => {
    const { db } = await openThings();

    const failing = db.transaction(async (tx) => {
      await tx.insert(things).values({ id: 1, at, tags });
      expect(await withId(tx, { id: 1 })).toMatchObject([{ at, tags }]);
      await withId(tx, { id: 0.5 });
    });

    await expect(failing).rejects.toMatchObject({ cause: { code: "22P02" } });
    expect(await withId(db, { id: 1 })).toEqual([]);
  });

  test("prebuilt queries that a transaction sends together run in the order of asking, from their first use", async () => {
    const { db } = await openThings();
    const add = prebuilt((db, { id }: Given<{ id: number }>) => db.insert(things).values({ id }).returning());

    for (const id of [1, 2]) {
      const found = await db.transaction((tx) =>
        Promise.all([withId(tx, { id }), add(tx, { id }), withId(tx, { id })]),
      );
      expect(found.map(({ length }) => length)).toEqual([0, 1, 1]);
    }
  });

  test("an everyday query is prepared once, one with much data never, and only so many are kept", async () => {
    const { db } = await openThings();

    await db.transaction(async (tx) => {
      const kept = async (like: string) =>
        (await rows(tx, sql`select from pg_prepared_statements where statement like ${like}`)).length;

      for (const text of ["a", "b"]) await tx.execute(sql`select ${text}::text as small`);
      await tx.execute(sql`select ${"x".repeat(50_000)}::text as large`);
      expect([await kept("%as small"), await kept("%as large")]).toEqual([1, 0]);

      const sums = Array.from(
        { length: 1100 },
        (_, term) => sql`select ${1}::int + ${sql.raw(`${term}`)} as sum`,
      );
      for (const sum of sums) await tx.execute(sum);
      expect(await kept("%as sum")).toBeLessThanOrEqual(1000);
      expect(await rows(tx, sql`select ${"c"}::text as small`)).toEqual([{ small: "c" }]);
    });
  });
});
