import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { presentIn } from "../api/cache.ts";
import { useTask } from "../api/standing.ts";
import { useVenue } from "../api/venue.ts";
import { Whose } from "./whose.tsx";

interface AskingProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly task?: string;
  readonly isWaiting: boolean;
  readonly children: ReactNode;
}

/** The frame of anything that a task asks of its person. */
export function Asking({ icon: Icon, title, task, isWaiting, children }: AskingProps): ReactNode {
  const data = presentIn(useTask(task));
  const { agent, channel } = useVenue();
  const isInItsChat = Boolean(agent ?? channel);

  return (
    <fieldset className={isWaiting ? "card asking waiting" : "card asking"} aria-label={title}>
      <div className="row">
        <Icon />
        <strong>{title}</strong>
        {data && (
          <Link href={`/tasks/${task}`} className="clipped muted">
            {data.title}
          </Link>
        )}
      </div>
      {data?.agent && !isInItsChat && (
        <small>
          <Whose task={data} />
        </small>
      )}
      {children}
    </fieldset>
  );
}
