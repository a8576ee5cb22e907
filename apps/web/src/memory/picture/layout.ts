import { forceCollide, forceSimulation, forceX, forceY } from "d3-force";
import type { Picture, PictureEdge } from "../../api/types.ts";
import { ringsOf } from "./rings.ts";

const TICKS = 120;
const LONGEST_LABEL = 26;
const BEND = 26;
const CLEAREST_FIRST = ["full", "gist", "name"] as const;

export interface Spot {
  readonly ref: string;
  readonly name: string;
  readonly label: string;
  readonly hub: boolean;
  readonly isCentre: boolean;
  /** That of its clearest edge. */
  readonly clarity: PictureEdge["clarity"];
  readonly x: number;
  readonly y: number;
}

export interface Line {
  readonly edge: PictureEdge;
  readonly path: string;
  readonly x: number;
  readonly y: number;
}

/** The rings are `stretch` times as wide as they are high, since labels and screens are. Nothing here is random. */
export function layOut(picture: Picture, stretch: number): { spots: Spot[]; lines: Line[] } {
  const { centre, nodes, edges } = picture;
  const places = ringsOf(picture);

  const spots = nodes.map((node) => {
    const own = edges.filter(({ from, to }) => from === node.ref || to === node.ref);
    const isCentre = node.ref === centre;

    return {
      ...node,
      ...(places.get(node.ref) ?? { x: 0, y: 0 }),
      ...(isCentre && { fx: 0, fy: 0 }),
      label: isCentre ? "You" : shortened(node.name),
      isCentre,
      clarity: CLEAREST_FIRST.find((clarity) => own.some((edge) => edge.clarity === clarity)) ?? "full",
    };
  });

  // Each gives way from its place only as far as the labels around it need.
  forceSimulation(spots)
    .force(
      "x",
      forceX<Spot>(({ x }) => x),
    )
    .force(
      "y",
      forceY<Spot>(({ y }) => y),
    )
    .force(
      "labels",
      forceCollide<Spot>(({ label }) => Math.max(26, (label.length * 3.4) / stretch)),
    )
    .stop()
    .tick(TICKS);

  for (const spot of spots) spot.x *= stretch;
  return { spots, lines: linesBetween(spots, edges) };
}

/** Several edges between one pair bend apart, so that each can be picked. */
function linesBetween(spots: readonly Spot[], edges: readonly PictureEdge[]): Line[] {
  const places = new Map(spots.map((spot) => [spot.ref, spot]));
  const drawn = new Map<string, number>();

  return edges.flatMap((edge) => {
    const pair = [edge.from, edge.to].toSorted();
    const [a, b] = pair.map((ref) => places.get(ref));
    if (!a || !b) return [];

    const earlier = drawn.get(pair.join()) ?? 0;
    drawn.set(pair.join(), earlier + 1);
    return {
      edge,
      ...(a === b ? loop(a, earlier) : curve(a, b, Math.ceil(earlier / 2) * (earlier % 2 ? BEND : -BEND))),
    };
  });
}

function curve(a: Spot, b: Spot, bend: number): Omit<Line, "edge"> {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const [dx, dy] = [((a.y - b.y) / length) * bend, ((b.x - a.x) / length) * bend];
  const [x, y] = [(a.x + b.x) / 2 + dx, (a.y + b.y) / 2 + dy];

  return { x, y, path: `M${a.x} ${a.y}Q${x + dx} ${y + dy} ${b.x} ${b.y}` };
}

function loop({ x, y }: Spot, earlier: number): Omit<Line, "edge"> {
  const reach = BEND * (earlier + 2);
  return { x, y: y - reach * 0.75, path: `M${x} ${y}c${-reach} ${-reach} ${reach} ${-reach} 0 0` };
}

function shortened(name: string): string {
  const characters = [...name];
  if (characters.length <= LONGEST_LABEL) return name;

  const start = characters.slice(0, LONGEST_LABEL - 1).join("");
  return `${start.trimEnd()}…`;
}
