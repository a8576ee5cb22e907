import { Hash } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf } from "../../api/api-error.ts";
import { api, http } from "../../api/client.ts";
import { Button } from "../../ui/buttons.tsx";
import { FormPopup } from "../../ui/dialogs.tsx";
import { Input } from "../../ui/fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import { Row } from "../../ui/layout.tsx";
import { Remove } from "../../ui/remove.tsx";

/** Rows of a list, for an administrator. */
export function SlackChannels(): ReactNode {
  const { data, error } = api.useQuery("get", "/v1/connections/slack/channels");
  if (error) return <Row lead={<Hash />} title="Channels" detail={messageOf(error)} />;
  if (data?.items.length === 0)
    return <Row lead={<Hash />} title="No channels" detail="Invite the app to a private channel in Slack." />;

  return data?.items.map(({ id, name, group, hold }) => (
    <Row
      key={id}
      lead={<Hash />}
      title={group ? `${name}, for the group ${group}` : name}
      detail={group && hold ? `Nothing is posted there for now. ${hold}` : hold}
    >
      {group && (
        <Remove
          verb="Unmap"
          what={`#${name}`}
          action={() => http.DELETE("/v1/connections/slack/groups/{group}", { params: { path: { group } } })}
        >
          The group keeps its members and its messages.
        </Remove>
      )}
      {!group && !hold && <Mapping channel={id} name={name} />}
    </Row>
  ));
}

function Mapping({ channel, name }: { channel: string; name: string }): ReactNode {
  const map = (typed: Typed): Promise<unknown> =>
    http.POST("/v1/connections/slack/channels", { body: { channel, group: typed("group") || undefined } });

  const trigger = (
    <Button look="small" aria-label={`Map #${name}`}>
      Map
    </Button>
  );

  return (
    <FormPopup trigger={trigger} title={`Map #${name} to a group`} submit="Map" action={map}>
      <p>
        The group's members become the channel's linked ones, now and from now on. Whoever is invited in Slack
        can then read all that the group has.
      </p>
      <Input label="A closed group, or nothing for a new one" name="group" />
    </FormPopup>
  );
}
