import { Plug } from "lucide-react";
import type { ReactNode } from "react";
import { useRoute } from "wouter";
import { api, http } from "../../api/client.ts";
import { useMe } from "../../api/standing.ts";
import type { McpServer } from "../../api/types.ts";
import { Action, AddButton } from "../../ui/buttons.tsx";
import { FormPopup } from "../../ui/dialogs.tsx";
import { Input } from "../../ui/fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import { counted } from "../../ui/format.ts";
import { Badge, Disclosure, Row, Section } from "../../ui/layout.tsx";
import { Remove } from "../../ui/remove.tsx";
import { Empty, Loaded, Notice } from "../../ui/states.tsx";
import { beginSignIn, CALLBACK, FinishSignIn } from "./sign-in.tsx";

const STATES = {
  ready: ["good", "Ready"],
  "needs-credentials": ["warn", "Needs your credentials"],
  unavailable: ["bad", "Unavailable"],
} as const;

export function McpServers(): ReactNode {
  const [isReturning] = useRoute(CALLBACK);
  return isReturning ? <FinishSignIn /> : <Servers />;
}

function Servers(): ReactNode {
  const { administrator } = useMe();
  // Reading the list tries every server.
  const query = api.useQuery("get", "/v1/mcp-servers", {}, { refetchOnWindowFocus: false });
  const empty = (
    <Empty icon={Plug} title="No servers yet">
      {administrator
        ? "Add one by its URL. One that runs as a program is added on the machine, with retinue mcp add."
        : "An administrator can add them."}
    </Empty>
  );

  return (
    <Section
      title="Servers"
      about="They give workers the tools of other programs, under your permissions."
      action={administrator && <Add />}
    >
      <Loaded query={query}>
        {({ servers, faults }) => (
          <>
            {faults.map((fault) => (
              <Notice key={fault} tone="warn">
                {fault}
              </Notice>
            ))}
            {servers.length === 0
              ? empty
              : servers.map((server) => <Server key={server.name} server={server} />)}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Server({ server }: { server: McpServer }): ReactNode {
  const { name, description, url, transport, state, reason, tools, signedIn, isYours } = server;
  const [tone, standing] = STATES[state];
  const params = { path: { name } };

  return (
    <ul className="rows">
      <Row
        lead={<Plug />}
        title={name}
        detail={[description, url, !isYours && "Not for your workers"].filter(Boolean).join(" · ")}
      >
        <Badge tone={tone}>{standing}</Badge>
        {signedIn && (
          <Action look="small" action={() => http.DELETE("/v1/mcp-servers/{name}/sign-in", { params })}>
            Sign out
          </Action>
        )}
        {state === "needs-credentials" && transport === "http" && (
          <Action look="small primary" action={() => beginSignIn(name)}>
            Sign in
          </Action>
        )}
        {useMe().administrator && (
          <Remove what={name} action={() => http.DELETE("/v1/mcp-servers/{name}", { params })}>
            Nobody's workers will have its tools.
          </Remove>
        )}
      </Row>
      {reason && <li className="item muted words">{reason}</li>}
      {tools.length > 0 && (
        <li>
          <Disclosure summary={counted(tools.length, "tool")}>
            {tools.map(({ permission, description, isRoutine }) => (
              <div key={permission}>
                <code>{permission}</code> {!isRoutine && <Badge>Asks</Badge>}
                <small className="clipped">{description}</small>
              </div>
            ))}
          </Disclosure>
        </li>
      )}
    </ul>
  );
}

function Add(): ReactNode {
  function add(typed: Typed): Promise<unknown> {
    const token = typed("token")
      .trim()
      .replace(/^Bearer\s+/i, "");
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;

    return http.POST("/v1/mcp-servers", {
      body: {
        name: typed("name").trim(),
        url: typed("url").trim(),
        description: typed("description") || undefined,
        headers,
      },
    });
  }

  return (
    <FormPopup
      trigger={<AddButton>Add a server</AddButton>}
      title="Add an MCP server"
      submit="Add and try it"
      action={add}
    >
      <Input label="Name" name="name" required hint="Short, such as tickets" />
      <Input label="URL" name="url" type="url" required />
      <Input label="What it is for" name="description" maxLength={100} hint="Optional. Workers read this." />
      <Input
        label="Bearer token"
        name="token"
        type="password"
        autoComplete="new-password"
        hint="It goes into the vault, and serves everyone. Leave it empty if each person signs in."
      />
    </FormPopup>
  );
}
