import { dayOf } from "../day.ts";
import type { Lens } from "../lens.ts";
import { type Block, type Clarity, clipped, oneLine } from "../page.ts";
import type { Edge } from "../records/edges.ts";
import { namesOf } from "../records/labels.ts";
import { citations } from "../records/marks.ts";
import { idOf, isChannel, isNameless } from "../records/refs.ts";
import { words } from "../search/terms.ts";
import { agentIn, personIn, type Standpoint } from "../standpoint.ts";

const GIST_TOKENS = 100;
const NAME_TOKENS = 20;
const SOURCES_SHOWN = 2;

/** Puts an edge into words at a grade of clarity. */
export interface Wording {
  /** `given` are the refs that the reader has been shown. */
  (edge: Edge, clarity: Clarity, given?: ReadonlySet<string>): Block;
  /** How many edges this viewer is shown in full. */
  readonly inFull: number;
}

interface Context {
  readonly viewer: Standpoint;
  readonly now: number;
  readonly names: ReadonlyMap<string, string>;
  readonly sources: ReadonlyMap<number, readonly string[]>;
}

/** Fetches the names and sources that these edges need. */
export async function wordingFor(lens: Lens, edges: readonly Edge[]): Promise<Wording> {
  const sources = new Map(edges.map(({ key }): [number, string[]] => [key, []]));
  const nodes = edges.flatMap(({ from, to, author }) => [
    from,
    to,
    personIn(author),
    agentIn(author) ?? from,
  ]);

  const [names, cited] = await Promise.all([namesOf(lens, nodes), citations(lens, [...sources.keys()])]);
  for (const { edge, ref } of cited) sources.get(edge)?.push(ref);

  const context = { viewer: lens.viewer, now: (lens.asOf ?? lens.now).getTime(), names, sources };

  const word = (edge: Edge, clarity: Clarity, given?: ReadonlySet<string>) =>
    blockOf(context, edge, clarity, given);

  return Object.assign(word, { inFull: lens.viewer.tuning.inFull });
}

function blockOf(context: Context, edge: Edge, clarity: Clarity, given?: ReadonlySet<string>): Block {
  const text = sentenceOf(context, edge, clarity);
  const sources = context.sources.get(edge.key) ?? [];

  // What the reader must be able to trust comes before anything that was stored.
  const lead = `- [${edge.id}]${caveatsOf(context, edge)}`;
  const goesWithoutSaying = (node: string) => given?.has(node) === true && isNamedIn(text, node);
  const leads = leadsOf(context, edge).filter((node) => !goesWithoutSaying(node));
  const notes = [
    ...(leads.length > 0 ? [leads.join(", ")] : []),
    ...(clarity === "full" ? detailsOf(edge, sources) : []),
  ];
  const line = notes.length > 0 ? `${text} (${notes.join("; ")})` : text;

  return { text: `${lead} ${oneLine(line)}`, item: { id: edge.id, text, clarity, sources } };
}

function sentenceOf({ viewer, names }: Context, edge: Edge, clarity: Clarity): string {
  if (clarity === "full") return edge.text;
  if (clarity !== "name")
    return edge.standing && clarity === "gist" ? edge.text : clipped(edge.text, GIST_TOKENS);

  if (isNameless(edge.to)) return clipped(edge.text, NAME_TOKENS);

  const nameOf = (node: string) =>
    clipped(node === viewer.me ? "me" : (names.get(node) ?? idOf(node)), NAME_TOKENS);

  return `${nameOf(edge.from)} ${edge.kind} ${nameOf(edge.to)}`;
}

function caveatsOf(context: Context, edge: Edge): string {
  const { now } = context;
  const caveats = [
    edge.origin === "outside" && "hearsay",
    edge.origin !== "outside" && edge.confidence < 0.5 && "unsure",
    edge.validFrom > now && dayOf(edge.validFrom) !== dayOf(now) && `from ${dayOf(edge.validFrom)}`,
    attributionOf(context, edge),
  ].filter(Boolean);

  return caveats.length > 0 ? ` (${caveats.join(", ")})` : "";
}

function attributionOf({ viewer, names }: Context, { author }: Edge): string | undefined {
  const person = personIn(author);
  if (person === viewer.me) return undefined;
  if (isChannel(person)) return `from ${colleague(names.get(person) ?? "a channel")}`;

  const agent = names.get(agentIn(author) ?? "");

  return `shared by ${colleague(names.get(person) ?? idOf(person))}${agent ? ` through ${colleague(agent)}` : ""}`;
}

/** A name is stored text among the caveats, so it must not be able to close them. */
function colleague(name: string): string {
  return clipped(oneLine(name.replace(/[()[\]]/g, " ")), NAME_TOKENS);
}

/** The refs that a reader can act on: a task to follow up, a file to open, a lead to recall from. */
function leadsOf({ viewer }: Context, edge: Edge): string[] {
  const isLead = (node: string) => node !== viewer.me && !node.startsWith("memory:") && !isChannel(node);

  return [...new Set([edge.from, edge.to].filter(isLead))];
}

function isNamedIn(sentence: string, node: string): boolean {
  const said = new Set(words(sentence));

  return words(idOf(node)).every((word) => said.has(word));
}

function detailsOf(edge: Edge, sources: readonly string[]): string[] {
  return [
    ...(edge.why ? [`why: ${edge.why}`] : []),
    ...(sources.length > 0 ? [`source: ${sources.slice(0, SOURCES_SHOWN).join(", ")}`] : []),
    dayOf(edge.validFrom),
  ];
}
