import { navigate } from "wouter/use-browser-location";
import type { LiveEvent, TaskSummary } from "../api/types.ts";
import { keep, kept } from "../device/kept.ts";
import { notify } from "../device/notifications.ts";
import { BASE } from "../device/place.ts";
import { needsYou, standingOf } from "../tasks/standing.ts";
import { counted } from "../ui/format.ts";
import { toasts } from "../ui/toasts.tsx";
import { newsOf } from "./news.ts";

/** Tells a person who is looking elsewhere. Call it before the event has been added to the news. */
export function announce(event: LiveEvent, person: string): void {
  function tell(at: string, title: string, body: string, path: string): void {
    if (isFirstToHear(at, person) && !document.hasFocus()) notify(title, body, path).catch(console.warn);
  }

  if (event.type === "task" && isWorthTelling(event.task)) {
    const { task } = event;
    tell(task.updatedAt, standingOf(task).label, task.title, `/tasks/${task.id}`);
  }

  if (event.type === "message" && event.message.link) {
    const { at, text, link } = event.message;
    tell(at, "Retinue", text, link);
  }

  if (event.type === "slept" && !event.agent && event.edges > 0) {
    toasts.add({
      id: "slept",
      title: `Your agent slept, and learned ${counted(event.edges, "fact")}.`,
      actionProps: { children: "See what", onClick: () => navigate(`${BASE}/memory/learned`) },
    });
  }
}

function isWorthTelling(task: TaskSummary): boolean {
  const before = newsOf({ agent: task.agent })
    .tasks.get(task.request)
    ?.find(({ id }) => id === task.id);
  const isNew = before?.state !== task.state || before.waitingFor !== task.waitingFor;

  return isNew && (task.state === "done" || task.state === "failed" || needsYou(task));
}

/** A tab that takes over the watch catches up on what another has told already. */
function isFirstToHear(at: string, person: string): boolean {
  const key = `${person}/told`;
  const isFirst = at > (kept<string>(key) ?? "");

  if (isFirst) keep(key, at);
  return isFirst;
}
