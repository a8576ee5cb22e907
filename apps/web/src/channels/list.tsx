import { Hash, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { bodyOf, http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { useMe } from "../api/standing.ts";
import { hrefOf } from "../api/venue.ts";
import { AddButton } from "../ui/buttons.tsx";
import { FormPopup } from "../ui/dialogs.tsx";
import { Input } from "../ui/fields.tsx";
import { Page, Row } from "../ui/layout.tsx";
import { Empty, Listed } from "../ui/states.tsx";

export function ChannelList(): ReactNode {
  const { administrator } = useMe();
  const pages = usePages({
    key: ["/v1/channels"],
    limit: 200,
    read: (query) => http.GET("/v1/channels", { params: { query } }),
  });
  const empty = (
    <Empty icon={Hash} title="No channels yet">
      In a channel, people and service agents talk together.
      {!administrator && " An administrator can open one, or add you to a group."}
    </Empty>
  );

  return (
    <Page title="Channels" actions={administrator && <NewChannel />}>
      <Listed pages={pages} empty={empty}>
        {(channels) => (
          <ul className="rows">
            {channels.map(({ id, name, open }) => (
              <Row
                key={id}
                lead={open ? <Hash /> : <Lock />}
                title={name}
                href={hrefOf({ channel: name })}
                detail={open ? "Open to everyone" : "Only for its group"}
              />
            ))}
          </ul>
        )}
      </Listed>
    </Page>
  );
}

function NewChannel(): ReactNode {
  const [, navigate] = useLocation();

  async function create(name: string): Promise<void> {
    const channel = await bodyOf(http.POST("/v1/channels", { body: { name } }));
    navigate(hrefOf({ channel: channel.name }));
  }

  return (
    <FormPopup
      trigger={<AddButton>New channel</AddButton>}
      title="New channel"
      submit="Create"
      action={(typed) => create(typed("name"))}
    >
      <p>
        Every member and every service agent will be in it. For a closed one,{" "}
        <Link href="/settings/groups">make a group</Link>: each has a channel.
      </p>
      <Input label="Name" name="name" required hint="It can't be changed later." />
    </FormPopup>
  );
}
