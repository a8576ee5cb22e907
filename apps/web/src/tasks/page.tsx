import { RotateCw } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { presentIn } from "../api/cache.ts";
import { http } from "../api/client.ts";
import { useAgent, useMe, useTask } from "../api/standing.ts";
import type { Task } from "../api/types.ts";
import { hrefOf } from "../api/venue.ts";
import { refreshSoon } from "../live/outdated.ts";
import { Action } from "../ui/buttons.tsx";
import { Page, Tabs } from "../ui/layout.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { Cancel } from "./cancel.tsx";
import { Changes } from "./changes.tsx";
import { Cost, CostInBrief } from "./cost.tsx";
import { Wanted } from "./needs-you.tsx";
import { Overview } from "./overview.tsx";
import { isOpen, needsYou } from "./standing.ts";
import { StateBadge } from "./state.tsx";
import { Steps } from "./steps.tsx";
import { Whose } from "./whose.tsx";

const BACK = ["/tasks", "Tasks"] as const;

/** The person's own events say nothing of a channel's or a guest's task. */
const OTHERS_TASK_MS = 4000;

export function TaskPage({ id, view }: { id: string; view: string | undefined }): ReactNode {
  const query = useTask(id);
  const present = presentIn(query);
  const isOthers = present !== undefined && !isOwn(present);
  const path = `/tasks/${id}`;
  const tabs = [
    [path, "Overview"],
    [`${path}/changes`, "Changes"],
    [`${path}/steps`, "Steps"],
    ...(isOthers ? [] : [[`${path}/cost`, "Cost"] as const]),
  ] as const;

  useEffect(() => {
    if (!isOthers) return;

    const timer = setInterval(() => refreshSoon((route) => route.startsWith("/v1/tasks/")), OTHERS_TASK_MS);
    return () => clearInterval(timer);
  }, [isOthers]);

  return (
    <Page title={present?.title ?? "Task"} back={BACK} actions={present && <Control task={present} />}>
      <Loaded query={query}>
        {(task) => (
          <>
            <Particulars task={task} />
            <Waiting task={task} />
            {task.reason && !needsYou(task) && (
              <Notice tone={task.state === "failed" ? "bad" : "plain"}>{task.reason}</Notice>
            )}
            <Tabs label="Views of this task" tabs={tabs} />
            {view === undefined && <Overview task={task} />}
            {view === "changes" && <Changes task={task} />}
            {view === "steps" && <Steps task={task} />}
            {view === "cost" && <Cost task={id} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function isOwn({ channel, guest }: Task): boolean {
  return !channel && !guest;
}

/** Of a channel's or a guest's task, only the agent's owner answers approvals, and its budget is the agent's. */
function Waiting({ task }: { task: Task }): ReactNode {
  const me = useMe().id;
  const owner = useAgent(task.agent).data?.owner;
  if (isOwn(task)) return <Wanted task={task} />;

  if (task.waitingFor === "budget") return <Notice tone="warn">{task.reason}</Notice>;
  if (task.waitingFor === "approval" && owner?.id !== me)
    return owner && <Notice tone="warn">It waits for an approval from {owner.name}.</Notice>;
  return <Wanted task={task} />;
}

function Particulars({ task }: { task: Task }): ReactNode {
  return (
    <div className="particulars">
      <StateBadge task={task} />
      <Whose task={task} />
      <code>{task.id}</code>
      <Time at={task.createdAt} />
      {isOwn(task) && <CostInBrief task={task.id} />}
      {task.request && !task.guest && <Link href={hrefOf(task, task.request)}>See the request</Link>}
    </div>
  );
}

function Control({ task }: { task: Task }): ReactNode {
  const params = { path: { id: task.id } };

  if (isOpen(task)) return <Cancel task={task.id} />;

  return (
    task.state !== "done" && (
      <Action look="primary" action={() => http.POST("/v1/tasks/{id}/retry", { params, body: {} })}>
        <RotateCw />
        Retry
      </Action>
    )
  );
}
