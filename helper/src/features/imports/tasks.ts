import { parseDocument } from '../../core/documents/document.ts';
import { descendants, itemsOf, parseCheckbox, type Block } from '../../core/documents/markdown/blocks.ts';
import { bare } from '../../core/documents/markdown/inline.ts';
import { linesCovered } from '../../core/documents/markdown/lines.ts';
import { nameOf, sectionAt } from '../../core/documents/markdown/sections.ts';
import { idOf, taskSpans } from '../../core/documents/tasks.ts';
import { blocks } from '../../core/text/markdown.ts';
import { asBody, blocksOf, commonest, headingLine, SUBHEADING, withHeadings } from './source.ts';

const BOX = /^\s*(?:[-*+]|\d+[.)])\s+\[[^\]]*\]\s*/;
const TASK_HEADING = /^[^\p{L}\d]{0,8}(?:Task|Tarea|Tarefa|Tâche|Aufgabe|Задача|タスク|任[务務]) ?(\d+(?:[.-]\d+)*)/iu;
const HYPHENATED = /^\d+(?:-\d+)+(?=[.:]? )/;
/** Headings over checkboxes that say when the work is done, and are no work themselves. */
const CHECKS =
  /^((success|acceptance|completion|exit) criteri|definition of done|(?!implementation|task)(\w+ ){0,2}checklist$|notes$)/;
/** In a file that numbers its tasks, these are checks too. Elsewhere they may be the last of the work. */
const VERIFICATION = /^(\w+ ){0,3}(verification|validation)$/;
const DEPENDENCIES =
  /^(\s*(?:[-*+] )?[_*]{1,2}(?:Dependenc(?:y|ies)|Prerequisites?))([_*]{0,2}:)(?=[_* ]{0,3}(?:T|Task )\d)/i;
const FIELD = /^(\s*(?:[-*+] )?[_*]{1,2})(\p{L}[\p{L} ]{0,24})([_*]{0,2}[:：])(?=[_* ]{0,3}(?:\p{L}{1,12} ?)?\d)/u;
const CITES = /^(requi|exigen|anforder|validates|要件|要求|需求|요구|требован)/i;
const CITES_OTHERS =
  /d[eé]pend|prereq|block|after|abhäng|завис|依[存赖賴]|前[提置]|의존|test|estim|time|version|propert/i;

/** Turns Kiro's marks for an optional or started task into plain checkboxes with a note. */
function withPlainBoxes(text: string): string {
  const items = new Set(descendants(blocksOf(text)).flatMap(({ kind, line }) => (kind === 'item' ? [line] : [])));
  const plainBox = (line: string): string =>
    line
      .replace(/^(\s*[-*+] \[[ xX~-]\])\\?\* (.*)/, '$1 $2 (optional)')
      .replace(/^(\s*[-*+] )\[[~-]\] (.*)/, '$1[ ] $2 (in progress)');
  return text
    .split('\n')
    .map((line, index) => (items.has(index + 1) ? plainBox(line) : line))
    .join('\n');
}

/** Adds our label to citations and dependencies. In an unknown language, the commonest label over ids like `1.2` cites. */
function withCitations(text: string): string {
  const lines = text.split('\n');
  const fenced = linesCovered(descendants(blocksOf(text)).filter(({ kind }) => kind === 'code'));
  const labels = lines.map((line, at) => (fenced.has(at + 1) ? undefined : FIELD.exec(line)?.[2]));
  const overIds = labels.flatMap((label, at) =>
    label && !CITES_OTHERS.test(label) && /\d\.\d{1,3}[_*\s]{0,4}$/.test(lines[at] ?? '') ? label : [],
  );
  const usual = labels.some((label) => CITES.test(label ?? '')) ? undefined : commonest(overIds);
  const needsLabel = (label = ''): boolean => !/^requirements?$/i.test(label) && (label === usual || CITES.test(label));
  return lines
    .map((line, at) => (needsLabel(labels[at]) ? line.replace(FIELD, '$1$2 · Requirements$3') : line))
    .map((line, at) => (fenced.has(at + 1) ? line : line.replace(DEPENDENCIES, '$1 · Depends on$2')))
    .join('\n');
}

