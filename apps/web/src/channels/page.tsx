import "./channels.css";
import { ChevronLeft, Hash } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link, useSearchParams } from "wouter";
import { api } from "../api/client.ts";
import { useMe } from "../api/standing.ts";
import type { ChannelDetail } from "../api/types.ts";
import { VenueContext } from "../api/venue.ts";
import { Composer } from "../chat/composer.tsx";
import { useView } from "../chat/scrolling.tsx";
import { ChatSearch } from "../chat/search.tsx";
import { Timeline } from "../chat/timeline.tsx";
import { useLiveChannel } from "../live/use-live.ts";
import { Empty, Loaded, Loading } from "../ui/states.tsx";
import { Members } from "./members.tsx";
import { Remark } from "./remark.tsx";
import { ThreadPane } from "./thread.tsx";

/** `?thread=ID` opens the thread that holds that message. */
export function ChannelPage({ name }: { name: string }): ReactNode {
  // The router decodes all that a name may hold but the ampersand.
  const path = { name: name.replaceAll("%26", "&") };
  const query = api.useQuery("get", "/v1/channels/{name}", { params: { path } });

  return <Loaded query={query}>{(channel) => <Channel key={channel.id} channel={channel} />}</Loaded>;
}

function Channel({ channel }: { channel: ChannelDetail }): ReactNode {
  const { name, agents, people } = channel;
  const me = useMe().id;
  const thread = useSearchParams()[0].get("thread");
  const venue = useMemo(() => ({ channel: name }), [name]);
  const isListening = useLiveChannel(name);
  const view = useView();

  const mentionable = [...agents, ...people.filter(({ id }) => id !== me)];
  const beginning = (
    <Empty icon={Hash} title={`This is #${name}`}>
      Type @ to call on an agent or a colleague. An agent answers in a thread, and all who are in the channel
      share what it learns here.
    </Empty>
  );

  return (
    <VenueContext value={venue}>
      <title>{`#${name} · Retinue`}</title>
      <div className="channel">
        <div className="chat">
          <header className="chat-bar">
            <Link href="/channels" className="button icon" aria-label="All channels">
              <ChevronLeft />
            </Link>
            <h1 className="grow clipped">#{name}</h1>
            <Members channel={channel} />
            <ChatSearch />
          </header>
          {isListening ? (
            <Timeline label="Channel" view={view} beginning={beginning} Entry={Remark} />
          ) : (
            <div className="timeline">
              <Loading />
            </div>
          )}
          <div className="chat-foot">
            <Composer
              label={`Message #${name}`}
              mentionable={mentionable}
              onSent={view.toLatest}
              takesFocus={!thread}
              isBehind={thread !== null}
            />
          </div>
        </div>
        {thread !== null && isListening && <ThreadPane message={thread} mentionable={mentionable} />}
      </div>
    </VenueContext>
  );
}
