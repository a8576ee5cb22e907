import type { LinkCode, SlackChannel, SlackCredentials, SlackStatus } from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

const PATH = "/connections/slack";

export class SlackClient extends Routes {
  status(): Promise<SlackStatus> {
    return this.connection.get(PATH);
  }

  connect(credentials: SlackCredentials): Promise<SlackStatus> {
    return this.connection.call("PUT", PATH, credentials);
  }

  disconnect(): Promise<SlackStatus> {
    return this.connection.call("DELETE", PATH);
  }

  newCode(): Promise<LinkCode> {
    return this.connection.post(`${PATH}/link`);
  }

  unlink(): Promise<SlackStatus> {
    return this.connection.call("DELETE", `${PATH}/link`);
  }

  channels(): Promise<{ items: SlackChannel[] }> {
    return this.connection.get(`${PATH}/channels`);
  }

  map(channel: string, group?: string): Promise<{ items: SlackChannel[] }> {
    return this.connection.post(`${PATH}/channels`, { channel, group });
  }

  unmap(group: string): Promise<SlackStatus> {
    return this.connection.call("DELETE", `${PATH}/groups/${encodeURIComponent(group)}`);
  }
}
