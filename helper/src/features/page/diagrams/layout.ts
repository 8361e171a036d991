import dagre from '@dagrejs/dagre';
import type { Area, Box, Graph, Link, Point } from './graph.ts';
import { areaOf } from './labels.ts';

export interface Layout {
  width: number;
  height: number;
  frames: (Area & Box)[];
  boxes: (Area & Box)[];
  links: { link: Link; points: Point[]; label: Area }[];
}

function isInside({ x, y }: Point, area: Area): boolean {
  return Math.abs(x - area.x) <= area.width / 2 && Math.abs(y - area.y) <= area.height / 2;
}

/** Ends a route where it enters the frame. */
function stoppedAt(frame: Area | undefined, points: Point[]): Point[] {
  const entry = frame ? points.findIndex((point) => isInside(point, frame)) : -1;
  const [outer, inner] = [points[entry - 1], points[entry]];
  if (!frame || !outer || !inner) return points;
  const share = (axis: 'x' | 'y', size: number): number =>
    Math.max(0, Math.abs(outer[axis] - frame[axis]) - size / 2) / (Math.abs(inner[axis] - outer[axis]) || 1);
  const along = Math.max(share('x', frame.width), share('y', frame.height));
  return [
    ...points.slice(0, entry),
    { x: outer.x + (inner.x - outer.x) * along, y: outer.y + (inner.y - outer.y) * along },
  ];
}

/** dagre leaves room for a link from a box to itself, and for its label, but its route is unusable. */
function loopOf(box: Area, label: Area): Point[] {
  const isBeside = Math.abs(label.x - box.x) > box.width / 2;
  const [out, across] = isBeside ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const edge = box[out] + (Math.sign(label[out] - box[out]) * (isBeside ? box.width : box.height)) / 2;
  const pointAt = (distance: number, shift: number): Point => ({
    x: 0,
    y: 0,
    [out]: distance,
    [across]: box[across] + shift,
  });
  return [pointAt(edge, -12), pointAt(label[out], -16), pointAt(label[out], 16), pointAt(edge, 12)];
}

export function layOut({ direction, boxes, links }: Graph): Layout {
  const parents = new Set(boxes.map(({ parent }) => parent));
  // dagre keeps its nodes in plain objects, where an id such as "constructor" would be found already.
  const keys = new Map(boxes.map(({ id }, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) ?? '';
  const graph = new dagre.graphlib.Graph({ compound: true, multigraph: true });
  graph.setGraph({ rankdir: direction, nodesep: 26, edgesep: 22, ranksep: 44, marginx: 8, marginy: 8 });
  const placed = boxes.map((box) => ({ ...box, ...areaOf(box.label, 240, box.shape === 'box' ? 22 : 36, 18) }));
  for (const box of placed) graph.setNode(keyOf(box.id), box);
  for (const { id, parent } of boxes) if (parent !== undefined) graph.setParent(keyOf(id), keyOf(parent));
  // dagre cannot link a frame, so the link goes to a box in it and is cut at the frame.
  const anchorOf = (id: string, at: number): string => {
    const child = boxes.filter(({ parent }) => parent === id).at(at);
    return child ? anchorOf(child.id, at) : keyOf(id);
  };
  const routed = links.map((link, index) => {
    const label = { ...areaOf(link.label, 170, 8, 2), labelpos: 'c', points: [] as Point[] };
    if (!link.label) Object.assign(label, { width: 0, height: 0, lines: [] });
    graph.setEdge(anchorOf(link.from, -1), anchorOf(link.to, 0), label, `e${index}`);
    return { link, label };
  });
  dagre.layout(graph);
  const frames = placed.filter(({ id }) => parents.has(id));
  const frameOf = (id: string): Area | undefined => frames.find((frame) => frame.id === id);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    frames,
    boxes: placed.filter(({ id }) => !parents.has(id)),
    links: routed.map(({ link, label }) => {
      const looped = link.from === link.to && placed.find(({ id }) => id === link.from);
      const cut = stoppedAt(frameOf(link.from), stoppedAt(frameOf(link.to), label.points).toReversed()).toReversed();
      return { link, label, points: looped ? loopOf(looped, label) : cut };
    }),
  };
}
