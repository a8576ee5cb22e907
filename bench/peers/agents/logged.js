import { randomUUID } from "node:crypto";
import pg from "pg";
import * as bare from "./fetch.js";

/** The floor for a durable loop: each reply is on disk before its tool runs, and each result before it is sent. */
export async function open(setting) {
  const client = new pg.Client(setting.databaseUrl);
  await client.connect();
  await client.query("create table log (job uuid, number int, message json, primary key (job, number))");

  const text = "insert into log values ($1, $2, $3)";

  function run() {
    const job = randomUUID();
    const keep = (message, number) => client.query({ name: "keep", text, values: [job, number, message] });

    return bare.open(setting, keep).run();
  }
  return { run };
}
