import type { UseQueryResult } from "@tanstack/react-query";
import { type Context, createContext, use } from "react";
import { api, http } from "./client.ts";
import { useWholeList } from "./pages.ts";
import type { Activity, Agent, Group, Me, Person, Task } from "./types.ts";
import { agentOf, type Venue } from "./venue.ts";

// How things stand for the person, as many screens need to know it.

/** No event says that a reply has ended without words, or that an administrator has paused work. */
const WHILE_REPLYING_MS = 1500;
const OTHERWISE_MS = 30_000;

export const MeContext: Context<Me> = createContext<Me>(undefined as never);

export function useMe(): Me {
  return use(MeContext);
}

export function useActivity(venue: Venue = {}): UseQueryResult<Activity, unknown> {
  return api.useQuery(
    "get",
    "/v1/agents/{agent}/activity",
    { params: { path: agentOf(venue) } },
    {
      staleTime: WHILE_REPLYING_MS,
      refetchInterval: ({ state }) => (state.data?.replying ? WHILE_REPLYING_MS : OTHERWISE_MS),
    },
  );
}

/** By a service agent's id, handle or name. */
export function useAgent(agent: string | undefined): UseQueryResult<Agent, unknown> {
  return api.useQuery(
    "get",
    "/v1/agents/{agent}",
    { params: { path: { agent: agent ?? "" } } },
    { enabled: agent !== undefined, staleTime: OTHERWISE_MS, retryOnMount: false },
  );
}

/** What to call a service agent, or else the person's own. */
export function useAgentName(agent?: string): string {
  const { guest } = useMe();
  const { data } = useAgent(agent);

  return agent ? (data?.name ?? "A service agent") : (guest?.agent.name ?? "Your agent");
}

export function useTask(id: string | undefined): UseQueryResult<Task, unknown> {
  const params = { path: { id: id ?? "" } };
  return api.useQuery("get", "/v1/tasks/{id}", { params }, { enabled: id !== undefined });
}

/** The tasks that wait for the person. Live events keep it fresh. */
export function useNeedsYou(): UseQueryResult<Task[]> {
  return useWholeList({
    key: ["/v1/tasks", "needs you"],
    read: (paging) => http.GET("/v1/tasks", { params: { query: { ...paging, needsYou: "true" } } }),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function useGroups(): UseQueryResult<Group[]> {
  return useWholeList({
    key: ["/v1/groups"],
    read: (query) => http.GET("/v1/groups", { params: { query } }),
  });
}

/** Only an administrator gets any. */
export function usePeople(): UseQueryResult<Person[]> {
  const { administrator } = useMe();

  return useWholeList({
    key: ["/v1/people"],
    read: (query) => http.GET("/v1/people", { params: { query } }),
    enabled: administrator,
  });
}
