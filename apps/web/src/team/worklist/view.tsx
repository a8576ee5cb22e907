import { ListTodo } from "lucide-react";
import { type ReactNode, useState } from "react";
import { http } from "../../api/client.ts";
import { usePages, useWholeList } from "../../api/pages.ts";
import type { Agent, WorkItem } from "../../api/types.ts";
import { StateBadge, StateIcon } from "../../tasks/state.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Row, Section } from "../../ui/layout.tsx";
import { Empty, Listed, Loaded } from "../../ui/states.tsx";
import { Place } from "../place.tsx";
import { useWorklist } from "../queries.ts";
import { AddItem, Pause, Update } from "./changing.tsx";
import { Finish, Skip } from "./closing.tsx";
import { ItemBadge, ItemFacts } from "./standing.tsx";

const SHOWING = [
  [false, "Open"],
  [true, "Closed"],
] as const;

const KINDS: Readonly<Record<WorkItem["kind"], string>> = {
  duty: "Duty",
  reminder: "Reminder",
  "to-do": "To-do",
  project: "Project",
  "follow-up": "Follow-up",
  request: "Request",
};

export function Worklist({ agent }: { agent: Agent }): ReactNode {
  const [isClosed, setClosed] = useState(false);

  return (
    <>
      <div className="row spread">
        <Choice label="Items" options={SHOWING} value={isClosed} onChange={setClosed} />
        <AddItem agent={agent.handle} />
      </div>
      {isClosed ? <Closed agent={agent.handle} /> : <Open agent={agent.handle} />}
      {!isClosed && <OpenTasks agent={agent} />}
    </>
  );
}

function Open({ agent }: { agent: string }): ReactNode {
  const empty = (
    <Empty icon={ListTodo} title="Nothing is open">
      To-dos, projects, duties that are due and requests between colleagues stay here until they are done, or
      skipped with a reason.
    </Empty>
  );

  return (
    <Loaded query={useWorklist(agent)}>
      {(items) => (items.length > 0 ? <Items items={items} /> : empty)}
    </Loaded>
  );
}

function Closed({ agent }: { agent: string }): ReactNode {
  const pages = usePages({
    key: ["/v1/agents/{agent}/worklist", agent, "closed"],
    newestFirst: true,
    read: (paging) =>
      http.GET("/v1/agents/{agent}/worklist", {
        params: { path: { agent }, query: { ...paging, closed: "true" } },
      }),
  });

  return (
    <Listed pages={pages} empty={<Empty icon={ListTodo} title="Nothing has been closed yet" />}>
      {(items) => <Items items={items} />}
    </Listed>
  );
}

function Items({ items }: { items: readonly WorkItem[] }): ReactNode {
  return (
    <ul className="rows">
      {items.map((item) => (
        <li key={item.id} className="work">
          <div className="row">
            <p className="grow words">{item.text}</p>
            <ItemBadge item={item} />
          </div>
          {(item.remark ?? item.status) && <p className="muted words">{item.remark ?? item.status}</p>}
          <div className="particulars">
            <span>{KINDS[item.kind]}</span>
            <Place of={item} />
            <ItemFacts item={item} />
          </div>
          {!item.closedAt && <Buttons item={item} />}
        </li>
      ))}
    </ul>
  );
}

function Buttons({ item }: { item: WorkItem }): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would bring a frame
    <div className="row wrap" role="group" aria-label={item.text}>
      <Finish item={item} look="small" />
      <Update item={item} look="small" />
      {item.kind === "project" && item.state === "open" && <Pause item={item} look="small" />}
      <Skip item={item} look="small" />
    </div>
  );
}

function OpenTasks({ agent: { id, kind } }: { agent: Agent }): ReactNode {
  const { data } = useWholeList({
    key: ["/v1/tasks", "open"],
    read: (paging) => http.GET("/v1/tasks", { params: { query: { ...paging, state: "open" } } }),
  });
  const tasks = data?.filter(({ agent }) => agent === (kind === "service" ? id : undefined));
  if (!tasks?.length) return null;

  return (
    <Section title="Its open tasks for you">
      <ul className="rows">
        {tasks.map((task) => (
          <Row key={task.id} lead={<StateIcon task={task} />} title={task.title} href={`/tasks/${task.id}`}>
            <StateBadge task={task} />
          </Row>
        ))}
      </ul>
    </Section>
  );
}
