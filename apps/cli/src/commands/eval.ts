import { confirm } from "@clack/prompts";
import type { Model } from "@retinue/models";
import type { Settings } from "@retinue/runtime";
import { modelsFor } from "@retinue/runtime/internal";
import { Candidate } from "../eval/candidate.ts";
import { type Case, type Role, roleOf } from "../eval/case.ts";
import { ceilingFor, estimate } from "../eval/estimate.ts";
import { openExaminer } from "../eval/examiner.ts";
import { randomModel } from "../eval/random.ts";
import { asData, byKind, progress, scoreOf, table } from "../eval/report.ts";
import { type Selection, selected } from "../eval/selection.ts";
import type { Result } from "../eval/sitting.ts";
import { inWords } from "../eval/spending.ts";
import { CommandError } from "../failure.ts";
import { withVaultKeys } from "../local/keys.ts";
import { type Flags, loadSettings } from "../settings.ts";
import { paragraph } from "../terminal/layout.ts";
import { printJson } from "../terminal/output.ts";
import { endingSignal, whenAborted } from "../terminal/signals.ts";
import { counted, invocation, plain } from "../terminal/text.ts";

interface EvalFlags extends Flags, Selection {
  readonly maxCalls?: string;
  /** A seed, or true for the usual one. */
  readonly random?: string | true;
  readonly yes?: boolean;
  readonly json?: boolean;
}

/** Standard output gets the results alone. The estimate and the progress go to standard error. */
export async function evaluate(flags: EvalFlags): Promise<void> {
  const cases = selected(flags);
  const mostCalls =
    flags.maxCalls === undefined ? ceilingFor(cases) : wholeNumber("--max-calls", flags.maxCalls);
  const settings = await loadSettings(flags);
  const candidate = new Candidate(
    flags.random === undefined ? chosenModels(await withVaultKeys(settings)) : baseline(flags.random),
    mostCalls,
  );
  const models = Object.fromEntries(cases.map(roleOf).map((role) => [role, candidate.models[role].id]));

  note(
    `${counted(cases.length, "model-written case")}, on ${[...new Set(Object.values(models))].join(" and ")}.`,
  );
  if (flags.random === undefined) {
    note(`Likely cost: ${inWords(await estimate(cases, candidate.models, settings))}.`);
    note(`A model that reasons writes more. It stops at ${counted(mostCalls, "call")}.`);
    if (!flags.yes) await getConsent();
  }

  const results: Result[] = [];
  const failure = await examineAll(cases, candidate, settings, (result) => {
    results.push(result);
    console.error(progress(result, results.length, cases.length));
  });

  // A run that broke off has no score, but the cases that it finished have been paid for.
  const scores = failure === undefined ? scoresOf(results) : { error: failure };
  if (flags.json) printJson({ models, ...scores, spent: candidate.spent, cases: results.map(asData) });
  else if (failure === undefined) console.log(`\n${table(results)}\n`);

  if (flags.random === undefined) note(`Spent: ${inWords(candidate.spent)}.`);
  if (failure !== undefined) {
    throw new CommandError(
      `No score: the run stopped after ${results.length} of ${counted(cases.length, "case")}. ${failure}`,
    );
  }
}

/** Resolves to why it stopped early, if it did. */
async function examineAll(
  cases: readonly Case[],
  candidate: Candidate,
  settings: Settings,
  onResult: (result: Result) => void,
): Promise<string | undefined> {
  const interrupted = whenAborted(endingSignal());
  const examiner = await openExaminer(settings);

  try {
    for (const graded of cases) {
      const result = await Promise.race([interrupted, examiner.examine(graded, candidate)]);
      if (!result) return "It was interrupted.";
      onResult(result);
    }
    return undefined;
  } catch (error) {
    if (error instanceof CommandError) return error.message;
    throw error;
  } finally {
    await examiner.close();
  }
}

function scoresOf(results: readonly Result[]): object {
  const kinds = byKind(results).map(([kind, some]) => [kind, scoreOf(some)]);
  return { score: scoreOf(results), kinds: Object.fromEntries(kinds) };
}

/** With no fallback, whose answers would be put down to the wrong model. */
function chosenModels(settings: Settings): Record<Role, Model> {
  const {
    main: [main],
    worker: [worker],
    sleep: [sleep],
  } = modelsFor(settings);
  if (main && worker && sleep) return { main, worker, sleep };

  throw new CommandError(`Not every role has a model. Give --model, or run \`${invocation("setup")}\`.`);
}

function baseline(seed: string | true): Record<Role, Model> {
  const model = randomModel(seed === true ? 1 : wholeNumber("--random", seed));
  return { main: model, worker: model, sleep: model };
}

async function getConsent(): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    throw new CommandError("No model was called. Add --yes to go on.");
  }

  const answer = await confirm({ message: "Go on?", initialValue: false, output: process.stderr });
  if (answer !== true) throw new CommandError("No model was called.");
}

function wholeNumber(flag: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new CommandError(`${flag} takes a whole number from 1 to 999999999.`);
}

function note(text: string): void {
  console.error(paragraph(plain(text)));
}
