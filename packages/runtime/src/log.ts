import { rootCause } from "@retinue/store";
import { destination, pino } from "pino";
import type { Settings } from "./settings/settings.ts";

/** Hears of faults that Retinue works around by itself. */
export type ErrorLog = (error: unknown) => void;

/** JSON lines, on standard error unless `file` is given. */
export function errorLog({ logLevel }: Settings, file?: string): ErrorLog {
  const logger = pino({ level: logLevel }, destination({ dest: file ?? 2, mkdir: true, sync: true }));

  return (error) => {
    const cause = rootCause(error);
    logger.error({ stack: cause.stack, code: (cause as NodeJS.ErrnoException).code }, cause.message);
  };
}
