import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { defineTool, openRuntime } from "@retinue/runtime";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { bodies, call, job, obedientWorker, steps } from "../support/cast.ts";
import { retinue, said, settle, talk, untilSaid, untilTask } from "../support/retinue.ts";
import { inSlack } from "../support/slack.ts";
import { storeBeside, tablesHolding } from "../support/traces.ts";

test("a direct message is the main session of a linked member, and of nobody else", async () => {
  const { box, ada, storage, requests } = await retinue();
  const { slack, link, untilPosted, heard } = await inSlack(box);
  const access = box.runtime.connectionsOf(ada.person).slack;

  const { code } = await access.newCode();
  const outsiders = [slack.addUser("eve", { team_id: "T0OTHER" }), slack.addUser("robot", { is_bot: true })];
  for (const outsider of outsiders) outsider.say(code);
  const stranger = slack.addUser("sam");
  stranger.say("link-2222222222222222");
  stranger.say("Hello?");
  await heard();
  expect(await access.status()).toEqual({ workspace: { name: "Export Firm" }, isLinked: false });

  const inSlackAda = slack.addUser("ada");
  inSlackAda.say(`\`${code}\``);
  await untilPosted(inSlackAda.direct, "@ada is now linked to Ada");
  stranger.say(code);

  const first = inSlackAda.say("Tell <!channel> that 1 < 2");
  await untilPosted(inSlackAda.direct, "Heard: Tell @channel that 1 < 2");
  inSlackAda.edit(first, "Tell them that 2 < 3");
  await untilPosted(inSlackAda.direct, "Heard: I have edited");
  inSlackAda.delete(first);
  await heard();
  slack.sockets.redeliver();
  await heard();

  await box.runtime.secretsOf(ada.person).set("personal", "PIN", "quince-and-medlar-7041");
  inSlackAda.say("The order", {
    files: [
      { name: "order.csv", content: "crates,40" },
      { name: "film.mov", content: "", size: 51 * 2 ** 20 },
      { name: "elsewhere.txt", content: "", url_private_download: `${box.model.url}/elsewhere.txt` },
      { name: `${"x".repeat(85)}quince-and-medlar-7041`, content: "", size: 51 * 2 ** 20 },
    ],
  });
  const { text: faults } = await untilPosted(inSlackAda.direct, '"film.mov" was not taken');
  expect(faults).toMatch(/over 50 MiB.*\n.*elsewhere.txt.*only a link/);
  expect(faults).toContain('x[secret:PIN]" was not taken');
  expect(await readFile(join(ada.folder, "attachments/order.csv"), "utf8")).toBe("crates,40");
  await untilPosted(inSlackAda.direct, "Heard: The order");

  await talk(ada, "On the web");
  inSlackAda.say("Back again");
  await untilPosted(inSlackAda.direct, "Heard: Back again");
  expect(JSON.stringify(slack.posts(inSlackAda.direct))).not.toContain("On the web");
  expect(await said(ada, "person")).toEqual([
    "Tell @channel that 1 < 2",
    expect.stringContaining("It now reads:\nTell them that 2 < 3"),
    expect.stringContaining("The order"),
    "On the web",
    "Back again",
  ]);
  const notices = bodies(requests("main").at(-1)?.messages ?? [], "notice");
  expect(notices.filter((text) => text.includes("has deleted"))).toEqual([
    expect.not.stringContaining("Tell"),
  ]);

  const bo = await box.addMember("Bo");
  const inSlackBo = await link(bo);
  const calls = requests("main").length;
  await box.runtime.rosterOf(await box.runtime.people.owner({ name: "Olive" })).remove(bo.person.id);
  await access.unlink();
  for (const former of [inSlackAda, inSlackBo]) former.say("Still there?");
  await heard();

  const store = await storeBeside(storage);
  onTestFinished(store.close);
  expect(await tablesHolding(store.db, `Still there|Hello\\?|loopback-|${code}`)).toEqual([]);
  expect((await tablesHolding(store.db, "Back again")).join()).not.toMatch(/outbox|slack/);
  expect(requests("main")).toHaveLength(calls);
  expect([stranger, ...outsiders].flatMap(({ direct }) => slack.posts(direct))).toEqual([]);
});

