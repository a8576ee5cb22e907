import { lstat, readdir, readlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { ifOutOfReach } from "../../spaces/file-error.ts";
import { contains } from "../../spaces/folder.ts";
import { realLocationsOf } from "../hiding.ts";

/** Something of the machine's that is in sight, read-only. */
interface Shown {
  readonly source: string;
  readonly target: string;
}

const PROGRAMS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];

/** What programs need of `/etc`. It is a list of what to show, since nobody can list where keys may be. */
const SETTINGS =
  /^(alternatives|fonts|java-.*|ld\.so\..*|libreoffice|localtime|magic|mime\.types|os-release|protocols|services|terminfo)$/;

const NETWORK_SETTINGS = [
  "resolv.conf",
  "hosts",
  "ssl/certs",
  "ssl/cert.pem",
  "ca-certificates",
  "pki/ca-trust",
  "pki/tls/certs",
  "pki/tls/cert.pem",
];

/** They lie among programs, but hold settings and data. */
const PRIVATE = ["/usr/etc", "/usr/local/etc", "/usr/local/var"];

/** Where the running Node is shown, since its real place may be in someone's home folder. */
const NODE = "/opt/node";

export const SANDBOX_PATH: string = `${NODE}/bin:/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin`;

/** The arguments that put the machine's programs in sight, and nothing that is `hidden`. */
export async function systemArguments(hidden: readonly string[], network: boolean): Promise<string[]> {
  const settings = (await readdir("/etc")).filter((name) => SETTINGS.test(name));
  const paths = [...settings, ...(network ? NETWORK_SETTINGS : [])].map((name) => join("/etc", name));
  const node = await nodeInstallation();

  const shown = await existing([
    ...[...PROGRAMS, ...paths].map((path) => ({ source: path, target: path })),
    ...node.shown,
  ]);

  return [
    ...shown.flatMap(({ source, target }) => ["--ro-bind", source, target]),
    ...node.links.flatMap(({ source, target }) => ["--symlink", source, target]),
    ...(await coversOf([...hidden, ...PRIVATE], shown)).flatMap((path) => [
      "--tmpfs",
      path,
      "--remount-ro",
      path,
    ]),
  ];
}

/** Only Node's own parts: the folder that it is installed in may be `~/.local`, or a home folder itself. */
async function nodeInstallation(): Promise<{ shown: Shown[]; links: Shown[] }> {
  const bin = dirname(process.execPath);
  const prefix = dirname(bin);
  if (prefix === "/usr") return { shown: [], links: [{ source: prefix, target: NODE }] };

  const isShared = (await namesIn(join(prefix, "lib"))).some((name) => name.startsWith("libnode.so"));
  const parts = [isShared ? "lib" : "lib/node_modules", "include/node"];
  const links: Shown[] = [];

  for (const name of await namesIn(bin)) {
    const path = join(bin, name);
    const source = (await lstat(path)).isSymbolicLink() ? await readlink(path) : "";
    if (source.startsWith("../lib/node_modules/")) links.push({ source, target: join(NODE, "bin", name) });
  }

  const shown = parts.map((part) => ({ source: join(prefix, part), target: join(NODE, part) }));
  return { shown: [{ source: process.execPath, target: join(NODE, "bin/node") }, ...shown], links };
}

/** Where in the sandbox the hidden folders would show. One inside another needs no cover of its own. */
async function coversOf(hidden: readonly string[], shown: readonly Shown[]): Promise<string[]> {
  const folders = await realLocationsOf(hidden);
  const outermost = folders.filter((one) => !folders.some((other) => other !== one && contains(other, one)));

  return outermost.flatMap((folder) =>
    shown
      .filter(({ source }) => contains(source, folder))
      .map(({ source, target }) => join(target, relative(source, folder))),
  );
}

async function existing(wanted: readonly Shown[]): Promise<Shown[]> {
  const found = wanted.map(async ({ source, target }) =>
    (await realLocationsOf([source])).map((real) => ({ source: real, target })),
  );
  return (await Promise.all(found)).flat();
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(ifOutOfReach)) ?? [];
}
