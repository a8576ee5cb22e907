import { once } from "node:events";
import { connect, type Socket } from "node:net";
import type { Readable } from "node:stream";
import type SMTPConnection from "nodemailer/lib/smtp-connection";
import { failureOf } from "./failures.ts";
import { CONNECT_MS, destinationOf, type Reach } from "./reach.ts";

export interface Envelope {
  readonly from: string;
  readonly to: readonly string[];
}

/** `message` is not read until the server has taken the envelope. Rejects with the library's own error. */
export type Submit = (envelope: Envelope, message: Readable) => Promise<SMTPConnection.SentMessageInfo>;

/** RFC 5321 gives a server ten minutes to answer a message, and giving up sooner leaves its fate unknown. */
const SILENT_MS = 10 * 60_000;

/** Lends a connection that is signed in. Rejects with a `MailError`. */
export async function withSmtp<T>(reach: Reach, use: (submit: Submit) => Promise<T>): Promise<T> {
  const { smtp, user, password } = reach.mailbox;
  let socket: Socket | undefined;
  let connection: SMTPConnection | undefined;

  try {
    const { host, lookup } = await destinationOf(smtp, reach.locate);
    const { default: Connection } = await import("nodemailer/lib/smtp-connection");

    socket = connect({ host, port: smtp.port, lookup, signal: reach.signal, timeout: CONNECT_MS });
    await connected(socket);
    connection = new Connection({ ...optionsFor(reach), host, connection: socket });

    const session = connection;
    await step(session, (done) => session.connect(done));
    await step(session, (done) => session.login({ user, pass: password }, done));

    return await use(({ from, to }, message) =>
      step(session, (done) => session.send({ from, to: [...to] }, message, done)),
    );
  } catch (error) {
    throw failureOf(error, "SMTP", smtp, reach.mask);
  } finally {
    connection?.close();
    socket?.destroy();
  }
}

async function connected(socket: Socket): Promise<void> {
  const giveUp = () => socket.destroy(Object.assign(new Error("Timed out"), { code: "ETIMEDOUT" }));

  // Once TLS lies over it, the library no longer listens to this socket.
  socket.on("error", () => {}).once("timeout", giveUp);
  await once(socket, "connect");
  socket.off("timeout", giveUp).setTimeout(0);
}

function optionsFor({ mailbox: { smtp, certificate } }: Reach): SMTPConnection.Options {
  return {
    port: smtp.port,
    secure: smtp.security === "tls",
    requireTLS: smtp.security === "starttls",
    ignoreTLS: smtp.security === "none",
    tls: { ca: certificate },
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENT_MS,
  };
}

/** The library reports some failures to a command's callback, and others only as events. */
function step<T>(
  connection: SMTPConnection,
  begin: (done: (error?: Error | null, result?: T) => void) => void,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const ended = () => reject(Object.assign(new Error("Connection closed"), { code: "ECONNECTION" }));

    connection.on("error", reject).once("end", () => setImmediate(ended));
    begin((error, result) => (error ? reject(error) : resolve(result as T)));
  });
}
