import { readFile } from "node:fs/promises";
import { inspect } from "node:util";
import { backupsOf, type Log, openRuntime, resolveSettings } from "@retinue/runtime";
import { describeError } from "@retinue/runtime/internal";
import { startServer } from "@retinue/server";
import { OperatorError } from "@retinue/store/internal";
import { TestClock } from "@retinue/testkit";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { queueFindings } from "../../apps/cli/src/doctor/storage.ts";
import { startTracing } from "../../apps/cli/src/monitoring/tracing.ts";
import { asFailure } from "../../packages/runtime/src/backup/making.ts";
import { faultLog } from "../../packages/runtime/src/monitoring/faults.ts";
import { scrubbed } from "../../packages/runtime/src/monitoring/scrubbing.ts";
import { Wire } from "../faults/rig/wire.ts";
import { startCollector } from "../support/collector.ts";
import { retinue, say, settle, startTask, talk, untilTask } from "../support/retinue.ts";
import { migrated, untilTestFinishes } from "../support/storage.ts";
import { storeBeside } from "../support/traces.ts";

const MARKER = "zebrafish";

function kept(): { log: Log; lines: Record<string, unknown>[] } {
  const lines: Record<string, unknown>[] = [];
  return {
    lines,
    log: (level, event, fields) => void (level !== "debug" && lines.push({ event, ...fields })),
  };
}

async function wireTo(server: string): Promise<{ wire: Wire; url: string }> {
  const url = new URL(server);
  const wire = await Wire.to(Number(url.port));

  url.port = String(wire.port);
  return { wire, url: url.href };
}

test("readiness follows the database and the queue, outlasts a slow answer, and ends with draining; liveness doesn't", async () => {
  const storage = untilTestFinishes(await migrated.serverCopy());
  const [database, redis] = [await wireTo(storage.databaseUrl), await wireTo(storage.redisUrl)];
  const { log, lines } = kept();
  const flags = {
    home: storage.home,
    databaseUrl: database.url,
    redisUrl: redis.url,
    port: 0,
    shell: "just-bash",
  };
  const runtime = await openRuntime(await resolveSettings({ flags }), { log, keepsMetrics: true });
  const server = await startServer(runtime, { isIdle: true });
  onTestFinished(async () => {
    await server.close().then(runtime.close);
    for (const { wire } of [database, redis]) wire.close();
  });
  const events = () => lines.map(({ event }) => event);
  const ask = (path: string) =>
    fetch(server.url + path).then(async (reply) => [reply.status, await reply.json()]);

  await expect.poll(() => ask("/healthz")).toEqual([200, { status: "ok" }]);

  const mendRedis = redis.wire.reset();
  await expect.poll(() => ask("/healthz")).toEqual([200, { status: "degraded" }]);
  mendRedis();
  await expect.poll(events).toContain("queue.back");

  const hurry = database.wire.blackHole("late");
  expect(await ask("/healthz")).toEqual([200, { status: "ok" }]);
  hurry();

  const mendDatabase = database.wire.reset();
  await expect.poll(async () => (await ask("/healthz"))[0]).toBe(503);
  const [ready, alive, metrics] = await Promise.all([
    ask("/healthz"),
    ask("/livez"),
    runtime.monitor.metrics(),
  ]);
  expect([ready, alive]).toEqual([
    [503, { status: "unavailable" }],
    [200, { status: "alive" }],
  ]);
  expect(metrics).toContain("\nretinue_database_up 0\n");
  expect(metrics).not.toContain("retinue_deployment_");
  mendDatabase();
  await expect.poll(() => ask("/healthz")).toEqual([200, { status: "ok" }]);
  expect(events()).toEqual(expect.arrayContaining(["queue.lost", "database.lost", "database.back"]));

  const diagnosis = await runtime.monitor.diagnosis();
  const evicting = { ...diagnosis, redis: { evictionPolicy: "allkeys-lru" } };
  expect([diagnosis, evicting].flatMap(queueFindings)).toMatchObject([
    { verdict: "ok" },
    { verdict: "warn" },
  ]);

  await (await startServer(runtime, { isIdle: true })).close();
  expect(await ask("/healthz")).toEqual([200, { status: "ok" }]);
  await runtime.drain();
  expect(await ask("/healthz")).toEqual([503, { status: "draining" }]);
});

