import { Quote } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { api } from "../api/client.ts";
import { useMe } from "../api/standing.ts";
import { useKnower } from "../api/venue.ts";
import { Row } from "../ui/layout.tsx";

/** A fact opens over whatever page one is on. `knownTo` is the service agent that knows it. */
export function useFactHref(): (id: string) => string {
  const [location] = useLocation();
  const [search] = useSearchParams();
  const { agent } = useKnower();
  const others = { ...Object.fromEntries(search), ...(agent && { knownTo: agent }) };

  return (fact) => `${location}?${new URLSearchParams({ ...others, fact })}`;
}

/** Where a model has cited a fact by its id. A guest has no way into memory. */
export function Citation({ id }: { id: string }): ReactNode {
  return !useMe().guest && <CitedFact id={id} />;
}

function CitedFact({ id }: { id: string }): ReactNode {
  const { data, error } = api.useQuery("get", "/v1/memory/edges/{id}", {
    params: { path: { id }, query: useKnower() },
  });
  const href = useFactHref()(id);

  if (error?.status === 404) return <span className="citation gone">no such fact</span>;
  return (
    <Link href={href} className="citation" title={data?.text} aria-label={`Fact: ${data?.text ?? id}`}>
      <Quote />
      Fact
    </Link>
  );
}

interface FactRowsProps<Fact> {
  readonly facts: readonly Fact[];
  marks?(fact: Fact): ReactNode;
  onFollow?(): void;
}

export function FactRows<Fact extends { id: string; text: string }>({
  facts,
  marks,
  onFollow,
}: FactRowsProps<Fact>): ReactNode {
  const hrefOf = useFactHref();

  return (
    <ul className="rows">
      {facts.map((fact) => (
        <Row key={fact.id} title={fact.text} href={hrefOf(fact.id)} onFollow={onFollow}>
          {marks?.(fact)}
        </Row>
      ))}
    </ul>
  );
}
