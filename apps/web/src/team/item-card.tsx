import "./team.css";
import { Handshake } from "lucide-react";
import type { ReactNode } from "react";
import { isPassing } from "../api/api-error.ts";
import { api } from "../api/client.ts";
import { useMe } from "../api/standing.ts";
import type { WorkItem } from "../api/types.ts";
import { Asking } from "../tasks/asking.tsx";
import { TextArea } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Loaded } from "../ui/states.tsx";
import { UNANNOUNCED_MS } from "./queries.ts";
import { closeItem, Skip } from "./worklist/closing.tsx";
import { ItemBadge, ItemFacts } from "./worklist/standing.tsx";

/** How the item that a notice is about stands now. The notice has its text. */
export function ItemCard({ id }: { id: string }): ReactNode {
  const own = useMe().agent;
  const query = api.useQuery(
    "get",
    "/v1/worklist/{id}",
    { params: { path: { id } } },
    {
      refetchInterval: ({ state: { data } }) =>
        data?.place.kind === "channel" && !data.closedAt && UNANNOUNCED_MS,
    },
  );

  // The notice outlives an item that has passed to someone else.
  if (query.error && !isPassing(query.error)) return null;

  return (
    <Loaded query={query}>
      {(item) =>
        item.kind === "request" && item.agent === own && !item.closedAt ? (
          <RequestCard request={item} />
        ) : (
          <div className="particulars outcome">
            <ItemBadge item={item} />
            <ItemFacts item={item} />
            {item.remark && <span className="words">{item.remark}</span>}
          </div>
        )
      }
    </Loaded>
  );
}

/** A colleague's open request to the person. */
export function RequestCard({ request, withText }: { request: WorkItem; withText?: boolean }): ReactNode {
  return (
    <Asking icon={Handshake} title="A request" isWaiting>
      {withText && <Markdown>{request.text}</Markdown>}
      <div className="particulars">
        <ItemFacts item={request} />
      </div>
      <Form
        submit="Answer"
        action={(typed) => closeItem(request, "done", typed("answer"))}
        done="Your answer is sent."
        beside={<Skip item={request} />}
      >
        <TextArea
          label="Your answer"
          name="answer"
          required
          rows={2}
          hint="They get these words, and nothing else."
        />
      </Form>
    </Asking>
  );
}
