import { isDeepStrictEqual } from "node:util";
import type { ProviderName } from "@retinue/models/internal";
import { parseSettingsText, readSettingsText, settingsFile } from "./file.ts";
import { accessFrom } from "./merge.ts";
import { PROVIDER_NAMES, type Settings, SettingsError, type SettingsLayer } from "./settings.ts";

export const ROLE_NAMES = ["model", "mainModel", "workerModel", "sleepModel", "fallbackModel"] as const;
export type RoleName = (typeof ROLE_NAMES)[number];

const WHOLE_VALUES = [...ROLE_NAMES, "policy"] as const;

export type LiveName = (typeof WHOLE_VALUES)[number] | `providers.${ProviderName}.${"baseUrl" | "apiKey"}`;

export const EMBEDDER = "the program that runs Retinue";

/**
 * The settings of the start, with the models, addresses and policy that the file has now. The file is read at each
 * use, so no process depends on being told of a change.
 */
export class LiveSettings {
  readonly #started: Settings;
  readonly #onError: (error: SettingsError) => void;
  readonly #checks: ((settings: Settings) => void)[] = [];
  #current: Settings;
  #text: string | undefined;
  #fault: string | undefined;

  constructor(started: Settings, onError: (error: SettingsError) => void) {
    this.#started = started;
    this.#current = started;
    this.#onError = onError;
  }

  /** The same object until the file changes. While the file is broken, the last good one stays in force. */
  current(): Settings {
    try {
      const text = readSettingsText(this.#started.home);
      if (text !== this.#text) this.#current = this.#read(text);

      this.#text = text;
      this.#fault = undefined;
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;

      if (error.message !== this.#fault) {
        this.#onError(new SettingsError(`${error.message} The earlier settings stay in force.`));
      }
      this.#fault = error.message;
    }
    return this.#current;
  }

  /** The settings that a file would give. Throws a `SettingsError` if they could not be used. */
  with(file: SettingsLayer): Settings {
    const started = this.#started;
    const values = WHOLE_VALUES.map((name) => [name, (this.fixedBy(name) ? started : file)[name]]);
    const access = PROVIDER_NAMES.map((name) => [name, this.#accessTo(name, file)]);
    const given = Object.entries(started.models ?? {}).filter(([id]) => this.#setter(["models", id]));

    const settings: Settings = {
      ...started,
      ...Object.fromEntries(values),
      providers: Object.fromEntries(access),
      models: { ...file.models, ...Object.fromEntries(given) },
    };
    for (const check of this.#checks) check(settings);
    return settings;
  }

  /** From now on, a file for which `check` throws a `SettingsError` counts as broken. */
  require(check: (settings: Settings) => void): void {
    this.#checks.push(check);
  }

  /** The flag or variable that wins over the file, if one does. */
  fixedBy(name: LiveName): string | undefined {
    return this.#setter(name.split("."));
  }

  #setter(path: readonly string[]): string | undefined {
    const { origin } = this.#started;
    const value = valueAt(this.#started, path);
    const isFromFile = value === undefined || isDeepStrictEqual(value, valueAt(origin?.file, path));

    return origin?.setters[path.join(".")] ?? (isFromFile ? undefined : EMBEDDER);
  }

  #accessTo(provider: ProviderName, file: SettingsLayer): ReturnType<typeof accessFrom> {
    const { providers: started, origin } = this.#started;
    const { apiKey = origin?.above.providers?.[provider]?.apiKey, baseUrl } = started?.[provider] ?? {};
    const isFixed = this.fixedBy(`providers.${provider}.baseUrl`) !== undefined;

    return accessFrom(file.providers?.[provider], { apiKey, baseUrl: isFixed ? baseUrl : undefined });
  }

  #read(text: string): Settings {
    const { home, origin } = this.#started;

    // An editor may empty or remove a file as it saves it, and no rule may lapse meanwhile.
    const hadSettings = this.#text?.trim() ?? Object.keys(origin?.file ?? {}).length > 0;
    if (hadSettings && text.trim() === "") throw new SettingsError(`${settingsFile(home)} is empty or gone.`);

    return this.with(parseSettingsText(home, text));
  }
}

function valueAt(layer: object | undefined, path: readonly string[]): unknown {
  return path.reduce<unknown>((value, key) => (value ? Reflect.get(value, key) : undefined), layer);
}
