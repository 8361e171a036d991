import { error, type Finding } from '../finding.ts';
import { descendants } from '../markdown/blocks.ts';
import { bare } from '../markdown/inline.ts';
import { pinnedSection } from '../markdown/sections.ts';
import { placeOf, statesOnly, type CheckInput } from './input.ts';

const CLEAN = ['pass', 'passed', 'findings fixed'];

/** Where several rounds each state an outcome, the last one counts. */
export function securityOutcome({ document, sections: [name = ''] }: CheckInput): Finding[] {
  const paragraphs = descendants(pinnedSection(document, name)?.blocks ?? []).filter(
    ({ kind }) => kind === 'paragraph',
  );
  const stated = paragraphs
    .flatMap(({ text, line }) =>
      text
        .split('\n')
        .map((each, index) => ({ outcome: /^Outcome ?: ?(.+)/i.exec(bare(each))?.[1], line: line + index })),
    )
    .findLast(({ outcome }) => outcome && !outcome.startsWith('<'));
  if (!stated?.outcome) {
    return [
      error(
        'security-outcome-missing',
        placeOf(document, name),
        'The review states no outcome.',
        'Add "Outcome: pass", "Outcome: findings fixed" or "Outcome: open".',
      ),
    ];
  }
  if (statesOnly(stated.outcome, CLEAN)) return [];
  const fix = 'Mend each finding and review again. The outcome is then "pass" or "findings fixed".';
  return [
    error(
      'security-finding-open',
      { file: document.file, line: stated.line },
      `The security review's outcome is "${stated.outcome}".`,
      fix,
    ),
  ];
}
