// Plain JavaScript on Node's own modules: this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { inTurn } from "./turns.js";

export const root = join(import.meta.dirname, "..");

const LOCKFILE = "pnpm-lock.yaml";

/** Installs and compiles whatever has changed since the last time. Progress goes to standard error. */
export function setUp() {
  const packages = [...workspacePackages(), "bench"];
  const manifests = [
    LOCKFILE,
    "pnpm-workspace.yaml",
    ...[".", ...packages].map((folder) => join(folder, "package.json")),
  ];
  const sources = [
    ...packages.flatMap((folder) => filesUnder(join(folder, "src"))),
    ...filesUnder("apps/web/public"),
    "apps/web/index.html",
    "apps/web/vite.config.ts",
    "apps/cli/licences.js",
    "apps/cli/rolldown.config.js",
    "rolldown.base.js",
  ];
  const steps = [
    { stamp: "node_modules/.installed", inputs: manifests, work: install },
    { stamp: "apps/cli/dist/.compiled", inputs: [...manifests, ...sources], work: compile },
  ];
  if (steps.every(isDone)) return;

  inTurn(root, () => {
    restoreLockfile();
    for (const step of steps) if (!isDone(step)) perform(step);
  });
}

/** The folders of the apps and the packages, from the root. */
export function workspacePackages() {
  return ["apps", "packages"].flatMap(entriesOf);
}

/**
 * An install from a git URL leaves the lockfile out. npm keeps it because the `browser` field of package.json names it as
 * an entry point, but another package manager may not.
 */
function restoreLockfile() {
  if (existsSync(join(root, LOCKFILE))) return;

  console.error(`${LOCKFILE} is missing, so Retinue takes the newest versions that it allows…`);
  pnpm("install", "--lockfile-only", "--no-frozen-lockfile", "--loglevel=error");
}

function install() {
  console.error("Installing Retinue's dependencies…");
  pnpm("install", "--frozen-lockfile", "--reporter=append-only", "--loglevel=error");
}

function compile() {
  console.error("Compiling Retinue…");
  if (root.split(sep).includes("node_modules")) leaveOutTypes();
  pnpm("run", "compile");
}

/** An install from git lies in a node_modules folder, where TypeScript can't write declarations. The command needs none. */
function leaveOutTypes() {
  const path = join(root, "tsconfig.package.json");
  const config = JSON.parse(readFileSync(path, "utf8"));

  Object.assign(config.compilerOptions, { declaration: false, noCheck: true });
  writeFileSync(path, JSON.stringify(config));
}

function isDone({ stamp, inputs }) {
  const path = join(root, stamp);
  return existsSync(path) && readFileSync(path, "utf8") === fingerprint(inputs);
}

function perform({ stamp, inputs, work }) {
  const state = fingerprint(inputs);
  work();
  writeFileSync(join(root, stamp), state);
}

function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) {
    hash.update(`${file} ${statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

function entriesOf(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && existsSync(join(root, folder, entry.name, "package.json")))
    .map((entry) => join(folder, entry.name));
}

function filesUnder(folder) {
  return readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
}

/** Runs the pinned pnpm in the root, and ends this process if it fails. */
export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const { status, error, stdout, stderr } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    encoding: "utf8",
    // On a server NODE_ENV is often "production", at which the compiler would be left out.
    env: { ...process.env, NODE_ENV: undefined, TURBO_TELEMETRY_DISABLED: "1" },
    shell: process.platform === "win32",
  });
  if (status === 0) return;

  console.error(error?.message ?? stdout + stderr);
  console.error(`Set-up stopped at "pnpm ${args.join(" ")}". Mend what it reports above, and try again.`);
  process.exit(1);
}
