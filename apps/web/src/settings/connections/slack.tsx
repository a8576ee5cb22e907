import { Building2, User } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, bodyOf, http } from "../../api/client.ts";
import { useMe } from "../../api/standing.ts";
import type { SlackStatus } from "../../api/types.ts";
import { Action, Button } from "../../ui/buttons.tsx";
import { FormPopup, Modal, ShownOnce } from "../../ui/dialogs.tsx";
import { Input } from "../../ui/fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import { Row, Section } from "../../ui/layout.tsx";
import { Remove } from "../../ui/remove.tsx";
import { Loaded, Notice } from "../../ui/states.tsx";
import { SlackChannels } from "./slack-channels.tsx";

const WATCH_MS = 2000;

export function Slack(): ReactNode {
  const { administrator } = useMe();
  const [code, setCode] = useState<string>();
  const query = api.useQuery(
    "get",
    "/v1/connections/slack",
    {},
    { refetchInterval: code ? WATCH_MS : false },
  );
  if (code && query.data?.isLinked) setCode(undefined);

  return (
    <Section
      title="Slack"
      about="A direct message to Retinue's app goes to your agent, and a private channel can be a group's."
      action={administrator && query.data && <Connect isAgain={query.data.workspace !== undefined} />}
    >
      <Loaded query={query}>{(status) => <Standing status={status} onCode={setCode} />}</Loaded>
      {code && (
        <Modal title="Link your Slack account" onClose={() => setCode(undefined)}>
          <p>
            Within 15 minutes, send this to the Retinue app in a direct message. Whoever sends it speaks as
            you, so give it to nobody.
          </p>
          <ShownOnce label="Code" value={code} />
        </Modal>
      )}
    </Section>
  );
}

function Standing({ status, onCode }: { status: SlackStatus; onCode(code: string): void }): ReactNode {
  const { administrator } = useMe();
  const { workspace, isLinked } = status;
  if (!workspace) return <p className="none">No administrator has connected Slack yet.</p>;

  const link = async (): Promise<void> =>
    onCode((await bodyOf(http.POST("/v1/connections/slack/link"))).code);

  return (
    <>
      {workspace.fault && <Notice tone="bad">{workspace.fault}</Notice>}
      <ul className="rows">
        <Row lead={<Building2 />} title={workspace.name} detail="Workspace">
          {administrator && (
            <Remove
              verb="Disconnect"
              what={workspace.name}
              action={() => http.DELETE("/v1/connections/slack")}
            >
              Its tokens are forgotten, and everyone's links and every channel's mapping end.
            </Remove>
          )}
        </Row>
        <Row lead={<User />} title="Your account" detail={isLinked ? "Linked" : "Not linked"}>
          {isLinked ? (
            <Remove
              verb="Unlink"
              what="your Slack account"
              action={() => http.DELETE("/v1/connections/slack/link")}
            >
              The app stops answering you. You leave the groups of your Slack channels, and nothing is posted
              in those until you link again or leave them.
            </Remove>
          ) : (
            <Action look="small" action={link}>
              Link
            </Action>
          )}
        </Row>
        {administrator && !workspace.fault && <SlackChannels />}
      </ul>
    </>
  );
}

function Connect({ isAgain }: { isAgain: boolean }): ReactNode {
  const manifest = api.useQuery("get", "/v1/connections/slack/manifest").data;
  const connect = (typed: Typed): Promise<unknown> =>
    http.PUT("/v1/connections/slack", { body: { botToken: typed("botToken"), appToken: typed("appToken") } });

  return (
    <FormPopup
      trigger={<Button>{isAgain ? "Replace tokens" : "Connect Slack"}</Button>}
      title="Connect Slack"
      submit="Connect"
      action={connect}
    >
      <p>
        At api.slack.com/apps, create an app from this manifest, and install it. Under Basic Information, make
        an app-level token with the scope connections:write.
      </p>
      {manifest && <ShownOnce label="Manifest" value={JSON.stringify(manifest)} />}
      <Input
        label="Bot token"
        name="botToken"
        type="password"
        placeholder="xoxb-…"
        autoComplete="off"
        required
      />
      <Input
        label="App-level token"
        name="appToken"
        type="password"
        placeholder="xapp-…"
        autoComplete="off"
        required
      />
    </FormPopup>
  );
}
