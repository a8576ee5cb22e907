import { Mail, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { bodyOf, http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { Action, Button } from "../ui/buttons.tsx";
import { FormPopup } from "../ui/dialogs.tsx";
import { Checkbox, Input } from "../ui/fields.tsx";
import type { Typed } from "../ui/form.tsx";
import { Badge, Row, Section } from "../ui/layout.tsx";
import { LinkToSend } from "../ui/sign-in-link.tsx";
import { More } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";

export function Invite(): ReactNode {
  const [made, setMade] = useState<{ name: string; url: string; expiresAt: string }>();

  async function invite(typed: Typed): Promise<void> {
    const body = { name: typed("name"), administrator: typed("administrator") !== "" };
    setMade(await bodyOf(http.POST("/v1/invitations", { body })));
  }

  return (
    <>
      <FormPopup
        trigger={
          <Button look="primary">
            <UserPlus />
            Invite
          </Button>
        }
        title="Invite someone"
        submit="Make the link"
        action={invite}
      >
        <Input label="Their name" name="name" required maxLength={200} />
        <Checkbox
          name="administrator"
          label="As an administrator"
          hint="They can then manage people, models and budgets."
        />
      </FormPopup>
      {made && (
        <LinkToSend
          name={made.name}
          label="Invitation link"
          url={made.url}
          expiresAt={made.expiresAt}
          onClose={() => setMade(undefined)}
        />
      )}
    </>
  );
}

export function Invitations(): ReactNode {
  const pages = usePages({
    key: ["/v1/invitations"],
    read: (query) => http.GET("/v1/invitations", { params: { query } }),
  });
  if (!pages.data?.length) return null;

  return (
    <Section title="Invited">
      <ul className="rows">
        {pages.data.map(({ id, name, administrator, expiresAt }) => (
          <Row
            key={id}
            lead={<Mail />}
            title={name}
            detail={
              <>
                Until <Time at={expiresAt} />
              </>
            }
          >
            {administrator && <Badge>Administrator</Badge>}
            <Action
              look="small"
              aria-label={`Withdraw the invitation of ${name}`}
              action={() => http.DELETE("/v1/invitations/{id}", { params: { path: { id } } })}
            >
              Withdraw
            </Action>
          </Row>
        ))}
      </ul>
      <More pages={pages} />
    </Section>
  );
}
