import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";

export interface Connected {
  readonly client: Client;
  /** Resolves to the tool's text, after "Refused: " if it is a tool error. */
  call(name: string, input?: Record<string, unknown>): Promise<string>;
}

/** The official client. `legacy` opens with the handshake of 2025, and `auto` takes the newest protocol. */
export async function connect(transport: Transport, mode: "legacy" | "auto"): Promise<Connected> {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  onTestFinished(() => client.close());
  await client.connect(transport);

  return {
    client,

    async call(name, input = {}) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
      return isError ? `Refused: ${text}` : text;
    },
  };
}

export function overHttp(url: string, token: string): Transport {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit });
}
