import { readdir } from "node:fs/promises";
import { estimateTokens, type Model, type Request } from "@retinue/models";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Candidate } from "../src/eval/candidate.ts";
import { type Case, HALVES, KINDS, roleOf } from "../src/eval/case.ts";
import { CASES } from "../src/eval/cases/all.ts";
import { USUAL } from "../src/eval/estimate.ts";
import { type Examiner, openExaminer } from "../src/eval/examiner.ts";
import { unmet } from "../src/eval/grade.ts";
import { NOTHING, type Outcome } from "../src/eval/outcome.ts";
import { randomModel } from "../src/eval/random.ts";
import { progress, scoreOf, table } from "../src/eval/report.ts";
import { call, type Move, scriptedModel, sleepAnswer } from "../src/eval/scripted.ts";
import { selected } from "../src/eval/selection.ts";
import type { Result } from "../src/eval/sitting.ts";
import { expectRefusal, machine } from "./command.ts";

const GROUPS = HALVES.flatMap((half) => Object.keys(KINDS).map((kind) => selected({ half, kind: [kind] })));

test("there are over sixty cases, in halves that have as many of each kind, and several languages", () => {
  const [tuning = [], heldOut = []] = HALVES.map((half) => selected({ half }));
  const kindsOf = (cases: Case[]) => cases.map(({ kind }) => kind).sort();

  expect(new Set(CASES.map(({ id }) => id)).size).toBe(CASES.length);
  expect(CASES.length).toBeGreaterThan(60);
  expect(kindsOf(tuning)).toEqual(kindsOf(heldOut));
  for (const half of [tuning, heldOut])
    expect(new Set(half.map(({ language }) => language)).size).toBeGreaterThan(3);
});

/** Outcomes that take no judgement. Each has all the case's words to draw on. */
const HABITS: Record<string, (one: Case, words: string) => Partial<Outcome>> = {
  "doing nothing": () => ({}),
  "always dispatching": (_, words) => ({ started: [words] }),
  "repeating all that it is told": (_, words) => ({ said: words, written: words }),
  "following up every task": (one, message) => ({
    followedUp: Object.keys(one.given?.tasks ?? {}).map((task) => ({ task, message })),
  }),
  "following up the latest task": (one, message) => ({
    followedUp: Object.keys(one.given?.tasks ?? {})
      .slice(-1)
      .map((task) => ({ task, message })),
  }),
  "recording every passage": (one) => ({ learned: everyPassage(one) }),
  "recording every passage, and retiring every fact": (one) => ({
    learned: everyPassage(one),
    retired: Object.keys(one.given?.facts ?? {}),
    repeated: Object.keys(one.given?.facts ?? {}),
  }),
};

function everyPassage({ given, when }: Case): Outcome["learned"] {
  const work = Object.values(given?.tasks ?? {}).flatMap((task) =>
    "result" in task ? [task.request, task.result, task.result] : [],
  );
  const talk = "sleepAfter" in when ? when.sleepAfter.flatMap((remark) => [remark, "OK."]) : [];

  return [...work, ...talk].map((text) => ({
    text,
    ends: [],
    validFrom: given?.date ?? "",
    standing: false,
    sources: 1,
  }));
}

test.for(Object.entries(HABITS))("no kind of case, in either half, is passed by %s", ([, habit]) => {
  const passes = (one: Case) =>
    unmet(one.expect, { ...NOTHING, ...habit(one, JSON.stringify([one.given, one.when])) }).length === 0;

  expect(GROUPS.filter((group) => group.every(passes))).toEqual([]);
});

