import { descendants, markOf } from '../blocks.ts';
import type { Document } from '../facts.ts';
import { withoutCode } from '../inline.ts';
import { idOf, taskSpans } from '../tasks.ts';
import { isUnder, linesCovered, linesIn, unread, type Line, type Unread } from './lines.ts';

const FIELD = /(?:^|[.·] |\s(?=[_*]))[_*]{0,2}(?:Depends on|Requirements)[_*]{0,2}[:：][_*]{0,2} *`?(?:none|[A-Z]*\d)/;

function hasField({ text, marker }: Line): boolean {
  return FIELD.test(withoutCode(text.replace(marker, '').trim()));
}

export function unreadTasks(document: Document): Unread[] {
  const spans = taskSpans(document);
  const inTask = linesCovered(spans);
  const ids = new Set(spans.map(({ id }) => id.replace(/^T-?/, '')));
  const items = descendants(document.blocks).filter(({ kind }) => kind === 'item');
  const boxes = new Set(items.filter(markOf).map(({ line }) => line));
  // A numbered bullet or heading over tasks only groups them.
  const groups = new Set(items.filter((item) => descendants(item.children).some(markOf)).map(({ line }) => line));
  const found: Unread[] = [];
  let isSaid = false;
  for (const line of linesIn(document)) {
    const { at, marker, words, hasBox } = line;
    const isListed = isUnder(line, 'task list');
    if (inTask.has(at.line)) {
      if (hasBox && !boxes.has(at.line) && (marker || idOf(words)) && marker !== '|') found.push(unread(line));
      isSaid = false;
      continue;
    }
    const id = (/\d/.exec(marker) ? /\d+/.exec(marker)?.[0] : idOf(words))?.replace(/^T-?/, '');
    const isNew = id !== undefined && !ids.has(id) && !marker.startsWith('#') && !groups.has(at.line);
    const isTask = hasBox
      ? isListed || (id !== undefined && !ids.has(id) && !/\d/.test(marker))
      : isListed && isNew && marker !== '';
    // Once a line is reported, the fields under it need no finding of their own.
    if (isTask || (hasField(line) && !isSaid)) found.push(unread(line));
    isSaid = isTask || hasField(line) || (isSaid && !marker.startsWith('#'));
  }
  return found;
}
