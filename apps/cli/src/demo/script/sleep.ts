import type { ModelRequest, ScriptedReply } from "@retinue/testkit";
import { sentencesOf, slugOf } from "./reading.ts";

const PERSONS_PASSAGE = /^\[(passage:\S+)\] \(the person\).*\n> (.*)/gm;
const STATEMENT = /^([A-Z]\w+ \w+) (is|prefers|cites) (.+)/;
const RULE = /^(?:Never|Always) /;

/** Keeps the person's rules, and their statements about something with a name. */
export function answerAsSleep({ messages }: ModelRequest): ScriptedReply {
  const prompt = messages.map(({ text }) => text).join("\n");
  const passages = [...prompt.matchAll(PERSONS_PASSAGE)];
  const operations = passages.flatMap(([, ref = "", said = ""]) =>
    sentencesOf(said).flatMap((sentence) => operationsFor(sentence, ref)),
  );

  const [lastSaid] = sentencesOf(passages.at(-1)?.[2] ?? "");
  const summary = lastSaid ? `The person's last message began: "${lastSaid}".` : "";
  return { text: JSON.stringify({ summary, operations }) };
}

function operationsFor(sentence: string, source: string): object[] {
  const [text = "", why] = sentence.split(", because ");
  const fact = { op: "relate", text, why, sources: [source] };
  if (RULE.test(text)) return [{ ...fact, from: "me", kind: "rules", to: ideaOf(text), standing: true }];

  const [, name, kind, rest = ""] = STATEMENT.exec(text) ?? [];
  if (!name) return [];

  const ref = `topic:${slugOf(name)}`;
  return [
    { op: "node", ref, name },
    { ...fact, from: ref, kind, to: ideaOf(rest) },
  ];
}

function ideaOf(text: string): string {
  return `memory:${slugOf(text)}`;
}
