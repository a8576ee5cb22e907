import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resolveSettings } from "@retinue/runtime";
import {
  changeSettings,
  modelsFor,
  saveAccess,
  saveSettings,
  settingsFile,
  vaultKeyFile,
} from "@retinue/runtime/internal";
import { afterEach, beforeEach, expect, test } from "vitest";

let home: string;

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), "retinue-settings-"));
});

afterEach(() => rm(home, { recursive: true }));

test("flags win over the environment, which wins over the file, which wins over the defaults", async () => {
  await saveSettings(home, {
    port: 1,
    mainWindow: 9000,
    model: "openai/file",
    providers: { openai: { baseUrl: "http://127.0.0.1:9/v1" } },
  });
  const environment = {
    RETINUE_HOME: home,
    RETINUE_PORT: "2",
    RETINUE_MODEL: "openai/environment",
    RETINUE_MAIN_WINDOW: "",
    RETINUE_PUBLIC_URL: "https://Retinue.test:443/",
    OPENAI_API_KEY: "k",
  };

  expect(await resolveSettings({ environment, flags: { port: "3", model: undefined } })).toMatchObject({
    host: "127.0.0.1",
    port: 3,
    publicUrl: "https://retinue.test",
    model: "openai/environment",
    mainWindow: 9000,
    providers: { openai: { apiKey: "k", baseUrl: "http://127.0.0.1:9/v1" } },
  });
});

test("saving keeps the other settings, in a file that only its owner can read", async () => {
  await saveSettings(home, { providers: { openai: { baseUrl: "http://one/" } }, port: 1 });
  await saveSettings(home, { providers: { anthropic: { baseUrl: "http://two/" } } });

  expect((await stat(settingsFile(home))).mode & 0o777).toBe(0o600);
  expect(await resolveSettings({ flags: { home } })).toMatchObject({
    port: 1,
    providers: { openai: { baseUrl: "http://one/" }, anthropic: { baseUrl: "http://two/" } },
  });
});

test("a file that was saved on Windows loads", async () => {
  await writeFile(settingsFile(home), '\uFEFF{\r\n  "port": 8000\r\n}\r\n');

  expect(await resolveSettings({ flags: { home } })).toMatchObject({ port: 8000 });
});

test.each([
  [{ RETINUE_PORT: "eighty" }, "RETINUE_PORT: must be a whole number"],
  [{ RETINUE_MODEL: "claude" }, "RETINUE_MODEL: must be PROVIDER/MODEL"],
  [{ RETINUE_COMPATIBLE_URL: "localhost:8080" }, "RETINUE_COMPATIBLE_URL: must be a URL"],
  [{ RETINUE_PUBLIC_URL: "retinue.test" }, "RETINUE_PUBLIC_URL: must be a URL"],
  [{ RETINUE_PUBLIC_URL: "https://firm.test/retinue" }, "RETINUE_PUBLIC_URL: must be only a scheme"],
  [{ RETINUE_REDIS_URL: "redis://127.0.0.1" }, "Set both RETINUE_DATABASE_URL and RETINUE_REDIS_URL"],
])("the variable in %j is refused by name", async (environment, message) => {
  await expect(resolveSettings({ flags: { home }, environment })).rejects.toThrow(message);
});

test.each([
  ['{\n"providers": { "openai": { "apiKey": "sk-secret" } },\n}', "is not valid JSON at line 3"],
  ['\n\n{\n"port": 1,\n}', "is not valid JSON at line 5"],
  ['{ "providers": { "openai": { "apiKey": sk-secret } } }', "is not valid JSON"],
  ['{ "providers": { "openai": { "apiKey": "sk-secret" } } }', "retinue secrets set OPENAI_API_KEY"],
  ['{ "modle": "openai/sk-secret" }', 'Unrecognized key: "modle"'],
])("a broken file is refused with its cause, and without its keys", async (text, cause) => {
  await writeFile(settingsFile(home), text);
  const { message } = await resolveSettings({ flags: { home } }).catch((error) => error);

  expect(message).toContain(cause);
  expect(message).not.toContain("sk-secret");
});

test("each role has its own model or the common one, and then the fallback", async () => {
  const flags = { home, model: "openai/a", workerModel: "ollama/b", fallbackModel: "ollama/b" };
  const { main, worker } = modelsFor(await resolveSettings({ flags }));

  expect(main.map(({ id }) => id)).toEqual(["openai/a", "ollama/b"]);
  expect(worker.map(({ id }) => id)).toEqual(["ollama/b"]);
});

test("a key in the environment chooses no model", async () => {
  const settings = await resolveSettings({ flags: { home }, environment: { ANTHROPIC_API_KEY: "k" } });

  expect(modelsFor(settings)).toEqual({ main: [], worker: [], sleep: [] });
});

test("a key in the environment goes to no address that was set over HTTP", async () => {
  await saveSettings(home, { providers: { openai: { baseUrl: "http://one/", setOverHttp: true } } });
  const accessWith = async (environment: Record<string, string>) =>
    (await resolveSettings({ flags: { home }, environment })).providers?.openai;

  expect(await accessWith({ OPENAI_API_KEY: "k" })).not.toHaveProperty("apiKey");
  expect(await accessWith({ OPENAI_API_KEY: "k", OPENAI_BASE_URL: "http://two/" })).toEqual({
    apiKey: "k",
    baseUrl: "http://two/",
  });
});

test("an old key never stands beside a new address, nor a new key beside the old one", async () => {
  await saveSettings(home, { providers: { openai: { baseUrl: "http://old/" } } });
  const change = { address: { baseUrl: "http://new/" }, apiKey: "new" };
  const written: unknown[] = [];

  await changeSettings(home, (file) =>
    saveAccess(file, "openai", change, async (key) => {
      written.push([key, (await resolveSettings({ flags: { home } })).providers?.openai?.baseUrl]);
    }),
  );
  expect(written).toEqual([
    ["", "http://old/"],
    ["new", "http://new/"],
  ]);
});

test("a relative key file is the same one for every process, wherever it was started", async () => {
  const environment = { RETINUE_HOME: home, RETINUE_VAULT_KEY_FILE: "../keys/vault.key" };

  expect(vaultKeyFile(await resolveSettings({ environment }))).toBe(join(home, "../keys/vault.key"));
});
