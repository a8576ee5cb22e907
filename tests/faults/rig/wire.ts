import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";

interface Link {
  readonly client: Socket;
  readonly server: Socket;
  /** Nothing passes any more, and the client is never told. */
  isDead: boolean;
}

/** As the driver sends it. */
const COMMIT = "commit\0";

/** The network between one client and a server, both on loopback. */
export class Wire {
  /** The server's port, or undefined while it is down. */
  target: number | undefined;

  readonly #listener: Server = createServer({ noDelay: true }, (client) => this.#accept(client));
  readonly #links = new Set<Link>();
  readonly #held: (() => void)[] = [];
  readonly #commitTraps: ((link: Link) => void)[] = [];
  #lostAnswer: { text: string; resolve(): void } | undefined;
  #refusals = 0;
  #holes = 0;

  static async to(target: number): Promise<Wire> {
    const wire = new Wire();
    wire.target = target;
    await once(wire.#listener.listen(0, "127.0.0.1"), "listening");
    return wire;
  }

  get port(): number {
    return (this.#listener.address() as AddressInfo).port;
  }

  /** Resets every connection, and each new one until the result is called. */
  reset(): () => void {
    this.#refusals += 1;
    for (const link of this.#links) cut(link);

    return () => {
      this.#refusals -= 1;
    };
  }

  /** Lets nothing pass until the result is called. Then it all arrives late, or the old connections stay dead. */
  blackHole(outcome: "late" | "dead"): () => void {
    this.#holes += 1;
    if (outcome === "dead") for (const link of this.#links) link.isDead = true;

    return () => {
      this.#holes -= 1;
      if (this.#holes === 0) for (const action of this.#held.splice(0)) action();
    };
  }

  /** Resolves once PostgreSQL has answered a COMMIT, and its client has had a reset or silence instead. */
  loseCommitAnswer(instead: "reset" | "silence", signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const trap = (link: Link): void => {
        const setAgain = (): unknown => signal.aborted || this.#commitTraps.push(trap);

        link.isDead = true;
        link.server.once("close", setAgain).once("data", () => {
          link.server.off("close", setAgain);
          if (instead === "reset") cut(link);
          resolve();
        });
      };

      this.#commitTraps.push(trap);
      signal.addEventListener("abort", () => {
        if (this.#commitTraps.includes(trap)) this.#commitTraps.splice(this.#commitTraps.indexOf(trap), 1);
      });
    });
  }

  /** Resolves once PostgreSQL has answered the next statement that holds `text`, and its client has had a reset instead. */
  loseAnswerTo(text: string): Promise<void> {
    return new Promise((resolve) => {
      this.#lostAnswer = { text, resolve };
    });
  }

  close(): void {
    this.#listener.close();
    for (const link of this.#links) cut(link);
  }

  #accept(client: Socket): void {
    client.on("error", () => {});
    if (this.#refusals > 0 || this.target === undefined) return void client.resetAndDestroy();

    const server = connect({ host: "127.0.0.1", port: this.target, noDelay: true }).on("error", () => {});
    const link = { client, server, isDead: false };
    this.#links.add(link);

    client.on("data", (bytes) => this.#pass(() => this.#sendUp(link, bytes)));
    server.on("data", (bytes) => this.#pass(() => link.isDead || client.write(bytes)));
    server.on("close", () => this.#pass(() => link.isDead || client.end()));
    client.on("close", () => this.#pass(() => this.#links.delete(link) && server.end()));
  }

  #sendUp(link: Link, bytes: Buffer): void {
    if (link.isDead) return;

    link.server.write(bytes);
    if (bytes.subarray(-COMMIT.length).toString() === COMMIT) this.#commitTraps.shift()?.(link);
    if (!this.#lostAnswer || !bytes.includes(this.#lostAnswer.text)) return;

    link.isDead = true;
    link.server.once("data", () => cut(link)).once("close", this.#lostAnswer.resolve);
    this.#lostAnswer = undefined;
  }

  #pass(action: () => void): void {
    if (this.#holes > 0) this.#held.push(action);
    else action();
  }
}

function cut({ client, server }: Link): void {
  if (!client.destroyed && !client.writableEnded) client.resetAndDestroy();
  client.destroy();
  server.destroy();
}
