import { type Lens, learningAudience } from "../lens.ts";
import { limits, type Origin, operation, time } from "../operations.ts";
import type { Edge } from "../records/edges.ts";
import type { NewLabel } from "../records/labels.ts";
import type { NewMark } from "../records/marks.ts";
import { evidenceOf, mayRetire, type NewEdge, newEdge } from "../records/new-edge.ts";
import type { Passage } from "../records/passages.ts";
import { isChannel } from "../records/refs.ts";
import { holdsSecret, withoutSecrets } from "../secrets.ts";
import { isPersonsRule } from "../writing/rules.ts";
import type { Proposal, Proposed } from "./answer.ts";
import type { Background } from "./background.ts";
import { type Refs, refsFor } from "./refs.ts";
import { speakerMeant } from "./speakers.ts";

/** A model's answer, less what the stretch doesn't bear out. All of it has the audience of what the agent learns. */
export interface Findings {
  readonly labels: readonly NewLabel[];
  readonly facts: readonly Finding[];
  readonly withdrawals: readonly NewMark[];
  /** How many facts and withdrawals cited nothing in the stretch, or named no known edge. */
  readonly unfounded: number;
}

export interface Finding {
  readonly edge: NewEdge;
  readonly supersedes: readonly Edge[];
  readonly repeats?: Edge;
}

interface Context {
  readonly lens: Lens;
  readonly passages: readonly Passage[];
  readonly known: ReadonlyMap<string, Edge>;
  readonly refs: Refs;
  readonly inChannel: boolean;
}

export function findingsOf(
  lens: Lens,
  proposals: readonly Proposal[],
  passages: readonly Passage[],
  { edges, names }: Background,
): Findings {
  const nodes = new Set([...names.keys(), ...edges.flatMap(({ from, to }) => [from, to])]);
  const known = new Map(edges.map((edge) => [edge.id, edge]));
  const refs = refsFor(nodes, names, proposals);
  const context = { lens, passages, known, refs, inChannel: isChannel(lens.viewer.me) };

  const facts = proposals.filter((p) => p.op === "relate").map((p) => findingOf(context, p));
  const withdrawals = proposals.filter((p) => p.op === "invalidate").map((p) => withdrawalOf(context, p));
  const labels = proposals.filter((p) => p.op === "node").flatMap((p) => labelOf(context, p));

  // A name cites no passage, so it is kept only for the end of an edge, with which it can be erased.
  const sound = facts.flatMap((fact) => fact ?? []);
  const ends = new Set([...nodes, ...sound.flatMap(({ edge }) => [edge.from, edge.to])]);

  return {
    labels: labels.toReversed().filter(({ node }) => ends.has(node) && !names.has(node)),
    facts: sound,
    withdrawals: withdrawals.flatMap((marks) => marks ?? []),
    unfounded: [...facts, ...withdrawals].filter((found) => found === undefined).length,
  };
}

/** Undefined for a fact that is unfounded, and empty for one that is sound but may not be kept. */
function findingOf(context: Context, proposal: Proposed<"relate">): Finding[] | undefined {
  const sources = citedBy(context, proposal.sources);
  const evidence = evidenceOf(sources, "outside");
  const parsed = operation.safeParse({
    op: "relate",
    from: endOf(context, proposal.from, proposal.text, sources),
    kind: proposal.kind.trim().slice(0, limits.kind) || "relates-to",
    to: endOf(context, proposal.to, proposal.text, sources),
    text: proposal.text.trim(),
    why: proposal.why,
    sources: sources.slice(0, limits.list).map(({ ref }) => ref),
    validFrom: dateOf(proposal.validFrom),
    importance: shareOf(proposal.importance),
    confidence: shareOf(proposal.confidence),
    standing: proposal.standing && isPersonsRule(proposal.text, sources, context.passages, context.inChannel),
    oneWay: proposal.oneWay,
    audience: context.lens.shares,
  });

  if (sources.length === 0 || parsed.data?.op !== "relate") return undefined;

  const { from, kind, to, text, why = "" } = parsed.data;
  if ([from, kind, to, text, why].some((part) => holdsSecret(part) || part.includes("[secret]"))) return [];

  const replaced = (proposal.supersedes ?? []).flatMap((id) => knownEdge(context, id) ?? []);

  return [
    {
      edge: newEdge(context.lens, "sleep", parsed.data, evidence),
      supersedes: replaced.filter((held) => held.holds && mayRetire(evidence.origin, held)),
      repeats: knownEdge(context, proposal.repeats ?? ""),
    },
  ];
}

function endOf({ refs, inChannel }: Context, written: string, text: string, sources: readonly Passage[]) {
  const end = refs(written);

  return inChannel && end === "me" ? (speakerMeant(text, sources, refs) ?? end) : end;
}

function withdrawalOf(context: Context, proposal: Proposed<"invalidate">): NewMark[] | undefined {
  const held = knownEdge(context, proposal.edge);
  const cited = citedBy(context, proposal.sources ?? []);
  if (!held || (cited.length === 0 && proposal.sources?.length)) return undefined;

  const basis = cited.length > 0 ? cited : context.passages;
  const origin = cited.length > 0 ? evidenceOf(cited, "outside").origin : suspectedOrigin(basis);
  if (!held.holds || !mayRetire(origin, held)) return [];

  return [
    {
      kind: "invalidated",
      edge: held.id,
      passage: cited[0]?.ref,
      why: proposal.why && withoutSecrets(proposal.why).slice(0, limits.sentence),
      audience: learningAudience(context.lens),
      validFrom: new Date(Math.min(context.lens.now.getTime(), Math.max(...basis.map(({ at }) => at)))),
    },
  ];
}

/** What cites nothing could have come from any hearsay in the stretch. */
function suspectedOrigin(passages: readonly Passage[]): Origin {
  return passages.some(({ origin }) => origin === "outside")
    ? "outside"
    : evidenceOf(passages, "outside").origin;
}

function labelOf({ lens, refs }: Context, { ref, name = "" }: Proposed<"node">): NewLabel[] {
  const node = refs(ref);
  const value = name.trim().slice(0, limits.name);
  if (!node || node === "me" || !value || holdsSecret(value) || holdsSecret(node)) return [];

  return [{ node, kind: "name", value, audience: lens.viewer.author }];
}

/** Small models copy a ref with its brackets, or only its end. An end that fits two passages cites neither. */
function citedBy({ passages }: Context, written: readonly string[]): Passage[] {
  const cited = written.map(unbracketed).flatMap((text) => {
    const exact = passages.find(({ ref }) => ref === text);
    const alike = passages.filter(({ ref }) => ref.endsWith(`/${text}`) || ref.endsWith(`:${text}`));

    return exact ?? (alike.length === 1 ? alike : []);
  });

  return [...new Set(cited)];
}

function knownEdge({ known }: Context, id: string): Edge | undefined {
  return known.get(unbracketed(id));
}

function unbracketed(text: string): string {
  return text.trim().replace(/^\[(.*)\]$/, "$1");
}

/** A month stands for its first day. Anything else that is no date counts as not given. */
function dateOf(written = ""): string | undefined {
  const text = /^\d{4}-\d\d$/.test(written) ? `${written}-01` : written;

  return [text, text.slice(0, 10)].find((candidate) => time.safeParse(candidate).success);
}

function shareOf(written: number | undefined): number | undefined {
  return written !== undefined && written >= 0 && written <= 1 ? written : undefined;
}
