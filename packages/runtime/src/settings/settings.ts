import { type ProviderName, parseEmbedderId, parseModelId, providers } from "@retinue/models/internal";
import { OperatorError } from "@retinue/store/internal";
import { isHostOrRange } from "@retinue/tools/internal";
import { SHORTEST_VAULT_KEY } from "@retinue/workplace/internal";
import { z } from "zod";

/** A setting that can't be used. The message names it, and says where it was set. */
export class SettingsError extends OperatorError {
  override readonly name = "SettingsError";
}

export type Environment = Readonly<Record<string, string | undefined>>;

export const PROVIDER_NAMES = Object.keys(providers) as [ProviderName, ...ProviderName[]];

export const modelId = z
  .string()
  .refine(
    (id) => parseModelId(id),
    `must be PROVIDER/MODEL, with one of ${PROVIDER_NAMES.join(", ")} as PROVIDER`,
  );

const count = (least: number) => {
  const message = `must be a whole number, ${least} or more`;
  return z.coerce.number(message).int(message).min(least, message);
};

const port = count(0).max(65_535, "must be 65535 or less");
const webUrl = z.url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://" });
const origin = webUrl
  .refine(
    (url) => /^https?:\/\/[^/\\?#@]+\/?$/i.test(url),
    "must be only a scheme, a host and perhaps a port, such as https://retinue.example.com",
  )
  .transform((url) => new URL(url).origin);
const AMOUNT = "must be an amount in US dollars, such as 25 or 12.50";
const dollars = z.coerce.number(AMOUNT).min(0, AMOUNT);
/** In a variable, with commas or spaces between them. */
const hosts = z.preprocess(
  (given) => (typeof given === "string" ? given.split(/[\s,]+/).filter(Boolean) : given),
  z.array(
    z
      .string()
      .refine(
        isHostOrRange,
        "must list hosts, such as wiki.corp or wiki.corp:8080, or ranges, such as 10.1.0.0/16",
      ),
  ),
);
const HOUR_MS = 3_600_000;
const price = z.number().min(0);

const modelOptions = z.strictObject({
  contextTokens: count(1).optional(),
  outputTokens: count(1).optional(),
  prices: z
    .strictObject({ input: price, output: price, cacheRead: price.optional(), cacheWrite: price.optional() })
    .optional(),
  outputCapField: z.enum(["max_tokens", "max_completion_tokens"]).optional(),
  structuredOutput: z.enum(["json_schema", "json_object", "prompt"]).optional(),
  vision: z.boolean().optional(),
  streamUsage: z.boolean().optional(),
  alternateTurns: z.boolean().optional(),
  shortCallIds: z.boolean().optional(),
});

/** The settings that hold one value. Each has a variable too: `mainWindow` is `RETINUE_MAIN_WINDOW`. */
export const plainSettings = z.strictObject({
  host: z.string().min(1),
  port,
  metricsHost: z.string().min(1),
  metricsPort: port,
  publicUrl: origin,
  model: modelId,
  mainModel: modelId,
  workerModel: modelId,
  sleepModel: modelId,
  fallbackModel: modelId,
  embeddings: z
    .string()
    .refine(
      (id) => id === "off" || parseEmbedderId(id),
      "must be off, local/MODEL, openai/MODEL or compatible/MODEL",
    ),
  adminToken: z.string().regex(/^[\x21-\x7e]+$/, "must be printable ASCII, with no spaces"),
  vaultKey: z.string().trim().min(SHORTEST_VAULT_KEY, `must have ${SHORTEST_VAULT_KEY} characters or more`),
  vaultKeyFile: z.string().min(1),
  mainWindow: count(1),
  workerWindow: count(1),
  workerSteps: count(1),
  workerConcurrency: count(1),
  requestsPerMinute: count(1),
  guestRequestsPerMinute: count(1),
  eventStreams: count(1),
  clientPatienceMs: count(1).max(3_600_000, "must be 3600000 or less"),
  openTasks: count(1),
  unreadInputs: count(1),
  guestUploadMebibytes: count(0),
  outputDays: count(1).max(36_500, "must be 36500 or less"),
  versionDays: count(1).max(36_500, "must be 36500 or less"),
  taskTokens: count(0),
  taskDollars: dollars,
  dayTokens: count(0),
  dayDollars: dollars,
  monthTokens: count(0),
  monthDollars: dollars,
  agentDayTokens: count(0),
  agentDayDollars: dollars,
  agentMonthTokens: count(0),
  agentMonthDollars: dollars,
  serviceDayTokens: count(0),
  serviceDayDollars: dollars,
  guestDayTokens: count(0),
  guestDayDollars: dollars,
  shell: z.enum(["bubblewrap", "just-bash", "host"], "must be bubblewrap, just-bash or host"),
  webPrivateHosts: hosts,
  searchProvider: z.enum(["searxng", "brave"], "must be searxng or brave"),
  searchUrl: webUrl.refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), "must hold no user name or password"),
  patienceMs: count(1),
  retryDelayMs: count(0),
  leaseMs: count(1000).max(HOUR_MS, `must be ${HOUR_MS} (an hour) or less`),
  drainMs: count(0).max(HOUR_MS, `must be ${HOUR_MS} (an hour) or less`),
  databaseUrl: z.string().regex(/^postgres(ql)?:\/\//, "must be a URL that starts with postgres://"),
  redisUrl: z.string().regex(/^rediss?:\/\//, "must be a URL that starts with redis:// or rediss://"),
  backupFolder: z.string().min(1),
  backupHours: count(0),
  backupsKept: count(1),
  backupReserveMb: count(0),
  backupBeforeUpgrade: z.enum(["on", "off"], "must be on or off"),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]),
});

