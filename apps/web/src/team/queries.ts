import type { UseQueryResult } from "@tanstack/react-query";
import { http } from "../api/client.ts";
import { useWholeList } from "../api/pages.ts";
import type { Agent, Colleague, Proposal, WorkItem } from "../api/types.ts";

/** No live event tells of a change in a channel's or a guest's conversation, or to a definition's file. */
export const UNANNOUNCED_MS = 30_000;

export function agentHref({ handle }: Pick<Agent, "handle">, view?: string): string {
  const path = `/team/${encodeURIComponent(handle)}`;
  return view ? `${path}/${view}` : path;
}

/** The open items, the most pressing first. */
export function useWorklist(agent: string): UseQueryResult<WorkItem[]> {
  return useWholeList({
    key: ["/v1/agents/{agent}/worklist", agent],
    read: (query) => http.GET("/v1/agents/{agent}/worklist", { params: { path: { agent }, query } }),
    refetchInterval: agent !== "me" && UNANNOUNCED_MS,
  });
}

/** Those that the person may decide, for any agent. */
export function useOpenProposals(): UseQueryResult<Proposal[]> {
  return useWholeList({
    key: ["/v1/proposals", "open"],
    read: (paging) => http.GET("/v1/proposals", { params: { query: { ...paging, state: "open" } } }),
  });
}

export function useColleagues(): UseQueryResult<Colleague[]> {
  return useWholeList({
    key: ["/v1/colleagues"],
    read: (query) => http.GET("/v1/colleagues", { params: { query } }),
  });
}
