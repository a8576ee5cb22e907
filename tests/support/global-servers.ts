import type { TestProject } from "vitest/node";
import { startPostgres, startRedis } from "../../packages/testkit/src/storage/programs.ts";

/** Runs PostgreSQL and Redis for as long as a project's tests do. */
export default async function startServers(project: TestProject): Promise<() => Promise<void>> {
  const redis = await startRedis(process.env.PATH);
  const postgres = await startPostgres(process.env.PATH).catch(async (error: unknown) => {
    await redis.stop();
    throw error;
  });

  project.provide("servers", { databaseUrl: postgres.url, redisUrl: redis.url });

  return async () => {
    await Promise.all([postgres.stop(), redis.stop()]);
  };
}
