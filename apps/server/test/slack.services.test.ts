import { startServer } from "@retinue/server";
import { startSlack } from "@retinue/testkit";
import { expect, onTestFinished, test } from "vitest";
import { retinue } from "../../../tests/support/retinue.ts";
import { Client } from "../../cli/src/client/client.ts";

test("an administrator alone sets Slack up, with tokens that are tried first and never given back", async () => {
  const { box, ada } = await retinue();
  const [slack, stinted] = [await startSlack(), await startSlack(["chat:write"])];
  const { url, close } = await startServer(box.runtime);
  onTestFinished(async () => void (await Promise.all([close(), slack.close(), stinted.close()])));

  const owner = await box.runtime.people.owner({ name: "Olive" });
  const as = async ({ id }: { id: string }) =>
    new Client({ url, token: await box.runtime.people.issueToken(id) });
  const [olive, member] = [await as(owner), await as(ada.person)];
  const { credentials } = slack;

  await expect(member.slack.newCode()).rejects.toThrow("No administrator has connected Slack");
  await expect(member.slack.connect(credentials)).rejects.toMatchObject({ status: 403 });
  for (const [wrong, cause] of [
    [{ botToken: credentials.appToken }, "starts with xoxb-"],
    [
      { appToken: "xapp-mistyped" },
      "The app-level token didn't work. Slack doesn't accept the token (invalid_auth)",
    ],
    [{ apiUrl: credentials.apiUrl.replace("/api/", "/") }, "has the form https://HOST/api/"],
    [stinted.credentials, "lacks files:read, files:write"],
  ] as const)
    await expect(olive.slack.connect({ ...credentials, ...wrong })).rejects.toThrow(cause);

  expect(await olive.slack.connect(credentials)).toEqual({
    workspace: { name: "Export Firm" },
    isLinked: false,
  });
  await expect.poll(() => slack.sockets.connections).toBe(1);
  const user = slack.addUser("ada");
  user.say((await member.slack.newCode()).code);
  await expect.poll(async () => (await member.slack.status()).isLinked).toBe(true);

  slack.addChannel("deals", [user]).members.add(slack.bot);
  await box.runtime.channelsOf(owner).create("deals");
  await expect(olive.slack.map("deals")).rejects.toThrow('There is already a group "deals"');
  await expect(olive.slack.map("deals", "deals")).rejects.toThrow("open to every member");
  expect((await olive.slack.map("#Deals", "Sales")).items).toMatchObject([{ name: "deals", group: "Sales" }]);

  const { slack: theirs } = member;
  for (const act of [
    () => theirs.channels(),
    () => theirs.map("deals"),
    () => theirs.unmap("Sales"),
    () => theirs.disconnect(),
  ])
    await expect(act()).rejects.toMatchObject({ status: 403 });

  await olive.slack.unmap("sales");
  expect((await olive.slack.channels()).items).toEqual([{ id: expect.any(String), name: "deals" }]);
  await olive.slack.disconnect();
  await expect.poll(() => slack.sockets.connections).toBe(0);
  expect(await member.slack.status()).toEqual({ isLinked: false });
  expect(await olive.secrets.list()).toEqual([]);
  expect(slack.refusals).toEqual([]);
});
