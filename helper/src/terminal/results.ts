import type { Style } from './style.ts';
import type { Cell } from './table.ts';

const GOOD = new Set(['pass', 'passed', 'attested', 'done', 'complete']);
const BAD = new Set(['block', 'failed', 'no test', 'no task', 'unreadable']);
const QUIET = new Set(['skipped', 'pending', 'n/a', 'history']);
const DOUBTFUL = new Set(['stale', 'could not run']);

export function paintOf(word: string, style: Style): Cell['paint'] {
  if (GOOD.has(word)) return style.green;
  if (BAD.has(word)) return style.red;
  return QUIET.has(word) ? style.dim : style.yellow;
}

/** A table cell for a result. A bad or doubtful one is marked with `!!`, so that it stands out without colour. */
export function resultCell(word: string, style: Style): Cell {
  return { text: BAD.has(word) || DOUBTFUL.has(word) ? `!! ${word}` : word, paint: paintOf(word, style) };
}

export function headerOf(names: readonly string[], style: Style): Cell[] {
  return names.map((text) => ({ text, paint: style.bold }));
}
