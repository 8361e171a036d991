import type { Document } from '../facts.ts';
import { error, type Finding, type Place } from '../finding.ts';
import { descendants, itemsOf } from '../markdown/blocks.ts';
import { linesCovered, linesIn, unread, unreadFindings, type Unread } from '../markdown/lines.ts';
import { linesOf, nameOf, sectionAt, type Section } from '../markdown/sections.ts';
import { nameKey, purposeOf, requirementName, requirementsIn, type Requirement } from './capability.ts';

const NAMES = /^(?:`?#* ?requirement ?:|from:|to:)/i;
const SECTION = /^(added|modified|removed|renamed) requirements$/;
const OTHER_SECTION = /^(?:added|modified|removed|renamed|deleted|dropped|changed|updated|new)(?: requirements?)?$/i;
/** OpenSpec explains a removal under these labels. */
const REMARK = /^(?:reason|migration|note)s?\b/i;

/**
 * Lines of a delta that look like changes and were not read as any. `read` has the lines that are parsed or reported
 * already.
 */
function unreadStatements(
  document: Document,
  requirements: readonly Requirement[],
  read: ReadonlySet<number>,
): Unread[] {
  const inRequirement = linesCovered(requirements);
  const listed = new Set(itemsOf(document.blocks).map(({ line }) => line));
  const opening = new Set(descendants(document.blocks).map(({ line }) => line));
  const headings = new Map(document.blocks.flatMap((block) => (block.kind === 'heading' ? [[block.line, block]] : [])));
  const named = new Set<number>();
  return linesIn(document).flatMap((line) => {
    const { at, words, marker, under } = line;
    // Once a heading is reported, the lines under it need no finding of their own.
    if (read.has(at.line) || under.some((heading) => named.has(heading.line))) return [];
    const kind = under.map((heading) => SECTION.exec(nameOf(heading))?.[1]).find(Boolean);
    const heading = headings.get(at.line);
    const opens = marker !== '' || opening.has(at.line);
    const isStatement = inRequirement.has(at.line)
      ? opens && /^`?#* ?requirement ?:/i.test(words) && (!/^[-*+]/.test(marker) || kind === 'removed')
      : heading
        ? kind !== undefined ||
          /^(?:scenario\b|requirement \d)/i.test(words) ||
          (OTHER_SECTION.test(words) && !SECTION.test(nameOf(heading)))
        : (opens && NAMES.test(words)) ||
          (kind !== undefined && !REMARK.test(words) && (listed.has(at.line) || /\bSHALL\b/.test(words)));
    if (isStatement && heading) named.add(at.line);
    return isStatement ? [unread(line)] : [];
  });
}

/** What a delta says of one requirement. */
export interface Statement {
  kind: 'added' | 'modified' | 'removed' | 'renamed';
  /** The requirement's name before the change. */
  name: string;
  renamedTo?: string;
  /** The line that gives the new name. */
  toLine?: number;
  /** The new text, where one is given. */
  text?: string;
  at: Place;
}

export interface Delta {
  capability: string;
  document: Document;
  purpose?: string;
  statements: Statement[];
  faults: Finding[];
}

const KINDS = ['added', 'modified', 'removed', 'renamed'] as const;
const SHAPE =
  'Under "## ADDED Requirements" (or MODIFIED, REMOVED, RENAMED), write "### Requirement: NAME" and its text.';

const UNREAD = `${SHAPE} A scenario's heading is ####, and a new name is "- FROM: OLD" over "- TO: NEW".`;

export function isDelta({ name }: Document): boolean {
  return name.startsWith('specs/');
}

function sectionLines({ text }: Document, { heading, last }: Section): { text: string; line: number }[] {
  return linesOf(text)
    .slice(heading.last, last)
    .map((each, index) => ({ text: each, line: heading.last + index + 1 }));
}

function renamesIn(document: Document, section: Section): Statement[] {
  const ends = sectionLines(document, section).flatMap(({ text, line }) => {
    const [, end, rest = ''] = /^[\s*+-]*(FROM|TO):(.*)/i.exec(text) ?? [];
    const written = rest.trim().replace(/^`|`$/g, '');
    return end ? [{ isFrom: /^f/i.test(end), name: requirementName(written) ?? written, line }] : [];
  });
  return ends.flatMap(({ isFrom, name, line }, index): Statement[] => {
    const to = ends[index + 1];
    const renamedTo = to?.isFrom === false ? to.name : undefined;
    return isFrom ? [{ kind: 'renamed', name, renamedTo, toLine: to?.line, at: { file: document.file, line } }] : [];
  });
}

