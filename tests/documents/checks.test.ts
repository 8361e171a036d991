import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DOCUMENT_CHECKS } from '../../helper/src/core/documents/checks/document-checks.ts';
import { OWN_CHECKS } from '../../helper/src/core/process/graph/judge.ts';
import { LOOPS, WORK_ITEM } from '../../helper/src/core/process/graph/loops.ts';
import { port } from '../../helper/src/repo/ports.ts';
import { PLUGIN } from '../support/index.ts';
import { chainOf, EXAMPLE } from './support.ts';
import '../support/wired.ts';

function findings(name, text) {
  const { checks, document } = WORK_ITEM.nodes.find((node) => node.document?.names.includes(name));
  const chain = chainOf({ ...EXAMPLE, [name]: text });
  const template = readFileSync(join(PLUGIN, 'templates', name), 'utf8');
  const input = { chain, document: chain.documents.get(name), sections: document.sections, template };
  return checks.flatMap((check) => DOCUMENT_CHECKS[check]?.(input) ?? []);
}

test('the graph names every check, and no other', () => {
  const named = new Set(
    Object.values(LOOPS)
      .flatMap(({ nodes }) => nodes)
      .flatMap(({ checks = [] }) => checks),
  );
  assert.deepEqual(named, new Set(Object.keys({ ...DOCUMENT_CHECKS, ...OWN_CHECKS, ...port('checks') })));
});

test('the example passes every check', () => {
  assert.deepEqual(
    Object.entries(EXAMPLE).flatMap(([name, text]) => findings(name, text)),
    [],
  );
});

const FAULTS = [
  ['front-matter-missing', 'design.md', /^---[^]*?---\n/, ''],
  ['section-missing', 'design.md', '## Architecture', '## Shape'],
  ['section-empty', 'design.md', /Remainders.*/, '<!-- later -->\n\nTBD\n\n| a |\n|-|'],
  ['placeholder-left', 'requirements.md', 'a bill divides evenly', '<an event>'],
  ['criteria-missing', 'requirements.md', /^\d\. .*\n/gm, ''],
  ['criterion-duplicate', 'requirements.md', 'Requirement 2', 'Requirement 1'],
  ['criterion-not-ears', 'requirements.md', /WHEN a bill.*/, 'Shares are equal.'],
  ['abuse-case-unanswered', 'design.md', '**A1:**', '**A10:** <!-- A1 -->'],
  ['matrix-missing', 'testing-plan.md', /(^\|.*\n)+/m, 'Unit tests.\n'],
  ['type-undecided', 'testing-plan.md', /\| T6 .*\n/, ''],
  ['row-undecided', 'testing-plan.md', 'n/a — nothing is drawn', 'maybe'],
  ['row-reason-missing', 'testing-plan.md', 'n/a — nothing is drawn', 'n/a —'],
  ['row-duplicate', 'testing-plan.md', '| T6 ', '| T5 '],
  ['row-without-activity', 'testing-plan.md', /- \[ \] T8.*\n/, ''],
  ['row-unknown', 'testing-plan.md', '] T8 —', '] T8, T30 —'],
  ['security-row-needed', 'testing-plan.md', 'abuse case | yes', 'abuse case | n/a — trusted'],
  ['activity-manual', 'testing-plan.md', 'T1 — ', 'T1 — look at what '],
  ['secret-literal', 'testing-plan.md', 'with no packages', `with DB_PASSWORD=${'hunter'}22`],
  ['tasks-missing', 'tasks.md', /- \[ \] 1[^]*/, 'Do it.\n'],
  ['task-duplicate', 'tasks.md', /$/, '- [ ] 2. Again\n  _Requirements:_ R1 · _Test:_ T1\n'],
  ['task-unknown', 'tasks.md', '_ none', '_ 7'],
  ['task-cycle', 'tasks.md', '_ none', '_ 2'],
  ['task-unticked', 'tasks.md', /$/, '\n### T3 — more\n\n_Requirements:_ R1 · _Test:_ T1\n'],
  ['task-without-criteria', 'tasks.md', /$/, '- [ ] 3. More\n  _Test:_ T1\n'],
  ['criterion-unknown', 'tasks.md', 'R2.1', 'R2.1, R2.2'],
  ['criterion-uncovered', 'tasks.md', ', R1.2', ''],
  ['task-without-test', 'tasks.md', '_ T8', '_ T2'],
  ['row-unknown', 'tasks.md', '_ T8', '_ T8, T30'],
  ['explainer-depth', 'evidence/explainer.md', 'standard', 'huge'],
  ['explainer-location', 'evidence/explainer.md', /.*Location.*\n/, ''],
  ['section-missing', 'evidence/explainer.md', '### Risks', ''],
  ['quiz-length', 'evidence/spec-explainer.md', 'standard', 'deep'],
  ['quiz-options', 'evidence/explainer.md', /.*100 shares.*\n/, ''],
  ['quiz-answer', 'evidence/explainer.md', '[ ] 100 shares', '[x] 100 shares'],
  ['quiz-reason', 'evidence/explainer.md', / — a silent limit.*/, ''],
  ['review-rounds-missing', 'evidence/self-review.md', 'Outcome', 'Mood'],
  ['review-open', 'evidence/self-review.md', '| zero', '| not converged'],
  ['review-open', 'evidence/critic-review.md', /$/, '| 2 | other | non-zero | one |\n'],
  ['review-open', 'evidence/self-review.md', '| zero', '| zero blockers, 2 majors'],
  ['security-finding-open', 'evidence/security-review.md', 'pass', 'pass, but one is open'],
  ['security-outcome-missing', 'evidence/security-review.md', '**Outcome:** pass', 'Fine'],
  ['security-finding-open', 'evidence/security-review.md', 'pass', 'pass once the leak is mended'],
];

for (const [code, name, from, to] of FAULTS) {
  test(`${name} is told of ${code}`, () => {
    assert.deepEqual(
      findings(name, EXAMPLE[name].replace(from, to)).map((finding) => finding.code),
      [code],
    );
  });
}