test("a task's thread has its question, approvals, whole result and files, and leads to its worker", async () => {
  const sent: string[] = [];
  const publish = defineTool({
    name: "publish",
    description: "Publishes it.",
    input: z.object({ to: z.array(z.string()), text: z.string() }),
    effect: "once",
    run: async ({ text }) => ({ text: `Published as number ${sent.push(text)}.` }),
  });
  const { box, ada } = await retinue(
    {
      worker: (request) =>
        bodies(request.latest, "message").includes("At length")
          ? call("publish", { to: [], text: "Long. ".repeat(9000) })
          : obedientWorker(request),
    },
    { tools: [publish] },
  );
  const { slack, link, untilPosted, heard, restart } = await inSlack(box);
  const [inSlackAda, inSlackBo] = [await link(ada), await link(await box.addMember("Bo"))];
  const { direct } = inSlackAda;
  const buttons = async () => {
    await expect.poll(() => slack.posts(direct).at(-1)?.buttons).toEqual(["Approve", "Deny"]);
    return untilPosted(direct, "Run this call to publish?");
  };

  inSlackAda.say(job("Quote", steps(["ask", { question: "Which **currency**?" }])));
  const { ts: thread } = await untilPosted(direct, "A reply in this thread goes to its worker");
  expect(await untilPosted(direct, "Which currency?")).toMatchObject({ thread });

  const text = `*Dear* Noor,\n${"A line of the quote.\n".repeat(400)}Yours, Ada`;
  const writing = (content: string) => ["write_file", { path: "quote.csv", content }] as const;
  inSlackAda.say(steps([...writing("EUR,40")], ["publish", { to: ["noor@example.com"], text }]), { thread });
  const card = await buttons();
  const shown = slack.posts(direct).filter((post) => post.thread === thread);
  expect(shown.map((post) => post.text).join("")).toContain(text);
  expect(shown.map((post) => post.text).join("")).toContain("noor@example.com");

  await restart();
  inSlackBo.press(card, "Deny");
  inSlackAda.press(card, "Approve");
  inSlackAda.press(card, "Deny");
  await heard();
  expect(await untilPosted(direct, "publish was approved")).toMatchObject({ ts: card.ts, buttons: [] });
  await expect.poll(() => slack.posts(direct).flatMap(({ files }) => files)).toHaveLength(1);
  expect(sent).toEqual([text]);
  expect(
    slack
      .posts(direct)
      .filter((post) => post.thread === thread)
      .slice(-2),
  ).toMatchObject([
    { text: expect.stringContaining("Published as number 1.") },
    { files: [{ name: "quote.csv", content: Buffer.from("EUR,40") }] },
  ]);

  await settle(ada);
  inSlackAda.say(steps(["publish", { to: [], text: "Again" }]), { thread });
  await untilPosted(direct, "Again");
  const second = await untilPosted(direct, "Run this call to publish?");
  const { approval = "" } = await untilTask(ada, "Quote", { waitingFor: "approval" });
  await ada.desk.permissions.answer(approval, { decision: "deny" });
  expect(await untilPosted(direct, "publish was denied")).toMatchObject({ ts: second.ts, buttons: [] });

  await settle(ada);
  inSlackAda.say("At length", { thread });
  await untilPosted(direct, "too long to show here");
  expect(slack.posts(direct).flatMap((post) => post.buttons)).toEqual([]);
  expect(slack.posts(direct).flatMap(({ files }) => files)).toHaveLength(1);
});

