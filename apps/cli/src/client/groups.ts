import type { Group, GroupMember } from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

/** The routes of groups, and of who is in them. */
export class GroupsClient extends Routes {
  add(name: string, open?: boolean): Promise<Group> {
    return this.connection.post("/groups", { name, open });
  }

  list(): Promise<Group[]> {
    return this.connection.all("/groups");
  }

  members(group: string): Promise<GroupMember[]> {
    return this.connection.all(membersOf(group));
  }

  addMember(group: string, person: string): Promise<{ changed: boolean }> {
    return this.connection.call("PUT", `${membersOf(group)}/${encodeURIComponent(person)}`);
  }

  removeMember(group: string, person: string): Promise<{ changed: boolean }> {
    return this.connection.call("DELETE", `${membersOf(group)}/${encodeURIComponent(person)}`);
  }
}

function membersOf(group: string): string {
  return `/groups/${encodeURIComponent(group)}/members`;
}
