import type { Lens } from "../lens.ts";
import type { Edge } from "../records/edges.ts";
import { namedAtHand, namesOf } from "../records/labels.ts";
import { wideCueOf } from "./cue.ts";
import { mostThatFit } from "./grade.ts";
import { breadthFor, cuedBy } from "./perceive.ts";

export interface Concerns {
  /** Both strongest first. */
  readonly edges: readonly Edge[];
  readonly nodes: readonly string[];
  readonly names: ReadonlyMap<string, string>;
}

/** What new facts in a text may be tied to. It is all within reach, since an edge to anything else would open a path. */
export async function concerning(lens: Lens, text: string, budget: number): Promise<Concerns> {
  const breadth = breadthFor(budget);
  const cue = await wideCueOf(lens, text, breadth);

  const raised = (await cuedBy(lens, cue, breadth)).slice(0, mostThatFit(budget));
  const edges = raised.map(({ edge }) => edge);

  const nodes = new Set([
    ...edges.flatMap(({ from, to }) => [from, to]),
    ...(await namedAtHand(lens, [...cue.nodes.keys()])),
  ]);
  nodes.delete(lens.viewer.me);

  return { edges, nodes: [...nodes], names: await namesOf(lens, nodes) };
}
