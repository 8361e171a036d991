import { PROJECT, TITLE } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { hookCall, manyFiles, PLUGIN, settle, shell, SILENCE } from '../fixtures.ts';
import type { Case, Command } from '../measure.ts';

export function* cases(): Generator<Case> {
  const repo = Repo.create(PLUGIN, { ...PROJECT, ...manyFiles() });
  repo.ok('start', TITLE);
  settle(repo);
  const status = { argv: ['git', '--no-optional-locks', 'status', '--porcelain'], cwd: repo.root, prints: /^/ };
  const common = { baseline: { name: 'git status', command: status }, target: 2.5, megabytes: 70, rounds: 15 };
  const after = (prints: RegExp): Command => hookCall(repo, 'PostToolUse', shell('node generate.js'), prints);
  yield { ...common, title: 'After a command, 50,000 files, none changed', command: after(SILENCE) };
  let edits = 0;
  const prepare = (): void => repo.write({ 'src/7/7.js': `// edit ${++edits}\n` });
  yield { ...common, title: 'After a command, 50,000 files, one changed', command: { ...after(/7\/7\.js/), prepare } };
}
