import { readExplainer, type Question } from '../../core/documents/explainer.ts';
import type { Document, Task } from '../../core/documents/facts.ts';
import type { Finding } from '../../core/documents/finding.ts';
import { readHead } from '../../core/documents/markdown/front-matter.ts';
import { findSection, linesOf } from '../../core/documents/markdown/sections.ts';
import { approvalsOfDocument } from '../../core/process/approvals.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { redact } from '../../core/secrets/redact.ts';
import { count, list, oneLine } from '../../core/text/words.ts';
import { h, type Html, type Part } from './html.ts';
import { hasChanged, type Notes } from './notes.ts';
import { badge, diagram, disclosure, labelOf } from './parts.ts';
import { findingList } from './process.ts';
import { placesIn } from './prose-places.ts';
import { renderInline, renderProse, type Links, type Prose } from './prose.ts';

const LONGEST_TITLE = 70;
const MARKS = { done: '✓', ready: '▸', waiting: '○' };

/** Replaces the characters that mean something to Mermaid with its numeric codes, so that a title stays text. */
function escapeLabel(text: string): string {
  // Mermaid reads "$$" as the start of a formula even when it is encoded, so an invisible character splits the pair.
  const withoutFormulas = text.replace(/\$(?=\$)/g, '$\u2060');
  return withoutFormulas.replace(/["#%&*:<>\\_`]/g, (character) => `#${character.charCodeAt(0)};`);
}

function shortTitle({ title }: Task): string {
  const characters = Array.from(oneLine(title.replaceAll('`', '')));
  return characters.slice(0, LONGEST_TITLE).join('') + (characters.length > LONGEST_TITLE ? '…' : '');
}

/** The Mermaid source of the tasks' graph. Without any dependency there is none, as it would only repeat the list. */
function taskGraph(tasks: readonly Task[]): string | undefined {
  if (tasks.every(({ dependsOn }) => dependsOn.length === 0)) return undefined;
  const ids = tasks.map(({ id }) => id);
  const unknown = [...new Set(tasks.flatMap(({ dependsOn }) => dependsOn))].filter((id) => !ids.includes(id));
  const boxIds = [...ids, ...unknown];
  const isDone = (id: string): boolean => tasks.some((task) => task.id === id && task.done);

  const lines = ['flowchart TB'];
  for (const [index, task] of tasks.entries()) {
    const state = task.done ? 'done' : task.dependsOn.every(isDone) ? 'ready' : 'waiting';
    lines.push(`t${index}["${MARKS[state]} ${escapeLabel(task.id)} · ${state}<br>${escapeLabel(shortTitle(task))}"]`);
    lines.push(`class t${index} task-${state}`);
    for (const id of task.dependsOn) lines.push(`t${boxIds.indexOf(id)} --> t${index}`);
  }
  for (const id of unknown) lines.push(`t${boxIds.indexOf(id)}(["? ${escapeLabel(id)} · no such task"])`);
  return lines.join('\n');
}

/** A part of a tab, with its entries in the tab's outline. */
export interface Section extends Prose {
  id: string;
  label: string;
}

export function isExplainer(name: string): boolean {
  return name === 'evidence/spec-explainer.md' || name === 'evidence/explainer.md';
}

/** The id of a document's section: "evidence/spec-explainer.md" gives "spec-explainer". */
export function stemOf(name: string): string {
  return name.replace(/^evidence\/|\.md$/g, '').replace(/^specs\//, 'delta-');
}

export function withoutFrontMatter(name: string, text: string): string[] {
  const lines = linesOf(text);
  return lines.fill('', 0, readHead(name, lines.join('\n')).lines);
}

/** Radio buttons and a style rule give the feedback, so the quiz needs no script and can keep no score. */
function quiz(name: string, questions: readonly Question[], pageLinks: Links): Html {
  const inline = (text: string): Html => renderInline(text, pageLinks, name);
  const id = `${stemOf(name)}--quiz`;
  const asked = questions.map(({ text, options }, index) => {
    const choices = options.map(
      ({ text: choice, correct, reason }) =>
        h`<label class="${correct ? 'good' : 'bad'}"><input type="radio" name="${id}-${index}" autocomplete="off"><span>${inline(choice)}</span><span class="reason"><strong>${correct ? 'Right.' : 'Not quite.'}</strong> ${inline(reason)}</span></label>`,
    );
    return h`<fieldset><legend>${index + 1}. ${inline(text)}</legend><div aria-live="polite">${choices}</div></fieldset>`;
  });
  return h`<div class="quiz" id="${id}"><h3>Quiz</h3><p class="muted">For you alone: no score is kept.</p>${asked}</div>`;
}

function standing(position: Position, document: Document): Part {
  const { item } = position;
  const names = [...new Set(approvalsOfDocument(item.record, document).map(({ by }) => by))];
  if (names.length > 0) return badge(`approved by ${list(names)}`, 'good');
  if (hasChanged(position, document)) return badge('changed since it was approved', 'warn');
  return document.frontMatter.status === 'approved' && badge('approved, not pinned');
}

function faults(all: readonly Finding[], { file }: Document, pageLinks: Links): Part {
  const findings = all.filter(
    (finding) => finding.file === file && finding.remedy !== 'ask' && finding.code !== 'task-open',
  );
  return (
    findings.length > 0 &&
    disclosure(badge(count(findings.length, 'finding'), 'warn'), findingList(findings, pageLinks))
  );
}

function taskPicture({ item: { chain } }: Position): Part {
  const { tasks } = chain;
  const done = tasks.filter((task) => task.done).length;
  const graph = taskGraph(tasks);
  return (
    tasks.length > 0 &&
    h`<p class="tally"><progress max="${tasks.length}" value="${done}" aria-label="Tasks done"></progress> ${done} of ${count(tasks.length, 'task')} done</p>${graph && diagram(graph)}`
  );
}

export function documentSection(
  position: Position,
  document: Document,
  findings: readonly Finding[],
  pageLinks: Links,
  notes: Notes,
): Section {
  const { name, file, text, blocks } = document;
  // A document that was too large to parse has no blocks. Its text is left out, and a finding tells the reader why.
  // It is redacted before Markdown can split a secret, or make an anchor of one.
  const lines = blocks.length > 0 ? withoutFrontMatter(name, redact(text, position.item.secrets())) : [];
  const explainer = isExplainer(name) ? readExplainer(document) : undefined;
  const source = explainer && findSection(blocks, 'Quiz');
  if (source) lines.fill('', source.heading.line - 1, source.last);
  const id = stemOf(name);
  const { body, outline } = renderProse(
    lines.join('\n'),
    pageLinks,
    name,
    1,
    placesIn(position.item, document, id, notes),
  );
  const questions = explainer?.questions ?? [];
  if (questions.length > 0) outline.push({ id: `${id}--quiz`, text: 'Quiz' });
  const keys = Object.entries(document.head).filter(([key]) => key === 'riskTier');
  const whole = h`<article id="${id}" class="document" data-places>
<p class="meta"><code>${file}</code> ${standing(position, document)} ${keys.map(([key, value]) => badge(`${key}: ${JSON.stringify(value)}`))}</p>
${faults(findings, document, pageLinks)}${name === 'tasks.md' && taskPicture(position)}${body}${questions.length > 0 && quiz(name, questions, pageLinks)}</article>`;
  return { id, label: labelOf(id), body: whole, outline };
}

/** Sections one after another, beside their outline. */
export function outlined(name: string, sections: readonly Section[]): Html {
  const links = sections.map(
    ({ id, label, outline }) =>
      h`<a class="part" href="#${id}">${label}</a>${outline.map((each) => h`<a href="#${each.id}">${each.text}</a>`)}`,
  );
  return h`<div class="outlined"><nav class="outline" aria-label="${name}">${links}</nav><div>${sections.map(({ body }) => body)}</div></div>`;
}
