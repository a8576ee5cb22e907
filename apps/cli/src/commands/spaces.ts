import { basename, resolve } from "node:path";
import type { Mount } from "@retinue/runtime/internal";
import { ApiError, type Client } from "../client/client.ts";
import { type ReachFlags, remoteUrl, withClient } from "../local/reach.ts";
import { print, remark } from "../terminal/output.ts";
import { typedPath } from "../terminal/text.ts";
import { personFinder } from "./who.ts";

interface MountFlags extends ReachFlags {
  readonly name?: string;
  readonly writable?: boolean;
  readonly person?: string;
  readonly group?: string;
  readonly everyone?: boolean;
}

const LONGEST_NAME = 56;

export async function listSpaces(flags: ReachFlags): Promise<void> {
  const spaces = await withClient(flags, (client) => client.files.spaces());

  for (const { path, writable } of spaces) print(`${path}\t${accessOf(writable)}`);
}

export function listMounts(flags: ReachFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const mounts = await client.files.mounts();
    const find = await personFinder(client, "list mounted folders");

    if (mounts.length === 0) remark("No folder is mounted.");
    for (const { name, folder, writable, person, group } of mounts) {
      const holder = person === undefined ? sharersOf(group) : find(person).name;
      print([name, folder, accessOf(writable), holder].join("\t"));
    }
  });
}

/** It is the caller's alone unless they say otherwise. */
export function mount(typed: string, flags: MountFlags): Promise<void> {
  const folder = remoteUrl(flags) === undefined ? typedPath(typed) : typed;
  const { name = nameFor(folder), writable, group, everyone } = flags;

  return withClient(flags, async (client) => {
    const find = await personFinder(client, "mount a folder");
    const person = group || everyone ? undefined : find(flags.person ?? "me");
    const made = await client.files.mount({ name, folder, writable, group, person: person?.id });

    const holder = person?.name ?? sharersOf(made.group);
    print(`${made.folder} is mounted as ${made.path}, ${accessOf(made.writable)}, for ${holder}.`);
  });
}

export async function unmount(name: string, flags: ReachFlags): Promise<void> {
  const { folder } = await withClient(flags, (client) =>
    client.files.unmount(name.replace(/^\/mounts\//, "")),
  );
  print(`${folder} is no longer mounted. Nothing in it was changed.`);
}

/** For `chat --folder`: writable, the caller's alone, and under the name that it had last time. */
export async function mountOwn(client: Client, folder: string): Promise<Mount> {
  const { id: person } = await client.me();

  for (let number = 1; ; number += 1) {
    const name = number === 1 ? nameFor(folder) : `${nameFor(folder)}-${number}`;
    try {
      return await client.files.mount({ name, folder, person, writable: true });
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
    }
  }
}

/** One that needs no quotes in a shell. */
function nameFor(folder: string): string {
  const words = basename(resolve(folder))
    .normalize()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}._]*/gu) ?? ["folder"];
  return words.join("-").slice(0, LONGEST_NAME).toWellFormed().replace("\uFFFD", "");
}

function accessOf(writable: boolean): string {
  return writable ? "writable" : "read-only";
}

function sharersOf(group: string | undefined): string {
  return group === undefined ? "everyone" : `the group ${group}`;
}
