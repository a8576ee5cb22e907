import type { Clock } from "./store.ts";

export const systemClock: Clock = { now: () => new Date() };
