import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PEERS } from "../peers.ts";
import type { Setting } from "./job.ts";

export interface Contender {
  /** What `--only` takes. */
  readonly id: string;
  readonly name: string;
  readonly module: string;
  readonly kind: "floor" | "peer" | "durable peer" | "ours";
  readonly isUnsafe?: boolean;
}

export const AGENTS: string = join(PEERS, "agents");

const OURS = new URL("./retinue.js", import.meta.url).href;

export const CONTENDERS: readonly Contender[] = [
  { id: "retinue", name: "Retinue", kind: "ours", module: OURS },
  { id: "unsafe", name: "Retinue, a tool that may not repeat", kind: "ours", module: OURS, isUnsafe: true },
  peer("fetch", "Bare fetch", "floor"),
  peer("logged", "Bare fetch, with two commits a step", "floor"),
  peer("pi", "pi-agent-core", "peer"),
  peer("ai-sdk", "Vercel AI SDK", "peer"),
  peer("openai-agents", "OpenAI Agents", "peer"),
  peer("langgraph", "LangGraph, sync checkpoints", "durable peer"),
];

export interface Started {
  readonly pid: number;
  run(): Promise<void>;
  stop(): Promise<void>;
}

/** It inherits no variable, so no key can reach it and no tracing is switched on. */
export async function start({ name, module }: Contender, setting: Setting): Promise<Started> {
  const child = fork(new URL("./child.js", import.meta.url), [module, JSON.stringify(setting)], {
    env: { OPENAI_AGENTS_DISABLE_TRACING: "1" },
    execArgv: ["--no-warnings"],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const ended = once(child, "exit");

  async function answer(): Promise<void> {
    await Promise.race([once(child, "message"), ended]);
    if (!child.connected) throw new Error(`${name} has crashed.`);
  }
  await answer();

  return {
    pid: Number(child.pid),

    run() {
      child.send("run");
      return answer();
    },

    async stop() {
      if (child.connected) child.disconnect();
      await ended;
    },
  };
}

function peer(id: string, name: string, kind: Contender["kind"]): Contender {
  return { id, name, kind, module: pathToFileURL(join(AGENTS, `${id}.js`)).href };
}
