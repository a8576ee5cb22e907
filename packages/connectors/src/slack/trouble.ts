import { WorkplaceError } from "@retinue/workplace/internal";
import { z } from "zod";
import type { Delivery } from "../connector.ts";

/** Why a call to Slack has failed, and whether to make it again. */
export type Trouble =
  Exclude<Delivery, { kind: "sent" }> | { readonly kind: "revoked"; readonly cause: string };

// By their shapes, so that the SDK needn't be loaded.
const sdkError = z.discriminatedUnion("code", [
  z.object({ code: z.literal("slack_webapi_rate_limited_error"), retryAfter: z.number() }),
  z.object({ code: z.literal(["slack_webapi_request_error", "ERR_CANCELED"]) }),
  z.object({ code: z.literal("slack_webapi_http_error"), statusCode: z.number() }),
  z.object({ code: z.literal("slack_webapi_platform_error"), data: z.object({ error: z.string() }) }),
]);

const REVOKED = ["account_inactive", "invalid_auth", "not_authed", "token_expired", "token_revoked"];
const PASSING = ["fatal_error", "internal_error", "ratelimited", "request_timeout", "service_unavailable"];

const ADVICE: Record<string, string> = {
  channel_not_found: "The channel is gone, or Retinue's app is no longer in it. Invite the app again.",
  not_in_channel: "Retinue's app is no longer in the channel. Invite it again.",
  is_archived: "The channel is archived.",
  missing_scope: "The app lacks a scope of its manifest. Add that, and install the app again.",
  not_allowed_token_type: "It is the wrong kind of token.",
};

export const UNREACHABLE: Trouble = { kind: "later", cause: "Slack can't be reached.", mayHaveArrived: true };

/** For trouble that the SDK doesn't raise. */
export class SlackTrouble extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(trouble.cause);
    this.trouble = trouble;
  }
}

/** Throws again what is no failure of a call to Slack. */
export function troubleOf(error: unknown): Trouble {
  if (error instanceof SlackTrouble) return error.trouble;
  const { data: known } = sdkError.safeParse(error);

  switch (known?.code) {
    case "slack_webapi_rate_limited_error":
      return {
        kind: "later",
        cause: "Slack has asked Retinue to slow down.",
        afterMs: known.retryAfter * 1000,
      };
    case "slack_webapi_request_error":
    case "ERR_CANCELED":
      return UNREACHABLE;
    case "slack_webapi_http_error":
      return troubleOfStatus(known.statusCode);
    case "slack_webapi_platform_error":
      return troubleOfCode(known.data.error);
    default:
      throw error;
  }
}

export function troubleOfStatus(status: number): Trouble {
  const cause = `Slack answered with HTTP ${status}.`;
  const mayPass = status >= 500 || status === 408 || status === 429;

  return mayPass ? { kind: "later", cause, mayHaveArrived: true } : { kind: "failed", cause };
}

/** For `catch`: one of these answers of Slack's is expected, and means that there is nothing. */
export function nothingIf(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    const { data: known } = sdkError.safeParse(error);
    if (known?.code !== "slack_webapi_platform_error" || !codes.includes(known.data.error)) throw error;
    return undefined;
  };
}

function troubleOfCode(code: string): Trouble {
  if (REVOKED.includes(code)) return { kind: "revoked", cause: `Slack doesn't accept the token (${code}).` };

  // Something between the two answered in Slack's place, with a page that the SDK takes for the code.
  if (!/^\w{1,80}$/.test(code)) return UNREACHABLE;

  const cause = `Slack answered ${code}. ${ADVICE[code] ?? ""}`.trim();
  return PASSING.includes(code) ? { kind: "later", cause, mayHaveArrived: true } : { kind: "failed", cause };
}

/** For `catch`, where a person waits for the answer. `what` begins a sentence. */
export function refusing(what: string): (error: unknown) => never {
  return (error) => {
    const { kind, cause } = troubleOf(error);
    throw new WorkplaceError(kind === "later" ? "unavailable" : "invalid", `${what} didn't work. ${cause}`);
  };
}
