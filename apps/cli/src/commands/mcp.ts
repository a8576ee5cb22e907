import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { MAX_BODY_BYTES } from "@retinue/server/internal";
import { isMendable } from "../failure.ts";
import { type Reach, type ReachFlags, reach } from "../local/reach.ts";
import { remark } from "../terminal/output.ts";
import { endingSignal, whenAborted } from "../terminal/signals.ts";
import { version } from "../version.ts";

// This only relays to a Retinue's /mcp, so the tools are always those of the Retinue that carries them out.
// Standard output belongs to the protocol.

const IDENTITY = { name: "retinue-memory", version };

/** The client on the other side decides how long to wait, and cancels. */
const LONGEST_CALL_MS = 600_000;

/** `serveStdio` takes the transport's `onclose` for itself. */
class Pipes extends StdioServerTransport {
  readonly closed = new AbortController();

  override async close(): Promise<void> {
    await super.close();
    this.closed.abort();
  }
}

export async function mcp(flags: ReachFlags): Promise<void> {
  const ending = endingSignal();
  const retinue = await reach(flags, { lasting: true });

  try {
    const upstream = await connect(retinue);
    const transport = new Pipes(process.stdin, process.stdout, { maxBufferSize: MAX_BODY_BYTES });
    const onerror = ({ message }: Error): void => remark(message);
    const serving = serveStdio(() => relayTo(upstream), { transport, onerror });

    await Promise.race([ending, transport.closed.signal].map(whenAborted));
    await serving.close();
    await upstream.close();
  } finally {
    await retinue.close();
  }
}

async function connect(retinue: Reach): Promise<Client> {
  // A wrong address or token is told in Retinue's words, and not as a failed handshake.
  const url = await retinue.use((client) => client.me().then(() => client.url));

  // Each request looks for Retinue afresh. It keeps no session, so one may stop and another take its place.
  const transport = new StreamableHTTPClientTransport(new URL(`${url}/mcp`), {
    fetch: (_, request = {}) => retinue.use((client) => client.mcp(request)),
  });

  const upstream = new Client(IDENTITY, { versionNegotiation: { mode: "auto" } });
  await upstream.connect(transport);
  return upstream;
}

function relayTo(upstream: Client): Server {
  const server = new Server(upstream.getServerVersion() ?? IDENTITY, {
    instructions: upstream.getInstructions(),
    capabilities: { tools: {} },
  });

  server.setRequestHandler("tools/list", async () => ({ tools: (await upstream.listTools()).tools }));

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    try {
      const call = { name: params.name, arguments: params.arguments };
      const { content, isError } = await upstream.callTool(call, {
        signal: mcpReq.signal,
        timeout: LONGEST_CALL_MS,
      });
      return { content, isError };
    } catch (error) {
      if (!isMendable(error)) throw error;
      return { content: [{ type: "text", text: error.message }], isError: true };
    }
  });
  return server;
}
