import { join } from 'node:path';
import { PROJECT, TITLE } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { workAt, type Step } from '../../demo/work.ts';
import { PLUGIN, SILENCE } from '../fixtures.ts';
import type { Case } from '../measure.ts';

/** The example item at its last gate, where the page has the most to show and asks git the most. */
export function* cases(): Generator<Case> {
  const repo = Repo.create(PLUGIN, PROJECT);
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'full');
  for (let step = repo.json<Step>('advance'); step.node !== 'human-approval'; step = repo.json<Step>('advance')) {
    if (step.action === 'ASK_USER') repo.ok('approve');
    else if (step.action === 'RUN_EXTERNAL') repo.ok('prove');
    else repo.write(workAt(repo, step.node));
  }
  const argv = [process.execPath, join(PLUGIN, 'helper', 'dist', 'cli.cjs'), 'page'];
  yield {
    title: '`page`, the example item at its last gate',
    command: { argv, cwd: repo.root, prints: /^Wrote .*\.html/ },
    baseline: { name: 'node -e 0', command: { argv: [process.execPath, '-e', '0'], cwd: repo.root, prints: SILENCE } },
    target: 8,
    rounds: 11,
  };
}
