import type { History, PastTask } from "./case.ts";
import type { Scene } from "./scene.ts";
import { call } from "./scripted.ts";

/** Longer than all that a new window carries on, so that nothing before it is carried on either. */
const DIGRESSION = "la ".repeat(1200);

/** Plays what came before a case, through the runtime and with no call to the model under test. */
export async function playHistory(scene: Scene, history: History): Promise<void> {
  const { rule, tasks = {}, compactions = 0 } = history;

  await plantFacts(scene, history);
  if (rule)
    await scene.say(rule, { main: [call("remember", { text: rule, standing: true }), { text: "OK." }] });
  for (const [key, task] of Object.entries(tasks)) scene.tasks.set(key, await playTask(scene, task));

  if (compactions > 0) await scene.say("Sing me something.", { main: [{ text: DIGRESSION }] });
  for (let done = 0; done < compactions; done += 1) await scene.desk.sleep("me");
}

async function plantFacts(scene: Scene, { names = {}, facts = {} }: History): Promise<void> {
  for (const [ref, name] of Object.entries(names)) await scene.memory.apply([{ op: "node", ref, name }]);

  for (const [key, [from, kind, to, text]] of Object.entries(facts)) {
    const [edge] = await scene.memory.apply([{ op: "relate", from, kind, to, text }]);
    if (edge) scene.facts.set(key, edge.id);
  }
}

/** Resolves to the task's id. */
async function playTask(scene: Scene, task: PastTask): Promise<string> {
  if ("result" in task) {
    await scene.request(task, { worker: [{ text: task.result }], main: [{ text: task.result }] });
  } else {
    await scene.request(task, { worker: [call("ask", { question: task.question })] });
  }

  const { items } = await scene.desk.tasks({ limit: 500 });
  const played = items.find(({ title }) => title === task.title);
  if (!played) throw new Error(`The script did not start "${task.title}".`);
  return played.id;
}
