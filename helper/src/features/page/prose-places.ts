// Gives each block of a document the name by which a comment points at it, and puts the comments under it.
import type { Token } from 'markdown-it';
import type { Document } from '../../core/documents/facts.ts';
import { readable } from '../../core/documents/markdown/inline.ts';
import { pinnedBlocks } from '../../core/documents/markdown/sections.ts';
import { headingAnchors } from '../../core/process/change/places.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { h, type Part } from './html.ts';
import type { Notes } from './notes.ts';

export interface Places {
  /** The id and the place of the block that starts at this line. */
  at: (line: number) => { id: string; where: string };
  /** Takes the notes on this place, and those up to this line that are not shown yet. */
  takeNotes: (where: string, last: number) => Part;
}

export function lineId(anchor: string, line: number): string {
  return `${anchor}--L${line}`;
}

/** Line -> place, for the blocks that have a better name than their line: criteria and headings. */
function namedPlaces({ chain }: Item, { name, file, blocks }: Document): Map<number, string> {
  const anchorOf = headingAnchors();
  const headings = pinnedBlocks(blocks)
    .filter(({ kind }) => kind === 'heading')
    .map(({ text, line }): [number, string] => [line, `${name}#${anchorOf(readable(text))}`]);
  const criteria = [...chain.criteria, ...chain.abuseCases].filter(({ at }) => at.file === file);
  return new Map([...headings, ...criteria.map(({ id, at }): [number, string] => [at.line, id])]);
}

export function placesIn(item: Item, document: Document, anchor: string, notes: Notes): Places {
  const named = namedPlaces(item, document);
  let waiting = [...(notes.inFile(document.file) ?? [])];
  return {
    at: (line) => ({ id: lineId(anchor, line), where: named.get(line) ?? `${document.name}:${line}` }),
    takeNotes(where, last) {
      const due = waiting.filter(([line]) => line <= last);
      waiting = waiting.filter(([line]) => line > last);
      return [notes.on(where), due.map(([, each]) => each)];
    },
  };
}

const OPENINGS = ['paragraph_open', 'heading_open', 'tr_open'];
const CLOSINGS = ['paragraph_close', 'heading_close', 'table_close'];
/** Blocks that are one token, and so need an element around them. */
const WHOLE = ['ready', 'html_block'];

const ready = (part: Part): Token => ({ type: 'ready', content: h`${part}`.markup }) as Token;

export function markPlaces(tokens: readonly Token[], { at, takeNotes }: Places): Token[] {
  // Nothing may stand between a table's rows, so their notes wait for its end.
  const pending: Part[] = [];
  const marked = tokens.flatMap((token): Token[] => {
    // The paragraphs of a tight list have no element of their own.
    if (token.hidden) Object.assign(token, { hidden: false, tag: 'div' });
    if (CLOSINGS.includes(token.type)) return [token, ready(pending.splice(0))];
    if (!token.map || ![...OPENINGS, ...WHOLE].includes(token.type)) return [token];
    const { id, where } = at(token.map[0] + 1);
    pending.push(takeNotes(where, token.map[1]));
    if (WHOLE.includes(token.type))
      return [ready(h`<div id="${id}" data-where="${where}">`), token, ready(h`</div>${pending.splice(0)}`)];
    token.attrSet('data-where', where);
    if (token.attrGet('id')) return [ready(h`<span id="${id}"></span>`), token];
    token.attrSet('id', id);
    return [token];
  });
  return [...marked, ready(takeNotes('', Infinity))];
}
