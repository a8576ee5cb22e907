import { User, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { bodyOf, http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { useMe } from "../api/standing.ts";
import type { Agent, Guest } from "../api/types.ts";
import { Action, Button } from "../ui/buttons.tsx";
import { FormPopup, Popup } from "../ui/dialogs.tsx";
import { Input } from "../ui/fields.tsx";
import type { Typed } from "../ui/form.tsx";
import { Row } from "../ui/layout.tsx";
import { Remove } from "../ui/remove.tsx";
import { LinkToSend } from "../ui/sign-in-link.tsx";
import { Empty, Listed } from "../ui/states.tsx";
import { GuestConversation } from "./guest-conversation.tsx";

interface MadeLink {
  readonly name: string;
  readonly link: string;
  readonly expiresAt: string;
}

export function Guests({ agent }: { agent: Agent }): ReactNode {
  const [made, setMade] = useState<MadeLink>();
  const path = { agent: agent.handle };
  const pages = usePages({
    key: ["/v1/agents/{agent}/guests", agent.handle],
    read: (query) => http.GET("/v1/agents/{agent}/guests", { params: { path, query } }),
  });

  async function admit(typed: Typed): Promise<void> {
    const body = { name: typed("name") };
    setMade(await bodyOf(http.POST("/v1/agents/{agent}/guests", { params: { path }, body })));
  }

  const trigger = (
    <Button>
      <UserPlus />
      Admit a guest
    </Button>
  );

  return (
    <>
      <div className="row wrap spread">
        <p className="muted">A guest talks to {agent.name}, and to nothing else.</p>
        <FormPopup trigger={trigger} title="Admit a guest" submit="Make their link" action={admit}>
          <Input label="Their name" name="name" required maxLength={200} />
        </FormPopup>
      </div>
      <Listed pages={pages} empty={<Empty icon={User} title="No guests yet" />}>
        {(guests) => (
          <ul className="rows">
            {guests.map((guest) => (
              <GuestRow key={guest.id} guest={guest} agent={agent} onLink={setMade} />
            ))}
          </ul>
        )}
      </Listed>
      {made && (
        <LinkToSend
          name={made.name}
          label="Sign-in link"
          url={made.link}
          expiresAt={made.expiresAt}
          onClose={() => setMade(undefined)}
        />
      )}
    </>
  );
}

function GuestRow({
  guest,
  agent,
  onLink,
}: {
  guest: Guest;
  agent: Agent;
  onLink(made: MadeLink): void;
}): ReactNode {
  const { id, name } = guest;
  const params = { path: { id } };
  const isOwner = useMe().id === agent.owner.id;

  const makeLink = async (): Promise<void> =>
    onLink({ name, ...(await bodyOf(http.POST("/v1/guests/{id}/link", { params }))) });
  const read = (
    <Button look="small" aria-label={`Conversation with ${name}`}>
      Conversation
    </Button>
  );

  return (
    <Row lead={<User />} title={name}>
      {isOwner && (
        <Popup trigger={read} title={`${name} and ${agent.name}`} kind="sheet">
          {() => <GuestConversation guest={guest} agentName={agent.name} />}
        </Popup>
      )}
      <Action look="small" aria-label={`New link for ${name}`} action={makeLink}>
        New link
      </Action>
      <Remove what={name} action={() => http.DELETE("/v1/guests/{id}", { params })}>
        Their access ends and their tasks are cancelled, for good. Their conversation stays stored.
      </Remove>
    </Row>
  );
}
