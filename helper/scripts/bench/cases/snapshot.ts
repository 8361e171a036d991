import { PROJECT, TITLE } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { hookCall, manyFiles, PLUGIN, settle, shell, SILENCE } from '../fixtures.ts';
import type { Case } from '../measure.ts';

export function* cases(): Generator<Case> {
  const repo = Repo.create(PLUGIN, { ...PROJECT, ...manyFiles() });
  repo.write({ 'src/3/3.js': '// edited by the person\n', 'notes.txt': 'Notes\n' });
  repo.ok('start', TITLE);
  settle(repo);
  const status = { argv: ['git', '--no-optional-locks', 'status', '--porcelain'], cwd: repo.root, prints: /^/ };
  const common = { baseline: { name: 'git status', command: status }, target: 3, megabytes: 300, rounds: 15 };
  const call = shell('node generate.js');
  const before = hookCall(repo, 'PreToolUse', call, SILENCE);
  yield { ...common, title: 'A snapshot before a command, 50,000 files', command: before };
  let edits = 0;
  const prepare = (): void => {
    repo.hook('PreToolUse', { ...call, tool_use_id: 'call' });
    repo.write({ 'src/7/7.js': `// edit ${++edits}\n` });
  };
  const after = { ...hookCall(repo, 'PostToolUse', call, /ran: src\/7\/7\.js/), prepare };
  yield { ...common, title: 'A snapshot after a command, 50,000 files, one changed', command: after };
}
