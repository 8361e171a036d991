import {
  MOST,
  unreadable,
  type Box,
  type Graph,
  type Line,
  type Link,
  type Look,
  type Shape,
  type Tip,
} from './graph.ts';
import { labelOf } from './labels.ts';

// beautiful-mermaid skips whatever it cannot parse, even `A-->B`, and a picture that lacks a link misleads.
// This reader takes all of a statement or refuses the diagram.

const ID = /^[\p{L}\p{M}\p{N}_]+(?:[-./][\p{L}\p{M}\p{N}_]+)*/u;
const STATEMENT = /(?:"[^"]*"|\[[^\]\n"]*\]|\([^)\n"]*\)|\|[^|\n"]*\||[&#]\w+;|[^;\n])+/g;
const PLAIN_LINK = /^([<ox])?(-{2,}[->ox]|={2,}[=>ox]|-\.+-[>ox]?|~{3,})(?:\s*\|("[^"]*"|[^|]*)\|)?/;
const WORDED_LINK = /^([<ox])?(?:--|==|-\.)\s*("[^"]*"|[^]+?)\s*(-{2,}[->ox]|={2,}[=>ox]|\.+-[>ox]?)/;
const COLOUR = /^(?:#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]{3,20})$/i;
const TIPS: Record<string, Tip> = { '<': 'arrow', '>': 'arrow', o: 'circle', x: 'cross' };
const SHAPES: [open: string, close: string, Shape][] = [
  ['(((', ')))', 'pill'],
  ['((', '))', 'pill'],
  ['([', '])', 'pill'],
  ['[[', ']]', 'double'],
  ['[(', ')]', 'store'],
  ['[/', '/]', 'slanted'],
  ['[/', '\\]', 'slanted'],
  ['[\\', '\\]', 'slanted'],
  ['[\\', '/]', 'slanted'],
  ['{{', '}}', 'decision'],
  ['{', '}', 'decision'],
  ['[', ']', 'box'],
  ['(', ')', 'round'],
  ['>', ']', 'slanted'],
];

interface Reading {
  boxes: Map<string, Box>;
  links: Link[];
  /** The subgraphs that have not ended, with the ids that each has named. */
  open: { box: Box; line: Line; members: string[] }[];
  classes: Map<string, Look>;
  styled: { id: string; look: Look | string }[];
}

function lookOf(css: string): Look {
  const look: Look = {};
  for (const [name, value = ''] of css.split(',').map((rule) => rule.split(':').map((part) => part.trim()))) {
    if ((name === 'fill' || name === 'stroke') && COLOUR.test(value) && value !== 'none') look[name] = value;
    if (name === 'stroke-width') look.thick = parseFloat(value) >= 2;
    if (name === 'stroke-dasharray') look.dashed = parseFloat(value) > 0;
  }
  return look;
}

function boxOf({ boxes, open }: Reading, id: string): Box {
  const box = boxes.get(id) ?? { id, label: id, shape: 'box', look: {} };
  boxes.set(id, box);
  open.at(-1)?.members.push(id);
  return box;
}

/** Takes the shape and label, if the text starts with one, and returns the rest. */
function takeShape(box: Box, text: string): string {
  for (const [open, close, shape] of SHAPES) {
    if (!text.startsWith(open)) continue;
    const inside = text.slice(open.length);
    const quoted = /^\s*"[^"]*"\s*/.exec(inside)?.[0];
    const end = quoted?.length ?? inside.indexOf(close);
    if (end < 0 || !inside.startsWith(close, end) || (!quoted && inside.slice(0, end).includes('['))) continue;
    Object.assign(box, { shape, label: labelOf(inside.slice(0, end)) });
    return inside.slice(end + close.length);
  }
  return text;
}

function takeBoxes(reading: Reading, text: string, line: Line): { ids: string[]; rest: string } {
  const ids: string[] = [];
  let rest = `&${text}`;
  while (rest.startsWith('&')) {
    rest = rest.slice(1).trimStart();
    const id = ID.exec(rest)?.[0];
    if (!id) throw unreadable(line);
    ids.push(id);
    rest = takeShape(boxOf(reading, id), rest.slice(id.length).trimStart());
    const [suffix = '', name] = /^:::(\w+(?:-\w+)*)/.exec(rest) ?? [];
    if (name) reading.styled.push({ id, look: name });
    rest = rest.slice(suffix.length).trimStart();
  }
  return { ids, rest };
}

function readLinks(reading: Reading, line: Line): void {
  let { ids, rest } = takeBoxes(reading, line.text, line);
  while (rest) {
    const plain = PLAIN_LINK.exec(rest);
    const match = plain ?? WORDED_LINK.exec(rest);
    if (!match) throw unreadable(line);
    const [stroke = '', label = ''] = plain ? [match[2], match[3]] : [match[3], match[2]];
    const next = takeBoxes(reading, rest.slice(match[0].length), line);
    if (reading.links.length + ids.length * next.ids.length > MOST.links)
      throw unreadable(line, `takes it past ${MOST.links} links`);
    const tips = { tail: TIPS[match[1] ?? ''], head: TIPS[stroke.slice(-1)], hidden: stroke.includes('~') };
    const look = { thick: stroke.includes('='), dashed: stroke.includes('.') };
    for (const from of ids)
      reading.links.push(...next.ids.map((to) => ({ from, to, label: labelOf(label), look, ...tips })));
    ({ ids, rest } = next);
  }
}

function openSubgraph(reading: Reading, title: string, line: Line): void {
  const [, id = title, label = title] = /^([^\s["]+)\s*\[([^]*)\]$/.exec(title) ?? [];
  reading.open.push({ box: Object.assign(boxOf(reading, id), { label: labelOf(label) }), line, members: [] });
}

/** As in Mermaid, a box belongs to the first subgraph to end that names it. */
function endSubgraph({ open, boxes }: Reading, line: Line): void {
  const ended = open.pop();
  if (!ended) throw unreadable(line, 'ends no subgraph');
  const around = new Set([ended, ...open].map(({ box }) => box));
  for (const box of around) if (box.parent !== undefined) around.add(boxes.get(box.parent) ?? box);
  for (const box of ended.members.map((id) => boxes.get(id))) if (box && !around.has(box)) box.parent ??= ended.box.id;
}

function readStatement(reading: Reading, line: Line): void {
  const [, word, rest = ''] = /^(\w+):?\s+(?![-=&~<])([^]+)$/.exec(line.text) ?? [];
  const [, first = '', value = ''] = /^([^\s,]+(?:\s*,\s*[^\s,]+)*)\s+(.+)$/.exec(rest) ?? [];
  const names = first.split(/\s*,\s*/);
  if (line.text === 'end') endSubgraph(reading, line);
  else if (word === 'subgraph') openSubgraph(reading, rest, line);
  else if (word === 'classDef') for (const name of names) reading.classes.set(name, lookOf(value));
  else if (word === 'class') reading.styled.push(...names.map((id) => ({ id, look: value })));
  else if (word === 'style') reading.styled.push(...names.map((id) => ({ id, look: lookOf(value) })));
  else if (word === 'linkStyle') {
    for (const [index, link] of reading.links.entries())
      if (first === 'default' || names.includes(`${index}`)) link.look = { ...link.look, ...lookOf(value) };
  } else if (!['direction', 'click', 'accTitle', 'accDescr'].includes(word ?? '')) readLinks(reading, line);
}

/** A semicolon ends a statement too, and a quoted label may run over several lines. */
function statementsOf(lines: readonly Line[]): Line[] {
  const source = lines.map(({ text }) => text).join('\n');
  return [...source.matchAll(STATEMENT)]
    .map(({ 0: text, index }) => ({
      number: lines[source.slice(0, index).split('\n').length - 1]?.number ?? 1,
      text: text.replace(/(?:^|\s)%%[^"\]]*$/, '').trim(),
    }))
    .filter(({ text }) => text);
}

export function readFlowchart(lines: readonly Line[]): Graph {
  const [header = { number: 1, text: '' }, ...statements] = statementsOf(lines);
  const kind = /^\S+(?:\s+(TD|TB|BT|LR|RL))?$/i.exec(header.text);
  if (!kind) throw unreadable(header);
  const reading: Reading = { boxes: new Map(), links: [], open: [], classes: new Map(), styled: [] };
  for (const statement of statements) readStatement(reading, statement);
  if (reading.open[0]) throw unreadable(reading.open[0].line, 'has no "end"');
  const { boxes, links, classes, styled } = reading;
  for (const box of boxes.values()) box.look = { ...classes.get('default') };
  for (const { id, look } of styled)
    Object.assign(boxes.get(id)?.look ?? {}, typeof look === 'string' ? classes.get(look) : look);
  return { direction: (kind[1] ?? 'TB').toUpperCase().replace('TD', 'TB'), boxes: [...boxes.values()], links };
}
