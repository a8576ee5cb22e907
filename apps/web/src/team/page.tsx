import "./team.css";
import { Bot, CircleAlert, Handshake, Hash, User } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { useMe } from "../api/standing.ts";
import type { Agent } from "../api/types.ts";
import { Badge, Page, Row, Section } from "../ui/layout.tsx";
import { Empty, Listed, Loaded } from "../ui/states.tsx";
import { AddAgent } from "./definition/adding.tsx";
import { AgentFacts, faultInWords } from "./facts.tsx";
import { agentHref, UNANNOUNCED_MS, useColleagues } from "./queries.ts";

export function Team(): ReactNode {
  const { administrator } = useMe();
  const actions = (
    <div className="row wrap">
      <Link href="/channels" className="button">
        <Hash />
        Channels
      </Link>
      <Link href="/cover" className="button">
        <Handshake />
        Hand over work
      </Link>
    </div>
  );

  return (
    <Page title="Team" actions={actions}>
      <ul className="rows">
        <Row
          lead={<Bot />}
          title="Your agent"
          href="/team/me"
          detail="It works for you alone, and keeps your calendar and your worklist."
        />
      </ul>
      <ServiceAgents />
      {administrator && <BrokenFiles />}
      <People />
    </Page>
  );
}

function ServiceAgents(): ReactNode {
  const { administrator } = useMe();
  const pages = usePages({
    key: ["/v1/agents"],
    refetchInterval: UNANNOUNCED_MS,
    read: (query) => http.GET("/v1/agents", { params: { query } }),
  });
  const empty = (
    <Empty icon={Bot} title="No service agents yet">
      A service agent has a job in the team, such as sales or customer service. It works with everyone, and
      keeps its duties without being asked.{" "}
      {administrator ? "Add one from an example." : "An administrator can add one."}
    </Empty>
  );

  return (
    <Section title="Service agents" action={administrator && <AddAgent />}>
      <Listed pages={pages} empty={empty}>
        {(agents) => (
          <ul className="rows">
            {agents.map((agent) => (
              <AgentRow key={agent.id} agent={agent} />
            ))}
          </ul>
        )}
      </Listed>
    </Section>
  );
}

function AgentRow({ agent }: { agent: Agent }): ReactNode {
  return (
    <li className="item">
      <Bot />
      <div className="grow">
        <Link href={agentHref(agent)} className="cover">
          <strong>{agent.name}</strong>
        </Link>
        <p>{agent.mandate}</p>
        <AgentFacts agent={agent} />
        {agent.fault && <small className="tone bad">{faultInWords(agent.fault)}</small>}
      </div>
    </li>
  );
}

function BrokenFiles(): ReactNode {
  const { data } = api.useQuery("get", "/v1/agent-faults", {}, { refetchInterval: UNANNOUNCED_MS });
  if (!data?.items.length) return null;

  return (
    <Section
      title="Broken files"
      about="They are in Retinue's data folder. Until one is mended, its last good version stays in force, if it has one."
    >
      <ul className="rows">
        {data.items.map(({ file, line, cause }) => (
          <Row
            key={file}
            lead={<CircleAlert className="bad" />}
            title={`${file}, line ${line}`}
            detail={cause}
          />
        ))}
      </ul>
    </Section>
  );
}

function People(): ReactNode {
  const me = useMe().id;
  const query = useColleagues();

  return (
    <Section title="People">
      <Loaded query={query}>
        {(people) => (
          <ul className="rows">
            {people.map(({ id, name }) => (
              <Row key={id} lead={<User />} title={name}>
                {id === me && <Badge>You</Badge>}
              </Row>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
