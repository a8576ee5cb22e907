// Runs one of the workspace's own tools, after any set-up that it needs.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root, setUp } from "./setup.js";

const [tool, ...args] = process.argv.slice(2);

setUp();
const { status } = spawnSync(join(root, "node_modules", ".bin", tool), args, {
  cwd: root,
  stdio: "inherit",
  shell: process.platform === "win32",
});
process.exit(status ?? 1);
