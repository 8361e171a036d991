import { knownCriteria, opensCriteria } from '../criteria.ts';
import type { Criterion, Document } from '../facts.ts';
import { error, warning, type Finding } from '../finding.ts';
import { descendants, type Block } from '../markdown/blocks.ts';
import { isUnder, linesCovered, linesIn, unread, unreadFindings, type Line, type Unread } from '../markdown/lines.ts';
import { unreadAbuseCases, unjustified } from './abuse-cases.ts';
import { duplicateIds, placeOf, type CheckInput } from './input.ts';

const STATED = /^((?:R|AC|NFR)-?\d+[a-z]?(?:\.\d+[a-z]?)?|\d+\.\d+[a-z]?)(?:\s*[.:)|–—-]+\s| +(?=[\p{Lu}\p{Lo}]))/u;
const TRIGGER = /^(?:\S{1,8} (?:\| )?)?(?:WHEN|IF|WHILE|WHERE|GIVEN)\b/;
const RULE = /\bSHALL\b|\b[Ss]ystem MUST\b/;
const LOOSE_RULE = /^(?:when|if|while|where|the system)\b.*\b(?:shall|must)\b/i;
/** Headings of sections whose rules are worded like criteria, but which no task has to deliver. */
const OTHER_RULES = /secur|abuse|threat|non.?functional|scope|question|assumption|constraint/i;

function isRule({ words }: Line): boolean {
  return RULE.test(words) || LOOSE_RULE.test(words) || TRIGGER.test(words);
}

/**
 * Whether these headings put a line among criteria or among other rules. The innermost that says either wins, since a
 * requirement may well be about security.
 */
function placeUnder(headings: readonly Block[]): { isOther: boolean; isInside: boolean } {
  const telling = headings.findLast(
    (each) => opensCriteria(each) || (each.number !== 1 && OTHER_RULES.test(each.text)),
  );
  const isInside = telling !== undefined && telling.number !== 1 && opensCriteria(telling);
  return { isInside, isOther: telling !== undefined && !opensCriteria(telling) };
}

function unreadCriteria(document: Document, criteria: readonly Criterion[]): Unread[] {
  const known = knownCriteria(criteria);
  const starts = new Set(criteria.map(({ at }) => at.line));
  const blocks = descendants(document.blocks);
  const opening = new Set(blocks.map(({ line }) => line));
  const read = blocks.flatMap(({ kind, line, last }) => {
    if (kind !== 'item' && kind !== 'paragraph') return [];
    const from = [...linesCovered([{ line, last: kind === 'item' ? line : last }])].find((each) => starts.has(each));
    return from ? [{ line: from, last }] : [];
  });
  const inCriterion = linesCovered(read);
  const places = new Map<readonly Block[], ReturnType<typeof placeUnder>>();
  return linesIn(document).flatMap((line) => {
    const { at, marker, words, under } = line;
    if (starts.has(at.line)) return [];
    const opens = marker !== '' || opening.has(at.line);
    const { isOther, isInside } = places.get(under) ?? placeUnder(under);
    places.set(under, { isOther, isInside });
    const stated = STATED.exec(words)?.[1];
    const isUnknown = stated !== undefined && known.positions(stated).length === 0;
    const isId = /^(?:AC|NFR|R.*\.)/.test(stated ?? '');
    if (isUnknown && opens && (isRule(line) || (isId && (isInside || isUnder(line, 'non functional requirements')))))
      return [unread(line, isInside || isId)];
    // A number with no space after it makes no list item, so its line runs on as a part of the criterion above.
    if (inCriterion.has(at.line)) return marker && !opening.has(at.line) && TRIGGER.test(words) ? [unread(line)] : [];
    if (isOther || !opens || marker.startsWith('#') || /^user story\b/i.test(words) || !isRule(line)) return [];
    if (stated !== undefined && !isUnknown && !isInside) return [];
    const isListed = marker !== '' || line.text.startsWith('>');
    if (isInside) return isListed || TRIGGER.test(words) ? [unread(line)] : [];
    return /\d/.test(marker) && TRIGGER.test(words) ? [unread(line, false)] : [];
  });
}

const EARS = /\b(shall|when|while|where|if)\b/i;
const OTHER_SCRIPT = /[\u0370-\u1dff\u3040-\ud7a3]{2}/;

/** Specs come in every language, so a criterion with no EARS keyword is only a warning, and none in another script. */
export function criteria(input: CheckInput): Finding[] {
  const { chain, document } = input;
  if (chain.criteria.length === 0) {
    const fix = 'Under "### Requirement 1 — ...", add a numbered list: 1. WHEN ... THEN the system SHALL ...';
    return [
      error(
        'criteria-missing',
        placeOf(document, 'Requirements'),
        `${document.name} has no acceptance criterion.`,
        fix,
      ),
    ];
  }
  const loose = chain.criteria
    .filter(({ id, text }) => !id.startsWith('NFR') && !EARS.test(text) && !OTHER_SCRIPT.test(text))
    .map(({ id, at }) =>
      warning(
        'criterion-not-ears',
        at,
        `${id} has no EARS keyword.`,
        'Say when it applies and what the system SHALL do.',
      ),
    );
  return [
    ...duplicateIds('criterion', chain.criteria),
    ...loose,
    ...unjustified(input),
    ...unreadFindings(
      'criterion-unread',
      'a criterion',
      unreadCriteria(document, chain.criteria),
      'Make it an item of the numbered list under a heading such as "### Requirement 1".',
    ),
    ...unreadFindings(
      'abuse-case-unread',
      'an abuse case',
      unreadAbuseCases(document, chain.abuseCases),
      'Under Security considerations, give it a bullet and an id of its own: "- **A2** — what they try".',
    ),
  ];
}
