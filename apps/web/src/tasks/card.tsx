import "./tasks.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useTask } from "../api/standing.ts";
import type { TaskSummary } from "../api/types.ts";
import { needsYou } from "./standing.ts";
import { StateBadge, StateIcon } from "./state.tsx";

/** A task, under the message that asked for it. */
export function TaskCard({ task }: { task: TaskSummary }): ReactNode {
  return (
    <article className="card item task-card" aria-label={`Task: ${task.title}`}>
      <StateIcon task={task} />
      <div className="grow">
        <Link href={`/tasks/${task.id}`} className="cover">
          {task.title}
        </Link>
        {!needsYou(task) && task.reason && <small>{task.reason}</small>}
        {task.state === "running" && <NextStep task={task.id} />}
      </div>
      <StateBadge task={task} />
    </article>
  );
}

/** A worker's notes end with what it will do next. */
function NextStep({ task }: { task: string }): ReactNode {
  const { data } = useTask(task);
  const next = data?.progress?.match(/^Next step: .*/m)?.[0];

  return next && <small className="clipped">{next}</small>;
}
