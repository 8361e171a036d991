import { parseDocument } from '../../core/documents/document.ts';
import { checkboxOf, descendants, type Block } from '../../core/documents/markdown/blocks.ts';
import { bare } from '../../core/documents/markdown/inline.ts';
import { findSection, nameOf, sectionText } from '../../core/documents/markdown/sections.ts';
import { blocks } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';
import { partsOf, withFunctionalIds, withNamedRequirements } from './criteria.ts';
import { fromOpenSpec } from './openspec.ts';
import { asDesign, withLooseCriteria } from './sections.ts';
import { asBody, blocksOf, titleFrom, type Conversion, type Source } from './source.ts';
import { asTasks } from './tasks.ts';

function fromKiro({ name, files, text }: Source): Conversion | undefined {
  const first = ['requirements.md', 'bugfix.md'].find((file) => files.includes(file));
  if (!first) return undefined;
  return {
    format: 'Kiro',
    title: titleFrom(name),
    documents: {
      [first]: withLooseCriteria(withNamedRequirements(asBody(text(first)) ?? '')),
      'design.md': asDesign(text('design.md')),
      'tasks.md': asTasks(text('tasks.md'), { needsId: true }),
    },
    used: [first, 'design.md', 'tasks.md'],
  };
}

function fromSpecKit({ name, files, text }: Source): Conversion | undefined {
  const spec = text('spec.md') ?? '';
  const named = /^#\s+Feature Specification:\s*(.+)/im.exec(spec)?.[1];
  const hasIds = /\bFR-\d+/.test(spec);
  const hasItsFiles = !files.includes('requirements.md') && files.some((file) => /^(plan|tasks)\.md$/.test(file));
  if (!spec || !(named || hasIds || hasItsFiles)) return undefined;
  const [requirements, cite] = withFunctionalIds(asBody(spec) ?? '');
  const tasks = text('tasks.md');
  return {
    format: 'spec-kit',
    title: named ? bare(named) : titleFrom(name),
    documents: {
      'requirements.md': hasIds ? requirements : withLooseCriteria(requirements),
      'design.md': asDesign(text('plan.md')),
      'tasks.md': asTasks(tasks && cite(tasks), { needsId: true }),
    },
    used: ['spec.md', 'plan.md', 'tasks.md'],
  };
}

function hasBoxes(all: readonly Block[]): boolean {
  return descendants(all).some((block) => block.kind === 'item' && checkboxOf(block));
}

/** Rewrites a fix plan's "Completion criteria" section as a requirement. Other sections are left as they are. */
function asCriteria(part: string): string {
  const [heading, ...rest] = blocksOf(part);
  if (heading?.kind !== 'heading' || !nameOf(heading).startsWith('completion criteri')) return part;
  const isProse = rest.every(({ kind }) => kind === 'paragraph');
  const body = isProse ? rest.map(({ text }, n) => `${n + 1}. ${oneLine(text)}`) : part.split('\n').slice(heading.last);
  return blocks('## Requirements', `### Requirement 1 — ${heading.text}`, body.join('\n').trim());
}

function fromFixPlan({ files, text }: Source): Conversion | undefined {
  const file = files.find((each) => /^@?fix[_-]plan\.md$/i.test(each));
  const plan = file && text(file);
  if (!file || !plan) return undefined;
  const all = blocksOf(plan);
  if (!hasBoxes(all) && !findSection(all, 'Goal')) return undefined;
  const parts = partsOf(asBody(plan) ?? '').map(asCriteria);
  const isTasks = (part: string): boolean => !part.startsWith('## Requirements') && hasBoxes(blocksOf(part));
  const goal = sectionText(parseDocument('', '', plan), 'Goal')?.split(/\.(?:\s|$)|\n\n/)[0];
  return {
    format: 'fix plan',
    title: goal ? bare(goal) : 'Fix plan',
    documents: {
      'requirements.md': blocks(...parts.filter((part) => !isTasks(part))),
      'tasks.md': parts.some(isTasks) ? asTasks(blocks(...parts.filter(isTasks))) : undefined,
    },
    used: [file],
  };
}

/** A fix plan's folder may hold a project-wide requirements.md too, so it is tried before Kiro. */
export function convert(source: Source): Conversion | undefined {
  return fromOpenSpec(source) ?? fromSpecKit(source) ?? fromFixPlan(source) ?? fromKiro(source);
}
