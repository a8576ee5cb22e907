import { Bot, User, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { ChannelDetail } from "../api/types.ts";
import { agentHref } from "../team/queries.ts";
import { Button } from "../ui/buttons.tsx";
import { Popup } from "../ui/dialogs.tsx";
import { Row, Section } from "../ui/layout.tsx";

export function Members({ channel: { name, open, people, agents } }: { channel: ChannelDetail }): ReactNode {
  const count = people.length + agents.length;
  const trigger = (
    <Button look="quiet" label={`Who is in it: ${count}`}>
      <Users />
      {count}
    </Button>
  );

  return (
    <Popup trigger={trigger} title={`Who is in #${name}`} kind="sheet">
      {() => (
        <>
          <p className="muted">
            {open
              ? "It is open: every member and every service agent is in it."
              : "It is closed to all but its group. Whoever joins can read all that was ever said here."}
          </p>
          <Section title="Agents" level="h3">
            {agents.length === 0 ? (
              <p className="none">None. An agent's definition says which groups it is in.</p>
            ) : (
              <ul className="rows">
                {agents.map(({ id, name, handle }) => (
                  <Row
                    key={id}
                    lead={<Bot />}
                    title={name}
                    detail={`@${handle}`}
                    href={agentHref({ handle })}
                  />
                ))}
              </ul>
            )}
          </Section>
          <Section title="People" level="h3">
            <ul className="rows">
              {people.map(({ id, name }) => (
                <Row key={id} lead={<User />} title={name} />
              ))}
            </ul>
          </Section>
        </>
      )}
    </Popup>
  );
}
