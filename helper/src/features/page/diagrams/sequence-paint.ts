import { list, oneLine } from '../../../core/text/words.ts';
import type { Area, Look } from './graph.ts';
import { areaOf } from './labels.ts';
import { captionOf, outlineOf, rectOf, routeOf, svgOf, textOf } from './paint.ts';
import type { Sequence, Step } from './sequence.ts';

const LOOP_WIDTH = 26;
const EDGE = 'stroke="var(--muted)"';

type Spoken = Extract<Step, { from: number }>;

function wordsOf({ type, label, from, to }: Spoken): Area {
  const most = 170 + 90 * Math.abs(to - from);
  return type === 'note' ? areaOf(label, most, 20, 12) : areaOf(label, most, 6, 2);
}

/** Each lifeline is as far right as the words between it and the earlier ones need. */
function columnsOf(heads: readonly Area[], steps: readonly Step[]): number[] {
  const needs = steps.flatMap((step) => {
    if (!('from' in step)) return [];
    const [left, right] = [Math.min(step.from, step.to), Math.max(step.from, step.to)];
    const room = wordsOf(step).width + 24;
    if (left < right) return [{ left, right, room }];
    const side = step.type === 'note' ? step.side : 1;
    if (side === 0) return [];
    return [side < 0 ? { left: left - 1, right, room } : { left, right: right + 1, room: room + LOOP_WIDTH }];
  });
  const columns: number[] = [];
  for (const [index, { width }] of heads.entries()) {
    const beside = (columns.at(-1) ?? 0) + ((heads[index - 1]?.width ?? 0) + width) / 2 + 16;
    const asked = needs.filter(({ right }) => right === index).map(({ left, room }) => (columns[left] ?? 0) + room);
    columns.push(Math.max(beside, ...asked));
  }
  return columns;
}

function boxed(area: Area, look: Look): string {
  return outlineOf({ ...area, id: '', label: '', shape: 'box', look }) + textOf(area);
}

/** A message or a note whose top is at `y`. */
function rowOf(step: Spoken, columns: readonly number[], y: number): { svg: string; words: Area; bottom: number } {
  const [from = 0, to = 0] = [columns[step.from], columns[step.to]];
  const words = wordsOf(step);
  const bottom = y + words.height + 4;
  Object.assign(words, { x: (from + to) / 2, y: y + words.height / 2 });
  if (step.type === 'note') {
    words.width = Math.max(words.width, to - from + 30);
    words.x += step.side * (words.width / 2 + 10);
    return { svg: boxed(words, { fill: 'var(--accent)' }), words, bottom };
  }
  const turn = [y, bottom].map((level) => ({ x: from + LOOP_WIDTH, y: level }));
  const points = [...(from === to ? [{ x: from, y }, ...turn] : [{ x: from, y: bottom }]), { x: to, y: bottom }];
  if (from === to) words.x += LOOP_WIDTH + 6 + words.width / 2;
  return { svg: captionOf(words) + routeOf({ link: step, points }), words, bottom };
}

export function paintSequence({ participants, steps }: Sequence): string {
  const heads = participants.map((label) => areaOf(label, 150, 22, 18));
  const columns = columnsOf(heads, steps);
  const top = Math.max(...heads.map(({ height }) => height));
  const areas = heads.map((head, index) => ({ ...head, x: columns[index] ?? 0, y: top / 2, height: top }));
  const rows = areas.map((area) => boxed(area, {}));
  const marks: { type: string; y: number; depth: number; title: Area }[] = [];
  const bars: { at: number; start: number; end?: number }[] = [];
  let [y, depth] = [top, 0];
  for (const step of steps) {
    if ('from' in step) {
      const { svg, words, bottom } = rowOf(step, columns, y + 12);
      rows.push(svg);
      areas.push(words);
      y = bottom;
    } else if (step.type === 'activate') bars.push({ at: step.at, start: y });
    else if ('at' in step) Object.assign(bars.findLast(({ at, end }) => at === step.at && !end) ?? {}, { end: y });
    else {
      const title = areaOf(step.label, Math.max(200, (columns.at(-1) ?? 0) * 0.7), 8, 2);
      if (step.type === 'open') depth++;
      marks.push({ type: step.type, y: y + 14, depth, title });
      y += 14 + (step.type === 'end' ? 0 : title.height);
      if (step.type === 'end') depth--;
    }
  }
  const margin = 8 + 8 * Math.max(0, ...marks.map((mark) => mark.depth));
  const left = Math.min(...areas.map(({ x, width }) => x - width / 2)) - margin;
  const ends = [
    ...areas.map(({ x, width }) => x + width / 2),
    ...marks.map(({ title }) => left + title.width + margin),
  ];
  const width = Math.max(...ends) + margin - left;
  const blocks = marks.map(({ type, y: start, depth: level, title }, index) => {
    if (type === 'end') return '';
    const end = marks.slice(index + 1).find((mark) => mark.depth === level)?.y ?? start;
    const frame = { x: left + width / 2, y: (start + end) / 2, width: width - level * 16, height: end - start };
    const place = { x: left + level * 8 + title.width / 2 + 2, y: start + title.height / 2 + 2 };
    return rectOf(frame, 0, `fill="none" ${EDGE}`) + (title.lines[0] ? captionOf({ ...title, ...place }) : '');
  });
  return svgOf(
    `Sequence diagram: ${list(participants.map(oneLine), 6)}`,
    [left, -4, width, y + 24],
    [
      ...columns.map((x) => `<path d="M${Math.round(x)} ${top}V${y + 16}" ${EDGE} stroke-opacity=".4"/>`),
      ...bars.map(({ at, start, end = y }) =>
        rectOf(
          { x: columns[at] ?? 0, y: (start + end) / 2, width: 6, height: end - start },
          0,
          `fill="var(--bg)" ${EDGE}`,
        ),
      ),
      ...blocks,
      ...rows,
    ],
  );
}
