import type { Chunk, Reply, Request } from "@retinue/models";
import { HarnessError } from "@retinue/runtime";
import { CommandError } from "../failure.ts";
import type { Candidate } from "./candidate.ts";
import { type Case, type Role, roleOf } from "./case.ts";
import { isDecided, unmet } from "./grade.ts";
import { playHistory } from "./history.ts";
import { type Outcome, outcomeSince, type Snapshot, snapshotOf } from "./outcome.ts";
import type { Scene } from "./scene.ts";

/** The replies that a case allows: room to look something up, or to mend a call. Sleep's first answer counts. */
export const MOST_STEPS: Readonly<Record<Role, number>> = { main: 3, worker: 4, sleep: 1 };

export interface Result {
  readonly case: Case;
  readonly passed: boolean;
  /** What was expected and did not come about. */
  readonly unmet: readonly string[];
  readonly outcome: Outcome;
  /** The graded replies, as the model wrote them. */
  readonly replies: readonly Pick<Reply, "text" | "calls" | "ending">[];
}

/** One case, from its history to its grade. It decides which requests reach the model under test. */
export class Sitting {
  readonly #case: Case;
  readonly #scene: Scene;
  readonly #candidate: Candidate;
  readonly #replies: Reply[] = [];
  #isGrading = false;
  /** Taken at the first graded request, so that nothing scripted counts for the model or against it. */
  #before: Snapshot | undefined;

  constructor(graded: Case, scene: Scene, candidate: Candidate) {
    this.#case = graded;
    this.#scene = scene;
    this.#candidate = candidate;
  }

  /** Rejects with a `CommandError` if the model can't be reached, which says nothing of its ability. */
  async run(): Promise<Result> {
    await playHistory(this.#scene, this.#case.given ?? {});
    await this.#checkSetUp();

    this.#isGrading = true;
    const faults = await this.#playOccasion();
    this.#isGrading = false;

    if (this.#candidate.setback) throw new CommandError(this.#candidate.setback);
    await this.#checkSetUp();
    if (!this.#before) throw new CommandError(faults[0] ?? `Case ${this.#case.id} never reached the model.`);
    const outcome = await outcomeSince(this.#before, this.#scene, this.#case);

    // Otherwise this conversation would fall asleep by itself, in the middle of a later case.
    await this.#scene.desk.sleep("me");

    const missing = [...faults, ...unmet(this.#case.expect, outcome)];
    const replies = this.#replies.map(({ text, calls, ending }) => ({ text, calls, ending }));
    return { case: this.#case, passed: missing.length === 0, unmet: missing, outcome, replies };
  }

  async *stream(role: Role, request: Request, signal: AbortSignal): AsyncIterable<Chunk> {
    if (!(await this.#isGraded(role))) return yield* this.#scene.understudy(role).stream(request, signal);

    this.#before ??= await snapshotOf(this.#scene);
    for await (const chunk of this.#candidate.stream(role, request, signal)) {
      if (chunk.kind === "reply") this.#replies.push(chunk.reply);
      yield chunk;
    }
  }

  async #isGraded(role: Role): Promise<boolean> {
    if (!this.#isGrading || role !== roleOf(this.#case) || this.#scene.hasMoveFor(role)) return false;
    if (this.#replies.length >= MOST_STEPS[role]) return false;
    if (!this.#before) return true;

    return !isDecided(this.#case.expect, await outcomeSince(this.#before, this.#scene, this.#case));
  }

  /** Resolves to what was wrong with the answer's form, as unmet expectations. */
  async #playOccasion(): Promise<string[]> {
    const { when } = this.#case;
    if ("sleepAfter" in when) return this.#sleepAfter(when.sleepAfter);

    if ("message" in when) await this.#scene.say(when.message);
    if ("job" in when) await this.#scene.request(when.job);
    if ("report" in when) await this.#scene.request(when.report, { worker: [{ text: when.report.result }] });
    return [];
  }

  async #sleepAfter(remarks: readonly string[]): Promise<string[]> {
    for (const remark of remarks) await this.#scene.say(remark, { main: [{ text: "OK." }] });

    try {
      await this.#scene.desk.sleep("me");
    } catch (error) {
      if (!(error instanceof HarnessError)) throw error;
      return [`a usable answer (${error.message})`];
    }
    return this.#replies.flatMap(({ ending }) =>
      ending === "complete" ? [] : `a whole answer, not a ${ending} one`,
    );
  }

  /** A model whose context is too small is never asked, and the runtime has said so. */
  async #checkSetUp(): Promise<void> {
    const { desk } = this.#scene;
    if (!(await desk.activity("me")).blocked) return;

    const { items } = await desk.messages("me", { limit: 500 });
    throw new CommandError(
      items.findLast(({ from }) => from === "system")?.text ?? "The model can't be used.",
    );
  }
}
