import { Webhook } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, bodyOf, http } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { AddButton } from "../../ui/buttons.tsx";
import { FormPopup, Modal, ShownOnce } from "../../ui/dialogs.tsx";
import { Input, Select, TextArea } from "../../ui/fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import { Row, Section } from "../../ui/layout.tsx";
import { Remove } from "../../ui/remove.tsx";
import { Listed } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";

interface Made {
  readonly url: string;
  readonly secret: string;
}

export function Webhooks(): ReactNode {
  const [made, setMade] = useState<Made>();
  const pages = usePages({
    key: ["/v1/connections/webhooks"],
    read: (query) => http.GET("/v1/connections/webhooks", { params: { query } }),
  });

  return (
    <Section
      title="Webhooks"
      about="Another system, such as a ticket desk or a build server, can tell an agent of events. The agent takes them as hearsay."
      action={<NewWebhook onMade={setMade} />}
    >
      <Listed pages={pages} empty={<p className="none">You have no webhooks.</p>}>
        {(webhooks) => (
          <ul className="rows">
            {webhooks.map(({ id, name, url, agent, channel, lastEventAt }) => (
              <Row
                key={id}
                lead={<Webhook />}
                title={`${name} → ${agent.name}${channel ? ` in #${channel}` : ""}`}
                detail={
                  <>
                    {url} · {lastEventAt ? <Time at={lastEventAt} /> : "no event yet"}
                  </>
                }
              >
                <Remove
                  verb="Remove"
                  what={name}
                  action={() => http.DELETE("/v1/connections/webhooks/{id}", { params: { path: { id } } })}
                >
                  Its events are refused from now on.
                </Remove>
              </Row>
            ))}
          </ul>
        )}
      </Listed>
      {made && (
        <Modal title="Your new webhook" onClose={() => setMade(undefined)}>
          <p>Give the sender this address and this secret, which can't be shown again.</p>
          <ShownOnce label="Address" value={made.url} />
          <ShownOnce label="Secret" value={made.secret} />
        </Modal>
      )}
    </Section>
  );
}

function NewWebhook({ onMade }: { onMade(made: Made): void }): ReactNode {
  const all = { params: { query: { limit: 500 } } };
  const agents = api.useQuery("get", "/v1/agents", all).data?.items ?? [];
  const channels = api.useQuery("get", "/v1/channels", all).data?.items ?? [];

  async function add(typed: Typed): Promise<void> {
    const given = (name: string): string | undefined => typed(name) || undefined;
    const details = {
      agent: given("agent"),
      channel: given("channel"),
      instructions: given("instructions"),
      secret: given("secret"),
    };

    onMade(
      await bodyOf(http.POST("/v1/connections/webhooks", { body: { name: typed("name"), ...details } })),
    );
  }

  return (
    <FormPopup trigger={<AddButton>New webhook</AddButton>} title="New webhook" submit="Create" action={add}>
      <Input label="Name" name="name" placeholder="Failed builds" required />
      <Select label="Agent" name="agent">
        <option value="">Your agent</option>
        {agents.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <Select label="Where" name="channel">
        <option value="">Your own conversation with it</option>
        {channels.map(({ id, name }) => (
          <option key={id} value={name}>
            #{name}
          </option>
        ))}
      </Select>
      <TextArea label="What it should do with each event" name="instructions" rows={3} />
      <Input
        label="The sender's own secret, if it makes one"
        name="secret"
        type="password"
        autoComplete="off"
      />
    </FormPopup>
  );
}
