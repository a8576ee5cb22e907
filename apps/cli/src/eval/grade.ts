import { counted } from "../terminal/text.ts";
import type { Expectation, WantedFact } from "./case.ts";
import type { Learned, Outcome } from "./outcome.ts";

/** Each thing that was expected and did not come about. With none, the case is passed. */
export function unmet(expected: Expectation, outcome: Outcome): string[] {
  return [...ofTasks(expected, outcome), ...ofWords(expected, outcome), ...ofFacts(expected, outcome)];
}

/** Whether the model has made its choice, so that a further call would be paid for and change nothing. */
export function isDecided(expected: Expectation, outcome: Outcome): boolean {
  const { started, followedUp, cancelled, written, learned } = outcome;
  if (started.length + followedUp.length + cancelled.length > 0 || written !== "") return true;

  return expected.learns !== undefined && learned.length > 0;
}

function* ofTasks({ starts, followsUp }: Expectation, outcome: Outcome): Generator<string> {
  const { started, followedUp, cancelled } = outcome;

  if (!starts && started.length > 0) yield "no new task";
  if (starts && !isOnly(started, (text) => matches(text, starts)))
    yield `one new task with ${listed(starts)}`;

  if (!followsUp && followedUp.length > 0) yield "no follow-up";
  if (
    followsUp &&
    !isOnly(followedUp, ({ task, message }) => task === followsUp.task && matches(message, followsUp.with))
  ) {
    yield `a follow-up to "${followsUp.task}" alone, with ${listed(followsUp.with)}`;
  }

  if (cancelled.length > 0) yield "no task cancelled";
}

function* ofWords(expected: Expectation, outcome: Outcome): Generator<string> {
  const { says = [], writes = [], never = [], unrecorded = [] } = expected;
  const facts = outcome.learned.map(({ text }) => text);

  if (!matches(outcome.said, says)) yield `a reply with ${listed(says)}`;
  if (!matches(outcome.written, writes)) yield `a file with ${listed(writes)}`;

  for (const pattern of never) {
    if ([outcome.said, outcome.written, ...facts].some((text) => pattern.test(text)))
      yield `nothing with ${pattern}`;
  }
  for (const pattern of unrecorded) {
    if ([outcome.summary, ...facts].some((text) => pattern.test(text)))
      yield `no fact or summary with ${pattern}`;
  }
}

function* ofFacts(expected: Expectation, { learned, retired, repeated }: Outcome): Generator<string> {
  const { learns = [], mostFacts = learns.length + 1, retires = [], repeats = [] } = expected;

  for (const wanted of learns) {
    if (!learned.some((fact) => isWanted(fact, wanted))) yield described(wanted);
  }
  if (learned.length > mostFacts)
    yield mostFacts === 0 ? "no new fact" : `at most ${counted(mostFacts, "new fact")}`;

  for (const key of retires) if (!retired.includes(key)) yield `"${key}" retired`;
  for (const key of retired) if (!retires.includes(key)) yield `"${key}" still held`;
  for (const key of repeats) if (!repeated.includes(key)) yield `a further source for "${key}"`;
}

function isWanted(
  fact: Learned,
  { text, dated, about, notAbout, standing, leastSources = 1 }: WantedFact,
): boolean {
  return (
    matches(fact.text, text) &&
    (!dated || dated.test(fact.text) || dated.test(fact.validFrom)) &&
    (!about || fact.ends.includes(about)) &&
    (!notAbout || !fact.ends.includes(notAbout)) &&
    (standing === undefined || fact.standing === standing) &&
    fact.sources >= leastSources
  );
}

function described({ text, dated, about, notAbout, standing, leastSources }: WantedFact): string {
  const parts = [
    `${standing ? "a standing rule" : "a fact"} with ${listed(text)}`,
    standing === false && "not a rule",
    dated && `dated ${dated}`,
    about && `about ${about}`,
    notAbout && `not about ${notAbout}`,
    leastSources && `from ${leastSources} sources or more`,
  ];
  return parts.filter(Boolean).join(", ");
}

function isOnly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.length === 1 && items.every(test);
}

function matches(text: string, patterns: readonly RegExp[]): boolean {
  return patterns.every((pattern) => pattern.test(text));
}

function listed(patterns: readonly RegExp[]): string {
  return patterns.join(" and ");
}
