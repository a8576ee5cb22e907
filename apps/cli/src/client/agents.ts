import type {
  AgentSummary,
  AgentVersion,
  Decision,
  DefinitionDraft,
  DefinitionFault,
  DefinitionText,
  Proposal,
} from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

/** The routes of agents' definitions. */
export class AgentsClient extends Routes {
  list(): Promise<AgentSummary[]> {
    return this.connection.all("/agents");
  }

  get(agent: string): Promise<AgentSummary> {
    return this.connection.get(pathOf(agent));
  }

  faults(): Promise<DefinitionFault[]> {
    return this.connection.all("/agent-faults");
  }

  definition(agent: string): Promise<DefinitionText> {
    return this.connection.get(`${pathOf(agent)}/definition`);
  }

  define(agent: string, draft: DefinitionDraft): Promise<DefinitionText> {
    return this.connection.call("PUT", `${pathOf(agent)}/definition`, draft);
  }

  check(handle: string, text: string): Promise<{ fault?: DefinitionFault }> {
    return this.connection.post(`${pathOf(handle)}/definition/check`, { text });
  }

  versions(agent: string): Promise<AgentVersion[]> {
    return this.connection.all(`${pathOf(agent)}/versions`);
  }

  restore(agent: string, version: string): Promise<DefinitionText> {
    return this.connection.post(`${pathOf(agent)}/versions/${encodeURIComponent(version)}/restore`);
  }

  openProposals(): Promise<Proposal[]> {
    return this.connection.all("/proposals", { state: "open" });
  }

  decide(id: string, decision: Decision): Promise<Proposal> {
    return this.connection.post(`/proposals/${encodeURIComponent(id)}`, { decision });
  }
}

function pathOf(agent: string): string {
  return `/agents/${encodeURIComponent(agent)}`;
}
