import type { ModelRequest, ScriptedReply } from "@retinue/testkit";
import { JOBS } from "./jobs.ts";
import { elementsIn, factsIn, toolUsesIn } from "./reading.ts";

/** Lists, reads, writes and reports, skipping whatever its history shows that it has done. */
export function answerAsWorker({ messages }: ModelRequest): ScriptedReply {
  const title = elementsIn(messages, "brief")[0]?.attributes.title ?? "";
  const job = JOBS.find(({ asked }) => asked.test(title));
  if (!job) return { text: "I could not do this, as I don't know what the job is." };

  const uses = toolUsesIn(messages);
  const listing = uses.find(({ name }) => name === "list_files")?.result;
  if (listing === undefined) return { calls: [{ name: "list_files", arguments: {} }] };

  const paths = listing.match(/^\S+(?= \(\d+ bytes\))/gm) ?? [];
  const files = new Map(
    uses.flatMap(({ name, path, result }) => (name === "read_file" && path ? [[path, result] as const] : [])),
  );
  const unread = paths.find((path) => job.needs(path, title) && !files.has(path));
  if (unread) return { calls: [{ name: "read_file", arguments: { path: unread } }] };

  const changes = elementsIn(messages, "follow-up").map(({ body }) => body);
  const { report, calls = [] } = job.work({ files, changes, facts: factsIn(messages) });

  const turn = toolUsesIn(
    messages.slice(messages.findLastIndex(({ text }) => /^<(brief|follow-up) /.test(text))),
  );
  const begun = turn.findIndex(({ name }) => name === calls[0]?.name);
  const next = calls[begun < 0 ? 0 : turn.length - begun];
  return next ? { calls: [next] } : { text: report };
}
