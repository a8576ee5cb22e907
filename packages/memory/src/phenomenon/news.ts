import type { Lens } from "../lens.ts";
import { noteNews } from "../notes/loading.ts";
import { type Clarity, fitted, pageOf, type Section, type Shown, sizeOf, type View } from "../page.ts";
import { distinct } from "../records/distinct.ts";
import { type Edge, edgesById, successorsOf } from "../records/edges.ts";
import type { Cue } from "./activate.ts";
import { FACTS, graded, mostThatFit, RULES, wholeRules } from "./grade.ts";
import { cuedBy, reachable, viewBreadthFor } from "./perceive.ts";
import { type Wording, wordingFor } from "./wording.ts";

const RETIRED = "No longer true:";

/** What a reader who holds `shown` lacks. */
export async function news(
  lens: Lens,
  cue: Cue,
  everyRule: readonly Edge[],
  shown: readonly Shown[],
  total: number,
): Promise<View> {
  const { loaded, outdated } = await noteNews(lens, shown, total);
  const budget = total - sizeOf(loaded) - sizeOf(outdated);
  const breadth = viewBreadthFor(lens, total);
  const held = clarities(shown);
  const lacks = ({ id }: Edge) => !held.get(id)?.has("full") && !held.get(id)?.has("gist");

  const believed = [...held].filter(([, grades]) => !grades.has("retired")).map(([id]) => id);
  const retired = [...(await edgesById(lens, believed)).values()].filter((edge) => !edge.holds);
  const successors = await reachable(lens, cue, await successorsOf(lens, retired), breadth);

  const raised = (await cuedBy(lens, cue, breadth)).map(({ edge }) => edge);
  const missing = await reachable(lens, cue, everyRule.filter(lacks), breadth);

  const called = [...successors, ...raised];
  const calledRules = called.filter((edge) => edge.standing && lacks(edge));
  const facts = distinct(called.filter((edge) => !edge.standing));
  const worded = [...retired, ...calledRules, ...missing, ...facts.slice(0, mostThatFit(budget))];
  const wording = await wordingFor(lens, worded);

  const allFit = sizeOf({ heading: RULES, blocks: missing.map((rule) => wording(rule, "gist")) }) <= budget;
  const rules = distinct([...calledRules, ...(allFit ? missing : newerThanHeld(missing, everyRule, held))]);

  const notices = fitted(
    { heading: RETIRED, blocks: retired.map((edge) => wording(edge, "retired")) },
    budget,
  );
  const ruleSection = wholeRules({ heading: RULES, edges: rules, wording }, budget - sizeOf(notices));
  const factSection = fitted(
    unheld(facts, wording, held, budget),
    budget - sizeOf(notices) - sizeOf(ruleSection),
  );

  return pageOf([withoutCount(ruleSection), loaded, outdated, notices, factSection]);
}

type Held = ReadonlyMap<string, ReadonlySet<Clarity>>;

function clarities(shown: readonly Shown[]): Held {
  const held = new Map<string, Set<Clarity>>();
  for (const { id, clarity } of shown) held.set(id, (held.get(id) ?? new Set<Clarity>()).add(clarity));

  return held;
}

/** An older rule that the reader lacks did not fit, and waits for a cue. Else every greeting would bring a page. */
function newerThanHeld(missing: readonly Edge[], everyRule: readonly Edge[], held: Held): Edge[] {
  const newestHeld = everyRule.findLast(({ id }) => held.has(id))?.key ?? 0;

  return missing.filter(({ key }) => key > newestHeld).toReversed();
}

/** Graded as if nothing were held, so that the same message twice doesn't dig up ever weaker edges. */
function unheld(facts: readonly Edge[], wording: Wording, held: Held, budget: number): Section {
  const { blocks } = withoutCount(graded({ heading: FACTS, edges: facts, wording }, budget));

  // A gist has neither the reason nor the source, so a cue that calls for an edge in full still brings it.
  const isNews = ({ id, clarity }: Shown) => {
    const grades = held.get(id);

    return !grades || (clarity !== "name" && !grades.has("full") && !grades.has(clarity));
  };

  return { heading: FACTS, blocks: blocks.filter(({ item }) => item && isNews(item)) };
}

/** A count is no item, so the reader could never say that they hold it, and it would come with every message. */
function withoutCount(section: Section): Section {
  return { ...section, blocks: section.blocks.filter(({ item }) => item) };
}
