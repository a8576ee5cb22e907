import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { http } from "../api/client.ts";
import { useWholeList } from "../api/pages.ts";
import { useGroups, usePeople } from "../api/standing.ts";
import { AddButton, useAction } from "../ui/buttons.tsx";
import { FormPopup } from "../ui/dialogs.tsx";
import { Checkbox, Input } from "../ui/fields.tsx";
import { Badge, Disclosure, Section } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

export function Groups(): ReactNode {
  const create = (
    <FormPopup
      trigger={<AddButton>New group</AddButton>}
      title="New group"
      submit="Create"
      action={(typed) =>
        http.POST("/v1/groups", { body: { name: typed("name"), open: typed("open") !== "" } })
      }
    >
      <Input label="Name" name="name" required hint="It can't be changed later." />
      <Checkbox
        name="open"
        label="Open to all"
        hint="Every member and every service agent is in it, for good."
      />
    </FormPopup>
  );

  return (
    <Section
      title="All groups"
      about="A group has a folder, a channel and a memory of its own. Whoever joins can read all that was ever shared with it."
      action={create}
    >
      <Loaded query={useGroups()}>
        {(groups) =>
          groups.length === 0 ? (
            <Empty icon={Users} title="No groups yet" />
          ) : (
            <ul className="rows">
              {groups.map(({ id, name, open, member }) => (
                <li key={id}>
                  <Disclosure
                    summary={
                      <>
                        <span className="grow">{name}</span>
                        {open && <Badge>Open to all</Badge>}
                        {member && !open && <Badge tone="good">You are in it</Badge>}
                      </>
                    }
                  >
                    {open ? <p className="muted">Every member is in it.</p> : <Members group={name} />}
                    <Agents group={name} />
                  </Disclosure>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function Members({ group }: { group: string }): ReactNode {
  const people = usePeople().data ?? [];
  const members = useWholeList({
    key: ["/v1/groups/{group}/members", group],
    read: (query) => http.GET("/v1/groups/{group}/members", { params: { path: { group }, query } }),
  });

  const { run } = useAction(({ person, joins }: { person: string; joins: boolean }) =>
    (joins ? http.PUT : http.DELETE)("/v1/groups/{group}/members/{person}", {
      params: { path: { group, person } },
    }),
  );

  return (
    <Loaded query={members}>
      {(members) =>
        people.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={members.some((member) => member.id === id)}
            onChange={({ target }) => run({ person: id, joins: target.checked })}
          />
        ))
      }
    </Loaded>
  );
}

function Agents({ group }: { group: string }): ReactNode {
  const query = useWholeList({
    key: ["/v1/groups/{group}/agents", group],
    read: (query) => http.GET("/v1/groups/{group}/agents", { params: { path: { group }, query } }),
  });

  return (
    <Loaded query={query}>
      {(agents) => (
        <p className="muted">
          {agents.length > 0
            ? `Its agents: ${new Intl.ListFormat("en").format(agents.map(({ name }) => name))}.`
            : "No service agent is in it. An agent's definition lists its groups."}
        </p>
      )}
    </Loaded>
  );
}
