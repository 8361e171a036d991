import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { createRepo, PROJECT, SOLUTION, TITLE } from '../support/index.ts';

export const POSIX = { skip: process.platform === 'win32' };

/** Passes while every module of `src` loads, and is quicker than a test runner. */
export const CHECK = `import { readdirSync } from 'node:fs';
for (const name of readdirSync('src')) if (name.endsWith('.js')) await import('./src/' + name);
`;

export const project = (files = {}) =>
  createRepo({
    ...PROJECT,
    'check.js': CHECK,
    '.the-loop/config.yaml': 'verify: [node check.js]\nchallengeBudget: 0\n',
    ...files,
  });

export const asAgent = (repo) => repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } });

/** Starts a quick item, and gives the repository as seen from where the work is done. */
export function begin(repo, title = 'tip', ...flags) {
  const { worktree } = JSON.parse(repo.ok('start', title, '--json', ...flags));
  const here = worktree ? repo.at(worktree) : repo;
  here.ok('select', '--lane', 'quick');
  return here;
}

/** Writes files as the agent does, so that the guard sees it. */
export function agentWrites(repo, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) assert.equal(repo.askToWrite(path, text), undefined);
  repo.write(files);
}

/** Makes the change and proves it. Gives the action that follows. */
export function build(repo, files: object = { 'src/tip.js': 'export const tip = 10;\n' }) {
  repo.write(files);
  repo.ok('prove');
  return repo.json('advance');
}

export function sealedItem(repo = project(), ...flags) {
  const here = begin(repo, 'tip', ...flags);
  assert.equal(build(here).node, 'complete');
  return here;
}

/** The files that differ between two commits, less the item's folder. */
export const changedBetween = (repo, from, to, id = 'tip') =>
  repo
    .git('diff', '--name-only', from, to)
    .split('\n')
    .filter((path) => path && !path.startsWith(`docs/specs/${id}/`) && !path.startsWith('docs/specs/.'));

export function addHook(repo, name, script) {
  repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(repo.path(`.git/hooks/${name}`), 0o755);
}

/** A sealed quick item whose code is not committed yet. */
export function sealedExample(repo = createRepo(), ...flags) {
  const { worktree = '.' } = repo.json('start', TITLE, ...flags);
  repo.ok('select', '--lane', 'quick', '--verify', 'git grep -q total -- src');
  repo.write(Object.fromEntries(Object.entries(SOLUTION).map(([path, text]) => [join(worktree, path), text])));
  repo.ok('prove');
  assert.equal(repo.json('advance').node, 'complete');
  return repo;
}

/** Commits on main without touching the checkout. */
export function moveMain(repo, files) {
  const other = repo.clone('--branch', 'main');
  other.write(files);
  other.commit('Someone else');
  other.git('push', 'origin', 'main');
}
