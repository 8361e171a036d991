import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordOf, repoAt } from '../support/index.ts';

test('choosing a lane again says which earlier skips and additions it dropped', () => {
  const repo = repoAt('phase-selection');
  repo.ok('select', '--lane', 'full', '--with', 'design-critic-review');
  repo.ok('graph', 'skip', 'critic-review', 'explainer', '--reason', 'a small change');
  assert.doesNotMatch(repo.json('select', '--tier', '3').summary, /dropped/);
  const { summary } = repo.json('select', '--lane', 'full', '--skip', 'explainer');
  assert.match(summary, /dropped the earlier --skip critic-review --with design-critic-review\./);
  repo.type(/\/the-loop:select .*/.exec(summary)[0]);
  const { skip, with: added } = recordOf(repo).findLast(({ type }) => type === 'selected');
  assert.deepEqual([skip, added], [['explainer', 'critic-review'], ['design-critic-review']]);
});