/** Gives a task that is a heading the English word, and a checkbox if it has none. */
function withHeadingTasks(text: string): string {
  const all = blocksOf(text);
  const indexes = new Map(all.map(({ line }, at) => [line, at]));
  return withHeadings(text, (heading) => {
    if (nameOf(heading) === 'task list') return headingLine(heading, SUBHEADING);
    const id = TASK_HEADING.exec(bare(heading.text))?.[1]?.replaceAll('-', '.');
    if (!id) return undefined;
    const under = sectionAt(all, indexes.get(heading.line) ?? 0).blocks;
    if (under.some(({ kind, text: words }) => kind === 'heading' && TASK_HEADING.test(bare(words)))) return undefined;
    const words = bare(heading.text).startsWith(`Task ${id}`) ? heading.text : `Task ${id} — ${heading.text}`;
    return blocks(headingLine({ ...heading, text: words }), !itemsOf(under).some(parseCheckbox) && '- [ ] Done\n');
  });
}

/** The checkboxes that are in no other, and whether each is under a heading of checks, or of one task. */
function outerBoxes(all: readonly Block[], hasIds: boolean): { item: Block; isCheck: boolean }[] {
  const outer = (item: Block): Block[] => (parseCheckbox(item) ? [item] : itemsOf(item.children).flatMap(outer));
  const opensChecks = (name: string): boolean => CHECKS.test(name) || (hasIds && VERIFICATION.test(name));
  let checks: Block | undefined;
  return all.flatMap((block) => {
    if (block.kind === 'heading' && (block.number ?? 1) <= (checks?.number ?? 6))
      checks = opensChecks(nameOf(block)) || /^Task \d/.test(block.text) ? block : undefined;
    return itemsOf([block])
      .flatMap(outer)
      .map((item) => ({ item, isCheck: checks !== undefined }));
  });
}

/** Numbers the tasks that have no id, and keeps a check such as "3 retries succeed" from reading as task 3. */
function withIds(text: string, needsId: boolean): string {
  const lines = text.split('\n');
  const lead = ({ line }: Block, words: string): void => {
    lines[line - 1] = (lines[line - 1] ?? '').replace(BOX, `$&${words} `);
  };
  const source = parseDocument('', '', text);
  const boxes = outerBoxes(source.blocks, taskSpans(source).length > 0);
  // One alone may be words, as in "2-3 retries".
  const hyphenated = boxes.flatMap(({ item }) => {
    const id = HYPHENATED.exec(parseCheckbox(item)?.text ?? '')?.[0];
    return id ? [{ item, id }] : [];
  });
  if (hyphenated.length * 2 > Math.max(boxes.length, 2))
    for (const { item, id } of hyphenated) lead(item, id.replaceAll('-', '.'));
  const hasWork = boxes.some(({ isCheck }) => !isCheck) || /^#+ Task \d/m.test(text);
  for (const { item, isCheck } of boxes)
    if (hasWork && isCheck && /^\d+ /.test(parseCheckbox(item)?.text ?? '')) lead(item, 'Check:');
  const spans = taskSpans(parseDocument('', '', lines.join('\n')));
  const inTask = linesCovered(spans);
  // Where a format numbers its tasks, a checkbox is one only in a list of them, or with an id such as T002-LITE.
  const amongTasks = linesCovered(
    source.blocks.filter(({ children }) =>
      children.some((item) => inTask.has(item.line) && idOf(parseCheckbox(item)?.text ?? '')),
    ),
  );
  let last = spans.reduce((most, { id }) => Math.max(most, Number.parseInt(id.replace(/^T-?/, ''))), 0);
  for (const { item, isCheck } of boxes) {
    const hasOddId = /^\W*T-?\d/.test(parseCheckbox(item)?.text ?? '');
    const isTask = hasOddId || amongTasks.has(item.line) || (!(isCheck && hasWork) && (!needsId || spans.length === 0));
    if (isTask && !inTask.has(item.line)) lead(item, `${++last}.`);
  }
  return lines.join('\n');
}

/**
 * A task with an id is read wherever it stands. So each gets one and stays under the source's own headings, where no
 * other checkbox or numbered line is taken for a task. `needsId` says that the format gives every task an id.
 */
export function asTasks(text: string | undefined, { needsId = false } = {}): string | undefined {
  const body = asBody(text && withPlainBoxes(text));
  if (body === undefined) return undefined;
  const tasks = withIds(withHeadingTasks(withCitations(body)), needsId);
  return blocks('## Task list', 'The tasks are those with an id in the sections below.', '## From the source', tasks);
}
