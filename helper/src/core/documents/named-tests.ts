import { paragraphsOf, parseBody, type Block } from './blocks.ts';
import { CODE_SPAN, folded, readable, withoutComments } from './inline.ts';

/** What a requirement's `Tests:` lines say. */
export interface NamedTests {
  names: string[];
  /** Set where it says that it has none: the reason, which may be empty. */
  none?: string;
}

const LABEL = /^[*_]*tests?[*_]*\s*[:：][*_]*[^\S\n]*/im;
const NONE = /^[*_`]*(?:none|no tests?|untested)(?: yet)?[*_`]*(?:$|\s*[-–—.,;:(]\s*|\s+(?=because|since))/i;

/** Names stand in backticks or quotes. A text with neither is one name. */
function namesIn(text: string): string[] {
  const spans = [...text.matchAll(CODE_SPAN)].map(([, , name = '']) => name.trim());
  const quoted = [...text.matchAll(/["“]([^"”]+)["”]/g)].map(([, name = '']) => name);
  return spans.length > 0 ? spans : quoted.length > 0 ? quoted : [text.replace(/\\(?=\p{P})|\.$/gu, '')];
}

/** The words after each label, or else the items of the list under it. */
function entriesIn(blocks: readonly Block[]): string[] {
  return blocks.flatMap(({ kind, text, children }, index) => {
    if (kind !== 'paragraph') return entriesIn(children);
    const [, ...labelled] = withoutComments(text).split(LABEL).map(folded);
    const next = blocks[index + 1];
    const below = labelled.at(-1) === '' && next?.kind === 'list' ? paragraphsOf([next]).map(folded) : [];
    return [...labelled, ...below].filter(Boolean);
  });
}

/** Reads a requirement's text. Gives nothing if it neither names a test nor says that it has none. */
export function readNamedTests(requirement: string): NamedTests | undefined {
  const entries = entriesIn(parseBody(requirement).blocks);
  const none = entries.find((entry) => NONE.test(entry))?.replace(NONE, '');
  const names = entries.filter((entry) => !NONE.test(entry)).flatMap(namesIn);
  return entries.length > 0 ? { names, none: none?.replace(/^([^(]*?)\)?\.?$/, '$1') } : undefined;
}

/** What a requirement says, without its heading, its scenarios and its tests. */
export function statementOf(requirement: string): string {
  const said = paragraphsOf(parseBody(requirement).blocks).map((text) => readable(text.split(LABEL)[0] ?? ''));
  return said.find(Boolean) ?? '';
}