const access = z.strictObject({
  apiKey: z.string().trim().optional(),
  baseUrl: webUrl.optional(),
  /** Whoever chose the address may have no right to the environment, so no key from there goes to it. */
  setOverHttp: z.boolean().optional(),
});

export type Access = z.output<typeof access>;

/** What one source of settings may hold: the flags, the environment or the file. */
const settingsLayer = plainSettings
  .extend({
    providers: z.partialRecord(z.enum(PROVIDER_NAMES), access),
    /** The organisation's rules, by tool or permission. */
    policy: z.record(z.string(), z.enum(["allow", "ask", "deny"], "must be allow, ask or deny")),
    /** By model id. */
    models: z.record(modelId, modelOptions),
  })
  .partial();

export type SettingsLayer = z.output<typeof settingsLayer>;

export const DEFAULTS = {
  host: "127.0.0.1",
  port: 7420,
  metricsHost: "127.0.0.1",
  mainWindow: 32_000,
  workerWindow: 120_000,
  workerSteps: 500,
  workerConcurrency: 32,
  requestsPerMinute: 12_000,
  guestRequestsPerMinute: 1200,
  eventStreams: 5000,
  clientPatienceMs: 60_000,
  openTasks: 2000,
  unreadInputs: 10_000,
  guestUploadMebibytes: 256,
  taskTokens: 50_000_000,
  taskDollars: 25,
  dayTokens: 200_000_000,
  dayDollars: 75,
  monthTokens: 3_000_000_000,
  monthDollars: 1000,
  agentDayTokens: 30_000_000,
  agentDayDollars: 20,
  agentMonthTokens: 1_000_000_000,
  agentMonthDollars: 400,
  serviceDayTokens: 20_000_000,
  serviceDayDollars: 10,
  guestDayTokens: 2_000_000,
  guestDayDollars: 1,
  leaseMs: 10_000,
  drainMs: 20_000,
  backupHours: 24,
  backupsKept: 7,
  backupReserveMb: 500,
} as const satisfies SettingsLayer;

/** Where the settings came from, so that the file's part can be read again. */
interface Origin {
  readonly file: SettingsLayer;
  /** The flags and the environment. */
  readonly above: SettingsLayer;
  /** The flag or variable for each path that one sets, such as `providers.openai.baseUrl`. */
  readonly setters: Readonly<Record<string, string>>;
}

export type Settings = Readonly<SettingsLayer & Required<Pick<SettingsLayer, keyof typeof DEFAULTS>>> & {
  /** The data folder, as an absolute path. */
  readonly home: string;
  readonly origin?: Origin;
};

/** `describe` says how the person wrote the setting at a path. Values are left out, as some are secrets. */
export function parseLayer(
  layer: unknown,
  describe: (path: readonly PropertyKey[]) => string,
): SettingsLayer {
  const parsed = settingsLayer.safeParse(layer);
  if (parsed.success) return parsed.data;

  throw new SettingsError(
    parsed.error.issues.map(({ path, message }) => `${describe(path)}: ${message}.`).join("\n"),
  );
}