test("an outage, a spent budget and a late sleep each show in the log and the metrics", async () => {
  const { log, lines } = kept();
  const clock = new TestClock();
  let isDown = true;
  const { box, ada } = await retinue(
    { worker: () => (isDown ? { fault: "no-credit" } : undefined) },
    { log, clock, keepsMetrics: true },
  );
  const metrics = () => box.runtime.monitor.metrics();
  const named = (event: string) => lines.filter((line) => line.event === event);

  await startTask(ada, "First", "waiting");
  await startTask(ada, "Second", "waiting");
  expect(await metrics()).toContain('retinue_deployment_tasks_waiting{reason="provider"} 2');
  expect(await metrics()).toContain('retinue_deployment_outages{kind="provider"} 1');

  isDown = false;
  clock.advance(120_000);
  for (const title of ["First", "Second"]) await untilTask(ada, title, { state: "done" });
  expect(named("outage.began")).toMatchObject([{ subject: "anthropic/scripted", cause: "no-credit" }]);
  expect(named("outage.ended")).toMatchObject([{ subject: "anthropic/scripted" }]);

  await box.restart({ taskTokens: 1 });
  const { id } = await startTask(ada, "Dear", "waiting");
  expect(named("budget.spent")).toMatchObject([{ subject: `budget:task:${id}:` }]);
  expect(await metrics()).toContain('retinue_deployment_tasks_waiting{reason="budget"} 1');

  await settle(ada);
  await box.runtime.pause.begin();
  clock.advance(40 * 60_000);
  const lag = Number(/^retinue_deployment_sleep_lag_seconds (.*)$/m.exec(await metrics())?.[1]);
  expect(Math.floor(lag / 60)).toBe(10);

  const rules = await readFile(new URL("../../deploy/prometheus/alerts.yml", import.meta.url), "utf8");
  await backupsOf(box.runtime.settings).make();
  const served = await metrics();
  const missing = rules.match(/retinue_\w+/g)?.filter((name) => !served.includes(`TYPE ${name} `));
  expect(missing).toEqual(["retinue_deployment_outbox_oldest_seconds"]);
});

test("messages that are read together share a turn, which links their traces", async () => {
  const collector = await startCollector();
  onTestFinished(collector.close);
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url);
  vi.stubEnv("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json");
  const tracing = await startTracing("test", kept().log);
  const { box, ada } = await retinue({}, { tracer: tracing?.tracer });

  await box.runtime.pause.begin();
  for (const text of ["One", "Two"]) await say(ada, text);
  await box.runtime.pause.end();
  await talk(ada, "Three");
  await box.runtime.close();
  expect(await tracing?.close()).toBe(true);

  const [first, second] = collector.spans.filter(({ name }) => name === "deliver message");
  const turn = collector.spans.find(({ name }) => name === "invoke_agent main");
  expect(turn).toMatchObject({ traceId: first?.traceId, parentSpanId: first?.spanId });
  expect(turn?.links[0]).toMatchObject({ traceId: second?.traceId, spanId: second?.spanId });
  expect(second?.traceId).not.toBe(first?.traceId);
});

test("traces go as protobuf by default, and are off without a collector that can be used", async () => {
  const collector = await startCollector();
  onTestFinished(collector.close);
  const { log, lines } = kept();
  const startWith = (endpoint: string, protocol = "") => {
    vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", endpoint);
    vi.stubEnv("OTEL_EXPORTER_OTLP_PROTOCOL", protocol);
    return startTracing("test", log);
  };

  expect([
    await startWith(""),
    await startWith("no address"),
    await startWith(collector.url, "grpc"),
  ]).toEqual([undefined, undefined, undefined]);
  expect(lines.map(({ msg }) => msg)).toEqual([
    expect.stringContaining("_ENDPOINT must"),
    expect.stringContaining("_PROTOCOL must"),
  ]);

  const tracing = await startWith(collector.url);
  tracing?.tracer.startSpan("a span").end();
  await tracing?.close();
  expect(collector.requests).toEqual([
    { type: "application/x-protobuf", body: expect.stringContaining("a span") },
  ]);
});

