import type { Document, Task } from './facts.ts';
import { capped } from './limits.ts';
import { itemsOf, paragraphsOf, parseCheckbox, type Block } from './markdown/blocks.ts';
import { bare, FOREIGN_WORD, withoutCode, withoutComments } from './markdown/inline.ts';
import { pinnedBlocks, pinnedSection, sectionAt } from './markdown/sections.ts';
import { knownIds, readReferences, type Known } from './references.ts';

/**
 * The word before a task's number. A non-Latin word counts only if punctuation follows the number, since otherwise it
 * just opens a sentence.
 */
const LABEL = String.raw`Task |${FOREIGN_WORD}(?=[\d.]+(?:[.:)](?!\d)| ?[–—―-]))`;
const TASK_ID = new RegExp(
  String.raw`^(?:${LABEL})?((?:T-?)?\d+[a-z]?(?:\.\d+)*)(?:[.:)]\s*|\s+|$|(?=[–—―]))(?:[–—―-]\s*)?`,
);
const MENTION = /\b(?:R|AC|NFR)\d+[a-z]?(?:\.\d+)?(?:[-–](?:R|AC|NFR)?\d+[a-z]?(?:\.\d+)?)?\b/g;
const NAME = 'Depends(?: on)?|Requirements?|Tests?';
const FIELD = new RegExp(`(?:(?<![\\w*])[_*]{1,2}|^|(?<=[.·] |。))(${NAME})[_*]{0,2}[:：][_*]{0,2}`, 'gim');

/** A task as it stands in the text, before its references are resolved. */
interface Entry {
  id: string;
  title: string;
  done: boolean;
  line: number;
  last: number;
  tickLine?: number;
  openLine?: number;
  paragraphs: string[];
}

function titleOf(text: string): string {
  const bold = /^(?:\S+\s+)?\*\*([^]+?)\*\*/.exec(text)?.[0];
  const own = text.slice(0, [...withoutCode(text).matchAll(FIELD)][0]?.index);
  return bare(bold && bare(bold).replace(TASK_ID, '') ? bold : own)
    .replace(TASK_ID, '')
    .replace(/[\s·]+$/, '');
}

export function idOf(text: string): string | undefined {
  return TASK_ID.exec(bare(text))?.[1];
}

/** The line of the first unticked checkbox in these blocks, not counting the checkboxes of nested tasks. */
function openLineIn(blocks: readonly Block[], tasks: ReadonlySet<number> = new Set()): number | undefined {
  for (const block of blocks) {
    if (block.kind === 'item' && tasks.has(block.line)) continue;
    const line = parseCheckbox(block)?.ticked === false ? block.line : openLineIn(block.children, tasks);
    if (line) return line;
  }
  return undefined;
}

/** A nested checkbox with an id is a task of its own. One with none is a step of its parent. */
function itemEntries(item: Block, implied: string | undefined): Entry[] {
  const box = parseCheckbox(item);
  const id = box && (idOf(box.text) ?? implied);
  const nested = itemsOf(item.children).map((child) => ({ child, entries: itemEntries(child, undefined) }));
  const below = nested.flatMap(({ entries }) => entries);
  if (!box || !id) return below;
  const own = [
    ...item.children.filter(({ kind }) => kind !== 'list'),
    ...nested.filter(({ entries }) => entries.length === 0).map(({ child }) => child),
  ];
  const openLine = box.ticked ? openLineIn(item.children, new Set(below.map(({ line }) => line))) : undefined;
  return [
    {
      id,
      title: titleOf(box.text),
      done: box.ticked && !openLine,
      line: item.line,
      last: item.last,
      tickLine: item.line,
      openLine,
      paragraphs: paragraphsOf(own),
    },
    ...below,
  ];
}

/**
 * Reads a task written as a heading, `### T1 — ...`, with a `- [x] Done` line. A heading over numbered checkboxes only
 * groups them.
 */
function headingEntry(heading: Block, blocks: readonly Block[]): Entry | undefined {
  const id = idOf(heading.text);
  const boxes = itemsOf(blocks).filter(parseCheckbox);
  const isTask =
    /^(T-?\d|Task )/.test(bare(heading.text)) || boxes.some((box) => /^done\b/i.test(parseCheckbox(box)?.text ?? ''));
  if (!id || !isTask || boxes.some((box) => idOf(parseCheckbox(box)?.text ?? ''))) return undefined;
  const openLine = openLineIn(blocks);
  return {
    id,
    title: titleOf(heading.text),
    done: boxes.length > 0 && !openLine,
    line: heading.line,
    last: (blocks.at(-1) ?? heading).last,
    tickLine: boxes[0]?.line,
    openLine: boxes.some((box) => parseCheckbox(box)?.ticked) ? openLine : undefined,
    paragraphs: paragraphsOf(blocks),
  };
}

function entriesOf(document: Document): Entry[] {
  const blocks = pinnedBlocks(document.blocks);
  const list = pinnedSection(document, 'Task list');
  const entries: Entry[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index] as Block;
    const under = block.kind === 'heading' && idOf(block.text) ? sectionAt(blocks, index).blocks : undefined;
    const entry = under && headingEntry(block, under);
    if (entry) entries.push(entry);
    if (entry) index += under.length;
    const isListed = list !== undefined && block.line > list.heading.line && block.line <= list.last;
    for (const item of itemsOf([block]))
      entries.push(...itemEntries(item, isListed ? String(item.number ?? entries.length + 1) : undefined));
  }
  return entries;
}

/** The lines that each task takes up, its steps included. */
export function taskSpans(document: Document): Pick<Entry, 'id' | 'line' | 'last'>[] {
  return entriesOf(document);
}

/** The values of one field. A value runs to the next field or the end of its paragraph, so it may wrap. */
function valuesOf(paragraphs: readonly string[], name: RegExp): string {
  return paragraphs
    .map(withoutComments)
    .flatMap((text) => {
      const labels = [...withoutCode(text).matchAll(FIELD)];
      return labels.flatMap((label, index) =>
        name.test(label[1] ?? '') ? [text.slice(label.index + label[0].length, labels[index + 1]?.index)] : [],
      );
    })
    .join(';');
}

/**
 * The criteria that a task names in its text, as in `(AC2.1–2.3)`, when it has no field for them. Abuse cases do not
 * count.
 */
function citedCriteria(paragraphs: readonly string[], criteria: Known): string[] {
  const field = valuesOf(paragraphs, /^requirement/i);
  if (field.trim()) return readReferences(field, criteria).filter((id) => !/^A\d/.test(id));
  const mentions = withoutComments(paragraphs.join(' ')).match(MENTION) ?? [];
  return readReferences(mentions.join(), criteria).filter((id) => criteria.positions(id).length > 0);
}

export function readTasks(document: Document | undefined, criteria: Known, rows: Known): Task[] {
  if (!document) return [];
  const entries = capped(entriesOf(document));
  const tasks = knownIds(
    entries.map(({ id }) => id),
    (name) => [name, ...['', 'T', 'T-'].map((prefix) => name.replace(/^(T-?)?/, prefix))],
  );
  return entries.map(({ id, title, done, line, tickLine, openLine, paragraphs }) => ({
    id,
    title,
    done,
    dependsOn: readReferences(
      valuesOf(paragraphs, /^depends/i).replace(/\ball\b/i, () => tasks.ids.slice(0, tasks.positions(id)[0]).join()),
      tasks,
    ),
    requirements: citedCriteria(paragraphs, criteria),
    rows: readReferences(valuesOf(paragraphs, /^test/i), rows, { proseEnds: true }),
    tickLine,
    openLine,
    at: { file: document.file, line },
  }));
}
