import { join } from 'node:path';
import { PROJECT, SOLUTION, TITLE, type Files } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { manyFiles, PLUGIN, settle } from '../fixtures.ts';
import type { Case, Command } from '../measure.ts';

const CLI = [process.execPath, join(PLUGIN, 'helper', 'dist', 'cli.cjs')];
const GIGABYTE = 'yes "one line of a very long log" | head -c 1000000000';

function itemWith(files: Files, verify: string): Repo {
  const repo = Repo.create(PLUGIN, { ...PROJECT, ...files });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', '--verify', verify);
  repo.write(SOLUTION);
  return repo;
}

function script(repo: Repo, line: string): Command {
  return { argv: ['sh', '-c', line, 'sh', ...CLI], cwd: repo.root, prints: /^/ };
}

export function* cases(): Generator<Case> {
  const large = itemWith(manyFiles(), 'node --test test/split.test.js');
  settle(large);
  large.ok('prove');
  // A run of any kind, of a mutant too, would print its progress, which the case does not allow.
  const allowance = 'for n in 1 2 3; do git --no-optional-locks status --porcelain; done; "$@" --version';
  yield {
    title: '`prove`, 50,000 files, nothing changed',
    command: { argv: [...CLI, 'prove'], cwd: large.root, prints: /1 reused/ },
    baseline: { name: '3 git status, the-loop --version', command: script(large, allowance) },
    target: 1,
    rounds: 7,
  };
  // The code is on the base already, so the command runs once and is not challenged.
  const loud = itemWith(SOLUTION, GIGABYTE);
  let edits = 0;
  const prepare = (): void => loud.write({ 'edit.txt': `${++edits}\n` });
  yield {
    title: '`prove`, a command that prints 1 GB',
    command: { argv: [...CLI, 'prove'], cwd: loud.root, prints: /1 new/, progress: /^V1: /, prepare },
    baseline: { name: 'the command, piped to cat', command: script(loud, `${GIGABYTE} | cat > /dev/null`) },
    target: Infinity,
    megabytes: 200,
    rounds: 1,
  };
}
