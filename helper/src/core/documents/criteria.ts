import type { Criterion, Document } from './facts.ts';
import { itemsOf, MARK, paragraphsOf, type Block } from './markdown/blocks.ts';
import { bare, commentIn, FOREIGN_WORD, readable } from './markdown/inline.ts';
import { nameOf, pinnedBlocks } from './markdown/sections.ts';
import { knownIds, type Known } from './references.ts';

const REQUIREMENT = /^(?:\d+(?:\.\d+)*\.? )?(?:Requirement |R|要件 ?)(\d+[a-z]?)(?![\w]|\.\d)/i;
const FOREIGN_REQUIREMENT = new RegExp(String.raw`^${FOREIGN_WORD}(\d+[a-z]?)(?![\w]|\.\d)`);
const STATED_ID = /^((?:R|AC|NFR)-?\d+[a-z]?(?:\.\d+[a-z]?)?|\d+\.\d+[a-z]?)(?![\w]|\.\d|'s)[\s.:)–—-]*/;
const HOLDS_CRITERIA = ['requirements', 'functional requirements', 'acceptance criteria'];

/** The blocks of one requirement, or of a section that lists criteria with no requirement above them. */
interface Group {
  /** What an implied id starts with: `R2.`, `AC`. Absent where only stated ids count. */
  prefix?: string;
  level: number;
  blocks: Block[];
}

interface Candidate {
  stated?: string;
  number?: number;
  isListed: boolean;
  text: string;
  line: number;
}

/**
 * The group of criteria that a heading opens. Directly under Requirements, any word and a number open a requirement.
 */
function groupFor(heading: Block, isInRequirements: boolean): Group | undefined {
  const level = heading.number ?? 1;
  const comment = commentIn(heading.text);
  const id =
    REQUIREMENT.exec(bare(comment ?? ''))?.[1] ??
    REQUIREMENT.exec(bare(heading.text))?.[1] ??
    (isInRequirements ? FOREIGN_REQUIREMENT.exec(bare(heading.text))?.[1] : undefined);
  const name = nameOf(heading);
  if (id) return { prefix: `R${id}.`, level, blocks: [] };
  if (HOLDS_CRITERIA.includes(name)) return { prefix: name === 'acceptance criteria' ? 'AC' : 'R', level, blocks: [] };
  return name === 'non functional requirements' ? { prefix: 'NFR', level, blocks: [] } : undefined;
}

/** Whether criteria are expected under this heading. */
export function opensCriteria(heading: Block): boolean {
  const prefix = groupFor(heading, false)?.prefix;
  return prefix !== undefined && prefix !== 'NFR';
}

function groupsOf(blocks: readonly Block[]): Group[] {
  const groups: Group[] = [];
  let open: Group[] = [];
  for (const block of blocks) {
    if (block.kind !== 'heading') {
      open.at(-1)?.blocks.push(block);
      continue;
    }
    const parent = open.findLast(({ level }) => level < (block.number ?? 1));
    const group = groupFor(block, parent?.prefix === 'R');
    const requirement = open.findLast(({ prefix }) => prefix?.endsWith('.'));
    // Lists before a requirement's own "Acceptance criteria" heading are its background.
    if (group?.prefix === 'AC' && requirement && group.level >= requirement.level) {
      requirement.blocks = [];
      continue;
    }
    open = open.filter(({ level }) => level < (block.number ?? 1) && level > 1);
    if (group) open.push(group);
    if (group) groups.push(group);
  }
  return groups;
}

function candidateOf(source: string, line: number, item?: Block): Candidate {
  const text = readable(source.replace(MARK, ''));
  const [lead = '', stated] = STATED_ID.exec(text) ?? [];
  return {
    stated: stated?.replace(/^\d/, 'R$&'),
    number: item?.number,
    isListed: Boolean(item),
    text: text.slice(lead.length),
    line,
  };
}

/** Lines such as `1.1 WHEN ...` follow each other with no blank line, so one paragraph may hold several. */
function paragraphCandidates({ text, line }: Block): Candidate[] {
  let at = line;
  return text.split(/\n(?=[*_]{0,2}(?:(?:R|AC|NFR)\d[\d.]*|\d+\.\d+)[*_]{0,2} +[\p{Lu}\p{Lo}—–-])/u).map((part) => {
    const candidate = candidateOf(part, at);
    at += part.split('\n').length;
    return candidate;
  });
}

function candidatesIn({ prefix, blocks }: Group): Candidate[] {
  const all = blocks.flatMap((block) => {
    if (block.kind === 'paragraph') return paragraphCandidates(block);
    return itemsOf([block]).map((item) => candidateOf(paragraphsOf([item]).join(' '), item.line, item));
  });
  const usable = all.filter(({ text }) => !/^user story\b/i.test(text));
  const numbered = usable.filter(({ stated, number }) => stated ?? (prefix && number !== undefined));
  if (numbered.length > 0 || !prefix || prefix === 'NFR') return numbered;
  const bullets = usable.filter(({ isListed }) => isListed);
  return bullets.length > 0 ? bullets : usable.filter(({ text }) => /\bSHALL\b/.test(text));
}

export function readCriteria(document: Document | undefined): Criterion[] {
  if (!document) return [];
  const groups = groupsOf(pinnedBlocks(document.blocks));
  const hasRequirements = groups.some(({ prefix }) => prefix?.endsWith('.'));
  return groups.flatMap((group) => {
    const prefix = hasRequirements && group.prefix === 'R' ? undefined : group.prefix;
    let last = 0;
    return candidatesIn({ ...group, prefix }).map(({ stated, number = 0, text, line }) => {
      // A list that starts again under another sub-heading goes on counting.
      last = Math.max(last + 1, number);
      return { id: stated ?? `${prefix}${last}`, text, at: { file: document.file, line } };
    });
  });
}

/** People write `R1.2`, `AC1.2` and `1.2` for the same criterion. */
export function knownCriteria(criteria: readonly Criterion[]): Known {
  const spellings = (name: string): string[] => [
    name,
    ...['R', 'AC'].map((prefix) => name.replace(/^(R|AC)?(?=\d)/, prefix)),
  ];
  return knownIds(
    criteria.map(({ id }) => id),
    spellings,
  );
}
