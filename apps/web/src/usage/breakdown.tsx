import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import type { Share } from "../api/types.ts";
import { Choice } from "../ui/fields.tsx";
import { compact } from "../ui/format.ts";
import { Section, Sideways } from "../ui/layout.tsx";
import { Listed } from "../ui/states.tsx";
import { costOf } from "./totals.tsx";

const DIMENSIONS = [
  ["task", "Task"],
  ["model", "Model"],
  ["agent", "Agent"],
  ["person", "Person"],
] as const;
const FIGURES = ["Calls", "Read", "From cache", "Written", "Cost"];
const OTHER_USES: Readonly<Record<string, string>> = {
  agent: "Conversation",
  personal: "Personal agents",
  sleep: "Sleep",
  embedding: "Embeddings",
};

type Dimension = (typeof DIMENSIONS)[number][0];

export function Breakdown({ calls }: { calls: { since: string; person?: string } }): ReactNode {
  const [by, setBy] = useState<Dimension>("task");
  const pages = usePages({
    key: ["/v1/usage/{by}", by, calls],
    limit: 15,
    read: (paging) =>
      http.GET("/v1/usage/{by}", { params: { path: { by }, query: { ...paging, ...calls } } }),
  });
  const headings = [DIMENSIONS.find(([id]) => id === by)?.[1], ...FIGURES];
  const choice = (
    <Choice
      label="By"
      options={calls.person ? DIMENSIONS : DIMENSIONS.slice(0, -1)}
      value={by}
      onChange={setBy}
    />
  );

  return (
    <Section title="Where it went" action={choice}>
      <Listed pages={pages} empty={<p className="muted">No model was called in this time.</p>}>
        {(shares) => (
          <Sideways>
            <table className="figures">
              <thead>
                <tr>
                  {headings.map((name) => (
                    <th key={name} scope="col">
                      {name}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {shares.map((share) => (
                  <tr key={share.id}>
                    <th scope="row">{nameOf(share, by)}</th>
                    <td>{compact(share.calls)}</td>
                    <td>{compact(share.inputTokens)}</td>
                    <td>{compact(share.cacheReadTokens)}</td>
                    <td>{compact(share.outputTokens)}</td>
                    <td>{costOf(share)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Sideways>
        )}
      </Listed>
    </Section>
  );
}

/** Only one's own tasks come with a title. */
function nameOf({ id, title }: Share, by: Dimension): ReactNode {
  if (by !== "task") return title ?? OTHER_USES[id] ?? id;
  return title ? <Link href={`/tasks/${id}`}>{title}</Link> : (OTHER_USES[id] ?? `Task ${id}`);
}
