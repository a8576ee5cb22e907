import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBox, startModelServer } from "@retinue/testkit";
import { freePort } from "@retinue/testkit/internal";
import { expect, onTestFinished, test } from "vitest";

test("a box that can't start leaves no model server listening", async () => {
  const port = await freePort();
  const script = () => ({ text: "Hello." });
  const home = join(tmpdir(), `retinue-unstarted-${port}`);
  const storage = { home, location: { kind: "embedded", folder: home }, dispose: async () => {} } as const;

  await expect(startBox({ script, port, storage, settings: { port: -1 } })).rejects.toThrow("port");

  const next = await startModelServer({ script, port });
  onTestFinished(() => next.close());
  expect(next.url).toBe(`http://127.0.0.1:${port}`);
});
