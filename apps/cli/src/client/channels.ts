import type { ChatMessage } from "@retinue/runtime";
import { Routes } from "./routes.ts";

/** The routes of the channels that the caller is in. */
export class ChannelsClient extends Routes {
  send(channel: string, text: string): Promise<{ id: string }> {
    return this.connection.post(`${pathOf(channel)}/messages`, { text });
  }

  messages(channel: string, thread?: string): Promise<ChatMessage[]> {
    return this.connection.all(`${pathOf(channel)}/messages`, { thread });
  }

  async erase(channel: string, message: string): Promise<void> {
    await this.connection.call("DELETE", `${pathOf(channel)}/messages/${encodeURIComponent(message)}`);
  }

  sleep(channel: string): Promise<{ edges: number }> {
    return this.connection.postPatiently(`${pathOf(channel)}/sleep`);
  }
}

function pathOf(channel: string): string {
  return `/channels/${encodeURIComponent(channel)}`;
}
