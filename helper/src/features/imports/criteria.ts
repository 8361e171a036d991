// The source's criteria are rewritten into spellings that the readers know, so that no approved document reads anew.

import { opensCriteria } from '../../core/documents/criteria.ts';
import { itemsOf, type Block } from '../../core/documents/markdown/blocks.ts';
import { bare, CODE_SPAN } from '../../core/documents/markdown/inline.ts';
import { findSection, nameOf, sectionAt } from '../../core/documents/markdown/sections.ts';
import { blocksOf, commonest, headingLine, SUBHEADING, withComments, withHeadings } from './source.ts';

const FR = String.raw`FR-(?:[A-Z]{1,12}-)?\d{1,4}[a-z]?(?:\.\d{1,3})?`;
const STATED = new RegExp(String.raw`^((?:#+|[-*+]|\d+\.) +(?:\[.\] )?)?(?=\*\*|\S+ ?[:：(–—-])\**(${FR})\b`);
/** Matches code too, so that it can be passed over. A name that goes on, as a file's does, is no citation. */
const CITED = new RegExp(
  String.raw`${CODE_SPAN.source}|\b(${FR})(?:(?: ?[-–~] ?| to | through )(${FR}))?\b(?![./-][a-z])`,
  'g',
);

/** The text, cut before each second-level heading. */
export function partsOf(text: string): string[] {
  const lines = text.split('\n');
  const starts = blocksOf(text).flatMap(({ kind, number, line }) =>
    kind === 'heading' && number === 2 ? [line - 1] : [],
  );
  return [0, ...starts].map((from, index) => lines.slice(from, starts[index]).join('\n').trim());
}

/** The lines that state a functional requirement, by their index. One in a fence or a nested list is not among them. */
function statedIn(part: string): Map<number, string> {
  const lines = part.split('\n');
  const indexes = blocksOf(part).flatMap(({ kind, line, last, children }) => {
    if (kind === 'list') return children.map((item) => item.line - 1);
    return kind === 'code' ? [] : Array.from({ length: last - line + 1 }, (_, n) => line - 1 + n);
  });
  return new Map(
    indexes.flatMap((at) => {
      const name = STATED.exec(lines[at] ?? '')?.[2];
      return name ? [[at, name] as const] : [];
    }),
  );
}

/** FR-005 is R5. A name with a word in it, such as FR-AUTH-001, gets the next free number. */
function idsFor(names: readonly string[]): Map<string, string> {
  const own = (name: string): string | undefined => /^FR-0*(\d.*)/.exec(name)?.[1];
  let last = names.reduce((most, name) => Math.max(most, Number.parseInt(own(name) ?? '0')), 0);
  return new Map([...new Set(names)].map((name) => [name, `R${own(name) ?? ++last}`]));
}

/** Makes a section one group of criteria, in which only the lines with a stated id count. */
function asRequirements(part: string, ids: ReadonlyMap<string, string>): string {
  const stated = statedIn(part);
  const lines = part.split('\n').map((line, at) => {
    const id = ids.get(stated.get(at) ?? '');
    return id ? line.replace(STATED, (all, lead = '') => `${lead}**${id}** — ${all.slice(String(lead).length)}`) : line;
  });
  const isRequirement = (heading: Block): boolean => heading.kind === 'heading' && stated.has(heading.line - 1);
  if (!blocksOf(part).some(isRequirement))
    for (const { line, number } of itemsOf(blocksOf(part)))
      if (number !== undefined && !stated.has(line - 1))
        lines[line - 1] = (lines[line - 1] ?? '').replace(/(\d+)[.)]/, '- ($1)');
  return withHeadings(lines.join('\n'), (heading) => {
    if (heading.number === 2)
      return nameOf(heading) === 'requirements' ? undefined : headingLine(heading, 'Requirements');
    return nameOf(heading) === 'functional requirements' ? headingLine(heading, SUBHEADING) : undefined;
  });
}

/** A spec-kit spec whose functional requirements are its criteria, and a function that rewrites citations of them. */
export function withFunctionalIds(spec: string): [spec: string, cite: (text: string) => string] {
  const parts = partsOf(spec);
  const holders = parts.filter((part) => statedIn(part).size > 0);
  const named = holders.filter((part) =>
    blocksOf(part).some((block) => block.kind === 'heading' && opensCriteria(block)),
  );
  const chosen = new Set(named.length > 0 ? named : holders);
  const ids = idsFor([...chosen].flatMap((part) => [...statedIn(part).values()]));
  const asNotes = (part: string): string =>
    withHeadings(part, (heading) => (opensCriteria(heading) ? headingLine(heading, SUBHEADING) : undefined));
  const cite = (text: string): string =>
    text.replace(CITED, (all, _ticks, _code, from: string, to?: string) => {
      const ends = [from, ...(to ? [to] : [])].map((name) => ids.get(name));
      return ends.includes(undefined) ? all : `${ends.join('–')} (${all})`;
    });
  if (ids.size === 0) return [spec, cite];
  return [parts.map((part) => (chosen.has(part) ? asRequirements(part, ids) : asNotes(part))).join('\n\n'), cite];
}

/** Names the requirements of a Kiro spec in another language, such as `### Requisito 1`, and their section. */
export function withNamedRequirements(text: string): string {
  const all = blocksOf(text);
  const numbered = all.flatMap((heading, at) => {
    const [, word, id] = (heading.kind === 'heading' && /^(\p{L}+) ?(\d+)(?![\w.]*\d)/u.exec(bare(heading.text))) || [];
    const hasCriteria = word && itemsOf(sectionAt(all, at).blocks).some(({ number }) => number !== undefined);
    return hasCriteria ? [{ heading, word, id }] : [];
  });
  const word =
    numbered.find(({ heading }) => opensCriteria(heading))?.word ?? commonest(numbered.map((each) => each.word));
  const requirements = numbered.filter((each) => each.word === word);
  const comments = new Map(
    requirements.flatMap(({ heading, id }) => (opensCriteria(heading) ? [] : [[heading.line, `R${id}`] as const])),
  );
  const { line = 0, number = 0 } = requirements[0]?.heading ?? {};
  const parent = all.findLast((each) => each.kind === 'heading' && each.line < line && (each.number ?? 1) < number);
  if (parent && !findSection(all, 'Requirements')) comments.set(parent.line, 'Requirements');
  return withComments(text, comments);
}