test("a fault is logged by its type, code and place, and by its message only if that can quote nobody", async () => {
  const store = await storeBeside(untilTestFinishes(await migrated.serverCopy()));
  onTestFinished(store.close);
  const thrownBy = (work: () => unknown): Promise<unknown> =>
    Promise.resolve()
      .then(work)
      .catch((error) => error);

  const quoting = [
    await thrownBy(() => store.db.execute(sql`select ${MARKER}::text::int`)),
    await thrownBy(() => JSON.parse(MARKER)),
    await thrownBy(() => readFile(`/no/${MARKER}.txt`)),
    new Error(`Ada pasted this:\n    at ${MARKER} (file:///a.js:1:1)`),
    Object.assign(new Error("Refused"), { name: `No ${MARKER}`, code: `no ${MARKER}` }),
    MARKER,
  ];
  expect(quoting.map(String).filter((text) => !text.includes(MARKER))).toEqual([]);
  expect(JSON.stringify(quoting.map(describeError))).not.toContain(MARKER);
  expect(quoting.slice(0, 4).map(describeError)).toMatchObject([
    { type: "PostgresError", code: "22P02" },
    { type: "SyntaxError" },
    { code: "ENOENT", syscall: "open" },
    { stack: expect.arrayContaining([expect.stringContaining("runtime.services.test.ts")]) },
  ]);

  expect(() => asFailure(quoting[0])).toThrow(
    /^No backup was made\. It met a fault: PostgresError 22P02, at /,
  );
  expect(() => asFailure(quoting[1])).not.toThrow(MARKER);

  const wrapped = new Error(MARKER, { cause: new OperatorError("Mend it.", { cause: quoting[1] }) });
  const timedOut = await thrownBy(() =>
    store.db.execute("select pg_cancel_backend(pg_backend_pid()), pg_sleep(9)"),
  );
  expect([timedOut, wrapped].map(describeError)).toMatchObject([
    { msg: "canceling statement due to user request" },
    { msg: "Mend it.", cause: { type: "SyntaxError", msg: undefined } },
  ]);
});

test("a failed query is logged with its table, its constraint and our own line, even if it held a secret", async () => {
  const store = await storeBeside(untilTestFinishes(await migrated.serverCopy()));
  onTestFinished(store.close);

  async function insertTwice(): Promise<void> {
    await store.db.execute(sql`insert into pauses values (${MARKER}, now()), (${MARKER}, now())`);
  }
  const failed = await insertTwice().catch((error) => error);
  const hide = (text: string): string => text.replaceAll(MARKER, "[hidden]");

  for (const error of [failed, scrubbed(failed, hide)]) {
    expect(describeError(error)).toMatchObject({
      type: "PostgresError",
      code: "23505",
      table: "pauses",
      constraint: "pauses_pkey",
      stack: expect.arrayContaining([expect.stringContaining("insertTwice")]),
    });
    expect(JSON.stringify(describeError(error))).not.toContain(MARKER);
  }
  expect(inspect(scrubbed(failed, hide))).not.toContain(MARKER);
  expect(describeError(scrubbed(new OperatorError(`Mend ${MARKER}.`), hide)).msg).toBe("Mend [hidden].");
});

test("an outage's fault is logged once, wherever it is met, and other faults still are", () => {
  const { log, lines } = kept();
  const refusal = { code: "ECONNREFUSED", syscall: "connect" };
  const errors = [
    Object.assign(new Error("Here"), refusal),
    Object.assign(new Error("There"), refusal),
    new TypeError("A bug"),
    new TypeError("Another"),
  ];

  errors.forEach(faultLog(log));
  expect(lines).toMatchObject([refusal, { type: "TypeError" }, { type: "TypeError" }]);
});
