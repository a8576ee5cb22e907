import type { Lens } from "../lens.ts";
import type { Section } from "../page.ts";
import { wordingFor } from "../phenomenon/wording.ts";
import type { Edge } from "../records/edges.ts";
import type { Passage } from "../records/passages.ts";
import { terms } from "../search/terms.ts";
import type { Finds } from "./finds.ts";
import { type Request, Selection } from "./selection.ts";
import { readerOf } from "./verbatim.ts";

/** The best passages are quoted even where an edge says the same, for whoever wants the very words. */
const ALWAYS_QUOTED = 3;

/** Among these, an edge must bear on the query to stand in. Further down, any is a fair gist of its passage. */
const LIKELY_ANSWERS = 10;

/**
 * Fills the room with the best finds, saying each thing once: an edge is shorter than the passage that it was
 * learned from, so it stands in for it. The passages so passed over get whatever room is left at the end.
 */
export async function choose(
  lens: Lens,
  { raised, ranked }: Finds,
  request: Request,
): Promise<{ facts: Section; passages: Section }> {
  const wording = await wordingFor(lens, [...new Set(ranked.flatMap(({ edges }) => edges))]);
  const order = ranked.flatMap(({ passage }) => passage ?? []);
  const best = new Set(order.slice(0, ALWAYS_QUOTED));
  const likely = new Set(order.slice(0, LIKELY_ANSWERS));
  const read = readerOf(lens, order);
  const chosen = new Selection(wording, request);

  for (const edge of raised) {
    if (!chosen.state(edge, request.forStrongest)) break;
  }

  for (const { passage: key, edges } of ranked) {
    if (chosen.isFull) break;

    const passage = key === undefined ? undefined : await read(key);
    const standIn =
      passage && likely.has(passage.key)
        ? edges.find((edge) => standsIn(edge, passage, request.wanted))
        : edges[0];
    const isStated = standIn !== undefined && chosen.state(standIn);

    if (passage && (!isStated || best.has(passage.key))) chosen.quote(passage);
  }

  for (const key of order) {
    if (chosen.isFull) break;

    const passage = chosen.quotes(key) ? undefined : await read(key);
    if (passage) chosen.quote(passage);
  }

  return { facts: chosen.facts(raised), passages: chosen.passages() };
}

/** An edge that has none of the words asked for is no substitute for a passage that has some. */
function standsIn(edge: Edge, passage: Passage, wanted: ReadonlySet<string>): boolean {
  const speaker = new Set(terms(passage.speaker ?? ""));
  const matches = (text: string) => terms(text).some((term) => wanted.has(term) && !speaker.has(term));

  return matches(edge.text) || !matches(passage.text);
}
