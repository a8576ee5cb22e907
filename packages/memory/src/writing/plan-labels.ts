import { chosenAudience, correctionAudience, type Lens, nodeOf } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import type { MergingOperation, NodeOperation, Operation } from "../operations.ts";
import { hubLabel, type NewLabel } from "../records/labels.ts";
import { Landmarks, type Merge } from "../records/landmarks.ts";

/** What a batch says of nodes. */
export interface Labelling {
  readonly administrator: boolean;
  /** These three as the batch has left them so far. `nodes` has at least the known ones that it merges. */
  readonly nodes: Set<string>;
  readonly hubs: Set<string>;
  readonly merges: Map<string, Merge>;
  readonly labels: NewLabel[];
}

export function planNode(lens: Lens, subject: string, operation: NodeOperation, labelling: Labelling): void {
  const { name, hub } = operation;
  if (hub !== undefined && !labelling.administrator) {
    throw new MemoryError("forbidden", subject, "only an administrator can set hub");
  }

  const node = nodeOf(lens.viewer, operation.ref);
  const audience = chosenAudience(lens, subject, operation.audience);

  if (name !== undefined) labelling.labels.push({ node, kind: "name", value: name, audience });
  if (hub !== undefined) labelling.labels.push(hubLabel(node, hub));
  if (name !== undefined || hub !== undefined) labelling.nodes.add(node);

  if (hub) labelling.hubs.add(node);
  else if (hub === false) labelling.hubs.delete(node);
}

export function planMerge(
  lens: Lens,
  subject: string,
  operation: MergingOperation,
  labelling: Labelling,
): void {
  const node = nodeOf(lens.viewer, operation.ref);
  const chosen = operation.audience && chosenAudience(lens, subject, operation.audience);

  if (operation.op === "unmerge") {
    checkKnown(lens, subject, node, labelling);

    const merge = labelling.merges.get(node);
    if (!merge) return;

    const audience = correctionAudience(lens, chosen ?? merge.audience);
    labelling.labels.push({ node, kind: "merge", value: null, audience });
    labelling.merges.delete(node);
    return;
  }

  const into = nodeOf(lens.viewer, operation.into);
  const audience = correctionAudience(lens, chosen ?? lens.viewer.author);
  const obstacle = obstacleTo(lens, node, into, labelling);
  if (obstacle) throw new MemoryError("conflict", subject, obstacle);
  for (const end of [node, into]) checkKnown(lens, subject, end, labelling);

  labelling.labels.push({ node, kind: "merge", value: into, audience });
  labelling.merges.set(node, { into, audience });
}

/** The nodes that an operation merges or unmerges. */
export function nodesMerged({ viewer }: Lens, operation: Operation): string[] {
  if (operation.op === "merge") return [operation.ref, operation.into].map((ref) => nodeOf(viewer, ref));

  return operation.op === "unmerge" ? [nodeOf(viewer, operation.ref)] : [];
}

/** Or a slip of the keys would pass for a merge. What the viewer can't see is refused like what isn't there. */
function checkKnown({ viewer }: Lens, subject: string, node: string, { nodes }: Labelling): void {
  if (nodes.has(node) || node === viewer.me || node === viewer.agent) return;

  throw new MemoryError("not-found", subject, `you know of no fact or name for ${JSON.stringify(node)}`);
}

function obstacleTo({ viewer }: Lens, node: string, into: string, { hubs, merges }: Labelling) {
  const [merged, kept] = [JSON.stringify(node), JSON.stringify(into)];

  if (node === into) return `${merged} can't be merged into itself`;
  if (hubs.has(node)) return `${merged} is a hub, so merge the other way round`;
  if (node === viewer.me || node === viewer.agent) return `${merged} is you, so merge the other way round`;

  const earlier = merges.get(node);
  if (earlier && earlier.into !== into) {
    return `${merged} is merged into ${JSON.stringify(earlier.into)}, so unmerge it first`;
  }

  return new Landmarks(hubs, merges).standIn(into) === node
    ? `${kept} is merged into ${merged} already`
    : undefined;
}
