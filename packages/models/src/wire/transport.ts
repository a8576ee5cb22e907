import { type Dispatcher, request } from "undici";
import { unlessAborted } from "../aborting.ts";
import { parseJson, withoutLoneSurrogates } from "../json.ts";

/** What both SDKs are given. Retries and timeouts are `ask`'s to decide. */
export const transport = {
  fetch: fetchFromProvider,
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
  logLevel: "off",
} as const;

const FIT_FOR_A_RESPONSE = /^[ -~]*$/;

/**
 * It has the shape of `fetch`, which would copy a prompt twice more on its way out. It follows no redirect, since that
 * would take the key and the conversation to a server that nobody chose.
 */
async function fetchFromProvider(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { signal } = init;
  const replying = request(String(url), {
    method: (init.method ?? "GET") as Dispatcher.HttpMethod,
    headers: { ...Object.fromEntries(new Headers(init.headers)), "accept-encoding": "identity" },
    body: typeof init.body === "string" ? withoutLoneSurrogates(init.body) : null,
    signal,
    // The usual five minutes are less than a local model can take to read a prompt.
    headersTimeout: 0,
    bodyTimeout: 0,
  });

  // By itself it heeds an abort only once it has connected.
  const { statusCode: status, ...reply } = await (signal ? unlessAborted(replying, signal) : replying);
  const headers = Object.entries(reply.headers)
    .map(([name, value]): [string, string] => [name, String(value)])
    .filter(([, value]) => FIT_FOR_A_RESPONSE.test(value));
  if (status < 300) return new Response(reply.body, { headers });

  // The OpenAI SDK keeps only a body's `error` field, and some servers put their reason elsewhere.
  const text = await reply.body.text();
  return new Response(JSON.stringify({ error: parseJson(text) ?? text }), { status, headers });
}
