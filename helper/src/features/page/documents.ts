import { readExplainer, type Question } from '../../core/documents/explainer.ts';
import type { Document } from '../../core/documents/facts.ts';
import type { Finding } from '../../core/documents/finding.ts';
import { readHead } from '../../core/documents/front-matter.ts';
import { findSection, linesOf } from '../../core/documents/sections.ts';
import { approvalsOfDocument } from '../../core/process/approvals.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { redact } from '../../core/secrets/redact.ts';
import { count, list } from '../../core/text/words.ts';
import { hasChanged } from './amendments.ts';
import { h, type Html, type Part } from './html.ts';
import type { Notes } from './notes.ts';
import { badge, diagram, disclosure, labelOf } from './parts.ts';
import { findingList } from './process.ts';
import { placesIn } from './prose-places.ts';
import { renderInline, renderProse, type Prose, type Reach } from './prose.ts';
import { taskGraph } from './task-graph.ts';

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
function quiz(name: string, questions: readonly Question[], reach: Reach): Html {
  const inline = (text: string): Html => renderInline(text, reach, name);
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

function faults(all: readonly Finding[], { file }: Document, reach: Reach): Part {
  const findings = all.filter(
    (finding) => finding.file === file && finding.remedy !== 'ask' && finding.code !== 'task-open',
  );
  return (
    findings.length > 0 && disclosure(badge(count(findings.length, 'finding'), 'warn'), findingList(findings, reach))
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
  reach: Reach,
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
  const { body, outline } = renderProse(lines.join('\n'), reach, name, 1, placesIn(position.item, document, id, notes));
  const questions = explainer?.questions ?? [];
  if (questions.length > 0) outline.push({ id: `${id}--quiz`, text: 'Quiz' });
  const keys = Object.entries(document.head).filter(([key]) => key === 'riskTier');
  const whole = h`<article id="${id}" class="document" data-places>
<p class="meta"><code>${file}</code> ${standing(position, document)} ${keys.map(([key, value]) => badge(`${key}: ${JSON.stringify(value)}`))}</p>
${faults(findings, document, reach)}${name === 'tasks.md' && taskPicture(position)}${body}${questions.length > 0 && quiz(name, questions, reach)}</article>`;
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
