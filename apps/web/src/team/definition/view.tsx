import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ApiError } from "../../api/api-error.ts";
import { refresh } from "../../api/cache.ts";
import { api, http } from "../../api/client.ts";
import { useMe } from "../../api/standing.ts";
import type { Agent } from "../../api/types.ts";
import { Button } from "../../ui/buttons.tsx";
import type { Typed } from "../../ui/form.tsx";
import { Section } from "../../ui/layout.tsx";
import { Remove } from "../../ui/remove.tsx";
import { Loaded, Notice } from "../../ui/states.tsx";
import { ProposedChange } from "../proposal-card.tsx";
import { useOpenProposals } from "../queries.ts";
import { History } from "./history.tsx";
import { SourceForm } from "./source.tsx";

interface InForce {
  readonly text: string;
  readonly version: number;
}

export function Definition({ agent }: { agent: Agent }): ReactNode {
  const params = { path: { agent: agent.handle } };
  const query = api.useQuery("get", "/v1/agents/{agent}/definition", { params });
  const proposals = useOpenProposals().data?.filter((proposal) => proposal.agent.id === agent.id);
  const mayRetire = useMe().administrator && agent.kind === "service" && !agent.retired;

  return (
    <>
      {proposals?.map((proposal) => (
        <ProposedChange key={proposal.id} proposal={proposal} />
      ))}
      <Loaded query={query}>
        {(inForce) => (
          <>
            {!agent.retired && <Text agent={agent} inForce={inForce} />}
            <History agent={agent.handle} inForce={agent.retired ? undefined : inForce.version} />
          </>
        )}
      </Loaded>
      {mayRetire && (
        <div>
          <Remove
            verb="Retire"
            what={agent.name}
            action={() => http.DELETE("/v1/agents/{agent}", { params })}
          >
            It stops working, and its file is removed. Its conversations and history stay, and restoring a
            version brings it back.
          </Remove>
        </div>
      )}
    </>
  );
}

function Text({ agent, inForce }: { agent: Agent; inForce: InForce }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  if (isEditing) return <Edit agent={agent} inForce={inForce} onDone={() => setEditing(false)} />;

  const edit = (
    <Button onClick={() => setEditing(true)}>
      <Pencil />
      Edit
    </Button>
  );

  return (
    <Section title={agent.kind === "service" ? `agents/${agent.handle}.md` : "Instructions"} action={edit}>
      {inForce.text.trim() ? (
        <pre>{inForce.text}</pre>
      ) : (
        <p className="none">
          None yet. Write some, or tell your agent how to work, and it will propose them.
        </p>
      )}
    </Section>
  );
}

/** `inForce` follows the server. A version that comes meanwhile is shown before it can be saved over. */
function Edit({ agent, inForce, onDone }: { agent: Agent; inForce: InForce; onDone(): void }): ReactNode {
  const { administrator } = useMe();
  const [began] = useState(inForce);
  const isOvertaken = inForce.version !== began.version;
  const isWhole = administrator || agent.kind === "personal";

  async function save(typed: Typed): Promise<void> {
    try {
      await http.PUT("/v1/agents/{agent}/definition", {
        params: { path: { agent: agent.handle } },
        body: { text: typed("text"), over: inForce.version },
      });
      onDone();
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) await refresh();
      throw error;
    }
  }

  return (
    <SourceForm
      label={agent.kind === "service" ? "Definition" : "Instructions"}
      hint={
        isWhole
          ? "It is in force once you save it."
          : "Only an administrator can change what is between the dashes."
      }
      text={began.text}
      autoFocus
      submit={isOvertaken ? "Save over that version" : "Save"}
      action={save}
      beside={<Button onClick={onDone}>Cancel</Button>}
    >
      {isOvertaken && (
        <>
          <Notice tone="warn">It has changed while you were editing, and now reads:</Notice>
          <pre>{inForce.text}</pre>
        </>
      )}
    </SourceForm>
  );
}
