import { once } from "node:events";
import { connect } from "node:net";
import type { Script } from "@retinue/testkit";
import { startRedis } from "@retinue/testkit";
import { expect, onTestFinished, test } from "vitest";
import { type Deployment, deploy } from "./deployment.ts";
import { agentOver, bodiesIn, HeldCalls, titleOf } from "./scripts.ts";

const EARLY_JOBS = ["job 1", "job 2", "job 3", "job 4"];
const LATE_JOB = "job 5";

/** Two tasks are in model calls, and two are jobs in a Redis that no other test uses. */
async function busyTeam() {
  const redis = await startRedis(process.env.PATH);
  onTestFinished(() => redis.stop());

  const held = new HeldCalls();
  const worker: Script = async (request, signal) => {
    await held.hold(request, signal);
    return { text: `Finished ${titleOf(request)}.` };
  };
  const environment = { RETINUE_REDIS_URL: redis.url, RETINUE_WORKER_CONCURRENCY: "2" };
  const deployment = await deploy({ kind: "team", script: agentOver(worker), environment });

  for (const job of EARLY_JOBS) await deployment.send(`Start ${job}`);
  await expect.poll(() => deployment.tasks()).toHaveLength(EARLY_JOBS.length);
  await expect.poll(() => held.titles).toHaveLength(2);
  return { deployment, redis, held };
}

async function expectEachDoneOnce(deployment: Deployment): Promise<void> {
  const jobs = [...EARLY_JOBS, LATE_JOB];
  await deployment.settle();

  expect(await deployment.tasks()).toMatchObject(jobs.map((title) => ({ title, state: "done" })));
  expect(deployment.requests("worker").map(titleOf).sort()).toEqual(jobs);

  const last = deployment.requests("main").at(-1);
  expect(bodiesIn(last, "message")).toEqual(jobs.map((job) => `Start ${job}`));
  expect(bodiesIn(last, "report").sort()).toEqual(jobs.map((job) => `Finished ${job}.`));
}

test("team: Redis is flushed under running work, and nothing is lost", async () => {
  const { deployment, redis, held } = await busyTeam();

  const socket = connect(redis.port, "127.0.0.1").end("FLUSHALL\r\n");
  expect(String(await once(socket, "data"))).toBe("+OK\r\n");
  await deployment.send(`Start ${LATE_JOB}`);
  held.release();

  await expectEachDoneOnce(deployment);
});

test("team: Redis dies and comes back empty, and messages are accepted meanwhile", async () => {
  const { deployment, redis, held } = await busyTeam();

  await redis.stop();
  await deployment.send(`Start ${LATE_JOB}`);
  held.release();
  await expect
    .poll(async () => (await deployment.tasks()).filter(({ state }) => state === "done"))
    .toHaveLength(2);

  const emptied = await startRedis(process.env.PATH, redis.port);
  onTestFinished(() => emptied.stop());

  await expectEachDoneOnce(deployment);
});
