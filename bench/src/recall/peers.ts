import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEmbedder, type Embedder } from "@retinue/models";
import { loadMem0, type Mem0 } from "./mem0.ts";

const LOCAL_MODEL = "local/Xenova/all-MiniLM-L6-v2";

const FOLDER = join(import.meta.dirname, "../../peers");
const SQLITE = join(FOLDER, "node_modules/better-sqlite3");
const DOWNLOAD_MS = 600_000;

export interface Peers {
  readonly embedder?: Embedder;
  readonly mem0?: Mem0;
}

/** Installs what is missing. What can't be had is left out, and `tell` hears why. */
export async function openPeers(tell: (news: string) => void): Promise<Peers> {
  let peers: Peers = {};

  try {
    install(tell);

    const embedder = createEmbedder(LOCAL_MODEL, { folder: FOLDER });
    await embedder.embed(["The first text fetches the model."], AbortSignal.timeout(DOWNLOAD_MS));
    peers = { embedder };

    compileSqlite(tell);
    return { embedder, mem0: loadMem0(FOLDER) };
  } catch (error) {
    tell(`Going on without ${peers.embedder ? "mem0" : "embeddings and mem0"}. ${String(error)}`);
    return peers;
  }
}

function install(tell: (news: string) => void): void {
  const stamp = join(FOLDER, "node_modules/.installed");
  const lockfile = readFileSync(join(FOLDER, "package-lock.json"), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;

  tell("Installing the local embedder and mem0 in bench/peers…");
  npm(FOLDER, "ci", "--ignore-scripts", "--no-audit", "--no-fund");
  writeFileSync(stamp, lockfile);
}

/** Against the headers that come with Node, so that nothing is fetched from outside the registry. */
function compileSqlite(tell: (news: string) => void): void {
  if (existsSync(join(SQLITE, "build/Release/better_sqlite3.node"))) return;

  tell("Compiling SQLite for mem0…");
  npm(SQLITE, "run", "build-release", "--", `--nodedir=${join(process.execPath, "../..")}`);
}

function npm(cwd: string, ...args: string[]): void {
  execFileSync("npm", [`--prefix=${cwd}`, ...args], { cwd, stdio: "pipe" });
}
