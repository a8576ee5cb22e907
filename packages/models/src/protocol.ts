import type { Turn } from "./history.ts";
import type { Chunk, Reply, Request, ToolSpec, Usage } from "./model.ts";

/** One wire format. What all of them share (ids, limits, prices, failures) is done around it. */
export interface Protocol {
  /** The call ids that the server accepts. It must admit nine letters and digits. */
  readonly callId: RegExp;

  /** What the server says of the model. Rejects with the SDK's error. */
  lookUp(signal: AbortSignal): Promise<Listing>;

  /** Renders the request at once, and sends it when iterated. Ends with undefined if the stream is cut short. */
  send(prompt: Prompt, signal: AbortSignal): Exchange;
}

export type Exchange = AsyncGenerator<Progress, Draft | undefined>;
export type Progress = Exclude<Chunk, { kind: "reply" }>;

export interface Endpoint {
  /** Without the `PROVIDER/`. */
  readonly model: string;
  readonly baseUrl: string;
  readonly apiKey: string | undefined;
}

/** A request that holds nothing that any provider would refuse. */
export interface Prompt extends Omit<Request, "messages"> {
  readonly tools: readonly ToolSpec[];
  readonly turns: readonly Turn[];
  /** Whether images that are new to the model were left in. */
  readonly sees: boolean;
  /** Whether it goes to a server on its owner's own hardware. */
  readonly isLocal?: boolean;
}

/** A reply as it was read, before the rules on endings and the prices are applied. */
export interface Draft extends Pick<Reply, "text" | "calls" | "ending"> {
  /** What to send back with this turn, in the protocol's own form. */
  readonly original?: unknown;
  readonly tokens: TokenCounts | undefined;
  /** What the server says it charged, in US dollars. */
  readonly charged?: number | undefined;
}

export type TokenCounts = Omit<Usage, "cost">;

export interface Listing {
  readonly context?: number | undefined;
  readonly output?: number | undefined;
  readonly vision?: boolean | undefined;
  readonly isLocal?: boolean;
}
