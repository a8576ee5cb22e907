import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { startServer } from "@retinue/server";
import { expect, onTestFinished, test } from "vitest";
import { job, obedientWorker, steps } from "../../../tests/support/cast.ts";
import { retinue, untilTask } from "../../../tests/support/retinue.ts";

test("a file is uploaded, worked on with an approval, downloaded and put back, all over HTTP", async () => {
  const { box, ada } = await retinue({ worker: obedientWorker });
  const { url, close } = await startServer(box.runtime);
  onTestFinished(close);

  const headers = { authorization: `Bearer ${await box.runtime.people.issueToken(ada.person.id)}` };
  const send = (method: string, path: string, body?: object | string) =>
    fetch(`${url}/v1${path}`, {
      method,
      headers,
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
  const json = async (...request: Parameters<typeof send>) =>
    (await (await send(...request)).json()) as { path: string; status: number; items: { id: string }[] };

  const { path } = await json("POST", `/files?name=${encodeURIComponent("Preis (ü).html")}`, "<b>9</b>");
  expect(path).toBe("attachments/Preis (ü).html");
  expect(await json("POST", "/files?name=..", "x")).toMatchObject({ status: 400 });

  const huge = httpRequest(`${url}/v1/files?name=huge`, {
    method: "POST",
    headers: { ...headers, "content-length": 2 ** 30 },
  });
  huge.on("error", () => {}).write("x");
  expect((await once(huge, "response"))[0]).toMatchObject({ statusCode: 413 });
  huge.destroy();
  expect(await readdir(join(ada.folder, "attachments"))).toHaveLength(1);

  await send("PATCH", "/agents/me/policy", { rules: { edit_file: "ask" } });
  const work = steps(["read_file", { path }], ["edit_file", { path, old: "9", new: "10" }]);
  await send("POST", "/agents/me/messages", { text: job("Raise", work) });
  const { id, approval } = await untilTask(ada, "Raise", { waitingFor: "approval" });
  expect(await json("POST", `/approvals/${approval}`, { decision: "yes" })).toMatchObject({ status: 400 });
  expect(await json("POST", `/approvals/${approval}`, { decision: "once" })).toMatchObject({
    decision: "approved",
  });
  expect(await json("POST", `/approvals/${approval}`, { decision: "deny" })).toMatchObject({ status: 409 });
  await untilTask(ada, "Raise", { state: "done", files: [path] });

  const content = `/files/content?path=${encodeURIComponent(path)}`;
  const download = await send("GET", content);
  expect(await download.text()).toBe("<b>10</b>");
  expect(download.headers.get("content-disposition")).toBe(
    "attachment; filename*=UTF-8''Preis%20%28%C3%BC%29.html",
  );
  expect(await json("GET", "/files/content?path=../../settings.json")).toMatchObject({ status: 404 });

  const [change] = (await json("GET", `/tasks/${id}/changes`)).items;
  expect(await (await send("GET", `/tasks/${id}/changes/${change?.id}/before`)).text()).toBe("<b>9</b>");
  expect(await json("POST", `/tasks/${id}/undo`)).toEqual({ undone: [{ path }], left: [] });
  expect(await (await send("GET", content)).text()).toBe("<b>9</b>");

  expect((await json("GET", `/audit?task=${id}&tool=edit_file`)).items).toMatchObject([{ id: approval }]);
  for (const [method, route] of [
    ["GET", "/audit?person=all"],
    ["POST", "/pause"],
    ["GET", "/mounts"],
  ] as const) {
    expect(await json(method, route)).toMatchObject({ status: 403 });
  }
});
