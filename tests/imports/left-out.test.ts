import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findLeftOut } from '../../helper/src/features/imports/left-out.ts';
import { createRepo } from '../support/index.ts';

test('a task with an odd id is read, and a checkbox that is no task is named', () => {
  const repo = createRepo({
    'specs/001-export/spec.md': '# Feature Specification: Export\n\n## Requirements\n\n- **FR-001**: It MUST export.\n',
    'specs/001-export/tasks.md':
      '# Tasks\n\n## Setup\n\n- [ ] T001 Make the folder\n\n## Lite\n\n- [ ] T002-LITE Add the flag\n\n## Later\n\n- [ ] Tell support\n',
  });
  const { workItem, leftOut } = repo.json('import', 'specs/001-export');
  assert.deepEqual(
    leftOut.map(({ file, line, text }) => [file, line, text]),
    [['tasks.md', 13, '- [ ] Tell support']],
  );
  assert.match(repo.ok('trace', workItem), /T002-LITE Add the flag/);
});

test('a line that a converter dropped is named', () => {
  const source = { name: 'a', files: ['plan.md'], text: () => 'Kept words\nLost words\n' };
  const left = findLeftOut(source, {
    format: 'Kiro',
    title: 'a',
    documents: { 'design.md': 'Kept words' },
    used: ['plan.md'],
  });
  assert.deepEqual(left, [{ file: 'plan.md', line: 2, text: 'Lost words', why: 'is not in the draft' }]);
});
