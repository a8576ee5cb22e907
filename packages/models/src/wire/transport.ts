import { getGlobalDispatcher } from "undici";
import { parseJson, withoutLoneSurrogates } from "../json.ts";

/** What both SDKs are given. Retries and timeouts are `ask`'s to decide. */
export const transport = {
  fetch: fetchFromProvider,
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
  logLevel: "off",
} as const;

async function fetchFromProvider(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, {
    ...init,
    body: typeof init.body === "string" ? withoutLoneSurrogates(init.body) : init.body,
    // Following a redirect would take the key and the conversation to a server that nobody chose.
    redirect: "manual",
    dispatcher: patientDispatcher(),
  });
  if (response.ok) return response;

  // The OpenAI SDK keeps only a body's `error` field, and some servers put their reason elsewhere.
  const text = await response.text();
  const { status, headers } = response;
  return new Response(JSON.stringify({ error: parseJson(text) ?? text }), { status, headers });
}

/** Node gives up after five silent minutes, and a local model can take longer to read a prompt. */
function patientDispatcher(): RequestInit["dispatcher"] {
  const dispatcher = getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );

  // Node's types hold a copy of undici's, which TypeScript takes for a different class.
  return dispatcher as unknown as RequestInit["dispatcher"];
}
