import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { api, http } from "../../api/client.ts";
import { AddButton, Button } from "../../ui/buttons.tsx";
import { Popup } from "../../ui/dialogs.tsx";
import { Input, Select } from "../../ui/fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import { agentHref } from "../queries.ts";
import { SourceForm } from "./source.tsx";

const SCRATCH = "---\nname: \nmandate: \n---\n\n";

export function AddAgent(): ReactNode {
  return (
    <Popup trigger={<AddButton look="primary">Add an agent</AddButton>} title="Add an agent">
      {(close) => <NewAgent onCancel={close} />}
    </Popup>
  );
}

function NewAgent({ onCancel }: { onCancel(): void }): ReactNode {
  const [, navigate] = useLocation();
  const examples = api.useQuery("get", "/v1/agent-examples").data?.items ?? [];
  const [chosen, choose] = useState("");
  const example = examples.find(({ id }) => id === chosen);

  async function add(typed: Typed): Promise<void> {
    const handle = typed("handle").trim();

    await http.PUT("/v1/agents/{agent}/definition", {
      params: { path: { agent: handle } },
      body: { text: typed("text"), over: 0 },
    });
    navigate(agentHref({ handle }));
  }

  return (
    <SourceForm
      label="Definition"
      hint="It needs a name and a mandate. Its instructions go under the second line of dashes."
      text={example?.text ?? SCRATCH}
      submit="Add the agent"
      action={add}
      beside={<Button onClick={onCancel}>Cancel</Button>}
    >
      <Select
        label="Start from"
        hint={example?.mandate}
        value={chosen}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">Scratch</option>
        {examples.map(({ id, name }) => (
          <option key={id} value={id}>
            The example “{name}”
          </option>
        ))}
      </Select>
      <Input
        key={chosen}
        label="Handle"
        name="handle"
        defaultValue={chosen}
        required
        hint="People mention it by this, as in @sales."
      />
    </SourceForm>
  );
}
