import type { McpAccess, McpStatus } from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

/** The routes of MCP servers. Those that try a server wait as long as its own settings allow. */
export class McpClient extends Routes {
  survey(): ReturnType<McpAccess["survey"]> {
    return this.connection.getPatiently("/mcp-servers");
  }

  status(name: string): Promise<McpStatus> {
    return this.connection.getPatiently(pathOf(name));
  }

  beginSignIn(name: string, redirectUrl: string): Promise<{ authorizationUrl: string }> {
    return this.connection.postPatiently(`${pathOf(name)}/sign-in`, { redirectUrl });
  }

  finishSignIn(name: string, callbackUrl: string): Promise<McpStatus> {
    return this.connection.postPatiently(`${pathOf(name)}/sign-in/callback`, { callbackUrl });
  }

  signOut(name: string): Promise<{ changed: boolean }> {
    return this.connection.call("DELETE", `${pathOf(name)}/sign-in`);
  }
}

function pathOf(name: string): string {
  return `/mcp-servers/${encodeURIComponent(name)}`;
}