test("when Slack answers 429 and then a permanent 400, the post is retried, recorded as failed, and the agent is told", async () => {
  const { box, ada, requests } = await retinue();
  const { slack, link, untilPosted } = await inSlack(box);
  const user = await link(ada);
  const connections = box.runtime.connectionsOf(ada.person);

  slack.fail("chat.postMessage", { retryAfter: 1 }, { status: 400 });
  user.say("One");
  await untilPosted(
    user.direct,
    "A message to you in Slack could not be delivered. Slack answered with HTTP 400.",
  );
  expect(slack.calls.filter((name) => name === "chat.postMessage")).toHaveLength(4);
  expect((await connections.undelivered({ limit: 10 })).items).toMatchObject([
    { connector: "slack", state: "failed" },
  ]);

  slack.fail("chat.postMessage", "lost-answer");
  user.say("Two");
  await untilPosted(user.direct, "Heard: Two");
  user.say("Three");
  await untilPosted(user.direct, "Heard: Three");
  expect(slack.posts(user.direct).filter(({ text }) => text.startsWith("Heard"))).toHaveLength(2);
  expect(requests("main").at(-1)?.text).toContain("could not be delivered");

  const owner = await box.runtime.people.owner({ name: "Olive" });
  const { slack: setUp } = box.runtime.connectionsOf(owner);
  const revoked = slack.credentials;
  slack.revoke();
  user.say("Four");
  await expect.poll(() => slack.sockets.connections).toBe(0);
  expect(await connections.check()).toMatchObject([
    { isWorking: false, detail: expect.stringContaining("revoked") },
  ]);
  await expect(setUp.newCode()).rejects.toThrow("has to connect Slack again");
  await expect(setUp.connect(revoked)).rejects.toThrow(
    "The bot token didn't work. Slack doesn't accept the token",
  );

  user.say("Five");
  await setUp.connect(slack.credentials);
  await untilPosted(user.direct, "Heard: Four");
  await untilPosted(user.direct, "Heard: Five");
  expect(await connections.check()).toMatchObject([{ connector: "slack", isWorking: true }]);
  expect((await box.runtime.deskOf(owner).messages("me", { limit: 10 })).items).toMatchObject([
    { text: expect.stringContaining("(token_revoked). An administrator has to connect Slack again") },
  ]);
});

test("what was written during downtime is heard once and in order, threads included, by two servers at once", async () => {
  const { box, ada } = await retinue({ worker: obedientWorker });
  const { slack, link, untilPosted, heard } = await inSlack(box);
  const user = await link(ada);
  const order = job("Quote", steps(["write_file", { path: "quote.csv", content: "EUR,40" }]));

  slack.fail("files.completeUploadExternal", "lost-answer");
  user.say(order);
  const { ts: thread } = await untilPosted(user.direct, "goes to its worker");
  await untilPosted(user.direct, "Relayed");
  const before = slack.calls.length;
  slack.fail("conversations.replies", { retryAfter: 1 });
  slack.disconnect("refresh_requested");
  const readings = () => slack.calls.slice(before).filter((name) => name.startsWith("conversations."));
  await expect
    .poll(readings)
    .toEqual(["conversations.history", "conversations.replies", "conversations.replies"]);

  await box.runtime.close();
  await expect.poll(() => slack.sockets.connections).toBe(0);
  const missed = ["a", "b", "c", "d", "e", "f", "g"];
  for (const text of missed) user.say(text);
  user.say("Change the shipping", { thread });

  const [other] = await Promise.all([
    openRuntime(box.runtime.settings, { onError: (error) => box.errors.push(error) }),
    box.restart(),
  ]);
  onTestFinished(other.close);
  other.runMainSessions();
  await expect.poll(() => slack.sockets.connections).toBe(2);
  user.say("h");
  await heard();
  slack.sockets.redeliver();
  slack.sockets.redeliver();
  await heard();
  await untilSaid(ada, "agent", "Heard: h");
  await untilPosted(user.direct, "Relayed: Heard.");

  expect(await said(ada, "person")).toEqual([order, ...missed, "h"]);
  const { id } = await untilTask(ada, "Quote", { state: "done" });
  const { items } = await ada.desk.thread(id, { limit: 10 });
  expect(items.filter(({ from }) => from === "person")).toMatchObject([{ text: "Change the shipping" }]);

  const replies = () => slack.posts(user.direct).filter(({ text }) => /^(Heard:|Relayed)/.test(text));
  await settle(ada);
  await expect.poll(() => replies().length).toBe((await said(ada, "agent")).length);
  expect(slack.posts(user.direct).flatMap(({ files }) => files)).toHaveLength(1);
});
