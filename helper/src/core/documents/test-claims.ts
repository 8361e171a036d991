import { oneLine } from '../text/words.ts';
import type { Document } from './facts.ts';
import type { Place } from './finding.ts';
import { cellsOf, paragraphsOf, type Block } from './markdown/blocks.ts';

export const TESTS_LIST = 'evidence/tests.md';

/** One line of `evidence/tests.md`: what shows these criteria. */
export interface Claim {
  ids: string[];
  mark?: 'kept' | 'untested' | 'attested' | 'reworded';
  /** A test's name, an activity's id, or the reason why there is no test. */
  text: string;
  at: Place;
}

export interface Claims {
  claims: Claim[];
  /** `FILE:LINE` -> the agent's reason for a surviving mutant or an edited expectation there. */
  reasons: Map<string, string>;
  /** Lines that look like a claim, and are none. */
  unread: { text: string; at: Place }[];
}

const ID = String.raw`[a-z]{1,4}-?\d+[a-z]?(?:\.\d+[a-z]?)*`;
const MARKS = 'kept|untested|attested|reworded';
const CLAIM = new RegExp(
  String.raw`^(${ID}(?:\s*(?:[,;&+/]|and|,\s*and)?\s+${ID}|[,;&+/]${ID})*)\s*(?:[,([]?\s*(${MARKS})[)\]]?)?\s*(?:[:：]|-+>|=>|[-–—→]+(?=\s|$)|$)\s*(.*)$`,
  'is',
);
const LATE_MARK = new RegExp(String.raw`^\(?(${MARKS})\)?\s*(?:[:：]|[-–—]\s|$)\s*(.*)$`, 'is');
const LAST_MARK = new RegExp(String.raw` (?:[([]|[-–—] )(${MARKS})[)\]]?\.?$`, 'i');
const REASON = /^`?([^\s:`]+\.\w+:\d+)`?\s*(?:[:：]|[-–—])\s*(.+)$/s;
const LOOKS_LIKE_CLAIM = new RegExp(String.raw`^[\W_]{0,4}(?:${ID}(?![a-z\d])|\d+\.\d+ ?:)`, 'i');
const RANGE = new RegExp(String.raw`^${ID} ?[-–—] ?${ID} ?(?:${MARKS})?:`, 'i');
/** Inside a list item, such a line is a claim whose bullet was left out, and no wrapped title. */
const NEXT_CLAIM = new RegExp(String.raw`\n(?=[ \t]*(?:R|A|AC|NFR)\d[\w.]{0,12}(?: (?:${MARKS}))?:)`);
const QUOTED = /`[^`]+`|"[^"]+"|“[^“”]+”/g;

