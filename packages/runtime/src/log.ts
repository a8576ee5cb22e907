import { destination, pino } from "pino";
import type { Settings } from "./settings/settings.ts";

/** Hears of faults that Retinue works around by itself. */
export type ErrorLog = (error: unknown) => void;

/** JSON lines, on standard error unless `file` is given. */
export function errorLog({ logLevel }: Settings, file?: string): ErrorLog {
  const logger = pino({ level: logLevel }, destination({ dest: file ?? 2, mkdir: true, sync: true }));

  return (error) => {
    const cause = rootOf(error);
    logger.error({ stack: cause.stack, code: (cause as NodeJS.ErrnoException).code }, cause.message);
  };
}

/** A failed query's own message lists its parameters, which are people's words. Its cause has none. */
function rootOf(error: unknown): Error {
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause instanceof Error ? rootOf(error.cause) : error;
}
