import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { paragraph } from "../terminal/layout.ts";
import { print, printWrapped, remark } from "../terminal/output.ts";
import { outcomeOf } from "./mcp-servers.ts";

const PATIENCE_MINUTES = 10;

const ADVICE =
  "If your browser is on another machine, it will end at a page that doesn't load. Paste that page's address here.";

export async function login(name: string, flags: ReachFlags & { callbackPort?: string }): Promise<void> {
  const listener = await listen(flags.callbackPort ?? "0");
  const redirectUrl = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/callback`;

  try {
    // Each step has a client of its own, so that the data folder isn't held while the person signs in.
    const { authorizationUrl } = await withClient(flags, (client) =>
      client.mcpServers.beginSignIn(name, redirectUrl),
    );
    print(`To sign in, open:\n\n${authorizationUrl}\n\n${paragraph(ADVICE)}`);

    const callbackUrl = await answerTo(new URL(authorizationUrl), listener, redirectUrl);
    const status = await withClient(flags, (client) => client.mcpServers.finishSignIn(name, callbackUrl));
    printWrapped(`You are signed in. ${outcomeOf(status)}`);
  } finally {
    listener.close().closeAllConnections();
  }
}

export async function logout(name: string, flags: ReachFlags): Promise<void> {
  const { changed } = await withClient(flags, (client) => client.mcpServers.signOut(name));
  print(`You ${changed ? "are signed out of" : "were not signed in to"} ${name}.`);
}

async function listen(port: string): Promise<Server> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new CommandError("A port is a number up to 65535.");

  const listener = createServer().listen(Number(port), "127.0.0.1");
  await once(listener, "listening").catch(({ code }) => {
    throw new CommandError(`Port ${port} can't be used (${code}). Choose another with --callback-port.`);
  });
  return listener;
}

/** From the browser or pasted, whichever comes first. What answers another sign-in is passed over. */
async function answerTo(request: URL, listener: Server, redirectUrl: string): Promise<string> {
  const pasted = createInterface({ input: process.stdin });

  const answer = new Promise<string>((resolve, reject) => {
    function accept(address: string): boolean {
      const url = URL.canParse(address, redirectUrl) ? new URL(address, redirectUrl) : undefined;
      const isAnswer =
        url?.searchParams.get("state") === request.searchParams.get("state") && url.pathname === "/callback";

      if (isAnswer) resolve(url.href);
      return isAnswer;
    }

    listener.on("request", ({ url = "" }, response) => {
      if (accept(url)) response.end("Retinue has the answer. You can close this page.");
      else response.writeHead(404).end();
    });
    pasted.on("line", (line) => {
      if (line.trim() && !accept(line.trim())) remark("That is not the address at which this sign-in ended.");
    });

    const giveUp = (): void => reject(new CommandError(`No answer came in ${PATIENCE_MINUTES} minutes.`));
    setTimeout(giveUp, PATIENCE_MINUTES * 60_000).unref();
  });

  return answer.finally(() => {
    pasted.close();
    process.stdin.destroy();
  });
}
