import type { Area, Box, Link, Look, Point, Tip } from './graph.ts';
import { escaped, FONT, FONT_SIZE, LINE_HEIGHT, widthOf } from './labels.ts';
import type { Layout } from './layout.ts';

// No ids and no style rules: arrowheads are plain shapes, so any number of these can share a page.

const round = Math.round;
const at = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

function strokeOf({ stroke = 'var(--muted)', thick, dashed }: Look): string {
  return `stroke="${stroke}"${thick ? ' stroke-width="2.5"' : ''}${dashed ? ' stroke-dasharray="5 4"' : ''}`;
}

/** An author's fill is only a tint, so that the label can be read in both themes. */
function fillOf({ fill }: Look, plain: number): string {
  return `fill="color-mix(in srgb,${fill ? `${fill} 22` : `var(--fg) ${plain}`}%,var(--bg))"`;
}

export function textOf({ x, y, lines }: Pick<Area, 'x' | 'y' | 'lines'>): string {
  const top = y - ((lines.length - 1) * LINE_HEIGHT) / 2 + FONT_SIZE * 0.35;
  return lines
    .map((line, index) => `<text x="${round(x)}" y="${round(top + index * LINE_HEIGHT)}">${escaped(line)}</text>`)
    .join('');
}

export function rectOf({ x, y, width, height }: Omit<Area, 'lines'>, radius: number, paint: string): string {
  return `<rect x="${round(x - width / 2)}" y="${round(y - height / 2)}" width="${round(width)}" height="${round(height)}" rx="${radius}" ${paint}/>`;
}

export function outlineOf(box: Area & Box): string {
  const { x, y, width: w, height: h, shape, look } = box;
  const paint = `${fillOf(look, 5)} ${strokeOf(look)}`;
  const path = (steps: string): string => `<path d="M${at({ x: x - w / 2, y: y - h / 2 })}${steps}" ${paint}/>`;
  if (shape === 'decision') return path(`m14 0h${w - 28}l14 ${h / 2}l-14 ${h / 2}h${28 - w}l-14 ${-h / 2}z`);
  if (shape === 'slanted') return path(`m10 0h${w - 10}l-10 ${h}h${10 - w}z`);
  if (shape === 'double') return path(`h${w}v${h}h${-w}zm7 0v${h}m${w - 14} 0v${-h}`);
  const arc = (sweep: number, across: number): string => `a${w / 2} 4 0 0 ${sweep} ${across} 0`;
  if (shape === 'store') return path(`m0 3${arc(1, w)}v${h - 6}${arc(1, -w)}zm${w} 0${arc(1, -w)}`);
  return rectOf(box, { box: 3, round: 10, pill: Math.min(h / 2, 26) }[shape], paint);
}

function tipOf(tip: Tip | undefined, [end, before]: Point[], { stroke = 'var(--muted)' }: Look): string {
  if (!tip || !end || !before) return '';
  const angle = round((Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI);
  const steps = { arrow: 'M0 0l-8 -4v8z', circle: 'M0 0a4 4 0 1 0 0 .1z', cross: 'M-2 -4l-8 8m0 -8l8 8' }[tip];
  return `<path d="${steps}" transform="translate(${at(end)}) rotate(${angle})" fill="${stroke}" stroke="${stroke}"/>`;
}

export function routeOf({
  link: { look, head, tail },
  points,
}: {
  link: Pick<Link, 'look' | 'head' | 'tail'>;
  points: Point[];
}): string {
  const steps = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${at(point)}`;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return `<path d="${steps.join('')}" fill="none" ${strokeOf(look)}/>${tipOf(head, points.toReversed(), look)}${tipOf(tail, points, look)}`;
}

export function captionOf(area: Area): string {
  return rectOf(area, 3, 'fill="var(--bg)"') + textOf(area);
}

/** A frame's title sits on its top edge, where dagre puts nothing else. */
function titleOf({ x, y, width, height, label }: Area & Box): Area {
  const title = label.replaceAll('\n', ' ');
  const size = { width: widthOf(title) + 10, height: LINE_HEIGHT };
  return { ...size, x: x - Math.max(0, (width - size.width) / 2 - 8), y: y - height / 2, lines: [title] };
}

export function svgOf(name: string, view: readonly number[], parts: readonly string[]): string {
  const [left, top, width, height] = view.map(Math.ceil);
  return `<svg role="img" aria-label="${escaped(name)}" viewBox="${left} ${top} ${width} ${height}" width="${width}" height="${height}" font-family="${FONT}" font-size="${FONT_SIZE}" text-anchor="middle" fill="var(--fg)">${parts.join('')}</svg>`;
}

export function paint({ width, height, frames, boxes, links }: Layout, name: string): string {
  const shown = links.filter(({ link }) => !link.hidden);
  const titles = frames.map(titleOf);
  const left = Math.floor(Math.min(0, ...titles.map((title) => title.x - title.width / 2)));
  const right = Math.ceil(Math.max(width, ...titles.map((title) => title.x + title.width / 2)));
  return svgOf(
    name,
    [left, -4, right - left, height + 4],
    [
      ...frames
        .toSorted((a, b) => b.width * b.height - a.width * a.height)
        .map((frame) => rectOf(frame, 6, `${fillOf(frame.look, 2)} ${strokeOf(frame.look)} stroke-opacity=".6"`)),
      ...shown.map(routeOf),
      ...[...titles, ...shown.filter(({ link }) => link.label).map(({ label }) => label)].map(captionOf),
      ...boxes.map((box) => outlineOf(box) + textOf(box)),
    ],
  );
}
