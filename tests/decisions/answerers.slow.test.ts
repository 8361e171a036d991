import assert from 'node:assert/strict';
import { test } from 'node:test';
import { approvalsOfDocument } from '../../helper/src/core/process/approvals.ts';
import { readPosition } from '../../helper/src/repo/store/locate.ts';
import { PERSON, repoAt } from '../support/index.ts';
import '../support/wired.ts';

for (const lane of ['full', 'standard']) {
  test(`in the ${lane} lane each gate and each document names who answered it, and no later approver`, () => {
    const repo = repoAt('human-approval', { lane });
    repo.git('config', 'user.name', 'Tom');
    repo.ok('approve');
    const { verdicts, item } = readPosition({ cwd: repo.root, route: 'cli', env: {} });
    const noteAt = (id) => verdicts.find(({ node }) => node === id).note;
    assert.equal(noteAt('design-approval'), `approved by ${PERSON}`);
    assert.equal(noteAt('human-approval'), 'approved by Tom');
    for (const name of ['requirements.md', 'design.md']) {
      const names = approvalsOfDocument(item.record, item.documents.get(name)).map(({ by }) => by);
      assert.deepEqual(names, [PERSON], name);
    }
  });
}
