import { isDeepStrictEqual } from "node:util";
import { check } from "../check.ts";
import { OWNER, smallTalk } from "../firm.ts";
import { exchange, type Scene } from "../scene.ts";
import { MAIN_WINDOW, type Stage } from "../stage.ts";

/** Far more than the window can hold. */
const MOST_MESSAGES = 100;

export async function sleepAndCrash(scene: Scene): Promise<void> {
  const { stage, narrator } = scene;
  narrator.heading("4. The conversation fills up, and the process dies");
  narrator.tell(
    `The model is sent only a window of the conversation, here ${MAIN_WINDOW.toLocaleString("en")} tokens. ` +
      `${OWNER.short} chats about her kiln until it fills.`,
  );

  const messages = await fillWindow(scene);
  narrator.confirm(`After ${messages} messages the agent slept by itself, in the background.`);

  const before = await everythingOn(stage);
  await stage.kill();
  narrator.show("kill -9", "Retinue is killed without warning, and started again.");
  await stage.start();

  check(
    isDeepStrictEqual(await everythingOn(stage), before),
    "the same messages and tasks after the restart",
  );
  narrator.confirm(
    `All ${before.messages.length} messages and ${before.tasks.length} tasks are still there.`,
  );
}

/** Resolves, once the sleep has committed, to the number of messages that it took. */
async function fillWindow(scene: Scene): Promise<number> {
  const { stage } = scene;
  const earlierSleeps = stage.requests("sleep").length;
  const { lastEvent } = await stage.client.activity();

  let sent = 0;
  for (; stage.requests("sleep").length === earlierSleeps; sent += 1) {
    check(sent < MOST_MESSAGES, `the agent to sleep by itself within ${MOST_MESSAGES} messages`);
    await exchange(scene, smallTalk(sent));
  }

  await stage.until("the sleep to finish", () => hasSleptSince(stage, lastEvent));
  await stage.settle();
  return sent;
}

async function hasSleptSince({ client, signal }: Stage, after: number): Promise<boolean> {
  const { lastEvent } = await client.activity();

  for await (const event of client.events(after, signal)) {
    if (event.type === "slept") return true;
    if ("number" in event && event.number >= lastEvent) break;
  }
  return false;
}

async function everythingOn({ client }: Stage) {
  return { messages: (await client.messages({ limit: 500 })).items, tasks: (await client.tasks()).items };
}
