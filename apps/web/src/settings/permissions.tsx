import { type ReactNode, useState } from "react";
import { api, http, MY_AGENT } from "../api/client.ts";
import { useMe } from "../api/standing.ts";
import type { Policy } from "../api/types.ts";
import { Action, AddButton } from "../ui/buttons.tsx";
import { FormPopup } from "../ui/dialogs.tsx";
import { Choice, Input, Select } from "../ui/fields.tsx";
import { spelledOut } from "../ui/format.ts";
import { Badge, Row, Section } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { SavedSelect } from "./saved-select.tsx";

const VERDICTS = { allow: "Allow", ask: "Ask", deny: "Deny" } as const;
const WHOSE = [
  [false, "Yours"],
  [true, "The organisation's"],
] as const;

type Verdict = keyof typeof VERDICTS;

export function Permissions(): ReactNode {
  const { administrator } = useMe();
  const [isForAll, setForAll] = useState(false);
  const query = api.useQuery("get", "/v1/agents/{agent}/policy", { params: { path: MY_AGENT } });

  return (
    <Loaded query={query}>
      {(policy) => (
        <>
          <p className="muted">
            Each call that a worker makes is allowed, asks you, or is denied. Where you and the organisation
            both have a rule, the stricter holds.
          </p>
          <Grants grants={policy.grants} />
          {administrator && (
            <Choice label="Whose rules" options={WHOSE} value={isForAll} onChange={setForAll} />
          )}
          <Rules key={String(isForAll)} policy={policy} isForAll={isForAll} />
        </>
      )}
    </Loaded>
  );
}

function Rules({ policy, isForAll }: { policy: Policy; isForAll: boolean }): ReactNode {
  const { permissions, organisation } = policy;
  const rules = isForAll ? organisation : policy.rules;
  const names = new Set([
    ...permissions.map(({ name }) => name),
    ...Object.keys({ ...organisation, ...rules }),
  ]);

  function set(name: string, verdict: string): Promise<unknown> {
    const body = { rules: { [name]: (verdict || null) as Verdict | null } };
    return isForAll
      ? http.PATCH("/v1/policy", { body })
      : http.PATCH("/v1/agents/{agent}/policy", { params: { path: MY_AGENT }, body });
  }

  const add = (
    <FormPopup
      trigger={<AddButton>Add a rule</AddButton>}
      title="Add a rule"
      submit="Add"
      action={(typed) => set(typed("name").trim(), typed("verdict"))}
    >
      <Input
        label="Permission"
        name="name"
        required
        hint="For a site, write web.example.com; for a secret, secret.CRM_TOKEN; for an MCP server, mcp.tickets."
      />
      <Select label="Rule" name="verdict">
        <Verdicts />
      </Select>
    </FormPopup>
  );

  return (
    <Section title={isForAll ? "The organisation's rules" : "Your rules"} action={add}>
      <ul className="rows">
        {[...names].map((name) => {
          const known = permissions.find((permission) => permission.name === name);
          const above = isForAll ? undefined : organisation[name];

          return (
            <Row key={name} title={known?.description ?? name} detail={known && <code>{name}</code>}>
              {above && <Badge tone="warn">Organisation: {above}</Badge>}
              <SavedSelect
                label={`Rule for ${name}`}
                saved={rules[name] ?? ""}
                save={(verdict) => set(name, verdict)}
              >
                <option value="">{known ? `Default (${known.default})` : "No rule"}</option>
                <Verdicts />
              </SavedSelect>
            </Row>
          );
        })}
      </ul>
    </Section>
  );
}

function Verdicts(): ReactNode {
  return Object.entries(VERDICTS).map(([verdict, name]) => (
    <option key={verdict} value={verdict}>
      {name}
    </option>
  ));
}

function Grants({ grants }: Pick<Policy, "grants">): ReactNode {
  if (grants.length === 0) return null;

  return (
    <Section title="Always allowed">
      <ul className="rows">
        {grants.map(({ id, permission, command, prefix }) => (
          <Row
            key={id}
            title={<code>{permission}</code>}
            detail={spelledOut(prefix ? `${prefix} …` : (command ?? "Every call"))}
          >
            <Action
              look="small"
              action={() =>
                http.DELETE("/v1/agents/{agent}/policy/grants/{id}", {
                  params: { path: { ...MY_AGENT, id } },
                })
              }
            >
              Ask again
            </Action>
          </Row>
        ))}
      </ul>
    </Section>
  );
}
