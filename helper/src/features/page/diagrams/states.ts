import { unreadable, type Box, type Graph, type Line } from './graph.ts';
import { labelOf } from './labels.ts';

const STATE = String.raw`(\[\*\]|[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*)(?::::\w+)?`;
const TRANSITION = new RegExp(`^${STATE} ?--> ?${STATE}(?: ?:(.*))?$`, 'u');
const DECLARATION = new RegExp(String.raw`^state (?:"([^"]*)" as )?${STATE} ?(\{|<<(?:choice|fork|join)>>)?$`, 'u');
const DESCRIPTION = new RegExp(`^${STATE}(?: ?:(.*))?$`, 'u');
const NOTE = new RegExp(`^note (?:left|right) of ${STATE}(?: ?:(.*))?$`, 'u');

export function readStates([header, ...lines]: readonly Line[]): Graph {
  if (header && /[ ;]/.test(header.text)) throw unreadable(header);
  const graph: Graph = { direction: 'TB', boxes: [], links: [] };
  const open: { id: string; line: Line }[] = [];
  const stateOf = (name = '', terminal = 'start'): Box => {
    const parent = open.at(-1)?.id;
    const id = name === '[*]' ? `${terminal} of ${parent}` : name;
    const known = graph.boxes.find((box) => box.id === id);
    if (known) return known;
    const drawn = name === '[*]' ? { label: terminal, shape: 'pill' as const } : { label: id, shape: 'round' as const };
    const box = { id, parent, look: { thick: name === '[*]' }, ...drawn };
    graph.boxes.push(box);
    return box;
  };
  const noteText = (line: Line): string => {
    const end = lines.findIndex(({ text }) => text === 'end note');
    if (end < 0) throw unreadable(line, 'has no "end note"');
    return lines
      .splice(0, end + 1)
      .slice(0, -1)
      .map(({ text }) => text)
      .join('\n');
  };
  for (let line = lines.shift(); line; line = lines.shift()) {
    const { text } = line;
    let match;
    if ((match = TRANSITION.exec(text))) {
      const [from, to] = [stateOf(match[1]).id, stateOf(match[2], 'end').id];
      graph.links.push({ from, to, label: labelOf(match[3] ?? ''), look: {}, head: 'arrow' });
    } else if ((match = DECLARATION.exec(text))) {
      const state = stateOf(match[2]);
      state.label = labelOf(match[1] ?? state.label);
      if (match[3] === '{') open.push({ id: state.id, line });
      else if (match[3]) state.shape = match[3] === '<<choice>>' ? 'decision' : 'double';
    } else if ((match = NOTE.exec(text))) {
      const { id: from, parent } = stateOf(match[1]);
      const [id, look] = [`note ${line.number}`, { dashed: true }];
      graph.boxes.push({ id, parent, label: labelOf(match[2] ?? noteText(line)), shape: 'box', look });
      graph.links.push({ from, to: id, label: '', look });
    } else if ((match = DESCRIPTION.exec(text))) stateOf(match[1]).label += match[2] ? `\n${labelOf(match[2])}` : '';
    else if ((match = /^direction (TB|BT|LR|RL)$/.exec(text))) {
      if (open.length === 0) graph.direction = match[1] ?? 'TB';
    } else if (text === '}' ? !open.pop() : !/^(?:classDef|class|style) /.test(text)) throw unreadable(line);
  }
  if (open[0]) throw unreadable(open[0].line, 'has no "}"');
  return graph;
}
