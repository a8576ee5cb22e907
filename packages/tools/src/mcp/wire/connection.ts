import { createRequire } from "node:module";
import { type CallToolResult, Client, ProtocolError } from "@modelcontextprotocol/client";
import { unlessAborted } from "@retinue/models/internal";
import { Mask } from "../../secrets/mask.ts";
import { CredentialsNeeded, McpError } from "../mcp-error.ts";
import { clipped } from "../outside-text.ts";
import type { Target } from "../target.ts";
import { faultOf, httpStatusOf, isTimeout } from "./faults.ts";
import { HttpTransport } from "./http.ts";
import { listOffers, type Offer } from "./listing.ts";
import { StdioTransport } from "./stdio.ts";

export interface Catalogue {
  readonly offers: readonly Offer[];
  /** What the server says about its use. It is whole, as a description is. */
  readonly instructions: string;
}

export interface Call {
  readonly ownName: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** Hides the caller's secrets, which an error may quote though the server wasn't given them. */
  readonly vault: Mask;
  readonly seconds: number;
  readonly signal: AbortSignal;
}

/** The server turned a request away unread, because it no longer knows the session. */
export class SessionExpired extends McpError {}

/** The server was started or reached, and then said nothing. */
export class Silence extends McpError {}

const { version } = createRequire(import.meta.url)("../../../package.json") as { version: string };

const LIST_LASTS_MS = 5 * 60_000;
const PING_MS = 5000;
const SHOWN_COMPLAINT = 600;

/** A call that keeps reporting progress gets this many times its limit. */
const MOST_EXTENSION = 10;

const MAY_HAVE_RUN = "The call may or may not have taken effect: check before you repeat it.";

/** One session with a server, from its start to its end. It rejects with an `McpError`, unless it is aborted. */
export class Connection {
  readonly #target: Target;
  readonly #client = new Client({ name: "retinue", version }, { logger: {} });
  readonly #transport: StdioTransport | HttpTransport;
  readonly #ended = new AbortController();
  readonly #started: Promise<void>;

  #list: { readonly offers: Promise<Offer[]>; readonly at: number } | undefined;
  #isSpent = false;
  #hasServed = false;
  #closing: Promise<void> | undefined;

  constructor(target: Target) {
    const { address } = target;
    const onBroken = (fault: McpError): void => void this.#end(fault);

    this.#target = target;
    this.#transport =
      address.kind === "stdio"
        ? new StdioTransport(address, onBroken)
        : new HttpTransport(address, target, onBroken);

    this.#client.setNotificationHandler("notifications/tools/list_changed", () => {
      this.#list = undefined;
    });
    this.#started = this.#start();
    this.#started.catch(() => this.close());
  }

  /** Whether the next request needs a new connection. Those under way may still succeed. */
  get isSpent(): boolean {
    return this.#isSpent || this.#ended.signal.aborted;
  }

  async catalogue({ isFresh = false } = {}): Promise<Catalogue> {
    await this.#started;
    const instructions = this.#target.mask.text(this.#client.getInstructions() ?? "");

    if (isFresh || !this.#list || Date.now() - this.#list.at > LIST_LASTS_MS) {
      this.#list = { offers: this.#fetchList(), at: Date.now() };
    }
    return { offers: await this.#list.offers, instructions };
  }

  async call({ ownName, input, vault, seconds, signal }: Call): Promise<CallToolResult> {
    await unlessAborted(this.#started, signal);
    this.#hasServed = true;

    try {
      // Not `callTool`, which fails a call that has run if its result strays from the declared schema.
      return await this.#client.request(
        { method: "tools/call", params: { name: ownName, arguments: input } },
        {
          signal: AbortSignal.any([signal, this.#ended.signal]),
          timeout: seconds * 1000,
          maxTotalTimeout: seconds * 1000 * MOST_EXTENSION,
          resetTimeoutOnProgress: true,
          onprogress: () => {},
        },
      );
    } catch (error) {
      signal.throwIfAborted();
      throw await this.#failedCall(error, seconds, new Mask([], [this.#target.mask, vault]));
    }
  }

  /** Resolves once no process of its own is left. */
  close(): Promise<void> {
    return this.#end(new McpError("The connection was closed."));
  }

  #end(fault: McpError): Promise<void> {
    this.#ended.abort(fault);
    this.#closing ??= this.#transport.close();
    return this.#closing;
  }

  async #start(): Promise<void> {
    const timeout = this.#target.server.startSeconds * 1000;
    const deadline = AbortSignal.timeout(timeout);

    try {
      const signal = AbortSignal.any([deadline, this.#ended.signal]);
      await unlessAborted(this.#client.connect(this.#transport, { timeout }), signal);
    } catch (error) {
      throw this.#failedRequest(error, "initialize", deadline);
    }
  }

  async #fetchList(): Promise<Offer[]> {
    const deadline = AbortSignal.timeout(this.#target.server.startSeconds * 1000);

    try {
      return await listOffers(this.#client, this.#target, AbortSignal.any([deadline, this.#ended.signal]));
    } catch (error) {
      throw this.#failedRequest(error, "tools/list", deadline);
    }
  }

  #failedRequest(error: unknown, method: string, deadline: AbortSignal): McpError {
    const { mask, server } = this.#target;
    this.#isSpent = true;
    if (this.#ended.signal.aborted || !(deadline.aborted || isTimeout(error)))
      return this.#faultOf(error, mask);

    return new Silence(
      `It did not answer \`${method}\` within ${server.startSeconds} seconds.${this.#lastWords(mask)}`,
    );
  }

  async #failedCall(error: unknown, seconds: number, mask: Mask): Promise<McpError> {
    if (isTimeout(error) && !this.#ended.signal.aborted) {
      // Some servers do one thing at a time, and would keep every later call waiting behind this one.
      this.#isSpent ||= await this.#client.ping({ timeout: PING_MS }).then(() => false, isTimeout);
      return new McpError(`It did not answer within ${seconds} seconds. ${MAY_HAVE_RUN}`);
    }

    const status = httpStatusOf(error);
    const fault = this.#faultOf(error, mask);

    // Some servers answer 400 for a session that they don't know. Only 404 promises that nothing has run.
    this.#isSpent ||= status === 400 || status === 404;
    const isAnswer =
      error instanceof ProtocolError || fault instanceof CredentialsNeeded || (status ?? 500) < 500;
    return isAnswer ? fault : new McpError(`${fault.message} ${MAY_HAVE_RUN}`);
  }

  #faultOf(error: unknown, mask: Mask): McpError {
    const { aborted, reason } = this.#ended.signal;
    if (aborted) return new McpError(reason.message + this.#lastWords(mask));

    const hasSession = this.#transport instanceof HttpTransport && this.#transport.sessionId !== undefined;
    if (hasSession && httpStatusOf(error) === 404) return new SessionExpired("It has forgotten its session.");
    return faultOf(error, { ...this.#target, mask });
  }

  /** What a shared server prints once it has served a call may be about anyone's. */
  #lastWords(mask: Mask): string {
    const isPrivate = this.#hasServed && this.#target.owner === undefined;
    if (isPrivate || !(this.#transport instanceof StdioTransport)) return "";

    const tail = mask.text(this.#transport.complaint).slice(-SHOWN_COMPLAINT).trim();
    return tail && ` It printed: ${clipped(tail, SHOWN_COMPLAINT)}`;
  }
}
