import { Search, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { listMessages } from "../api/messages.ts";
import { usePages } from "../api/pages.ts";
import { hrefOf, keyOfVenue, useVenue } from "../api/venue.ts";
import { Button } from "../ui/buttons.tsx";
import { Popup } from "../ui/dialogs.tsx";
import { SearchBox } from "../ui/fields.tsx";
import { Row } from "../ui/layout.tsx";
import { Empty, Listed } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { useSpeakerName } from "./message.tsx";

const BEFORE = 60;
const AFTER = 140;

export function ChatSearch(): ReactNode {
  const trigger = (
    <Button look="quiet">
      <Search />
      Search
    </Button>
  );

  return (
    <Popup trigger={trigger} title="Search the conversation" kind="sheet">
      {(close) => <Searching onFollow={close} />}
    </Popup>
  );
}

function Searching({ onFollow }: { onFollow(): void }): ReactNode {
  const [words, setWords] = useState("");

  return (
    <>
      <SearchBox label="Words to find" onSearch={setWords} />
      {words && <Found search={words} onFollow={onFollow} />}
    </>
  );
}

function Found({ search, onFollow }: { search: string; onFollow(): void }): ReactNode {
  const venue = useVenue();
  const nameOf = useSpeakerName();
  const pages = usePages({
    key: ["/v1/agents/{agent}/messages", keyOfVenue(venue), search],
    newestFirst: true,
    read: (paging) => listMessages(venue, { ...paging, search }),
  });

  return (
    <Listed pages={pages} empty={<Empty icon={SearchX} title="No message has all of those words" />}>
      {(messages) => (
        <ul className="rows">
          {messages.map(({ id, text, at, ...said }) => (
            <Row
              key={id}
              title={<Excerpt text={text} search={search} />}
              href={hrefOf(venue, id)}
              onFollow={onFollow}
              detail={
                <>
                  {nameOf(said)} · <Time at={at} />
                </>
              }
            />
          ))}
        </ul>
      )}
    </Listed>
  );
}

function Excerpt({ text, search }: { text: string; search: string }): ReactNode {
  const [word = ""] = search.toLowerCase().split(/\s+/);
  const found = text.toLowerCase().indexOf(word);
  const [from, to] = found < 0 ? [0, 0] : [found, found + word.length];

  return (
    <>
      {from > BEFORE && "…"}
      {text.slice(Math.max(from - BEFORE, 0), from)}
      {found >= 0 && <mark>{text.slice(from, to)}</mark>}
      {text.slice(to, to + AFTER)}
      {text.length > to + AFTER && "…"}
    </>
  );
}
