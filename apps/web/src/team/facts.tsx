import type { ReactNode } from "react";
import type { Agent, DefinitionFault } from "../api/types.ts";
import { zoneName } from "../ui/format.ts";

export function AgentFacts({ agent }: { agent: Agent }): ReactNode {
  const { handle, owner, recurrence, timezone, groups, guests } = agent;

  return (
    <div className="particulars">
      <span>@{handle}</span>
      <span>Owned by {owner.name}</span>
      {recurrence && (
        <span>
          Works {recurrence} ({zoneName(timezone)})
        </span>
      )}
      {groups.length > 0 && <span>In {groups.join(", ")}</span>}
      {guests && <span>Admits guests</span>}
    </div>
  );
}

export function faultInWords({ file, line, cause }: DefinitionFault): string {
  return `${file}, line ${line}: ${cause}`;
}
