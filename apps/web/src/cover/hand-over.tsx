import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { bodyOf, http } from "../api/client.ts";
import { useMe } from "../api/standing.ts";
import type { CoverPreview } from "../api/types.ts";
import { useColleagues } from "../team/queries.ts";
import { Input, Select, TextArea } from "../ui/fields.tsx";
import { Form, type Typed } from "../ui/form.tsx";
import { Page } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { Pieces } from "./pieces.tsx";

interface Draft {
  readonly subject: string;
  readonly colleague: string;
  readonly preview: CoverPreview;
}

export function HandOver(): ReactNode {
  const me = useMe();
  const [draft, setDraft] = useState<Draft>();
  const colleagues = useColleagues();

  async function look(typed: Typed): Promise<void> {
    const body = { subject: typed("subject"), colleague: typed("colleague") };
    setDraft({ ...body, preview: await bodyOf(http.POST("/v1/covers/preview", { body })) });
  }

  // What is below must never be for another subject or colleague than the fields show.
  const forget = (): void => setDraft(undefined);

  return (
    <Page title="Hand something over" back={["/cover", "Cover"]}>
      <Loaded query={colleagues}>
        {(everyone) => (
          <Form submit="Preview" look={draft ? "" : "primary"} action={look}>
            <Input label="Customer or project" name="subject" required maxLength={200} onChange={forget} />
            <Select label="Colleague" name="colleague" required onChange={forget}>
              <option value="">Choose…</option>
              {everyone
                .filter(({ id }) => id !== me.id)
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </Select>
          </Form>
        )}
      </Loaded>
      {draft && <Ticking {...draft} />}
    </Page>
  );
}

function Ticking({ subject, colleague, preview }: Draft): ReactNode {
  const [, navigate] = useLocation();
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());

  async function give(typed: Typed): Promise<void> {
    const items = preview.items.map(({ id }) => id).filter((id) => ticked.has(id));
    const terms = { message: typed("message"), until: typed("until") || undefined };

    await http.POST("/v1/covers", { body: { subject, colleague, items, ...terms } });
    navigate("/cover");
  }

  if (preview.items.length === 0)
    return <p className="none">You have nothing about this. Try fewer words, or another spelling.</p>;

  return (
    <Form submit="Hand over" action={give} done="Handed over">
      <Pieces preview={preview} ticked={ticked} onChange={setTicked} />
      <TextArea label="Message" name="message" maxLength={2000} hint="Optional" />
      <Input
        label="Until"
        name="until"
        type="date"
        hint="It comes back at 9:00 on that day. Without a date, it is for good."
      />
    </Form>
  );
}
