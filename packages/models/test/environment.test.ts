import type { IncomingHttpHeaders } from "node:http";
import { afterEach, expect, test, vi } from "vitest";
import { KEY, MODELS, modelAt, outcomeOf, serveRaw } from "./stage.ts";

const SECRETS = ["API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "PROFILE", "WORKSPACE_ID"];

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function headersSent(id: string, apiKey: string | undefined): Promise<IncomingHttpHeaders[]> {
  const sent: IncomingHttpHeaders[] = [];
  const server = await serveRaw(({ headers, url }, response) => {
    sent.push({ ...headers, url });
    response.writeHead(401).end();
  });

  for (const vendor of ["ANTHROPIC", "OPENAI"]) {
    for (const name of SECRETS) vi.stubEnv(`${vendor}_${name}`, "ambient");
    vi.stubEnv(`${vendor}_BASE_URL`, `${server.url}/ambient`);
    vi.stubEnv(`${vendor}_CUSTOM_HEADERS`, "X-Extra: ambient\nAuthorization: Bearer ambient");
    vi.stubEnv(`${vendor}_LOG`, "debug");
  }

  await outcomeOf([modelAt(server, id, { apiKey })]);
  return sent;
}

test.each(MODELS)("%s sends and logs nothing on the environment's say-so", async (id) => {
  const logs = (["debug", "info", "warn"] as const).map((level) => vi.spyOn(console, level));

  const sent = JSON.stringify(await headersSent(id, KEY));

  expect(sent).toContain(KEY);
  expect(sent).not.toContain("ambient");
  for (const log of logs) expect(log).not.toHaveBeenCalled();
});

test("a server that was given no key is sent no credentials", async () => {
  const sent = await headersSent("compatible/scripted", undefined);

  expect(sent.length).toBeGreaterThan(0);
  expect(sent.filter(({ authorization }) => authorization)).toEqual([]);
});
