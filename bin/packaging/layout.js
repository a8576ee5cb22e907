// The bundled command finds migrations, samples and programs by their places in the checkout. So its package has the
// checkout's shape, and runs the very files that the tests ran.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root, workspacePackages } from "../setup.js";
import { lockedVersion, manifestOf } from "./manifest.js";
import { programsOf } from "./programs.js";

const COMMAND = "apps/cli";

/** The bundle loads these as they are installed, for their WebAssembly and native code. */
const BESIDE_THE_BUNDLE = ["@electric-sql/pglite", "fs-native-extensions"];

/** The server looks the web app up by its package's name. */
const PLACES = { [join("apps", "web")]: "apps/server/node_modules/@retinue/web" };

const WHOLE = ["LICENSE", "README.md", "docs", `${COMMAND}/dist`];

/** Fills `stage` with the installable package. */
export function layOut(stage) {
  const filter = (path) => basename(path) !== ".compiled";
  const copy = (from, to = from) => cpSync(join(root, from), join(stage, to), { recursive: true, filter });
  const dependencies = BESIDE_THE_BUNDLE.map((name) => [name, lockedVersion(COMMAND, name)]);

  for (const path of WHOLE) copy(path);

  for (const folder of workspacePackages()) {
    const { name, version, type, exports, files } = manifestOf(folder);
    const place = PLACES[folder];
    const programs = place ? { modules: [], dependencies: [] } : programsOf(folder);
    const assets = files.filter((entry) => place || entry !== "dist");

    for (const entry of assets) copy(join(folder, entry), join(place ?? folder, entry));
    for (const module of programs.modules) copy(module);
    writeManifest(join(stage, place ?? folder), { name, version, type, exports: place && exports });
    dependencies.push(...programs.dependencies.map((name) => [name, lockedVersion(folder, name)]));
  }

  const { name, version, description, license, type, engines } = manifestOf(".");
  writeManifest(stage, {
    name,
    version,
    description,
    license,
    type,
    engines,
    bin: { retinue: `${COMMAND}/dist/main.js` },
    dependencies: Object.fromEntries(dependencies.sort()),
  });
}

function writeManifest(folder, manifest) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
