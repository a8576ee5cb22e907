import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { providers } from "@retinue/models/internal";
import { whileLocked } from "@retinue/tools/internal";
import writeFileAtomic from "write-file-atomic";
import { mergeLayers } from "./merge.ts";
import { PROVIDER_NAMES, parseLayer, SettingsError, type SettingsLayer } from "./settings.ts";

/** The settings file, while nobody else can change it. */
export interface OpenSettings {
  /** As it was last written. */
  readonly layer: SettingsLayer;
  write(layer: SettingsLayer): Promise<void>;
}

export function settingsFile(home: string): string {
  return join(home, "settings.json");
}

export function readSettingsFile(home: string): SettingsLayer {
  return parseSettingsText(home, readSettingsText(home));
}

/** Empty if there is no file. */
export function readSettingsText(home: string): string {
  const file = settingsFile(home);

  try {
    // It is read several times in a step, and an error takes far longer to make than this look does.
    if (!statSync(file, { throwIfNoEntry: false })) return "";

    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw new SettingsError(`${file} can't be read (${code}). Mend that, or choose another RETINUE_HOME.`);
  }
}

export function parseSettingsText(home: string, text: string): SettingsLayer {
  const file = settingsFile(home);
  const layer = parseLayer(parseJson(file, text), (path) =>
    path.length > 0 ? `"${path.join(".")}" in ${file}` : file,
  );
  return withoutKeys(layer, file);
}

/** Changes some settings and keeps the rest. */
export function saveSettings(home: string, changes: SettingsLayer): Promise<void> {
  return changeSettings(home, (file) => file.write(mergeLayers(file.layer, changes)));
}

/** The file can hold a database's password, so only its owner may read it. */
export function changeSettings(home: string, work: (file: OpenSettings) => Promise<void>): Promise<void> {
  const path = settingsFile(home);

  return whileConfiguring(home, () => {
    const file = {
      layer: readSettingsFile(home),

      async write(layer: SettingsLayer) {
        const checked = parseLayer(layer, (at) => at.join("."));
        const text = `${JSON.stringify(withoutKeys(checked, path), null, 2)}\n`;

        await writeFileAtomic(path, text, { mode: 0o600 }).catch(({ code }: NodeJS.ErrnoException) => {
          throw new SettingsError(`${path} can't be written (${code}).`);
        });
        file.layer = checked;
      },
    };
    return work(file);
  });
}

/** Runs `work` while nobody else, in any process, changes `settings.json` or `mcp.json` through Retinue. */
export function whileConfiguring<T>(home: string, work: () => Promise<T>): Promise<T> {
  return whileLocked(join(home, "settings.lock"), work);
}

function withoutKeys(layer: SettingsLayer, file: string): SettingsLayer {
  const keyed = PROVIDER_NAMES.find((name) => layer.providers?.[name]?.apiKey);
  if (!keyed) return layer;

  throw new SettingsError(
    `A key doesn't belong in ${file}, which is not encrypted. Take "providers.${keyed}.apiKey" out of it, and run ` +
      `\`retinue secrets set ${providers[keyed].keyVariable}\`.`,
  );
}

function parseJson(file: string, text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch (error) {
    // The parser's own message quotes the text, which may be a key.
    const position = Number(/position (\d+)/.exec(String(error))?.[1]);
    const place = position >= 0 ? ` at line ${text.slice(0, position).split("\n").length}` : "";
    throw new SettingsError(`${file} is not valid JSON${place}. Look for a missing quote or a stray comma.`);
  }
}
