import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { openRuntime, type Settings, settingsFile } from "@retinue/runtime";
import { ApiError } from "../client.ts";
import { isMendable } from "../failure.ts";
import { prepareHome } from "../local/home.ts";
import { localLink } from "../local/link.ts";
import { tokenFile } from "../local/owner.ts";
import { findRunning, type Presence } from "../local/presence.ts";
import { type Finding, failure, ok, warning } from "./finding.ts";

const OLDEST_NODE = "20.20";
const OTHERS_ACCESS = 0o077;

export function checkNode(version: string): Finding {
  return version.localeCompare(OLDEST_NODE, "en", { numeric: true }) >= 0
    ? ok("Node.js", version)
    : failure("Node.js", `${version} is too old. Install ${OLDEST_NODE} or newer.`);
}

export async function* checkMachine(settings: Settings): AsyncGenerator<Finding> {
  const { home } = settings;
  yield ok(
    "Settings",
    existsSync(settingsFile(home)) ? settingsFile(home) : "Valid. None are saved in a file.",
  );

  const folder = await orFailure("Data folder", async () => checkHome(home));
  yield folder;
  if (folder.verdict === "FAIL") return;

  const running = findRunning(home);
  if (running) yield await orFailure("Database", () => checkRunning(home, running));
  else {
    yield await orFailure("Database", () => checkStore(settings));
    yield await checkPort(settings);
  }
}

function checkHome(home: string): Finding {
  prepareHome(home);
  const isOpen = process.platform !== "win32" && (statSync(home).mode & OTHERS_ACCESS) !== 0;

  return isOpen
    ? warning("Data folder", `Other users can look into ${home}. Close it with chmod 700.`)
    : ok("Data folder", home);
}

async function checkRunning(home: string, { url, pid }: Presence): Promise<Finding> {
  try {
    await localLink(home)().me();
    return ok("Database", `Held by the Retinue at ${url} (pid ${pid}), which answers.`);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    return failure("Token", `${tokenFile(home)} no longer works. Restart Retinue, which issues a new one.`);
  }
}

async function checkStore(settings: Settings): Promise<Finding> {
  const runtime = await openRuntime(settings, { onError: () => {}, environment: process.env });
  await runtime.close();

  return ok(
    "Database",
    settings.databaseUrl ? "PostgreSQL and Redis both answer." : "Embedded, with the queue in it. It opens.",
  );
}

async function checkPort({ host, port }: Settings): Promise<Finding> {
  const server = createServer();

  try {
    await once(server.listen(port, host), "listening");
    await once(server.close(), "close");
    return ok("Port", port === 0 ? `Any free one on ${host}.` : `${port} on ${host} is free.`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return failure(
      "Port",
      code === "EADDRINUSE"
        ? `${port} on ${host} is in use. Stop what is using it, or set RETINUE_PORT to another.`
        : `${port} on ${host} can't be listened on (${code}). Check RETINUE_HOST and RETINUE_PORT.`,
    );
  }
}

async function orFailure(subject: string, check: () => Promise<Finding>): Promise<Finding> {
  try {
    return await check();
  } catch (error) {
    if (!isMendable(error)) throw error;
    return failure(subject, error.message);
  }
}
