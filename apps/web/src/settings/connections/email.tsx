import { Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, http } from "../../api/client.ts";
import { useMe } from "../../api/standing.ts";
import type { Mailbox } from "../../api/types.ts";
import { Button } from "../../ui/buttons.tsx";
import { FormPopup } from "../../ui/dialogs.tsx";
import { Input, Select, TextArea } from "../../ui/fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import { Row, Section } from "../../ui/layout.tsx";
import { Remove } from "../../ui/remove.tsx";
import { Loaded } from "../../ui/states.tsx";

type Protocol = "imap" | "smtp";

interface Standing {
  readonly mailbox?: Mailbox | undefined;
  readonly providers: readonly { readonly id: string; readonly name: string }[];
}

const USUAL_PORTS = { imap: 993, smtp: 465 };

const SECURITIES = { tls: "TLS", starttls: "STARTTLS", none: "None" } as const;

export function Email(): ReactNode {
  const query = api.useQuery("get", "/v1/connections/email");

  return (
    <Section
      title="Email"
      about="Your own agent's workers can search and read your mail, and send what you approve. Nothing is marked as read."
      action={query.data && <SetUp {...query.data} />}
    >
      <Loaded query={query}>{({ mailbox }) => mailbox && <Connected mailbox={mailbox} />}</Loaded>
    </Section>
  );
}

function Connected({ mailbox: { address, imap, smtp } }: { mailbox: Mailbox }): ReactNode {
  return (
    <ul className="rows">
      <Row lead={<Mail />} title={address} detail={`Reads from ${imap.host} · Sends through ${smtp.host}`}>
        <Remove what={address} action={() => http.DELETE("/v1/connections/email")}>
          Retinue forgets its password. Your mail stays where it is, and an email that still waits is not
          sent.
        </Remove>
      </Row>
    </ul>
  );
}

function SetUp({ mailbox, providers }: Standing): ReactNode {
  const me = useMe();

  return (
    <FormPopup
      trigger={<Button>{mailbox ? "Change mailbox" : "Set up your mailbox"}</Button>}
      title="Your mailbox"
      submit="Try it and save"
      done="Your mailbox works."
      action={save}
    >
      <Input label="Address" name="address" type="email" required defaultValue={mailbox?.address} />
      <Input
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        required
        hint="Most providers want an app password, which you make in their security settings."
      />
      <Input
        label="Sender's name"
        name="name"
        defaultValue={mailbox?.name === me.name ? "" : mailbox?.name}
        hint="Optional. Yours, if it is empty."
      />
      <Servers mailbox={mailbox} providers={providers} />
    </FormPopup>
  );
}

function Servers({ mailbox, providers }: Standing): ReactNode {
  const [provider, setProvider] = useState("");

  return (
    <>
      <Select
        label="Provider"
        name="provider"
        value={provider}
        onChange={({ target }) => setProvider(target.value)}
      >
        <option value="">Enter the servers yourself</option>
        {providers.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      {provider === "" && (
        <>
          <Server protocol="imap" server={mailbox?.imap} />
          <Server protocol="smtp" server={mailbox?.smtp} />
          <Input
            label="User name"
            name="user"
            defaultValue={mailbox?.user === mailbox?.address ? "" : mailbox?.user}
            hint="Only if it isn't the address."
          />
          <TextArea
            label="Certificate"
            name="certificate"
            rows={2}
            defaultValue={mailbox?.certificate}
            hint="In PEM. Only if no public authority signed the servers' own."
          />
        </>
      )}
    </>
  );
}

function Server({
  protocol,
  server,
}: {
  protocol: Protocol;
  server: Mailbox[Protocol] | undefined;
}): ReactNode {
  const name = protocol.toUpperCase();

  return (
    <div className="mail-server">
      <Input
        label={`${name} host`}
        name={`${protocol}Host`}
        required
        autoCapitalize="off"
        defaultValue={server?.host}
      />
      <Input
        label={`${name} port`}
        name={`${protocol}Port`}
        type="number"
        required
        defaultValue={server?.port ?? USUAL_PORTS[protocol]}
      />
      <Select label={`${name} security`} name={`${protocol}Security`} defaultValue={server?.security}>
        <option value="">By the port</option>
        {Object.entries(SECURITIES).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </Select>
    </div>
  );
}

function save(typed: Typed): Promise<unknown> {
  const optional = (name: string) => typed(name).trim() || undefined;
  const provider = optional("provider");
  const serverOf = (protocol: Protocol) => ({
    host: typed(`${protocol}Host`),
    port: Number(typed(`${protocol}Port`)),
    security: optional(`${protocol}Security`) as keyof typeof SECURITIES | undefined,
  });

  return http.PUT("/v1/connections/email", {
    body: {
      address: typed("address"),
      password: typed("password"),
      name: optional("name"),
      user: optional("user"),
      certificate: optional("certificate"),
      ...(provider ? { provider } : { imap: serverOf("imap"), smtp: serverOf("smtp") }),
    },
  });
}
