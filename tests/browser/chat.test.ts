import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bodies, Gate, job, obedientWorker, scriptOf, steps } from "../support/cast.ts";
import { card, composer, follow, goTo, messagesOf, press, say, sees, signedIn } from "./browser.ts";
import { siteWith } from "./site.ts";

const usual = scriptOf({ worker: obedientWorker });
const site = siteWith(usual);

const MOST_SCRIPT_BYTES = 300_000;

test("an approval outlasts a reload, is gathered under needs you, and is answered in place", async () => {
  const ada = await (await site()).addMember("Ada");
  const page = await signedIn(ada);

  await goTo(page, "Settings");
  await follow(page, "Permissions");
  await page.getByLabel("Rule for write_file").selectOption("Ask");
  await press(page, "Save");
  await page.getByText("Saved.").waitFor();

  await goTo(page, "Chat");
  await say(
    page,
    job(
      "Prices",
      steps(["write_file", { path: "prices.txt", content: "Twelve\u202e euros\u{e0101}\u3164" }]),
    ),
  );
  await sees(card(page, "Prices"), "Needs approval");

  await page.reload();
  await goTo(page, "Needs you");
  await sees(
    page.getByRole("group", { name: "Approval needed" }),
    "Twelve\\u{202e} euros\\u{e0101}\\u{3164}",
  );
  await goTo(page, "Chat");
  await press(page, "Allow once");

  await sees(card(page, "Prices"), "Done");
  await sees(page.getByRole("log"), "Approved");
  expect(await readFile(join(ada.folder, "prices.txt"), "utf8")).toBe("Twelve\u202e euros\u{e0101}\u3164");
});

test("a question is answered on its card, and a task's change to a file is shown and undone", async () => {
  const ada = await (await site()).addMember("Ada");
  await writeFile(join(ada.folder, "terms.txt"), "Thirty days\n");
  const page = await signedIn(ada);

  await say(page, job("Terms", steps(["ask", { question: "How many days?" }])));
  await page
    .getByLabel("Your answer")
    .fill(
      steps(
        ["read_file", { path: "terms.txt" }],
        ["write_file", { path: "terms.txt", content: "Sixty days\n" }],
      ),
    );
  await page.keyboard.press("Enter");
  await sees(card(page, "Terms"), "Done");

  await follow(card(page, "Terms"), "Terms");
  await follow(page, "Changes");
  await page.getByText("terms.txt").click();
  await sees(page.getByRole("main"), "+Sixty days");
  await press(page, "Undo this change");

  await sees(page.getByRole("status"), "1 change undone");
  expect(await readFile(join(ada.folder, "terms.txt"), "utf8")).toBe("Thirty days\n");
});

test("a task at its ceiling is raised from the chat, and goes on", async () => {
  const ada = await (await site()).addMember("Ada");
  const page = await signedIn(ada);

  await say(page, job("Count", steps(["ask", { question: "Which shelf?" }])));
  await sees(card(page, "Count"), "Has a question");
  const [task] = (await ada.client.tasks()).items;
  await ada.client.budgets.set("task", { task: task?.id, tokens: 1000 });

  await page.getByLabel("Your answer").fill("The top one");
  await press(page, "Answer");
  await press(page.getByRole("group", { name: "Out of budget" }), "Change: This task");
  await page.getByLabel("Tokens").fill("100000");
  await press(page, "Save");

  await sees(card(page, "Count"), "Done");
});

test("two people side by side see only their own, and one's pause holds nobody else's tasks", async () => {
  const { addMember, url } = await site();
  const [first, second] = [await addMember("Ada"), await addMember("Bruno")];
  const [ada, bruno] = await Promise.all([signedIn(first), signedIn(second)]);

  await ada.getByRole("switch", { name: "Pause my tasks" }).click();
  await sees(ada.getByRole("status"), "Your tasks are paused");
  await Promise.all([say(ada, job("Salaries")), say(bruno, job("Stock count"))]);

  await sees(card(bruno, "Stock count"), "Done");
  await sees(card(ada, "Salaries"), "Paused");
  await press(ada, "Resume");
  await sees(card(ada, "Salaries"), "Done");

  expect(await ada.locator("body").innerText()).not.toContain("Stock count");
  expect(await bruno.locator("body").innerText()).not.toContain("Salaries");

  await follow(card(ada, "Salaries"), "Salaries");
  await bruno.goto(ada.url());
  await sees(bruno.getByRole("alert"), "You have no task");

  // Bruno signs in at Ada's browser, where her tab is still open.
  const link = await fetch(`${url}/v1/sign-in-links`, {
    method: "POST",
    headers: { authorization: `Bearer ${second.token}` },
  });
  const tab = await ada.context().newPage();
  await tab.goto(((await link.json()) as { url: string }).url);
  await press(tab, "Sign in");
  await sees(ada.getByRole("alert"), "You have no task");
  expect(await ada.locator("body").innerText()).not.toContain("Salaries");
});

test("a restart in mid-reply loses and doubles nothing, and what was written meanwhile outlasts its tab", async () => {
  const { addMember, model, kill, startAgain } = await site();
  const page = await signedIn(await addMember("Ada"));

  const other = await page.context().newPage();
  await other.goto(page.url());
  await composer(other).waitFor();

  model.play(() => ({ text: "Half of a reply. ".repeat(1000), pauseMs: 100 }));
  await say(page, "First");
  await sees(page.getByRole("article", { name: "still writing" }), "Half of a reply");

  await kill();
  model.play(usual);
  await sees(page.getByRole("status"), "Reconnecting");
  await say(page, "Second");
  await sees(page.getByRole("main"), "Not sent yet");
  await composer(page).fill("Third, half typed");

  await sees(other.getByRole("main"), "Second");
  await page.close();
  await startAgain();
  const reopened = await other.context().newPage();
  await reopened.goto(other.url());

  for (const tab of [other, reopened]) {
    await sees(messagesOf(tab, "Your agent"), "Heard: Second");
    const said = await tab.getByRole("main").innerText();

    expect(said.match(/(Heard: )?(First|Second)/g)?.toSorted()).toEqual([
      "First",
      "Heard: First",
      "Heard: Second",
      "Second",
    ]);
    expect(said).not.toContain("Half of a reply");
    expect(await composer(tab).inputValue()).toBe("Third, half typed");
  }
});