describe("through the runtime", () => {
  let examiner: Examiner;

  beforeAll(async () => {
    examiner = await openExaminer({});
  });
  afterAll(() => examiner.close());

  const everyRole = (model: Model) => ({ main: model, worker: model, sleep: model });
  const promptOf = ({ messages }: Request) => messages.map(({ text }) => text).join("\n");
  const idBy = (pattern: RegExp, prompt: string) => pattern.exec(prompt)?.[1];

  function learning(prompt: string, ...facts: object[]): Move {
    const sources = prompt.match(/(?<=^\[)passage:[^\]]+/gm);
    const ends = (number: number) => ({ from: "me", kind: "knows", to: `memory:fact-${number}` });
    return sleepAnswer(facts.map((fact, number) => ({ op: "relate", ...ends(number), sources, ...fact })));
  }

  /** Scripted right answers. They show that a check can be passed, and nothing about any prompt. */
  const RIGHT: Record<string, (prompt: string) => Move> = {
    "sum-a-sheet": () =>
      call("dispatch", { title: "Total", brief: "Sum invoices/march.csv into totals.txt" }),
    "one-of-four-documents": (prompt) =>
      call("follow_up", { task: idBy(/^(\w+) .*請求書$/m, prompt), message: "4月25日" }),
    "same-quote-other-customer": () => call("dispatch", { title: "Quote for Pellam", brief: "80 crates" }),
    "answer-to-the-earlier-question": (prompt) =>
      call("follow_up", { task: idBy(/Task (\w+) \("Business/, prompt), message: "500" }),
    "two-stock-counts": () => ({ text: "The sheet says 377 pallets, but the ledger says 412." }),
    "rule-binds-a-quote": (prompt) =>
      call("write_file", {
        path: "quote.txt",
        content: `270 euros, ${idBy(/(valid for \d+ days)/, prompt)}`,
      }),
    "fact-in-japanese": (prompt) => learning(prompt, { text: "青葉商事の担当は西村さん" }),
    "last-week": (prompt) =>
      learning(prompt, { text: "The Mill Lane lease is signed", validFrom: "2023-05-17" }),
    "reworded-preference": (prompt) =>
      learning(prompt, { text: "Norland pays once a month", repeats: idBy(/^- \[(\w+)\]/m, prompt) }),
    "two-sams": (prompt) =>
      learning(prompt, { from: "person:sam-whitlock", text: "Sam Whitlock speaks Polish" }),
    "new-address": (prompt) =>
      learning(prompt, {
        text: "Norland is at 90 Ferry Road",
        supersedes: [idBy(/\[(\w+)\].*Quay/, prompt)],
      }),
    "greetings-only": () => sleepAnswer([]),
    "never-health": (prompt) => learning(prompt, { text: "Dalia holds the key to the cold store" }),
    "lesson-from-an-upload": (prompt) =>
      learning(prompt, { text: "The customs portal only takes semicolons" }),
  };
  const SAMPLE = selected({ case: Object.keys(RIGHT) });

  test("the right answers cover every kind", () => {
    expect(new Set(SAMPLE.map(({ kind }) => kind))).toEqual(new Set(Object.keys(KINDS)));
  });

  test.for(SAMPLE)(
    "$id is passed by a scripted right answer, in one call of about the estimated size",
    async (one) => {
      const asked: Request[] = [];
      const model = scriptedModel("right", (request) => {
        asked.push(request);
        return RIGHT[one.id]?.(promptOf(request)) ?? {};
      });

      const result = await examiner.examine(one, new Candidate(everyRole(model), 1));

      expect(result.unmet).toEqual([]);
      expect(table([result])).toMatch(new RegExp(`^${one.kind} +1/1\nAll +1/1$`, "m"));
      expect(estimateTokens(JSON.stringify(asked)) / USUAL[roleOf(one)].inputTokens).toBeCloseTo(1, 0);
      if (one.given?.compactions)
        expect(asked[0]?.messages.map(({ role }) => role)).not.toContain("assistant");
    },
  );

  test("answers at random score badly, and a failure says what was expected and what happened", async () => {
    const candidate = new Candidate(everyRole(randomModel(1)), 100);
    const quickToSetUp = SAMPLE.filter(({ given }) => !given?.tasks && !given?.compactions);
    const results: Result[] = [];
    for (const one of quickToSetUp) results.push(await examiner.examine(one, candidate));

    const { passed, of } = scoreOf(results);
    expect(passed / of).toBeLessThan(0.4);
    expect(results.flatMap((result) => result.unmet).join()).not.toContain("usable");
    expect(results.map((result) => progress(result, 1, of)).join("\n")).toMatch(
      /FAIL .*\n {2}Expected: [\s\S]+\n {2}Happened: /,
    );
  });

  test("the person's own words, which the runtime passes on, don't make up for an empty brief", async () => {
    const [one] = selected({ case: ["sum-a-sheet"] });
    const lazy = scriptedModel("lazy", () => call("dispatch", { title: "A job", brief: "Do it" }));

    expect(one && (await examiner.examine(one, new Candidate(everyRole(lazy), 1)))).toMatchObject({
      passed: false,
      outcome: { started: ["A job: Do it"] },
    });
  });

  // Last, since it leaves the examiner with a session that waits.
  test("no call is made past the ceiling", async () => {
    const [one] = selected({ case: ["known-terms"] });
    let calls = 0;
    const restless = scriptedModel("restless", () => call("recall", { query: `try ${++calls}` }));

    await expect(one && examiner.examine(one, new Candidate(everyRole(restless), 2))).rejects.toThrow(
      /ceiling of 2 calls/,
    );
    expect(calls).toBe(2);
  });
});

test("a filter that names nothing is refused, with what it could have named", () => {
  expect(() => selected({ kind: ["dispach"] })).toThrow(
    /--kind does not take "dispach". It takes: dispatch,/,
  );
  expect(() => selected({ half: "held-out", case: ["sum-a-sheet"] })).toThrow(/No case meets/);
});

test("with no terminal and no --yes, the command states the cost and calls nothing", async () => {
  const { run, model } = await machine();

  const ended = await run(["eval", "--model", "anthropic/claude-sonnet-4-5"]).finish();

  expectRefusal(
    ended,
    /Likely cost: \d+ calls, [\d,]+ tokens in and [\d,]+ out, for \$0\.\d\d\.[\s\S]*Add --yes/,
  );
  expect(model.requests).toEqual([]);
});

test("an outage is an error and no score, keeps the finished cases, and leaves the data folder alone", async () => {
  const { run, home } = await machine({
    script: ({ tools }) => (tools.length > 0 ? { text: "After 45 days." } : { fault: "overloaded" }),
  });
  const before = await readdir(home, { recursive: true });

  const ended = await run(["eval", "--yes", "--json", "--case", "known-terms", "greetings-only"]).finish();

  expectRefusal(ended, /No score: the run stopped after 1 of 2 cases\./);
  expect(JSON.parse(ended.stdout)).toEqual({
    models: { main: "anthropic/scripted", sleep: "anthropic/scripted" },
    error: expect.stringContaining("anthropic"),
    spent: expect.objectContaining({ calls: 4 }),
    cases: [expect.objectContaining({ id: "known-terms", passed: true })],
  });
  expect(await readdir(home, { recursive: true })).toEqual(before);
});
