import type { ReactNode } from "react";
import { presentIn } from "../api/cache.ts";
import { useAgentName, useTask } from "../api/standing.ts";
import { Cancel } from "../tasks/cancel.tsx";
import { Wanted } from "../tasks/needs-you.tsx";
import { Overview } from "../tasks/overview.tsx";
import { isOpen } from "../tasks/standing.ts";
import { StateBadge } from "../tasks/state.tsx";
import { Page } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";

/** A task's questions, results and files, with nothing of how it was done. */
export function GuestTask({ id }: { id: string }): ReactNode {
  const query = useTask(id);
  const present = presentIn(query);

  return (
    <Page
      title={present?.title ?? "Task"}
      back={["/", useAgentName()]}
      actions={present && isOpen(present) && <Cancel task={id} />}
    >
      <Loaded query={query}>
        {(task) => (
          <>
            <div className="particulars">
              <StateBadge task={task} />
              <Time at={task.createdAt} />
            </div>
            <Wanted task={task} />
            <Overview task={task} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
