import { MOST, unreadable, type Line, type Link } from './graph.ts';
import { labelOf } from './labels.ts';

/** `from`, `to` and `at` count the participants from the left. */
export type Step =
  | ({ type: 'message'; from: number; to: number } & Pick<Link, 'label' | 'look' | 'head' | 'tail'>)
  | { type: 'note'; from: number; to: number; label: string; side: number }
  | { type: 'open' | 'divide' | 'end'; label: string }
  | { type: 'activate' | 'deactivate'; at: number };

export interface Sequence {
  participants: string[];
  steps: Step[];
}

const MESSAGE = /^([^:<>]+?) ?(<<)?(--?)(>>|>|\)|x(?![^:]*->)) ?([+-]?) ?([^:<>]+?) ?:(.*)$/;
const NOTE = /^note (left of|right of|over) ([^:,]+?)(?: ?, ?([^:,]+?))? ?:(.*)$/i;

export function readSequence([header, ...lines]: readonly Line[]): Sequence {
  if (header && header.text !== 'sequenceDiagram') throw unreadable(header);
  if (lines.length > MOST.links) throw new Error(`It is over ${MOST.links} lines. Split the diagram.`);
  const labels = new Map<string, string>();
  const steps: Step[] = [];
  const open: Line[] = [];
  let number = NaN;
  const placeOf = (id = ''): number => [...labels.set(id, labels.get(id) ?? id).keys()].indexOf(id);
  for (const line of lines) {
    const text = line.text.replace(/(?<![&#]\w+);$/, '');
    let match;
    if ((match = /^(?:participant|actor) (.+?)(?: as (.+))?$/.exec(text))) {
      labels.set(match[1] ?? '', labelOf(match[2] ?? match[1] ?? ''));
    } else if ((match = NOTE.exec(text))) {
      const side = ['left of', 'over', 'right of'].indexOf(match[1]?.toLowerCase() ?? '') - 1;
      const places = [placeOf(match[2]), placeOf(match[3] ?? match[2])];
      const label = labelOf(match[4] ?? '');
      steps.push({ type: 'note', from: Math.min(...places), to: Math.max(...places), side, label });
    } else if ((match = /^(loop|alt|opt|par|critical|break|rect|else|and|option|end)(?: (?!-)(.*))?$/.exec(text))) {
      const [, word = '', rest] = match;
      const type = word === 'end' ? 'end' : ['else', 'and', 'option'].includes(word) ? 'divide' : 'open';
      if (type === 'open') open.push(line);
      else if (!(type === 'end' ? open.pop() : open[0])) throw unreadable(line, 'is in no block');
      steps.push({ type, label: word === 'rect' ? '' : `${word}${rest ? `: ${labelOf(rest)}` : ''}` });
    } else if ((match = MESSAGE.exec(text))) {
      const [, sender, both, stroke, tip, activation, receiver, words = ''] = match;
      const [from, to] = [placeOf(sender), placeOf(receiver)];
      const label = `${Number.isNaN(number) ? '' : `${number++}. `}${labelOf(words)}`;
      const head = tip === 'x' ? 'cross' : 'arrow';
      steps.push({
        type: 'message',
        from,
        to,
        label,
        look: { dashed: stroke === '--' },
        head,
        tail: both ? head : undefined,
      });
      if (activation) steps.push(activation === '+' ? { type: 'activate', at: to } : { type: 'deactivate', at: from });
    } else if ((match = /^(de)?activate (.+)$/.exec(text))) {
      steps.push({ type: match[1] ? 'deactivate' : 'activate', at: placeOf(match[2]) });
    } else if ((match = /^autonumber(?: (\d+))?$/.exec(text))) number = Number(match[1] ?? 1);
    else throw unreadable(line);
  }
  if (open[0]) throw unreadable(open[0], 'has no "end"');
  if (labels.size === 0) throw new Error('There is nothing to draw.');
  return { participants: [...labels.values()], steps };
}
