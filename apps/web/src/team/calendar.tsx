import { Bell, CalendarDays, Clock, Repeat } from "lucide-react";
import { type ReactNode, useState } from "react";
import { http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { useMe } from "../api/standing.ts";
import type { Agent, CalendarEntry } from "../api/types.ts";
import { AddButton } from "../ui/buttons.tsx";
import { FormPopup } from "../ui/dialogs.tsx";
import { Choice, Input, Select } from "../ui/fields.tsx";
import type { Typed } from "../ui/form.tsx";
import { zoneName } from "../ui/format.ts";
import { Row } from "../ui/layout.tsx";
import { Remove } from "../ui/remove.tsx";
import { Empty, Listed } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { Place } from "./place.tsx";
import { UNANNOUNCED_MS } from "./queries.ts";

const ICONS = { reminder: Bell, duty: Repeat, schedule: Clock } as const;

const REPEATING = [
  [false, "A reminder"],
  [true, "A recurring duty"],
] as const;

export function Calendar({ agent: { handle: agent, owner } }: { agent: Agent }): ReactNode {
  const { id, timezone } = useMe();
  const pages = usePages({
    key: ["/v1/agents/{agent}/calendar", agent],
    refetchInterval: UNANNOUNCED_MS,
    read: (query) => http.GET("/v1/agents/{agent}/calendar", { params: { path: { agent }, query } }),
  });
  const empty = (
    <Empty icon={CalendarDays} title="Nothing is in the calendar">
      Add a reminder or a recurring duty here, or just ask for one in the chat.
    </Empty>
  );

  return (
    <>
      <div className="row wrap spread">
        <p className="muted">
          Your time zone is {zoneName(timezone)}.
          {owner.id !== id &&
            ` Duties that it does for ${owner.name}, outside your channels, aren't shown here.`}
        </p>
        <AddEntry agent={agent} />
      </div>
      <Listed pages={pages} empty={empty}>
        {(entries) => (
          <ul className="rows">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ul>
        )}
      </Listed>
    </>
  );
}

function Entry({ entry }: { entry: CalendarEntry }): ReactNode {
  const { id, kind, text, recurrence, timezone, nextAt, defined } = entry;
  const Icon = ICONS[kind];
  const detail = (
    <span className="particulars">
      {recurrence && (
        <span>
          Repeats {recurrence} ({zoneName(timezone)})
        </span>
      )}
      <span>
        {nextAt ? (
          <>
            {recurrence && "Next on "}
            <Time at={nextAt} />
          </>
        ) : (
          "On hold while the agent is out of service here"
        )}
      </span>
      <Place of={entry} />
      {defined && <span>From its definition</span>}
    </span>
  );

  return (
    <Row lead={<Icon />} title={text} detail={detail}>
      {!defined && (
        <Remove
          what={`“${text}”`}
          action={() => http.DELETE("/v1/calendar/{id}", { params: { path: { id } } })}
        >
          {recurrence
            ? "It won't come due again. What is on the worklist already stays there."
            : "No reminder will come."}
        </Remove>
      )}
    </Row>
  );
}

function AddEntry({ agent }: { agent: string }): ReactNode {
  const add = (typed: Typed): Promise<unknown> =>
    http.POST("/v1/agents/{agent}/calendar", {
      params: { path: { agent } },
      body: {
        text: typed("text"),
        at: typed("at") || undefined,
        repeat: typed("repeat") || undefined,
        timezone: typed("timezone") || undefined,
      },
    });

  return (
    <FormPopup
      trigger={<AddButton>Add an entry</AddButton>}
      title="Add to the calendar"
      submit="Add"
      action={add}
    >
      <EntryFields />
    </FormPopup>
  );
}

function EntryFields(): ReactNode {
  const { timezone } = useMe();
  const [repeats, setRepeats] = useState(false);

  return (
    <>
      <Input label="What" name="text" required />
      <Choice label="Kind" options={REPEATING} value={repeats} onChange={setRepeats} />
      {repeats ? (
        <Input
          key="repeat"
          label="How often"
          name="repeat"
          required
          hint="Such as “every weekday at 9:00”, or a cron pattern"
        />
      ) : (
        <Input key="at" label="When" name="at" type="datetime-local" required />
      )}
      <Select label="Time zone" name="timezone">
        <option value="">Yours, which is now {zoneName(timezone)}</option>
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option key={zone} value={zone}>
            {zoneName(zone)}
          </option>
        ))}
      </Select>
    </>
  );
}