/** OpenSpec also takes a removal as a bullet that names the heading. */
function listedRemovals(document: Document, section: Section): Statement[] {
  return sectionLines(document, section).flatMap(({ text, line }): Statement[] => {
    const name = requirementName(/^[-*+] +`?(#+ [^`]*)/.exec(text)?.[1] ?? '');
    return name ? [{ kind: 'removed', name, at: { file: document.file, line } }] : [];
  });
}

function isWithin({ line }: Requirement, { heading, last }: Section): boolean {
  return line > heading.line && line <= last;
}

/** A requirement that is renamed and modified is one statement, under its old name. */
function joinRenames(statements: readonly Statement[]): Statement[] {
  const isRenaming = ({ renamedTo }: Statement, { kind, name }: Statement): boolean =>
    kind === 'modified' && nameKey(renamedTo ?? '') === nameKey(name);
  const renames = statements.filter(({ renamedTo }) => renamedTo);
  return statements
    .filter((each) => !renames.some((rename) => isRenaming(rename, each)))
    .map((each) =>
      each.renamedTo ? { ...each, text: statements.find((other) => isRenaming(each, other))?.text } : each,
    );
}

function faultsOf(statements: readonly Statement[]): Finding[] {
  const seen = new Set<string>();
  return statements.flatMap(({ kind, name, renamedTo, text, at }) => {
    if (seen.has(nameKey(name)))
      return [error('delta-repeated', at, `"${name}" is stated twice.`, 'Keep one of them.')];
    seen.add(nameKey(name));
    if (kind === 'renamed' && !renamedTo)
      return [error('delta-shape', at, `"${name}" has no new name.`, 'Follow it with: - TO: `### Requirement: NAME`')];
    if (text === undefined || (text.startsWith('### ') && text.includes('\n'))) return [];
    return [error('delta-shape', at, `"${name}" needs a ### heading, and its whole text under that.`, SHAPE)];
  });
}

/** Reads a delta: an item's `specs/<capability>.md`, which lists its changes to requirements in OpenSpec's format. */
export function readDelta(document: Document): Delta {
  const { blocks, file, name } = document;
  const requirements = requirementsIn(document);
  const sections = blocks.flatMap((block, index) => {
    const kind = KINDS.find((each) => block.kind === 'heading' && nameOf(block) === `${each} requirements`);
    if (!kind) return [];
    const section = sectionAt(blocks, index);
    const stated = requirements
      .filter((each) => isWithin(each, section))
      .map((each): Statement => ({
        kind,
        name: each.name,
        text: kind === 'removed' ? undefined : each.text,
        at: { file, line: each.line },
      }));
    const listed = kind === 'removed' ? listedRemovals(document, section) : [];
    return [{ section, statements: kind === 'renamed' ? renamesIn(document, section) : [...stated, ...listed] }];
  });
  const statements = joinRenames(sections.flatMap((each) => each.statements));
  const stray = requirements.filter((each) => !sections.some(({ section }) => isWithin(each, section)));
  const idle = sections.filter((each) => each.statements.length === 0).map(({ section }) => section.heading.line);
  const shape = (line: number, message: string): Finding => error('delta-shape', { file, line }, message, SHAPE);
  const misshapen = sections.length + stray.length === 0 || idle.length + stray.length > 0;
  const read = new Set(
    sections.flatMap((each) => each.statements.flatMap(({ at, toLine }) => [at.line, toLine ?? at.line])),
  );
  const unread = misshapen ? [] : unreadStatements(document, requirements, read);
  return {
    capability: name.slice('specs/'.length, -'.md'.length),
    document,
    purpose: purposeOf(document),
    statements,
    faults: [
      ...document.faults,
      ...(sections.length + stray.length === 0 ? [shape(1, `${name} states no change.`)] : []),
      ...idle.map((line) => shape(line, 'This section names no requirement.')),
      ...stray.map((each) => shape(each.line, `Nothing says whether "${each.name}" is added, modified or removed.`)),
      ...faultsOf(statements),
      ...unreadFindings('delta-unread', 'a change to a requirement', unread, UNREAD),
    ],
  };
}
