import { oneLine } from '../text/words.ts';
import { cellsOf, paragraphsOf, type Block } from './blocks.ts';
import type { Document } from './facts.ts';
import type { Place } from './finding.ts';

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

const ID = String.raw`[a-z]{1,4}-?\d+(?:\.\d+)*`;
const MARKS = 'kept|untested|attested|reworded';
const CLAIM = new RegExp(
  String.raw`^(${ID}(?:\s*(?:[,;&+/]|and|,\s*and)?\s+${ID}|[,;&+/]${ID})*)\s*(?:[,(]?\s*(${MARKS})\)?)?\s*(?:[:：]|-+>|=>|[-–—→]+(?=\s|$)|$)\s*(.*)$`,
  'is',
);
const LATE_MARK = new RegExp(String.raw`^\(?(${MARKS})\)?\s*(?:[:：]|[-–—]\s|$)\s*(.*)$`, 'is');
const REASON = /^`?([^\s:`]+\.\w+:\d+)`?\s*(?:[:：]|[-–—])\s*(.+)$/s;
const LOOKS_LIKE_CLAIM = new RegExp(String.raw`^\W{0,4}${ID}\b`, 'i');

/** Without the quotes, backticks and Markdown escapes that people and formatters add. */
function unwrap(text: string): string {
  const inner = /^(["'`“‘])(.*)["'`”’]\.?$/s.exec(text)?.[2] ?? text;
  return inner.replace(/\\([_*[\]<>#|])/g, '$1').trim();
}

function readLine(line: string, below: string[], at: Place): Claim[] | undefined {
  const [typed = '', ...rest] = line.split(/(?<=[:：](?:\*\*)?)/);
  // An id may be typed in full-width letters, and a test's title must stay as it is.
  const head = rest.length > 0 ? typed.normalize('NFKC').replaceAll('、', ',') : typed;
  const [, ids, early, text = ''] =
    CLAIM.exec(head.replace(/\*\*|__|`/g, '') + rest.join('').replace(/^\*\*/, '')) ?? [];
  if (!ids) return undefined;
  const [, late, after = text] = (!early && LATE_MARK.exec(text)) || [];
  const mark = (early ?? late)?.toLowerCase() as Claim['mark'];
  const texts = [after, ...below].map(unwrap).filter((each) => each !== '' && !/^<[^<>]*>$/.test(each));
  const named = ids.toUpperCase().match(new RegExp(ID, 'gi')) ?? [];
  return (texts.length > 0 || !mark ? texts : ['']).map((each) => ({ ids: named, mark, text: each, at }));
}

export function readClaims(document: Document | undefined): Claims {
  const found: Claims = { claims: [], reasons: new Map(), unread: [] };
  const clean = (text: string): string => oneLine(text.replace(/<!--[^]*?-->/g, '')).replace(/^\[[ xX]?\] /, '');
  const take = (text: string, below: string[], line: number): boolean => {
    const at = { file: document?.file ?? '', line };
    const [, place, reason = ''] = REASON.exec(text) ?? [];
    const claims = place ? [] : readLine(text, below, at);
    if (place) found.reasons.set(place.replaceAll('\\', '/'), reason);
    if (!claims && LOOKS_LIKE_CLAIM.test(text)) found.unread.push({ text, at });
    found.claims.push(...(claims ?? []));
    return claims !== undefined;
  };
  const walk = (blocks: readonly Block[]): void => {
    for (const block of blocks) {
      const [first, ...others] = block.children;
      if (block.kind === 'paragraph')
        block.text.split('\n').forEach((text, n) => take(clean(text).replace(/^[•·–-]\s*/, ''), [], block.line + n));
      else if (block.kind === 'row') take(clean(cellsOf(block).slice(0, 2).join(': ')), [], block.line);
      else if (block.kind !== 'item' || first?.kind !== 'paragraph') walk(block.children);
      else {
        const below = paragraphsOf(others)
          .map(clean)
          .filter((text) => !CLAIM.test(text) && !REASON.test(text));
        take(clean(first.text), below, block.line);
        walk(others);
      }
    }
  };
  walk(document?.blocks ?? []);
  return found;
}
