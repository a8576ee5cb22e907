import { CircleAlert, CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { bodyOf, http } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import type { ConnectionHealth } from "../../api/types.ts";
import { Action } from "../../ui/buttons.tsx";
import { Row, Section } from "../../ui/layout.tsx";
import { Listed } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { Email } from "./email.tsx";
import { Slack } from "./slack.tsx";
import { Webhooks } from "./webhooks.tsx";

const KINDS: Readonly<Record<string, string>> = { slack: "Slack", email: "Email", webhook: "Webhook" };

export function Connections(): ReactNode {
  return (
    <>
      <Slack />
      <Email />
      <Webhooks />
      <Check />
      <Undelivered />
    </>
  );
}

function Check(): ReactNode {
  const [found, setFound] = useState<readonly ConnectionHealth[]>();
  const check = async (): Promise<void> => setFound((await bodyOf(http.POST("/v1/connections/check"))).items);

  return (
    <Section
      title="Check"
      about="Tries each connection. No message is sent."
      action={<Action action={check}>Check now</Action>}
    >
      <div aria-live="polite">
        {found?.length === 0 && <p className="none">Nothing is set up yet.</p>}
        {found && found.length > 0 && (
          <ul className="rows">
            {found.map(({ connector, subject, isWorking, detail }, place) => (
              <Row
                key={place}
                lead={isWorking ? <CircleCheck className="good" /> : <CircleAlert className="bad" />}
                title={`${KINDS[connector] ?? connector}: ${subject} ${isWorking ? "works" : "doesn't work"}`}
                detail={detail}
              />
            ))}
          </ul>
        )}
      </div>
    </Section>
  );
}

function Undelivered(): ReactNode {
  const pages = usePages({
    key: ["/v1/connections/undelivered"],
    newestFirst: true,
    read: (query) => http.GET("/v1/connections/undelivered", { params: { query } }),
  });

  return (
    <Section title="Not delivered">
      <Listed pages={pages} empty={<p className="none">No message has failed.</p>}>
        {(parcels) => (
          <ul className="rows">
            {parcels.map(({ id, what, state, cause, at }) => (
              <Row
                key={id}
                lead={<CircleAlert />}
                title={state === "unknown" ? `${what} (it may have arrived)` : what}
                detail={
                  <>
                    <Time at={at} /> · {cause}
                  </>
                }
              />
            ))}
          </ul>
        )}
      </Listed>
    </Section>
  );
}
