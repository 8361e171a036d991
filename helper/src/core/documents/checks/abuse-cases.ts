import type { AbuseCase, Document } from '../facts.ts';
import { error, warning, type Finding } from '../finding.ts';
import { descendants, type Block } from '../markdown/blocks.ts';
import { bare, withoutComments } from '../markdown/inline.ts';
import { isUnder, linesIn, unread, type Line, type Unread } from '../markdown/lines.ts';
import { pinnedSection, sectionText } from '../markdown/sections.ts';
import { knownIds, readReferences } from '../references.ts';
import { placeOf, type CheckInput } from './input.ts';

const STATED = /^[`([]?(?:[Aa]buse cases? A?|[Aa]-?)(\d+[a-z]?)[`\]]?(?:\s*[.:)(|–—―-]|\s+\p{Lu})/u;
const LABEL = /^(?:abuse|misuse) cases?\b[^.]*$/i;
/** Matches entries that are no abuse case: the section's other topics, and ways to say that there is none. */
const NO_CASE = /^(?:none|no |n\/a|untrusted|actors|trust |fail.closed|out of scope|residual|mitigation|note)/i;

function isAboutAbuse(line: Line): boolean {
  return isUnder(line, 'security considerations') || line.under.some(({ text }) => LABEL.test(bare(text)));
}

/** The entries of each list or table that follows the words "Abuse cases". */
function listsOfCases(blocks: readonly Block[]): Block[][] {
  return blocks.flatMap(({ kind, children }, index) => {
    const before = blocks[index - 1];
    if ((kind !== 'list' && kind !== 'table') || !LABEL.test(bare(before?.text ?? ''))) return [];
    return [kind === 'table' ? children.slice(1) : children];
  });
}

export function unreadAbuseCases(document: Document, cases: readonly AbuseCase[]): Unread[] {
  const ids = new Set(cases.map(({ id }) => id));
  const starts = new Set(cases.map(({ at }) => at.line));
  const blocks = descendants(document.blocks);
  const opening = new Set(blocks.map(({ line }) => line));
  // An entry is certainly a case where the others of its list are. A list with no ids at all may be mere remarks.
  const entries = new Map(
    listsOfCases(blocks).flatMap((list) => {
      const hasCases = list.some(({ line }) => starts.has(line));
      return list.map(({ line }) => [line, hasCases] as const);
    }),
  );
  return linesIn(document).flatMap((line) => {
    const { at, words, marker } = line;
    if (starts.has(at.line) || !isAboutAbuse(line)) return [];
    const number = STATED.exec(words)?.[1];
    const isStated = number !== undefined && (marker !== '' || opening.has(at.line) || /^A\d+ ?[:–—-]/.test(words));
    if (isStated && !ids.has(`A${number}`)) return [unread(line)];
    const hasCases = entries.get(at.line);
    return hasCases === undefined || NO_CASE.test(words) ? [] : [unread(line, hasCases)];
  });
}

/** Checks that the design names every abuse case, since one that it never names has no defence. */
export function abuseCases({ chain, document }: CheckInput): Finding[] {
  const texts = descendants(pinnedSection(document, 'Security design')?.blocks ?? []).map(({ text }) => bare(text));
  const mentions = texts.join(' ').match(/(?<![A-Za-z\d])A\d+(?:[-–]A?\d+)?(?![A-Za-z\d])/g) ?? [];
  const named = new Set(readReferences(mentions.join(), knownIds(chain.abuseCases.map(({ id }) => id))));
  return chain.abuseCases
    .filter(({ id }) => !named.has(id))
    .map(({ id, at, implied }) =>
      (implied ? warning : error)(
        'abuse-case-unanswered',
        placeOf(document, 'Security design'),
        `Security design does not name ${id} (${at.file}:${at.line}).`,
        `Add "${id}:" with the control that stops it, and where it is enforced.`,
      ),
    );
}

const CLAIM =
  /\b(?:there (?:is|are)|none|nothing|n\/a|not applicable|needed|required|identified|known|here|this|change|no|new|attack surface|security|considerations?|concerns?|impact|implications?|risks?|abuse cases?)\b/gi;

/** With no abuse case, the section must say why there is none. */
export function unjustified({ chain, document, approved }: CheckInput): Finding[] {
  const text = withoutComments(sectionText(document, 'Security considerations') ?? '');
  const reason = text.replace(CLAIM, '').replace(/\P{L}/gu, '');
  if (!text.trim() || chain.abuseCases.length > 0 || Buffer.byteLength(reason) >= 6 || approved === document.text)
    return [];
  const fix = 'Say in a sentence why: which input or permission stays as it was. Or list the abuse cases.';
  return [
    error(
      'security-unjustified',
      placeOf(document, 'Security considerations'),
      '"No new attack surface" has no reason.',
      fix,
    ),
  ];
}
