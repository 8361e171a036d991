import { PROJECT, TITLE } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { hookCall, PLUGIN, shell, SILENCE } from '../fixtures.ts';
import type { Case, Command } from '../measure.ts';

const FILES = 50_000;

export function* cases(): Generator<Case> {
  const files = Array.from({ length: FILES }, (_, n) => [`src/${n % 1000}/${n}.js`, `// ${n % 997}\n`] as const);
  const repo = Repo.create(PLUGIN, { ...PROJECT, ...Object.fromEntries(files) });
  repo.ok('start', TITLE);
  // Git reads again every file that is as new as its index, until the index is written once more.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  repo.commit();
  const status = { argv: ['git', '--no-optional-locks', 'status', '--porcelain'], cwd: repo.root, prints: /^/ };
  const common = { baseline: { name: 'git status', command: status }, target: 2.5, megabytes: 70, rounds: 15 };
  const after = (prints: RegExp): Command => hookCall(repo, 'PostToolUse', shell('node generate.js'), prints);
  yield { ...common, title: 'After a command, 50,000 files, none changed', command: after(SILENCE) };
  let edits = 0;
  const prepare = (): void => repo.write({ 'src/7/7.js': `// edit ${++edits}\n` });
  yield { ...common, title: 'After a command, 50,000 files, one changed', command: { ...after(/7\/7\.js/), prepare } };
}
