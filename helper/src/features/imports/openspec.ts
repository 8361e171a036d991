import { nameKey, requirementsIn } from '../../core/documents/capabilities/capability.ts';
import { readDelta, type Statement } from '../../core/documents/capabilities/delta.ts';
import { parseDocument } from '../../core/documents/document.ts';
import { itemsOf, paragraphsOf } from '../../core/documents/markdown/blocks.ts';
import { sectionAt } from '../../core/documents/markdown/sections.ts';
import { blocks } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';
import { asDesign } from './sections.ts';
import { asBody, blocksOf, titleFrom, type Conversion, type Source } from './source.ts';
import { asTasks } from './tasks.ts';

const SCENARIO = /^\W*Scenario/i;

/** A change may hold a whole spec in place of a delta. Its requirements are criteria all the same. */
function statementsOf(name: string, file: string, text = ''): Statement[] {
  const document = parseDocument(name, file, text);
  const { statements } = readDelta(document);
  const stated = new Set(statements.flatMap((each) => [each.name, each.renamedTo ?? '']).map(nameKey));
  const others = requirementsIn(document).filter((each) => !stated.has(nameKey(each.name)));
  return [
    ...statements,
    ...others.map(({ line, ...each }): Statement => ({ kind: 'added', ...each, at: { file, line } })),
  ];
}

/** Each scenario becomes one criterion. A requirement with no scenario becomes a criterion itself. */
function criteriaOf({ kind, name, text }: Statement): { story?: string; criteria: string[] } {
  if (kind === 'removed') return { criteria: [`The system SHALL no longer provide: ${name}`] };
  const all = blocksOf(text ?? '').slice(1);
  const first = all.findIndex((block) => block.kind === 'heading');
  const story = paragraphsOf(first < 0 ? all : all.slice(0, first))
    .map(oneLine)
    .join(' ');
  const namesScenarios = all.some((block) => block.kind === 'heading' && SCENARIO.test(block.text));
  const criteria = all.flatMap((block, index) => {
    if (block.kind !== 'heading') return [];
    const under = sectionAt(all, index).blocks;
    const steps = paragraphsOf(itemsOf(under).length > 0 ? itemsOf(under) : under).map(oneLine);
    const isNote = namesScenarios && !SCENARIO.test(block.text) && !/\b(WHEN|THEN)\b/.test(steps.join(' '));
    return isNote ? [] : [`${steps.join(' ')} (${block.text})`];
  });
  return criteria.length > 0 ? { story, criteria } : { criteria: [story] };
}

function requirementsOf(statements: readonly Statement[]): string | undefined {
  const stated = statements
    .filter(({ kind, text }) => text !== undefined || kind === 'removed')
    .map((statement, index) => {
      const { story, criteria } = criteriaOf(statement);
      const numbered = criteria.map((criterion, n) => `${n + 1}. ${criterion}`).join('\n');
      return blocks(`### Requirement ${index + 1} — ${statement.renamedTo ?? statement.name}`, story, numbered);
    });
  return stated.length > 0 ? blocks('## Requirements', ...stated) : undefined;
}

export function fromOpenSpec({ name, files, text }: Source): Conversion | undefined {
  const isFlatDelta = (file: string): boolean =>
    /^specs\/[^/]+\.md$/.test(file) && statementsOf(file, file, text(file)).length > 0;
  const specs = files.filter((file) => /^specs\/.+\/spec\.md$/.test(file) || isFlatDelta(file));
  if (!files.includes('proposal.md') && !(files.includes('.openspec.yaml') && specs.length > 0)) return undefined;
  const copies = Object.fromEntries(
    specs.map((file) => [file.replace(/(?<!^specs)\/spec\.md$/, '.md').replace(/(?<!^specs)\//g, '-'), file] as const),
  );
  const statements = Object.entries(copies).flatMap(([delta, file]) => statementsOf(delta, file, text(file)));
  return {
    format: 'OpenSpec',
    title: titleFrom(name),
    documents: {
      'requirements.md': blocks(asBody(text('proposal.md')), requirementsOf(statements)),
      'design.md': asDesign(text('design.md')),
      'tasks.md': asTasks(text('tasks.md')),
    },
    copies,
    used: ['proposal.md', 'design.md', 'tasks.md', ...Object.values(copies)],
  };
}
