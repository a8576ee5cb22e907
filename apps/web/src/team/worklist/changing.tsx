import { type ReactNode, useState } from "react";
import { http } from "../../api/client.ts";
import { AddButton, Button } from "../../ui/buttons.tsx";
import { FormPopup } from "../../ui/dialogs.tsx";
import { Checkbox, Input, TextArea } from "../../ui/fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import type { ItemProps } from "./closing.tsx";

export function AddItem({ agent }: { agent: string }): ReactNode {
  const add = (typed: Typed): Promise<unknown> =>
    http.POST("/v1/agents/{agent}/worklist", {
      params: { path: { agent } },
      body: { text: typed("text"), project: typed("project") !== "", ...datesIn(typed) },
    });

  return (
    <FormPopup trigger={<AddButton>Add an item</AddButton>} title="Add an item" submit="Add" action={add}>
      <NewItemFields />
    </FormPopup>
  );
}

function NewItemFields(): ReactNode {
  const [isProject, setProject] = useState(false);

  return (
    <>
      <TextArea label="What is to be done" name="text" required rows={2} />
      <Checkbox
        name="project"
        label="It is a project"
        hint="A project has no give-up date, but may not go quiet for a month."
        onChange={({ target }) => setProject(target.checked)}
      />
      <Dates withGiveUp={!isProject} hint="Optional" />
    </>
  );
}

export function Update({ item, look }: ItemProps): ReactNode {
  const { id, kind, state, text, status } = item;
  const verb = state === "paused" ? "Resume" : "Update";
  const update = (typed: Typed): Promise<unknown> =>
    http.PATCH("/v1/worklist/{id}", {
      params: { path: { id } },
      body: { status: typed("status"), ...datesIn(typed) },
    });

  return (
    <FormPopup
      trigger={<Button look={look}>{verb}…</Button>}
      title={`${verb} this ${kind}`}
      submit="Save"
      action={update}
    >
      <p className="words">{text}</p>
      <TextArea label="Status" name="status" defaultValue={status} required={kind === "project"} rows={2} />
      <Dates withGiveUp={kind === "to-do" || kind === "duty"} hint="Only if it is to change" />
    </FormPopup>
  );
}

export function Pause({ item: { id, text }, look }: ItemProps): ReactNode {
  const pause = (typed: Typed): Promise<unknown> =>
    http.POST("/v1/worklist/{id}/pause", {
      params: { path: { id } },
      body: { reason: typed("reason"), check: datesIn(typed).check },
    });

  return (
    <FormPopup
      trigger={<Button look={look}>Pause…</Button>}
      title="Pause this project"
      submit="Pause"
      action={pause}
    >
      <p className="words">{text}</p>
      <TextArea label="Why" name="reason" required rows={2} />
      <Dates withGiveUp={false} hint="Optional" />
    </FormPopup>
  );
}

function Dates({ withGiveUp, hint }: { withGiveUp: boolean; hint: string }): ReactNode {
  return (
    <>
      <Input label="Check on" name="check" type="date" hint={hint} />
      {withGiveUp && <Input label="Give up on" name="giveUp" type="date" hint={hint} />}
    </>
  );
}

function datesIn(typed: Typed): { check?: string; giveUp?: string } {
  return { check: typed("check") || undefined, giveUp: typed("giveUp") || undefined };
}
