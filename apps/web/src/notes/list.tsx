import { NotebookText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { useKnower } from "../api/venue.ts";
import { AddButton } from "../ui/buttons.tsx";
import { Popup } from "../ui/dialogs.tsx";
import { Choice, SearchBox } from "../ui/fields.tsx";
import { audienceName } from "../ui/format.ts";
import { Badge, Row } from "../ui/layout.tsx";
import { Empty, Listed } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { noteHref } from "./address.ts";
import { Decisions, Matches } from "./lines.tsx";
import { NewNote } from "./writing.tsx";

const VIEWS = [
  ["live", "Notes"],
  ["archived", "With archived"],
  ["decisions", "Decisions"],
] as const;

export function NoteList(): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("live");
  const [words, setWords] = useState("");

  return (
    <>
      <div className="row wrap">
        <SearchBox label="Search the notes' lines" onSearch={setWords} />
        <Popup trigger={<AddButton>New note</AddButton>} title="New note">
          {() => <NewNote />}
        </Popup>
      </div>
      {words ? (
        <Matches words={words} />
      ) : (
        <>
          <Choice label="Show" options={VIEWS} value={view} onChange={setView} />
          {view === "decisions" ? <Decisions /> : <Notes withArchived={view === "archived"} />}
        </>
      )}
    </>
  );
}

function Notes({ withArchived }: { withArchived: boolean }): ReactNode {
  const { agent } = useKnower();
  const pages = usePages({
    key: ["/v1/memory/notes", agent, withArchived],
    limit: 200,
    read: ({ limit, after }) =>
      http.GET("/v1/memory/notes", {
        params: { query: { limit, after, agent, archived: String(withArchived) } },
      }),
  });
  const empty = (
    <Empty icon={NotebookText} title="No notes yet">
      A note is know-how that someone wrote down on purpose, such as how a customer is billed. Agents and
      their workers write them too.
    </Empty>
  );

  return (
    <Listed pages={pages} empty={empty}>
      {(notes) => (
        <ul className="rows">
          {notes.map(({ address, path, audience, writtenAt, stale, archived, subscribed }) => (
            <Row
              key={address}
              lead={<NotebookText />}
              title={path}
              href={noteHref(address, agent)}
              detail={
                <>
                  {audienceName(audience)} · <Time at={writtenAt} show="date" />
                </>
              }
            >
              {stale && <Badge tone="warn">May be stale</Badge>}
              {subscribed && <Badge tone="good">Always in mind</Badge>}
              {archived && <Badge>Archived</Badge>}
            </Row>
          ))}
        </ul>
      )}
    </Listed>
  );
}
