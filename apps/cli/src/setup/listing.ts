import { z } from "zod";

export type Listing =
  | { readonly kind: "listed"; readonly models: readonly string[] }
  | { readonly kind: "needs-key" | "failed"; readonly message: string };

const PATIENCE_MS = 10_000;

/** Ollama writes an empty list as null. */
const modelList = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

/** Completes an address as people type it, such as `localhost:8080`. Undefined if it is none. */
export function apiRoot(typed: string): string | undefined {
  const written = typed.includes("://") ? typed : `http://${typed}`;
  if (!URL.canParse(written)) return undefined;

  const { protocol, username, password, origin, pathname } = new URL(written);
  if (!/^https?:$/.test(protocol) || username || password) return undefined;

  return origin + (pathname.replace(/\/+$/, "") || "/v1");
}

/** Asks a Chat Completions server what it serves. */
export async function listModels(baseUrl: string, apiKey: string): Promise<Listing> {
  const response = await fetch(`${baseUrl}/models`, {
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  if (!response) return failed(`Nothing answers at ${baseUrl}. Check that the server is running.`);

  const list = modelList.safeParse(await response.json().catch(() => undefined)).data;
  if (response.status === 401 || response.status === 403) {
    return { kind: "needs-key", message: `${baseUrl} refused that key.` };
  }
  if (!list) {
    const hint = baseUrl.endsWith("/v1") ? "" : " Such a URL usually ends in /v1.";
    return failed(`${baseUrl} answered (${response.status}) with no list of models.${hint}`);
  }
  if (!list.data?.length) return failed(`${baseUrl} has no model yet. Load one there first.`);

  return { kind: "listed", models: list.data.map(({ id }) => id) };
}

function failed(message: string): Listing {
  return { kind: "failed", message };
}
