import "./team.css";
import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Redirect } from "wouter";
import { presentIn } from "../api/cache.ts";
import { api } from "../api/client.ts";
import type { Agent } from "../api/types.ts";
import { hrefOf, VenueContext } from "../api/venue.ts";
import { NoteList } from "../notes/list.tsx";
import { Page, Tabs } from "../ui/layout.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { Calendar } from "./calendar.tsx";
import { Definition } from "./definition/view.tsx";
import { AgentFacts, faultInWords } from "./facts.tsx";
import { Guests } from "./guests.tsx";
import { Journal } from "./journal.tsx";
import { agentHref, UNANNOUNCED_MS } from "./queries.ts";
import { Worklist } from "./worklist/view.tsx";

const BACK = ["/team", "Team"] as const;

interface View {
  readonly path: string | undefined;
  readonly name: string;
  Content(props: { agent: Agent }): ReactNode;
}

export function AgentPage({ called, view }: { called: string; view: string | undefined }): ReactNode {
  const query = api.useQuery(
    "get",
    "/v1/agents/{agent}",
    { params: { path: { agent: called } } },
    { refetchInterval: UNANNOUNCED_MS },
  );
  const present = presentIn(query);

  // An id or a name leads here too, and the tabs know an agent by its handle.
  if (present && present.handle !== called) return <Redirect href={agentHref(present, view)} replace />;

  return (
    <Page title={present?.name ?? "Agent"} back={BACK} actions={present && <Talk agent={present} />}>
      <Loaded query={query}>
        {(agent) => (
          <>
            <About agent={agent} />
            <Views agent={agent} view={view} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Talk({ agent: { kind, handle, retired } }: { agent: Agent }): ReactNode {
  return (
    !retired && (
      <Link href={kind === "personal" ? "/" : hrefOf({ agent: handle })} className="button primary">
        <MessageCircle />
        Talk
      </Link>
    )
  );
}

function About({ agent }: { agent: Agent }): ReactNode {
  const { kind, mandate, retired, fault, warnings } = agent;

  return (
    <div className="stack tight">
      <p className="words">{mandate}</p>
      {kind === "service" && <AgentFacts agent={agent} />}
      {retired && <Notice tone="warn">This agent is retired. Restoring a version brings it back.</Notice>}
      {fault && (
        <Notice tone="warn">{`Its file has a fault, so the last good version stays in force.\n${faultInWords(fault)}`}</Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
    </div>
  );
}

function Views({ agent, view }: { agent: Agent; view: string | undefined }): ReactNode {
  const views = viewsOf(agent);
  const shown = views.find(({ path }) => path === view);
  if (!shown) return <Redirect href={agentHref(agent, views[0]?.path)} replace />;

  return (
    <>
      <Tabs
        label="Views of this agent"
        tabs={views.map(({ path, name }) => [agentHref(agent, path), name])}
      />
      <shown.Content agent={agent} />
    </>
  );
}

function viewsOf({ retired, mayEdit, guests }: Agent): View[] {
  const definition = { path: "definition", name: "Definition", Content: Definition };
  if (retired) return [definition];

  return [
    { path: undefined, name: "Worklist", Content: Worklist },
    { path: "calendar", name: "Calendar", Content: Calendar },
    { path: "journal", name: "Journal", Content: Journal },
    { path: "know-how", name: "Know-how", Content: KnowHow },
    ...(mayEdit ? [definition] : []),
    ...(mayEdit && guests ? [{ path: "guests", name: "Guests", Content: Guests }] : []),
  ];
}

function KnowHow({ agent }: { agent: Agent }): ReactNode {
  return (
    <VenueContext value={{ agent: agent.handle }}>
      <NoteList />
    </VenueContext>
  );
}
