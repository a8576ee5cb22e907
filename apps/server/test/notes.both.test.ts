import { startServer } from "@retinue/server";
import { expect, onTestFinished, test } from "vitest";
import { retinue } from "../../../tests/support/retinue.ts";

test("colleagues keep a note over HTTP, and each refusal has its status", async () => {
  const { box, ada } = await retinue();
  const server = await startServer(box.runtime);
  onTestFinished(() => server.close());

  async function clientOf({ person }: typeof ada) {
    const headers = { authorization: `Bearer ${await box.runtime.people.issueToken(person.id)}` };

    return async (path: string, body?: unknown) => {
      const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
      const response = await fetch(`${server.url}/v1/memory/notes${path}`, request);

      return { status: response.status, json: (await response.json()) as Record<string, unknown> };
    };
  }

  const [asAda, asBruno] = [await clientOf(ada), await clientOf(await box.addMember("Bruno"))];
  const address = "客户/history@organisation";
  const at = `/${encodeURIComponent(address)}`;

  expect((await asAda("", { address, text: "Pays monthly" })).json.kind).toBe("written");
  expect((await asAda("", { address: "mine", text: "Pays monthly" })).json).toMatchObject({
    kind: "held-back",
    lookalikes: [{ address }],
  });
  await asAda("", { address: "mine", text: "Pays monthly", anyway: true });

  const { json: note } = await asBruno(at);
  expect(note).toMatchObject({ text: "Pays monthly", colleague: "Ada", stale: false });
  expect((await asBruno("", { address, text: "Pays weekly" })).status).toBe(409);
  expect((await asBruno("", { address, text: "Pays weekly", over: note.version })).status).toBe(200);
  expect((await asAda(`${at}/confirm`, { over: note.version })).status).toBe(409);

  expect((await asAda(`${at}/subscribe`, {})).json.subscribed).toBe(true);
  expect((await asAda("?subscribed=true")).json).toMatchObject({ items: [{ address }], next: null });
  expect((await asAda(`${at}/unsubscribe`, {})).json.subscribed).toBe(false);
  for (const act of ["confirm", "archive", "restore"]) await asAda(`${at}/${act}`, {});

  const kinds = ["written", "written", "confirmed", "archived", "restored"];
  expect((await asBruno(`${at}/history`)).json.items).toMatchObject(kinds.map((kind) => ({ kind })));

  for (const path of ["/mine", "/mine/history"]) expect((await asBruno(path)).status).toBe(404);
  expect((await asBruno("/mine/archive", {})).status).toBe(404);
  expect((await asAda("/two%20words")).json).toMatchObject({ status: 400, code: "invalid" });

  const openApi = await (await fetch(`${server.url}/openapi.json`)).text();
  expect(openApi).toContain("/v1/memory/notes/{address}/subscribe");
});
