import { mkdir, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { backupsOf, type MemoryService, openMemoryService, type Settings } from "@retinue/runtime";
import { checkBackup, restoreBackup } from "@retinue/runtime/internal";
import { openStore } from "@retinue/store";
import type { TestStorage } from "@retinue/testkit";
import type { TestServers } from "@retinue/testkit/internal";
import { expect, onTestFinished, test, vi } from "vitest";
import { migrations } from "../../../packages/runtime/src/migrations.ts";
import { FIXTURE } from "../../../tests/backup/fixture.ts";
import { settingsOf } from "../../../tests/support/backups.ts";
import { retinue, say } from "../../../tests/support/retinue.ts";
import { freshServerStorage, storageForRetinue } from "../../../tests/support/storage.ts";
import { keepBackingUp } from "../src/backup/schedule.ts";
import { checkBackups } from "../src/doctor/backups.ts";
import { type Ended, expectRefusal, Run } from "./command.ts";

function variablesOf({ home, databaseUrl = "", redisUrl = "" }: TestStorage & Partial<TestServers>) {
  return { RETINUE_HOME: home, RETINUE_DATABASE_URL: databaseUrl, RETINUE_REDIS_URL: redisUrl };
}

function run(storage: TestStorage, ...args: string[]): Promise<Ended> {
  return new Run(args, variablesOf(storage)).finish();
}

async function namesIn(settings: Settings): Promise<string[]> {
  return (await backupsOf(settings).list()).map(({ file }) => basename(file));
}

/** Resolves to the service that it runs beside. */
async function schedule(settings: Settings, errors: unknown[]): Promise<MemoryService> {
  const service = await openMemoryService(settings, { onError: (error) => errors.push(error) });
  const stop = keepBackingUp(service, 10);

  onTestFinished(() => stop().then(service.close));
  return service;
}

test("the commands back up a running Retinue, restore it, and drop what would run", async () => {
  const { box, storage, ada } = await retinue();
  await box.runtime.pause.begin();
  await say(ada, "Pay the invoice.");

  const made = await run(storage, "backup");
  expect(made.stderr).toMatch(/^Backed up \d+ rows and 1 file, in /);
  expect(made.stdout).toMatch(/^\/.*\/backups\/retinue-\d{8}T\d{6}Z-manual\.tar\.gz\n$/);
  expectRefusal(await run(storage, "restore", made.stdout.trim()), /^Nothing was restored\./);

  const target = await freshServerStorage();
  const { stdout } = await run(target, "restore", made.stdout.trim());
  expect(stdout).toMatch(
    /All work is paused.*\n\w+ +reply +Ada +The agent has yet to answer\n.*retinue resume/s,
  );
  expect((await run(target, "pending", "drop", "--all")).stdout).toMatch(/^Dropped 1 item\./);
});

test("of two servers one makes the day's backup, and only the oldest scheduled ones make way for it", async () => {
  const storage = await storageForRetinue();
  for (const [name, value] of Object.entries({ ...variablesOf(storage), RETINUE_BACKUPS_KEPT: "2" }))
    vi.stubEnv(name, value);
  const settings = await settingsOf(storage);
  const backups = backupsOf(settings);

  const earlier = ["1-manual", "2-scheduled", "3-upgrade", "4-scheduled"].map((name) =>
    name.replace(/(\d)(.*)/, "retinue-2020010$1T000000Z$2.tar.gz"),
  );
  await mkdir(backups.folder);
  for (const name of [...earlier, `${earlier[1]}.draft`]) await writeFile(join(backups.folder, name), "");
  expect(await checkBackups(settings)).toMatchObject({
    verdict: "warn",
    text: expect.stringContaining("2020-01-04"),
  });

  const errors: unknown[] = [];
  await schedule(settings, errors);
  await expect.poll(() => namesIn(settings)).not.toContain(earlier[1]);

  const names = (await readdir(backups.folder)).sort();
  expect(names).toEqual([earlier[0], earlier[2], earlier[3], expect.stringMatching(/-scheduled\.tar\.gz$/)]);
  expect(await checkBackups(settings)).toMatchObject({ verdict: "ok" });
  expect(errors).toEqual([]);

  const apart = backupsOf({ ...settings, backupFolder: "apart" });
  expect((await Promise.all([apart.makeIfDue(), apart.makeIfDue()])).filter(Boolean)).toHaveLength(1);
  expect(await backupsOf({ ...settings, backupFolder: "none", backupHours: 0 }).isDue()).toBe(false);
});

test("a restored Retinue makes no backup until it is resumed, and a partial one doesn't replace the last whole one", async () => {
  const storage = await freshServerStorage();
  for (const [name, value] of Object.entries({ ...variablesOf(storage), RETINUE_BACKUPS_KEPT: "1" }))
    vi.stubEnv(name, value);
  const settings = await settingsOf(storage);
  await restoreBackup(settings, FIXTURE);
  await symlink(Buffer.of(0xe9), join(settings.home, "spaces", "link"));

  const { folder } = backupsOf(settings);
  const earlier = ["01T000000Z-scheduled", "02T000000Z-scheduled-partial"].map(
    (end) => `retinue-202001${end}.tar.gz`,
  );
  await mkdir(folder);
  for (const name of earlier) await writeFile(join(folder, name), "");

  const { pause } = await schedule(settings, []);
  const looks = vi.spyOn(pause, "followsRestore");
  await expect.poll(() => looks.mock.calls.length).toBeGreaterThan(1);
  expect(await backupsOf(settings).makeIfDue()).toBeUndefined();
  expect(await namesIn(settings)).toEqual(earlier);

  await pause.end();
  await expect.poll(() => namesIn(settings)).not.toContain(earlier[1]);
  expect(await namesIn(settings)).toEqual([earlier[0], expect.stringContaining("-scheduled-partial")]);
  expect(await checkBackups(settings)).toMatchObject({
    verdict: "warn",
    text: expect.stringContaining("lacks files"),
  });
});

test("a backup that would fill the disk is given up, logged, shown by the doctor, and not tried again at once", async () => {
  const storage = await storageForRetinue();
  for (const [name, value] of Object.entries(variablesOf(storage))) vi.stubEnv(name, value);
  vi.stubEnv("RETINUE_BACKUP_RESERVE_MB", String(2 ** 40));
  const settings = await settingsOf(storage);
  const backups = backupsOf(settings);

  const errors: unknown[] = [];
  await schedule(settings, errors);
  await expect.poll(() => backups.fault()).toBeDefined();

  expect(String(errors)).toMatch(
    /^BackupError: The scheduled backup failed\. No backup was made\..* Make room there/,
  );
  expect(await checkBackups(settings)).toMatchObject({
    verdict: "warn",
    text: expect.stringContaining("Make room"),
  });
  expect([await readdir(backups.folder), await backups.isDue()]).toEqual([[], false]);
});

test("an upgrade is backed up once before it migrates, and doesn't migrate if that fails", async () => {
  const storage = await freshServerStorage();
  const settings = await settingsOf(storage);
  const start = async (changes?: Partial<Settings>) =>
    (await openMemoryService({ ...settings, ...changes })).close();
  const asItWas = async () =>
    (await openStore({ location: storage.location, migrations: migrations.slice(0, -1) })).close();
  await asItWas();

  await expect(start({ backupFolder: "not/mounted" })).rejects.toThrow(
    /can't be made \(ENOENT\)\. The database is unchanged.*RETINUE_BACKUP_BEFORE_UPGRADE=off/,
  );
  await asItWas();

  await Promise.all([start(), start(), start()]);
  const [backup, ...more] = await backupsOf(settings).list();
  expect([backup?.occasion, more]).toEqual(["upgrade", []]);

  const { tables } = (await checkBackup(settings, backup?.file ?? "")).manifest;
  expect([tables.people, tables.outbox]).toEqual([expect.any(Array), undefined]);

  await rm(backup?.file ?? "");
  await start();
  expect(await namesIn(settings)).toEqual([]);
});
