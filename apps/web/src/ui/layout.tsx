import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import type { Tone } from "./states.tsx";

interface PageProps {
  readonly title: string;
  /** The path and the name of the page above this one. */
  readonly back?: readonly [string, string];
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

export function Page({ title, back, actions, wide, children }: PageProps): ReactNode {
  return (
    <div className="scroller">
      <title>{`${title} · Retinue`}</title>
      <div className={wide ? "page wide" : "page"}>
        <header>
          {back && (
            <Link href={back[0]} className="back">
              <ChevronLeft />
              {back[1]}
            </Link>
          )}
          <div className="row wrap">
            <h1 className="grow">{title}</h1>
            {actions}
          </div>
        </header>
        {children}
      </div>
    </div>
  );
}

interface SectionProps {
  readonly title: string;
  readonly about?: ReactNode;
  readonly action?: ReactNode;
  readonly level?: "h2" | "h3";
  readonly children?: ReactNode;
}

export function Section({ title, about, action, level: Heading = "h2", children }: SectionProps): ReactNode {
  return (
    <section className="stack tight">
      <div className="row">
        <Heading className="grow">{title}</Heading>
        {action}
      </div>
      {about && <p className="muted">{about}</p>}
      {children}
    </section>
  );
}

interface RowProps {
  readonly lead?: ReactNode;
  readonly title: ReactNode;
  readonly detail?: ReactNode;
  /** Makes the whole row a link. */
  readonly href?: string;
  onFollow?(): void;
  readonly children?: ReactNode;
}

/** One item of a `<ul className="rows">`. */
export function Row({ lead, title, detail, href, onFollow, children }: RowProps): ReactNode {
  return (
    <li className="item">
      {lead}
      <div className="grow">
        {href ? (
          <Link href={href} className="cover" onClick={onFollow}>
            {title}
          </Link>
        ) : (
          title
        )}
        {detail && <small>{detail}</small>}
      </div>
      {children && <div className="row wrap end">{children}</div>}
    </li>
  );
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** Links to the views of one page, each a path with its name. */
export function Tabs({
  label,
  tabs,
}: {
  label: string;
  tabs: readonly (readonly [string, string])[];
}): ReactNode {
  const [location] = useLocation();

  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(([href, name]) => (
        <Link key={href} href={href} aria-current={href === location ? "page" : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

/** Its content is rendered, and so read from the server, only while it is open. */
export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);

  return (
    <details className="disclosure" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight className="chevron" />
        {summary}
      </summary>
      {isOpen && <div className="stack tight">{children}</div>}
    </details>
  );
}

/** What is wider than a phone scrolls by itself, and so must take the keyboard's focus. */
export function Sideways({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has focus
    <div className="sideways" tabIndex={0}>
      {children}
    </div>
  );
}
