import { FilePen } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, http } from "../api/client.ts";
import type { Proposal } from "../api/types.ts";
import { Asking } from "../tasks/asking.tsx";
import { Action } from "../ui/buttons.tsx";
import { Diff } from "../ui/diff.tsx";
import { spelledOut } from "../ui/format.ts";
import { Loaded, Notice } from "../ui/states.tsx";
import { agentHref } from "./queries.ts";

const TITLES = {
  open: "A proposed change",
  approved: "Change approved",
  declined: "Change declined",
} as const;

export function ProposalCard({ id }: { id: string }): ReactNode {
  const query = api.useQuery("get", "/v1/proposals/{id}", { params: { path: { id } } });

  return <Loaded query={query}>{(proposal) => <ProposedChange proposal={proposal} />}</Loaded>;
}

export function ProposedChange({ proposal }: { proposal: Proposal }): ReactNode {
  const { agent, by, why, state, diff, version } = proposal;

  return (
    <Asking icon={FilePen} title={TITLES[state]} isWaiting={state === "open"}>
      <p>
        From {by.name}, for{" "}
        <Link href={agentHref(agent, "definition")}>
          {by.id === agent.id ? "its own" : `${agent.name}'s`} instructions
        </Link>
        .
      </p>
      <p className="muted words">Why: {why}</p>
      <Diff diff={spelledOut(diff)} />
      {state === "open" && <Decision proposal={proposal} />}
      {version !== undefined && <Undo agent={agent} made={version} />}
    </Asking>
  );
}

function Decision({ proposal: { id, conflict } }: { proposal: Proposal }): ReactNode {
  const decide = (decision: "approve" | "decline"): Promise<unknown> =>
    http.POST("/v1/proposals/{id}", { params: { path: { id } }, body: { decision } });

  return (
    <>
      {conflict && <Notice tone="warn">It no longer applies: {conflict}.</Notice>}
      <div className="row wrap">
        {!conflict && (
          <Action look="primary" action={() => decide("approve")} done="The change is in force.">
            Approve
          </Action>
        )}
        <Action action={() => decide("decline")}>Decline</Action>
      </div>
    </>
  );
}

/** Once there is a later version, restoring the one before would undo that too. */
function Undo({ agent, made }: { agent: Proposal["agent"]; made: number }): ReactNode {
  const { data } = api.useQuery("get", "/v1/agents/{agent}", { params: { path: { agent: agent.handle } } });
  if (!data) return null;

  if (data.version !== made) {
    return (
      <small>
        It made version {made}, and version {data.version} is in force now.{" "}
        <Link href={agentHref(agent, "definition")}>See the history</Link>
      </small>
    );
  }

  const params = { path: { agent: agent.handle, version: made - 1 } };
  return (
    <div>
      <Action
        action={() => http.POST("/v1/agents/{agent}/versions/{version}/restore", { params })}
        done="The version before is in force again."
      >
        Restore the version before
      </Action>
    </div>
  );
}
