import { z } from "zod";

export interface Turn {
  readonly id: string;
  readonly session: string;
  readonly speaker: string;
  /** ISO 8601. */
  readonly at: string;
  /** With its picture's caption, if it has one. */
  readonly text: string;
}

export interface Observation {
  readonly about: string;
  readonly at: string;
  readonly text: string;
  readonly cites: readonly string[];
}

export interface Question {
  readonly text: string;
  readonly category: string;
  /** Ids of turns. Never empty. */
  readonly evidence: readonly string[];
}

export interface Conversation {
  readonly name: string;
  readonly turns: readonly Turn[];
  readonly observations: readonly Observation[];
  readonly questions: readonly Question[];
}

/** LoCoMo's categories 1 to 4. The fifth asks about what was never said. */
export const CATEGORIES = ["multi-hop", "temporal", "open-domain", "single-hop"];

/** Recall prints no runs of spaces, so they are taken out before any system sees the text. */
const prose = z.string().transform((text) => text.replace(/\s+/g, " ").trim());

const session = z.array(
  z.object({ speaker: z.string(), dia_id: z.string(), text: prose, blip_caption: prose.optional() }),
);

const sample = z.object({
  sample_id: z.string(),
  conversation: z.record(z.string(), z.unknown()),
  observation: z.record(
    z.string(),
    z.record(z.string(), z.array(z.tuple([prose, z.union([z.string(), z.array(z.string())])]))),
  ),
  qa: z.array(z.object({ question: z.string(), category: z.number(), evidence: z.array(z.string()) })),
});

type Sample = z.infer<typeof sample>;

/** Reads the format of LoCoMo's `locomo10.json`. */
export function conversationsIn(json: unknown): Conversation[] {
  return z.array(sample).parse(json).map(conversationOf);
}

function conversationOf(given: Sample): Conversation {
  const sessions = Object.keys(given.conversation).filter((key) => /^session_\d+$/.test(key));
  const turns = sessions.flatMap((name) => turnsOf(given, name));

  const known = new Set(turns.map(({ id }) => id));
  const cited = (labels: string | string[]) => turnIdsIn(String(labels)).filter((id) => known.has(id));

  const observations = sessions.flatMap((name) =>
    Object.entries(given.observation[`${name}_observation`] ?? {}).flatMap(([about, entries]) =>
      entries.map(([text, labels]) => ({ about, at: timeOf(given, name), text, cites: cited(labels) })),
    ),
  );

  const questions = given.qa.flatMap(({ question, category: number, evidence: labels }) => {
    const category = CATEGORIES[number - 1];
    const evidence = cited(labels);

    return category && evidence.length > 0 ? { text: question, category, evidence } : [];
  });

  return { name: given.sample_id, turns, observations, questions };
}

function turnsOf(given: Sample, name: string): Turn[] {
  const at = timeOf(given, name);

  return session.parse(given.conversation[name]).map(({ dia_id, speaker, text, blip_caption }) => ({
    id: dia_id,
    session: name,
    speaker,
    at,
    text: blip_caption ? `${text} [${blip_caption}]`.trim() : text,
  }));
}

/** Written like "1:56 pm on 8 May, 2023", in no zone. */
function timeOf(given: Sample, name: string): string {
  const written = z.string().parse(given.conversation[`${name}_date_time`]);
  const [time, day] = written.split(" on ");

  return new Date(`${day} ${time} UTC`).toISOString();
}

/** Repairs the malformed labels: `D8:6; D9:17`, `D:11:26` and `D30:05`. */
function turnIdsIn(labels: string): string[] {
  const ids = Array.from(labels.matchAll(/D:?(\d+):0*(\d+)/g), ([, day, turn]) => `D${day}:${turn}`);

  return [...new Set(ids)];
}
