import { ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { api, http } from "../api/client.ts";
import type { Answer, Call } from "../api/types.ts";
import { Action, Button } from "../ui/buttons.tsx";
import { FormPopup } from "../ui/dialogs.tsx";
import { Input } from "../ui/fields.tsx";
import { spelledOut } from "../ui/format.ts";
import { Disclosure } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { Arguments } from "./arguments.tsx";
import { Asking } from "./asking.tsx";

export const DECISIONS: Readonly<Record<Call["decision"], string>> = {
  pending: "Approval needed",
  approved: "Approved",
  refused: "Refused",
  withdrawn: "Withdrawn",
  allowed: "Allowed",
  remembered: "Always allowed",
  denied: "Denied by a rule",
};

export function ApprovalCard({ id }: { id: string }): ReactNode {
  const query = api.useQuery("get", "/v1/approvals/{id}", { params: { path: { id } } });

  return (
    <Loaded query={query}>
      {(call) => (
        <Asking
          icon={ShieldQuestion}
          title={DECISIONS[call.decision]}
          task={call.task}
          isWaiting={call.decision === "pending"}
        >
          {call.decision === "pending" ? (
            <Pending call={call} />
          ) : (
            <Disclosure summary={<code>{call.tool}</code>}>
              <Arguments json={call.arguments ?? ""} />
            </Disclosure>
          )}
        </Asking>
      )}
    </Loaded>
  );
}

function Pending({ call }: { call: Call }): ReactNode {
  const { id, tool, needs = [] } = call;

  return (
    <>
      <p>
        Its call to <code>{tool}</code> {spelledOut(needs.map(({ reason }) => reason).join(", and "))}.
      </p>
      <Arguments json={call.arguments ?? ""} />
      <div className="row wrap">
        <Action look="primary" action={() => answer(id, { decision: "once" })}>
          Allow once
        </Action>
        {!call.isOneOff && <Always call={call} />}
        <FormPopup
          trigger={<Button>Refuse…</Button>}
          title="Refuse this call"
          submit="Refuse"
          look="danger"
          action={(typed) => answer(id, { decision: "deny", reason: typed("reason").trim() || undefined })}
        >
          <Input
            label="Why"
            name="reason"
            hint="Optional. The worker is told, and goes on without the call."
          />
        </FormPopup>
      </div>
    </>
  );
}

function Always({ call: { id, tool, needs = [] } }: { call: Call }): ReactNode {
  const permissions = needs.map(({ permission }) => permission).join(" and ");

  return (
    <FormPopup
      trigger={<Button>Always allow…</Button>}
      title="Always allow this?"
      submit="Always allow"
      action={(typed) => answer(id, { decision: "always", prefix: typed("prefix").trim() || undefined })}
    >
      <p>
        Your workers get <code>{permissions}</code>{" "}
        {tool === "shell" ? "for this very command" : "for every call"}, without asking. You can take that
        back in Settings, under Permissions.
      </p>
      {tool === "shell" && (
        <Input
          label="Or for any command that starts with"
          name="prefix"
          hint="Optional, such as npm test. It is only as safe as that program."
        />
      )}
    </FormPopup>
  );
}

function answer(id: string, body: Answer): Promise<unknown> {
  return http.POST("/v1/approvals/{id}", { params: { path: { id } }, body });
}
