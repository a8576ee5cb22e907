import { defaults } from "../defaults.ts";
import type { Lens } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import { limits } from "../operations.ts";
import { concerning } from "../phenomenon/concerning.ts";
import { type Edge, edgesById } from "../records/edges.ts";
import { shareNames } from "../records/labels.ts";
import { citationsOf, supersession, writeMarks } from "../records/marks.ts";
import { type Evidence, evidenceOf, mayRetire, newEdge, wordingOf } from "../records/new-edge.ts";
import { latestBeside, ownPassages, type Passage } from "../records/passages.ts";
import type { Writer } from "../records/provenance.ts";
import { idOf, isChannel } from "../records/refs.ts";
import { writeEdges } from "../records/write-edges.ts";
import { tellingTerms } from "../search/common-words.ts";
import { terms } from "../search/terms.ts";
import { holdsSecret } from "../secrets.ts";
import { isPersonsRule } from "./rules.ts";
import { lookalikes, promotes, REMEMBERED, repeats } from "./sameness.ts";

const SUBJECT = "remember";

/** Someone asked for it to be kept, so it matters more than what sleep picks up. */
const IMPORTANCE = 0.7;

/** How far back a report may lie that a rule was really taken from. */
const PASSAGES_COMPARED = 40;

export interface Fact {
  readonly text: string;
  /** Passage refs. A standing rule needs one that is a person's own. */
  readonly sources: readonly string[];
  readonly why?: string;
  readonly standing?: boolean;
  /** Ids of the edges that this corrects. */
  readonly supersedes?: readonly string[];
}

/** Every refusal comes before the first write, so the caller's transaction can go on. */
export async function remember(writer: Writer, fact: Fact): Promise<string> {
  if (!writer.viewer.learns)
    throw new MemoryError("forbidden", SUBJECT, "this agent's memory is switched off");

  checkWords(fact);
  const evidence = await evidenceFor(writer, fact);
  const replaced = await edgesToReplace(writer, fact, evidence);

  const { text, why, standing } = fact;
  const ends = await endsFor(writer, text);
  const sources = [...fact.sources];
  const relate = { op: "relate", ...ends, kind: REMEMBERED, text, why, standing, sources } as const;
  const edge = newEdge(
    writer,
    SUBJECT,
    { ...relate, importance: IMPORTANCE, audience: writer.shares },
    evidence,
  );

  const twin = (await lookalikes(writer, [edge])).find(
    (held) => held.holds && repeats(held, edge) && !replaced.some(({ id }) => id === held.id),
  );

  if (twin && replaced.length === 0 && !promotes(twin, edge) && (twin.why || !edge.why)) {
    await writeMarks(writer, citationsOf(twin.id, edge));
    return twin.id;
  }

  const improves = twin && mayRetire(edge.origin, twin) && (edge.standing || !twin.standing);
  const retired = improves ? [...replaced, twin] : replaced;
  await writeEdges(
    writer,
    [edge],
    retired.map((held) => supersession(writer, held, edge)),
  );
  await shareNames(writer, [edge]);

  return edge.id;
}

function checkWords({ text, why = "" }: Fact): void {
  if (text.trim() === "") throw new MemoryError("invalid", SUBJECT, "the text is empty");

  if (Math.max(text.length, why.length) > limits.sentence) {
    throw new MemoryError("invalid", SUBJECT, `a fact can have at most ${limits.sentence} characters`);
  }
  if (holdsSecret(text) || holdsSecret(why)) {
    throw new MemoryError(
      "invalid",
      SUBJECT,
      "this holds a password or a key, and secrets are never recorded",
    );
  }
}

async function evidenceFor(lens: Lens, fact: Fact): Promise<Evidence> {
  const passages = await ownPassages(lens, fact.sources);
  const missing = fact.sources.find((ref) => !passages.has(ref));
  if (missing !== undefined) {
    throw new MemoryError("invalid", SUBJECT, `there is no passage ${JSON.stringify(missing)} to cite`);
  }

  const sources = [...passages.values()];
  if (fact.standing && !(await isLaidDown(lens, fact.text, sources))) {
    throw new MemoryError("forbidden", SUBJECT, "a standing rule must come from the person's own words");
  }

  return evidenceOf(sources, "agent");
}

async function isLaidDown(lens: Lens, rule: string, sources: readonly Passage[]): Promise<boolean> {
  const own = sources.find(({ origin }) => origin === "person");

  if (!own) return false;

  return isPersonsRule(
    rule,
    sources,
    await latestBeside(lens, own, PASSAGES_COMPARED),
    isChannel(lens.viewer.me),
  );
}

async function edgesToReplace(lens: Lens, { supersedes = [] }: Fact, { origin }: Evidence): Promise<Edge[]> {
  const edges = await edgesById(lens, supersedes);

  return supersedes.map((id) => {
    const edge = edges.get(id);
    if (!edge)
      throw new MemoryError("not-found", SUBJECT, `there is no edge ${JSON.stringify(id)} to supersede`);
    if (!mayRetire(origin, edge)) {
      throw new MemoryError(
        "forbidden",
        SUBJECT,
        `only the person's own word can supersede ${JSON.stringify(id)}`,
      );
    }

    return edge;
  });
}

/** Ties the fact to the first two known nodes that it names. With none, it hangs on a node of its own. */
async function endsFor(lens: Lens, text: string): Promise<{ from: string; to: string }> {
  const [first, second] = await nodesNamedIn(lens, text);
  if (first === undefined) return { from: "me", to: `memory:${wordingOf(text)}` };

  return second === undefined ? { from: "me", to: first } : { from: first, to: second };
}

async function nodesNamedIn(lens: Lens, text: string): Promise<string[]> {
  const { nodes, names } = await concerning(lens, text, defaults.viewBudget);

  const said = terms(text);
  const placeOf = (name: string) => {
    const places = tellingTerms(name).map((term) => said.indexOf(term));

    return places.length > 0 && !places.includes(-1) ? Math.min(...places) : Number.POSITIVE_INFINITY;
  };

  return nodes
    .filter((node) => !node.startsWith("memory:"))
    .map((node) => ({ node, place: Math.min(placeOf(names.get(node) ?? ""), placeOf(idOf(node))) }))
    .filter(({ place }) => Number.isFinite(place))
    .sort((a, b) => a.place - b.place)
    .map(({ node }) => node);
}
