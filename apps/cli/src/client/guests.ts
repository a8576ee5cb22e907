import type { Guest, GuestLink } from "@retinue/server/internal";
import { Routes } from "./routes.ts";

/** The routes by which an agent's owner sees to its guests. */
export class GuestsClient extends Routes {
  admit(
    agent: string,
    details: { name: string; timezone?: string | undefined },
  ): Promise<Guest & GuestLink & { token: string }> {
    return this.connection.post(`/agents/${encodeURIComponent(agent)}/guests`, details);
  }

  list(agent: string): Promise<Guest[]> {
    return this.connection.all(`/agents/${encodeURIComponent(agent)}/guests`);
  }

  link(id: string): Promise<GuestLink> {
    return this.connection.post(`/guests/${encodeURIComponent(id)}/link`);
  }

  remove(id: string): Promise<Guest> {
    return this.connection.call("DELETE", `/guests/${encodeURIComponent(id)}`);
  }
}
