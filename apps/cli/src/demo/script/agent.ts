import type { ModelRequest, ScriptedReply, SeenMessage } from "@retinue/testkit";
import { bearingOn, type Element, elementsIn, factsIn, sentencesOf } from "./reading.ts";

type View = readonly SeenMessage[];

const INTENTS: readonly [RegExp, (text: string, view: View) => ScriptedReply][] = [
  [/^(Send|Draft|Find) /, dispatch],
  [/^Change /, followUp],
  [/^Why /, explain],
  [/^Correction: /, correct],
];

export function answerAsAgent({ messages, latest }: ModelRequest): ScriptedReply {
  const last = messages.at(-1);
  if (last?.role === "tool") return { text: last.text };

  const replies = elementsIn(latest, "message", "report").map((input) => replyTo(input, messages));
  return {
    text: replies.flatMap(({ text }) => text ?? []).join("\n"),
    calls: replies.flatMap(({ calls }) => calls ?? []),
  };
}

function replyTo({ name, body }: Element, view: View): ScriptedReply {
  if (name === "report") return { text: `${sentencesOf(body)[0]}.` };

  const [, act] = INTENTS.find(([opening]) => opening.test(body)) ?? [];
  return act?.(body, view) ?? { text: "Noted." };
}

/** The brief leaves standing rules out on purpose: they have to reach the worker without it. */
function dispatch(text: string, view: View): ScriptedReply {
  const facts = factsIn(view).filter(({ isRule }) => !isRule);
  let [title = text] = sentencesOf(text);

  const [someone] = /our \w+ customer/.exec(title) ?? [];
  if (someone) {
    const name = facts.find((fact) => fact.text.endsWith(` is ${someone}`))?.text.split(" is ")[0];
    if (!name) return { text: `Who is ${someone}?` };
    title = title.replace(someone, name);
  }

  const brief = [title, ...bearingOn(title, facts).map((fact) => fact.text)].join(".\n");
  return { text: "On it.", calls: [{ name: "dispatch", arguments: { title, brief: `${brief}.` } }] };
}

function followUp(message: string, view: View): ScriptedReply {
  const listed = elementsIn(view, "tasks").flatMap(({ body }) => [...body.matchAll(/^(\w+) \(\w+\) (.*)/gm)]);
  const [task] = bearingOn(
    message,
    listed.map(([, id, text = ""]) => ({ id, text })),
  );
  if (!task) return { text: "I know of no such task." };

  return {
    text: `I'll pass that to task ${task.id}.`,
    calls: [{ name: "follow_up", arguments: { task: task.id, message } }],
  };
}

function explain(question: string, view: View): ScriptedReply {
  const fact = bearingOn(question, factsIn(view)).find(({ why }) => why);
  return { text: fact ? `Because ${fact.why} [${fact.id}].` : "I don't know why." };
}

function correct(message: string, view: View): ScriptedReply {
  const [text = ""] = sentencesOf(message.slice(message.indexOf(" ") + 1));
  const [outdated] = bearingOn(text, factsIn(view));

  return { calls: [{ name: "remember", arguments: { text, supersedes: outdated ? [outdated.id] : [] } }] };
}