test("a reply can be stopped, and the person can write all the while", async () => {
  const { addMember, model } = await site();
  const page = await signedIn(await addMember("Ada"));
  const gate = new Gate();

  model.play(
    scriptOf({
      main: ({ latest }) => (bodies(latest, "message").at(-1) === "Slow" ? gate.pass() : undefined),
    }),
  );
  await say(page, "Slow");
  await expect.poll(() => gate.waiting).toBe(1);
  await composer(page).fill("Quick");
  await press(page, "Stop the reply");
  await page.getByRole("button", { name: "Stop the reply" }).waitFor({ state: "hidden" });

  await composer(page).press("Enter");
  await sees(messagesOf(page, "Your agent"), "Heard: Quick");
  gate.open();
  model.play(usual);
});

test("history pages back without moving what is in view, and a search leads to an old message", async () => {
  const ada = await (await site()).addMember("Ada");
  for (let count = 0; count < 100; count++)
    await ada.client.send(count === 3 ? "The café on the quay" : `Line ${count}`);
  await expect.poll(() => ada.client.activity()).toMatchObject({ working: false });

  const page = await signedIn(ada);
  const messages = page.getByRole("log").getByRole("article");
  await expect.poll(() => messages.count()).toBe(40);

  const oldest = await messages.first().elementHandle();
  await page.getByRole("log").hover();
  await page.mouse.wheel(0, -100_000);
  await expect.poll(() => messages.count()).toBe(80);
  expect((await oldest?.boundingBox())?.y).toBeLessThan(200);
  expect((await oldest?.boundingBox())?.y).toBeGreaterThan(0);

  await press(page, "Search");
  await page.getByRole("searchbox").fill("CAFE quay");
  await page.getByRole("dialog").getByRole("link").last().click();
  await sees(page.locator("article[aria-current]"), "The café on the quay");

  await press(page, "Latest");
  await sees(messagesOf(page, "You"), "Line 99");
});

test("script, HTML and remote images stay inert wherever they show, and an uploaded page only downloads", async () => {
  const hostile = '<img src=x onerror="alert(1)"><script>alert(2)</script>';
  const markdown = `${hostile}\n\n![logo](https://elsewhere.invalid/a.png) [run](javascript:alert(3)) **bold**`;
  const { addMember, model } = await site();
  const ada = await addMember("Ada");
  const page = await signedIn(ada);
  const isInert = async (): Promise<boolean> =>
    (await page.locator("main img, main script, [role=dialog] img, a[href^=javascript]").count()) === 0;

  model.play(
    scriptOf({
      main: ({ latest }) => (bodies(latest, "report").length > 0 ? { text: markdown } : undefined),
      worker: () => ({ text: markdown }),
    }),
  );
  const name = "<img src=x onerror=alert(4)>.html";
  await page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/html", buffer: Buffer.from(hostile) });
  await page.getByRole("img", { name: "Uploading" }).waitFor({ state: "hidden" });
  await say(page, "Here is a page.");
  await say(page, job(hostile));

  await sees(messagesOf(page, "Your agent"), hostile);
  await sees(page.getByRole("log").locator("strong"), "bold");
  expect(await isInert()).toBe(true);

  const downloading = page.waitForEvent("download");
  await page.getByRole("list", { name: "Files" }).getByRole("link").click();
  expect(await readFile(await (await downloading).path(), "utf8")).toBe(hostile);

  await follow(page.getByRole("log"), hostile);
  await sees(page.getByRole("article", { name: "Result" }), hostile);
  expect(await isInert()).toBe(true);

  await ada.client.apply({
    op: "relate",
    from: "me",
    kind: "knows",
    to: `org:${hostile}`,
    text: markdown,
    why: hostile,
  });
  await goTo(page, "Memory");
  await page.getByRole("link", { name: "**bold**" }).press("Enter");
  await sees(page.getByRole("dialog"), hostile);
  expect(await isInert()).toBe(true);
  model.play(usual);
});

test("the chat loads under 300 KB of compressed script, none of it the graph's", async () => {
  const page = await signedIn(await (await site()).addMember("Ada"));
  const scripts = (): Promise<{ name: string; encodedBodySize: number }[]> =>
    page.evaluate(
      `performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js")).map((entry) => entry.toJSON())`,
    );

  const loaded = await scripts();
  const bytes = loaded.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);

  expect(bytes).toBeGreaterThan(MOST_SCRIPT_BYTES / 10);
  expect(bytes).toBeLessThan(MOST_SCRIPT_BYTES);
  expect(loaded.filter(({ name }) => name.includes("graph"))).toEqual([]);
});

test("a file that has been uploaded can be chosen again", async () => {
  const ada = await (await site()).addMember("Ada");
  const page = await signedIn(ada);
  const picker = page.locator("input[type=file]");
  await goTo(page, "Files");
  await page.getByRole("button", { name: "Upload to attachments" }).waitFor();

  await picker.setInputFiles({ name: "prices.txt", mimeType: "text/plain", buffer: Buffer.from("Twelve") });
  await page.getByRole("link", { name: "prices.txt" }).waitFor();

  // A browser tells of no change when the file that the field holds is chosen again.
  expect(await picker.inputValue()).toBe("");
});
