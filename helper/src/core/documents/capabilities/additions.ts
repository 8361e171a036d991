// Git reports a conflict when two branches insert at one line, and only there. So each item adds its requirements at a
// line of its own, and a doc gets spare lines to choose from.

import { sha256 } from '../../hash.ts';
import { parseDocument } from '../document.ts';
import { findSection } from '../markdown/sections.ts';
import { isSpacer, lastUsedLine, nameIn, requirementsIn, requirementsOf, SPACERS_NOTE } from './capability.ts';

const SPACERS = [SPACERS_NOTE, ...Array.from({ length: 40 }, (_, index) => `<!-- ${index + 1} -->`)];

const SECTIONS = ['Current behaviour', 'Current behavior'];

const spacerAfter = (requirement: string): string => `<!-- #${sha256(nameIn(requirement)).slice(0, 4)} -->`;

/** A place to insert at, which lies between two lines that other branches can be searched for. */
interface Gap {
  /** The number of lines above it. */
  at: number;
  above: string;
  below: string;
}

/** The gaps between two spacers. */
function spacerGaps(lines: readonly string[]): Gap[] {
  return lines.flatMap((below, at) =>
    isSpacer(below) && isSpacer(lines[at - 1]) ? { at, above: lines[at - 1] ?? '', below } : [],
  );
}

/** The gaps before and after each requirement, named by the headings around them. */
function headingGaps(text: string): Gap[] {
  const document = parseDocument('', '', text);
  const lines = text.split('\n');
  const headings = document.blocks.filter(({ kind }) => kind === 'heading');
  const next = (last: number): number => headings.find(({ line }) => line > last)?.line ?? lines.length + 1;
  // Beside deeper requirements, a new one would take in those that follow it.
  const peers = requirementsIn(document).filter((each) => each.text.startsWith('### '));
  return [...new Set(peers.flatMap(({ line, last }) => [line, next(last)]))].map((line) => {
    const earlier = headings.filter((each) => each.line < line);
    const above = earlier.slice(earlier.findLastIndex(({ number = 1 }) => number <= 3)).map((each) => each.text);
    return { at: line - 1, above: above.join('\n'), below: lines[line - 1] ?? '' };
  });
}

/** The gap that the fewest rivals have written in. Among those, `key` picks one. */
function chooseGap(gaps: readonly Gap[], key: string, rivals: readonly Gap[][]): Gap | undefined {
  const use = ({ above, below }: Gap): number =>
    rivals.filter((theirs) => !theirs.some((gap) => gap.above === above && gap.below === below)).length;
  const ranked = gaps.map((gap) => ({ gap, use: use(gap), lot: sha256(`${key} ${gap.below}`) }));
  return ranked.toSorted((a, b) => a.use - b.use || (a.lot < b.lot ? -1 : 1))[0]?.gap;
}

/** Writes a doc's first requirements, in a section that is added if it is missing. */
function withFirstRequirements(text: string, added: readonly string[]): string {
  const { blocks } = parseDocument('', '', text);
  const section = SECTIONS.map((name) => findSection(blocks, name)).find(Boolean);
  if (!section) return `${[text.trimEnd(), `## ${SECTIONS[0]}`, ...added].join('\n\n')}\n`;
  const lines = text.split('\n');
  const used = lastUsedLine(lines, section.last);
  return lines
    .toSpliced(used, 0, ...added.flatMap((each) => ['', each]), ...(lines[used] === '' ? [] : ['']))
    .join('\n');
}

/**
 * Adds requirements, in their order, at one place. `key` stands for the item, and `rivals` are the doc's texts on other
 * branches. The texts have LF line ends.
 */
export function withNewRequirements(
  text: string,
  added: readonly string[],
  key: string,
  rivals: string[] = [],
): string {
  if (added.length === 0) return text;
  const lines = text.split('\n');
  const spaced = chooseGap(
    spacerGaps(lines),
    key,
    rivals.map((rival) => spacerGaps(rival.split('\n'))),
  );
  // Each is followed by a new spacer, which keeps it apart from its neighbour and gives back the gap that it took.
  const separated = added.flatMap((each) => ['', each, '', spacerAfter(each)]);
  if (spaced) return lines.toSpliced(spaced.at, 0, ...separated).join('\n');
  // Spacers that the merge base lacks are of no use yet, so this once the place is one between the requirements.
  const gaps = headingGaps(text);
  const gap = chooseGap(gaps, key, rivals.map(headingGaps));
  const [first] = gaps;
  if (!gap || !first) return withAllSpacers(withFirstRequirements(text, added));
  const inserted = [...(lines[gap.at - 1]?.trim() ? [''] : []), ...added.flatMap((each) => [each, ''])];
  // Every item puts the spacers above the first gap, and git takes two equal insertions for one. With requirements in
  // that gap too, the insertion would differ from a rival's.
  const spacers = gap === first ? [] : SPACERS;
  return lines
    .toSpliced(gap.at, 0, ...inserted)
    .toSpliced(lastUsedLine(lines, first.at), 0, ...spacers)
    .join('\n');
}

/** Gives a doc that was written without spacers all that the helper's own docs have. */
export function withAllSpacers(text: string): string {
  const lines = text.split('\n');
  const peers = requirementsOf(text).filter((each) => each.text.startsWith('### '));
  const hasGaps = spacerGaps(lines).length > 0;
  if (peers.length === 0) return text;
  for (const { text: own, last } of peers.toReversed()) {
    const spacers = [
      ...(isSpacer(lines[last + 1]) ? [] : [spacerAfter(own)]),
      ...(hasGaps || last !== peers.at(-1)?.last ? [] : SPACERS),
    ];
    if (spacers.length > 0) lines.splice(last, 0, '', ...spacers);
  }
  return lines.join('\n');
}

export function withoutSpacers(text: string): string {
  const lines = text.split('\n');
  const kept: string[] = [];
  for (const [at, line] of lines.entries())
    if (!isSpacer(line) && !(line === '' && isSpacer(lines[at - 1]) && kept.at(-1) === '')) kept.push(line);
  return kept.join('\n');
}
