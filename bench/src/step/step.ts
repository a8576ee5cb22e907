import { startPostgres, startRedis } from "@retinue/testkit/internal";
import { install } from "../peers.ts";
import type { Report } from "../report.ts";
import { AGENTS, type Contender } from "./contenders.ts";
import { type Cost, measure } from "./measure.ts";
import { InstantModel } from "./model.ts";

const JUDGED_AT = 200;

/** How much more a step may store in the longest job, for storage to count as linear. */
const MOST_GROWTH = 1.1;

export async function step(
  contenders: readonly Contender[],
  lengths: readonly number[],
  path: string | undefined,
): Promise<Report> {
  if (contenders.some(({ id, kind }) => kind !== "ours" && id !== "fetch"))
    install(AGENTS, () => console.error("Installing the peers in bench/peers/agents…"));

  const [postgres, redis] = await Promise.all([startPostgres(path, ["fsync=on"]), startRedis(path)]);
  const model = new InstantModel();
  const costs: Cost[] = [];

  try {
    const servers = { databaseUrl: postgres.url, redisUrl: redis.url };
    const arena = { servers, pids: [postgres.pid, redis.pid], model, modelUrl: await model.listen() };

    for (const contender of contenders) {
      console.error(`${contender.name}…`);
      costs.push(...(await measure(arena, contender, lengths)));
    }
  } finally {
    model.close();
    await Promise.all([postgres.stop(), redis.stop()]);
  }

  return {
    title: "The cost of one step, against a scripted model that answers at once",
    columns: ["Loop", "Steps", "ms", "CPU ms", "Stored bytes"],
    rows: costs.toSorted((a, b) => a.planned - b.planned).map(rowOf),
    targets: targetsOf(costs),
  };
}

function rowOf({ contender, planned, steps, ms, cpuMs, bytes }: Cost): Report["rows"][number] {
  const name = steps < planned ? `${contender.name} (out of time)` : contender.name;
  return [name, steps, Number(ms.toFixed(1)), Number(cpuMs.toFixed(1)), Math.round(bytes)];
}

/** Only those that the contenders and lengths of this run can settle. */
function targetsOf(costs: readonly Cost[]): Report["targets"] {
  const ours = costs.filter(({ contender }) => contender.id === "retinue");
  const judged = ours.find(({ planned }) => planned === JUDGED_AT);
  const longest = ours.findLast(({ planned }) => planned > JUDGED_AT);
  if (!judged) return [];

  const fastest = (kind: Contender["kind"]): Cost | undefined =>
    costs
      .filter(({ contender, planned }) => contender.kind === kind && planned === JUDGED_AT)
      .sort((a, b) => a.ms - b.ms)[0];
  const [peer, durable] = [fastest("peer"), fastest("durable peer")];

  return [
    peer && {
      target: `at most 1.25 times the fastest peer that stores nothing (${times(judged.ms, peer.ms)} ${peer.contender.name})`,
      met: judged.ms <= 1.25 * peer.ms,
    },
    durable && {
      target: `at least 4 times as fast as LangGraph (${times(durable.ms, judged.ms)})`,
      met: durable.ms >= 4 * judged.ms,
    },
    longest && {
      target: `storage is linear (a step of ${longest.planned} stores ${times(longest.bytes, judged.bytes)} one of ${JUDGED_AT})`,
      met: longest.bytes <= MOST_GROWTH * judged.bytes,
    },
  ].filter((target) => target !== undefined);
}

function times(one: number, other: number): string {
  return `${(one / other).toFixed(2)}×`;
}