/** Without the quotes, backticks and Markdown escapes that people and formatters add. */
function unwrap(text: string): string {
  // In `a title` in `a/file.js`, the outer marks are no pair.
  const isOne = !/^`[^`]+`[^`]+`[^`]+`\.?$/.test(text);
  const inner = isOne ? (/^(["'`“‘「«]|\*\*)(.*)(?:["'`”’」»]|\*\*)\.?$/s.exec(text)?.[2] ?? text) : text;
  return inner.replace(/\\([_*[\]<>#|])/g, '$1').trim();
}

/** Several quoted names in a row are several tests. */
function namesIn(text: string): string[] {
  const isList = /^``(?:(?:[,;] ?|,? and | \+ )``)+\.?$/.test(text.replace(QUOTED, '``'));
  return isList ? (text.match(QUOTED) ?? []) : [text];
}

/** A row's cells as a line: the id, a mark if a cell holds only that, and the test. */
function rowText(row: Block, header: readonly string[]): string {
  const [id = '', ...cells] = cellsOf(row);
  const mark = cells.find((cell) => new RegExp(`^(?:${MARKS})$`, 'i').test(cell));
  const named = cells[header.slice(1).findIndex((name) => /^\W*tests?\b(?! file)/i.test(name))];
  return `${id}${mark ? ` ${mark}` : ''}: ${[named, ...cells].find((cell) => cell !== undefined && cell !== mark) ?? ''}`;
}

function readLine(line: string, below: string[], at: Place): Claim[] | undefined {
  const [typed = '', ...rest] = line.split(/(?<=[:：](?:\*\*)?)/);
  // An id may be typed in full-width letters, and a test's title must stay as it is.
  const head = rest.length > 0 ? typed.normalize('NFKC').replaceAll('、', ',') : typed;
  const [, ids, early, text = ''] =
    CLAIM.exec(head.replace(/\*\*|__|`|^[*_]|[*_](?=:$)/g, '') + rest.join('').replace(/^\*\*/, '')) ?? [];
  if (!ids || RANGE.test(head)) return undefined;
  const last = early ? null : LAST_MARK.exec(text);
  const [, late = last?.[1], after = text.slice(0, last?.index)] = (!early && LATE_MARK.exec(text)) || [];
  const mark = (early ?? late)?.toLowerCase() as Claim['mark'];
  const texts = [after, ...below]
    .flatMap((each) => (mark === 'untested' ? each : namesIn(each)))
    .map(unwrap)
    .filter((each) => each !== '' && !/^<[^<>]*>$/.test(each));
  const named = ids.toUpperCase().match(new RegExp(ID, 'gi')) ?? [];
  return (texts.length > 0 || !mark ? texts : ['']).map((each) => ({ ids: named, mark, text: each, at }));
}

/** Code with no fence around it, which is what a list indented by a tab or four spaces becomes. */
function isIndentedCode({ kind, line, last, text }: Block): boolean {
  return kind === 'code' && text.trimEnd().split('\n').length > last - line;
}

export function readClaims(document: Document | undefined): Claims {
  const found: Claims = { claims: [], reasons: new Map(), unread: [] };
  const clean = (text: string): string =>
    oneLine(text.replace(/<!--[^]*?(-->|$)/g, (all, end: string) => (end ? '' : all))).replace(/^\[[ xX]?\] /, '');
  const take = (text: string, below: string[], line: number): boolean => {
    const at = { file: document?.file ?? '', line };
    const [, place, reason = ''] = REASON.exec(text) ?? [];
    const claims = place ? [] : readLine(text, below, at);
    if (place) found.reasons.set(place.replaceAll('\\', '/'), reason);
    if (!claims && LOOKS_LIKE_CLAIM.test(text)) found.unread.push({ text, at });
    found.claims.push(...(claims ?? []));
    return claims !== undefined;
  };
  const namesUnder = (blocks: readonly Block[]): string[] =>
    paragraphsOf(blocks)
      .map(clean)
      .filter((text) => !CLAIM.test(text) && !REASON.test(text));
  const walk = (blocks: readonly Block[]): void => {
    for (const [index, block] of blocks.entries()) {
      const [first, ...others] = block.children;
      const next = blocks[index + 1];
      const opensList = next?.kind === 'list' && block.kind !== 'code' && CLAIM.exec(clean(block.text))?.[3] === '';
      if (opensList) take(clean(block.text), namesUnder([next]), block.line);
      else if (block.kind === 'paragraph' || isIndentedCode(block))
        block.text.split('\n').forEach((text, n) => take(clean(text).replace(/^[•·–-]\s*/, ''), [], block.line + n));
      else if (block.kind === 'table' && first)
        for (const row of block.children) take(clean(rowText(row, cellsOf(first))), [], row.line);
      else if (block.kind !== 'item' || first?.kind !== 'paragraph') walk(block.children);
      else {
        const parts = first.text.split(NEXT_CLAIM);
        let { line } = block;
        for (const [at, part] of parts.entries()) {
          take(clean(part), at === parts.length - 1 ? namesUnder(others) : [], line);
          line += part.split('\n').length;
        }
        walk(others);
      }
    }
  };
  walk(document?.blocks ?? []);
  return found;
}
