import { erasuresBy } from "../erasure/erase.ts";
import { takeTurn, type Writer } from "../records/provenance.ts";
import { latestSummary } from "../records/summaries.ts";
import { ANSWER_SCHEMA, type Answer, readAnswer } from "./answer.ts";
import { commit } from "./commit.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { type Material, materialFor, PATIENCE } from "./material.ts";
import type { SleepOutcome, SleepRequest } from "./request.ts";
import { countFailure, markRead, unreadIn } from "./stretch.ts";

/** `writerNow` is called again after the model has answered, since time has passed and groups may have changed. */
export async function sleep(writerNow: () => Promise<Writer>, request: SleepRequest): Promise<SleepOutcome> {
  const lens = await writerNow();
  if (!lens.viewer.learns) return { kind: "nothing-new" };

  // These two are read first. If another sleep or an erasure commits after that, this one is overtaken.
  const erasures = await erasuresBy(lens);
  const previous = await latestSummary(lens, request.conversation);
  const unread = await unreadIn(lens, request.conversation, request.mostPassages);
  const [first] = unread;
  if (!first) return { kind: "nothing-new" };

  const material = await materialFor(lens, request, previous, unread);
  const said = await request.ask({ system: material.system, prompt: material.prompt, schema: ANSWER_SCHEMA });
  if (said === undefined) return { kind: "unanswered" };

  const writer = await writerNow();
  if (typeof said !== "string") return declined(writer, material);

  const reading = readAnswer(said);
  const unusable = async (reason: string): Promise<SleepOutcome> => {
    await countFailure(writer, request.conversation, first);
    return { kind: "unusable", reason };
  };

  if ("reason" in reading) return unusable(reading.reason);

  const { answer } = reading;
  const findings = findingsOf(writer, answer.proposals, material.stretch.passages, material.background);
  const flaw = flawIn(answer, findings);
  if (flaw && first.failures < PATIENCE) return unusable(flaw);

  return writer.db.transaction(async (db) => {
    const within = { ...writer, db };
    await takeTurn(within);
    if ((await erasuresBy(within)) !== erasures) return { kind: "overtaken" };

    return commit(within, material, answer.summary, findings);
  });
}

async function declined(writer: Writer, { conversation, stretch }: Material): Promise<SleepOutcome> {
  const passages = stretch.passages.length;
  if (passages === 1) await markRead(writer, conversation, stretch);

  return { kind: "declined", passages };
}

/** One unfounded fact among sound ones is dropped. An answer that suggests a confused model is worth asking again. */
function flawIn({ malformed }: Answer, { facts, withdrawals, unfounded }: Findings): string | undefined {
  if (malformed > 0) return `${malformed} of the operations are not of a known shape`;
  if (unfounded > facts.length + withdrawals.length) {
    return `${unfounded} of the operations rest on no passage of the stretch, or on no known edge`;
  }

  return undefined;
}
