import { type ReactNode, useMemo } from "react";
import { Link, Redirect } from "wouter";
import { useAgent } from "../api/standing.ts";
import { VenueContext } from "../api/venue.ts";
import { agentHref } from "../team/queries.ts";
import { Loaded } from "../ui/states.tsx";
import { Dialogue } from "./dialogue.tsx";
import { ChatSearch } from "./search.tsx";
import { ChatSwitcher } from "./switcher.tsx";

export function OwnChat(): ReactNode {
  return (
    <Chat label="Message your agent">
      This is your one conversation, and it goes on for good. Ask for a job, drop in a file, or tell your
      agent something to remember. Jobs run in the background, so you never have to wait.
    </Chat>
  );
}

/** `agent` is a service agent's id, handle or name. */
export function ServiceChat({ agent }: { agent: string }): ReactNode {
  const query = useAgent(agent);
  const id = query.data?.id;
  const venue = useMemo(() => ({ agent: id }), [id]);

  return (
    <Loaded query={query}>
      {({ kind, name, handle, mandate }) =>
        kind === "personal" ? (
          <Redirect href="/" replace />
        ) : (
          <VenueContext value={venue}>
            <Chat name={name} label={`Message ${name}`} about={agentHref({ handle })}>
              {mandate}
            </Chat>
          </VenueContext>
        )
      }
    </Loaded>
  );
}

interface ChatProps {
  /** A service agent's. */
  readonly name?: string;
  readonly label: string;
  /** The path of the agent's own page. */
  readonly about?: string;
  /** What an empty conversation says. */
  readonly children: ReactNode;
}

function Chat({ name, label, about, children }: ChatProps): ReactNode {
  return (
    <div className="chat">
      <title>{name ? `${name} · Retinue` : "Retinue"}</title>
      <header className="chat-bar">
        <h1 className="grow clipped">{name ?? "Your agent"}</h1>
        {about && (
          <Link href={about} className="button quiet">
            About
          </Link>
        )}
        <ChatSearch />
      </header>
      <ChatSwitcher />
      <Dialogue label={label}>{children}</Dialogue>
    </div>
  );
}
