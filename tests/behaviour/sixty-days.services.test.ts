import type { WorkItem } from "@retinue/runtime/internal";
import type { Answer, ModelRequest } from "@retinue/testkit";
import { expect, test } from "vitest";
import { bodies, call, order } from "../support/cast.ts";
import { say } from "../support/retinue.ts";
import { agentOf, closedItems, DAY, definition, errands, HOUR, inChannel, team } from "../support/team.ts";

const START = Date.parse("2030-03-04T00:00:00Z");
const DAYS = 60;
const DOWN = { from: 20, until: 27 };
const RESTART_EVERY = 9;

const AGENTS = {
  sales: definition(
    "Sales",
    "groups: [floor]",
    "channel: floor",
    "duties: [{ text: Check orders, repeat: daily at 9:00 }]",
  ),
  service: definition(
    "Service",
    "schedule: every weekday at 10:00",
    "duties: [{ text: Sweep tickets, repeat: every Monday and Thursday at 8:00 }]",
  ),
  coach: definition("Coach", "coach: true", "duties: [{ text: Review, repeat: every Friday at 9:00 }]"),
};

/** Agents of uneven quality. In turn they do a duty, hand it to a worker, skip it, and only promise it. */
function unreliable(): (request: ModelRequest) => Answer | undefined {
  let duties = 0;

  return (request) => {
    const mention = agentOf(request) && bodies(request.latest, "message")[0];
    if (mention) return { text: `Answer to ${/#\d+/.exec(mention)}` };
    if (agentOf(request) && errands(request, "request").length > 0) return { text: "It is in hand." };

    const id = errands(request, "due").findLast(({ text }) => text.includes("Do this now"))?.id;
    if (!id) return undefined;

    duties += 1;
    return [
      { text: "I will." },
      call("worklist", { action: "done", id }),
      call("dispatch", { title: "Duty", brief: "Do it." }),
      call("worklist", { action: "skip", id, text: "Nothing to do today." }),
    ][duties % 4];
  };
}

/** One record stands for all the times that were missed in a row. */
function timesIn(items: readonly WorkItem[], text: string): number {
  const each = items
    .filter((item) => item.text === text)
    .map(({ remark = "" }) => Number(/^Missed (\d+)/.exec(remark)?.[1] ?? 1));
  return each.reduce((sum, times) => sum + times, 0);
}

test("three agents and two people keep their obligations for 60 days, through restarts and a week of downtime", async () => {
  const { box, ada, owner, clock, rest, goTo } = await team(
    { main: unreliable() },
    new Date(START).toISOString(),
  );
  const bo = await box.addMember("Bo", "Europe/Berlin");
  const floor = () => box.runtime.channelsOf(ada.person).named("floor");
  await box.runtime.channelsOf(owner).create("floor");
  for (const [handle, text] of Object.entries(AGENTS)) await box.define(handle, text);
  await say(
    bo,
    order(["calendar", { action: "add", text: "Water the plants", repeat: "every Tuesday at 9:00" }]),
  );
  await rest();

  const books = [
    ...Object.keys(AGENTS).map((agent) => ({ person: owner, agent })),
    ...[ada, bo].map(({ person }) => ({ person, agent: "me" })),
    { person: ada.person, agent: "service" },
  ];
  const worklists = () =>
    Promise.all(books.map(({ person, agent }) => box.runtime.agendasOf(person).worklist(agent)));
  const mentions: string[] = [];
  let longest = 0;

  for (let day = 0; day < DAYS; day += 1) {
    if (day === DOWN.from) {
      await box.runtime.close();
      clock.advance((DOWN.until - day) * DAY);
      day = DOWN.until;
      await box.restart();
    }
    await goTo(START + day * DAY + 10 * HOUR + 60_000);

    if (day % 3 === 0)
      mentions.push(
        await (await floor()).send({ text: `@${day % 2 ? "sales" : "service"} question #${day}` }),
      );
    if (day % 6 === 1)
      await say(
        ada,
        order([
          "ask_colleague",
          { to: day % 4 === 1 ? "service" : "Bo", text: `Request of day ${day}`, giveUp: "in 5 days" },
        ]),
      );
    if (day % RESTART_EVERY === 0) await box.restart();

    // The clock runs on, and a time to give up may pass while the lists are read.
    const now = clock.now().toISOString();
    await rest();

    const open = await worklists();
    longest = Math.max(longest, ...open.map(({ length }) => length));
    expect(open.flat().filter(({ giveUpAt = "" }) => giveUpAt <= now)).toEqual([]);
  }

  // With no more duties to come, a last week brings each open one to its end.
  for (const handle of Object.keys(AGENTS)) await box.define(handle, definition(handle));
  for (const { id } of await box.runtime.agendasOf(bo.person).calendar("me"))
    await box.runtime.agendasOf(bo.person).removeEntry(id);
  await rest();
  await goTo(clock.now().getTime() + 15 * DAY);
  expect((await worklists()).flat()).toEqual([]);
  expect(longest).toBeGreaterThan(0);
  expect(longest).toBeLessThanOrEqual(3);

  const closed = (
    await Promise.all(books.map(({ person, agent }) => closedItems(box, person, agent)))
  ).flat();
  const duties = ["Check orders", "Sweep tickets", "Review", "Water the plants"];
  expect(duties.map((text) => timesIn(closed, text))).toEqual([60, 18, 8, 9]);
  expect(closed.filter(({ state, remark }) => state !== "done" && !(state === "skipped" && remark))).toEqual(
    [],
  );
  expect(closed.filter(({ kind, state }) => kind === "duty" && state === "done").length).toBeGreaterThan(35);

  const followUps = closed.filter(({ kind }) => kind === "follow-up");
  expect(followUps.map(({ waitsOn, state }) => `${waitsOn} ${state}`).sort()).toEqual([
    ...Array(5).fill("Bo skipped"),
    ...Array(4).fill("Service done"),
  ]);

  const messages = await inChannel(box, bo.person, "floor");
  expect(mentions).toHaveLength(18);
  for (const id of mentions) {
    const [question, ...answers] = messages.filter((message) => message.id === id || message.thread === id);
    expect(answers.map(({ text }) => text)).toEqual([`Answer to ${/#\d+/.exec(question?.text ?? "")}`]);
  }
});
