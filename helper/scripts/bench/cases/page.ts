import { bareNode } from '../fixtures.ts';
import { cli, itemAt } from '../items.ts';
import type { Case } from '../measure.ts';

/** The example item at its last gate, where the page has the most to show and asks git the most. */
export function* cases(): Generator<Case> {
  const repo = itemAt('human-approval');
  yield {
    title: '`page`, the example item at its last gate',
    command: cli(repo, 'page', /^Wrote .*\.html/),
    baseline: bareNode(repo),
    target: 8,
    rounds: 11,
  };
}
