import "./settings.css";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useMe } from "../api/standing.ts";
import { Page } from "../ui/layout.tsx";
import { Empty } from "../ui/states.tsx";
import { Audit } from "./audit.tsx";
import { Budgets } from "./budgets.tsx";
import { Connections } from "./connections/page.tsx";
import { Devices } from "./devices.tsx";
import { Groups } from "./groups.tsx";
import { McpServers } from "./mcp/servers.tsx";
import { MemorySettings } from "./memory.tsx";
import { ModelSettings } from "./models/page.tsx";
import { People } from "./people.tsx";
import { Permissions } from "./permissions.tsx";
import { Profile } from "./profile.tsx";
import { Secrets } from "./secrets.tsx";
import { UsageReport } from "./usage.tsx";

const FOR_EVERYONE = [
  { path: "", name: "Profile", Content: Profile },
  { path: "devices", name: "Devices and tokens", Content: Devices },
  { path: "memory", name: "Memory", Content: MemorySettings },
  { path: "permissions", name: "Permissions", Content: Permissions },
  { path: "secrets", name: "Secrets", Content: Secrets },
  { path: "mcp", name: "MCP servers", Content: McpServers },
  { path: "connections", name: "Connections", Content: Connections },
  { path: "usage", name: "Usage", Content: UsageReport },
  { path: "budgets", name: "Budgets", Content: Budgets },
  { path: "audit", name: "Audit trail", Content: Audit },
];

const FOR_ADMINISTRATORS = [
  { path: "people", name: "People", Content: People },
  { path: "groups", name: "Groups", Content: Groups },
  { path: "models", name: "Models", Content: ModelSettings },
];

export function Settings(): ReactNode {
  const { administrator } = useMe();
  const [, , here = ""] = useLocation()[0].split("/");
  const part = [...FOR_EVERYONE, ...(administrator ? FOR_ADMINISTRATORS : [])].find(
    ({ path }) => path === here,
  );

  const links = (parts: typeof FOR_EVERYONE): ReactNode =>
    parts.map(({ path, name }) => (
      <Link
        key={path}
        href={`/settings/${path}`}
        aria-current={path === here ? "page" : undefined}
        ref={path === here ? reveal : undefined}
      >
        {name}
      </Link>
    ));

  return (
    <div className="settings">
      <nav aria-label="Settings">
        <small>Settings</small>
        {links(FOR_EVERYONE)}
        {administrator && <small>Administration</small>}
        {administrator && links(FOR_ADMINISTRATORS)}
      </nav>
      <Page key={here} title={part?.name ?? "Settings"}>
        {part ? <part.Content /> : <Empty icon={Lock} title="You have no such settings" />}
      </Page>
    </div>
  );
}

/** On a phone the links are one row, which is wider than the screen. */
function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: "nearest", inline: "center" });
}
