import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { useMe } from "../api/standing.ts";
import type { Secret } from "../api/types.ts";
import { AddButton, Button } from "../ui/buttons.tsx";
import { FormPopup } from "../ui/dialogs.tsx";
import { Input, Select, TextArea } from "../ui/fields.tsx";
import { Row, Section } from "../ui/layout.tsx";
import { Remove } from "../ui/remove.tsx";
import { Empty, Listed } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";

const SCOPES = {
  personal: "Your workers",
  organisation: "Everyone's workers",
  system: "Retinue itself",
} as const;

type Place = Pick<Secret, "scope" | "name">;

export function Secrets(): ReactNode {
  const { administrator } = useMe();
  const pages = usePages({
    key: ["/v1/secrets"],
    read: (query) => http.GET("/v1/secrets", { params: { query } }),
  });

  const add = (
    <FormPopup
      trigger={<AddButton>Add a secret</AddButton>}
      title="Add a secret"
      submit="Keep it"
      action={(typed) =>
        put(
          { scope: (typed("scope") || "personal") as Secret["scope"], name: typed("name").trim() },
          typed("value"),
        )
      }
    >
      <Input label="Name" name="name" required hint="Such as CRM_TOKEN. It replaces any of that name." />
      <Value />
      {administrator && (
        <Select label="Who may use it" name="scope">
          {Object.entries(SCOPES).map(([scope, name]) => (
            <option key={scope} value={scope}>
              {name}
            </option>
          ))}
        </Select>
      )}
    </FormPopup>
  );

  return (
    <Section
      title="The vault"
      about="Workers use a secret by its name, once you allow it. Its value is encrypted, is never shown again, and is kept from every model."
      action={add}
    >
      <Listed pages={pages} empty={<Empty icon={KeyRound} title="No secrets yet" />}>
        {(secrets) => (
          <ul className="rows">
            {secrets.map(({ id, scope, name, byWorker, updatedAt }) => (
              <Row
                key={id}
                lead={<KeyRound />}
                title={<code>{name}</code>}
                detail={
                  <>
                    {SCOPES[scope]} · {byWorker && "Made by a worker · "}
                    <Time at={updatedAt} show="date" />
                  </>
                }
              >
                {(administrator || scope === "personal") && <Changes scope={scope} name={name} />}
              </Row>
            ))}
          </ul>
        )}
      </Listed>
    </Section>
  );
}

function Changes(path: Place): ReactNode {
  return (
    <>
      <FormPopup
        trigger={
          <Button look="small" aria-label={`Replace ${path.name}`}>
            Replace
          </Button>
        }
        title={`Replace ${path.name}`}
        submit="Replace"
        done="Replaced."
        action={(typed) => put(path, typed("value"))}
      >
        <Value />
      </FormPopup>
      <Remove what={path.name} action={() => http.DELETE("/v1/secrets/{scope}/{name}", { params: { path } })}>
        Its value can't be brought back, and whatever uses it will fail.
      </Remove>
    </>
  );
}

/** A password field would join the lines of a private key. */
function Value(): ReactNode {
  return (
    <TextArea
      label="Value"
      name="value"
      className="masked"
      required
      rows={2}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
    />
  );
}

function put(path: Place, value: string): Promise<unknown> {
  return http.PUT("/v1/secrets/{scope}/{name}", { params: { path }, body: { value } });
}
