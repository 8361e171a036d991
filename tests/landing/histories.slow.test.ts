import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { PLUGIN } from '../support/index.ts';
import { asAgent, project } from './support.ts';

const history = fc.record({
  branch: fc.constantFrom('main', 'develop', 'feature', 'stacked', 'worktree', 'after another item'),
  olderEdit: fc.constantFrom('none', 'unrelated', 'needed'),
  generated: fc.boolean(),
  stash: fc.boolean(),
  commits: fc.boolean(),
  formatter: fc.boolean(),
  rejection: fc.boolean(),
  baseMoves: fc.boolean(),
  squash: fc.boolean(),
  isPrivate: fc.boolean(),
});

const VERIFY = 'node make.js && node check.js';
const MAKE = `import * as fs from 'node:fs';
fs.writeFileSync('run.log', String(Math.random()));
if (fs.existsSync('src/uses-table.js') && !fs.existsSync('src/table.js')) fs.writeFileSync('src/table.js', 'export const table = 1;\\n');
`;

/** Sets the scene, and gives the branch that the item must land on. */
function prepare(repo, branch) {
  const cut = (name) => {
    repo.git('switch', '-c', name);
    repo.write({ [`src/${name.replace('/', '-')}.js`]: 'export const value = 1;\n' });
    repo.commit(`Work on ${name}`);
  };
  if (branch === 'after another item') {
    repo.ok('start', 'other');
    repo.write({ 'src/unproved.js': 'throw new Error();\n' });
    repo.commit();
    repo.ok('advance', '--note', 'Not committed.');
  }
  const chain = { develop: ['develop'], feature: ['develop', 'feature/a'], stacked: ['feature/a', 'feature/b'] }[
    branch
  ];
  chain?.forEach(cut);
  return chain?.[0] ?? 'main';
}

/** Follows the helper until the last gate, and gives the files and the line counts of its brief. */
function reachGate(repo, needed) {
  if (repo.cli('prove').status !== 0) {
    repo.git('commit', '--message', 'Take the older edit in', '--', needed);
    repo.ok('prove');
  }
  const { node, brief } = repo.json('advance');
  assert.equal(node, 'human-approval');
  return [...brief.matchAll(/^- `(.+)`: \w+, \+(\d+) -(\d+)$/gm)].map(
    ([, path, added, removed]) => `${added}\t${removed}\t${path}`,
  );
}

function walk({ branch, olderEdit, generated, stash, commits, formatter, rejection, baseMoves, squash, isPrivate }) {
  const home = project({ 'make.js': MAKE, '.gitignore': '.env\n', '.the-loop/config.yaml': `verify: ['${VERIFY}']\n` });
  const base = prepare(home, branch);
  const isApart = branch === 'worktree';
  const isNeeded = olderEdit === 'needed' && !isApart;
  const written = new Map();
  const personWrites = (repo, path, text) => {
    repo.write({ [path]: text });
    written.set(repo.path(path), text);
  };
  if (olderEdit !== 'none') personWrites(home, 'docs/learnings/mine.md', 'Mine.\n');
  if (olderEdit !== 'none') personWrites(home, 'src/total.js', `${home.read('src/total.js')}export const vat = 20;\n`);

  const repo = home.at(
    home.json('start', 'tip', ...(isApart ? ['--worktree'] : []), ...(isPrivate ? ['--private'] : [])).worktree ?? '.',
  );
  repo.ok('select', '--lane', 'quick', '--with', 'human-approval');
  personWrites(repo, '.env', 'KEY=1\n');
  repo.write({ 'src/tip.js': isNeeded ? "export { vat } from './total.js';\n" : 'export const tip = 10;\n' });
  if (generated) repo.write({ 'src/uses-table.js': "export { table } from './table.js';\n" });
  if (commits) repo.git('add', 'src/tip.js', ...(isPrivate ? [] : ['docs/specs/tip']));
  if (commits) repo.git('commit', '--message', 'Tips');
  if (stash && repo.git('status', '--porcelain')) {
    repo.git('stash', '--include-untracked');
    asAgent(repo).ok('advance');
    repo.git('stash', 'pop');
  }

  let shown = reachGate(repo, 'src/total.js');
  repo.ok('approve');
  if (rejection) {
    repo.ok('request-changes', '-m', 'Round it.');
    repo.write({ 'src/round.js': 'export const round = Math.round;\n' });
    assert.equal(repo.cli('land').status, 1);
    shown = reachGate(repo, 'src/total.js');
    repo.ok('approve');
  }
  if (formatter && !isPrivate)
    repo.must('node', [join(PLUGIN, 'node_modules/prettier/bin/prettier.cjs'), '--write', 'docs/specs']);
  if (baseMoves && !isApart) {
    const other = home.clone('--branch', base);
    other.write({ 'src/theirs.js': 'export const theirs = 1;\n' });
    other.commit();
    other.git('push', 'origin', base);
  }

  const before = home.git('rev-parse', base);
  repo.ok('land', ...(squash ? ['--squash'] : []));
  if (squash) assert.equal(home.git('rev-parse', `${base}^@`), before);
  assert.equal(home.json('status', 'tip').state, 'complete');
  const changed = home.git('diff', '--numstat', before, base).split('\n');
  assert.deepEqual(changed.filter((line) => !line.includes('\tdocs/specs/tip/')).sort(), shown.sort());
  const clone = home.clone('--branch', base);
  clone.must('node', ['check.js']);
  clone.must('node', ['make.js']);
  assert.equal(clone.exists('docs/specs/tip/record.jsonl'), !isPrivate);
  for (const [path, text] of written) assert.equal(home.read(path), text);
}

test('in any history, the base gets exactly the approved diff, a clone passes, and no file of a person is lost', () => {
  const { THE_LOOP_TEST_SEED: seed = 12, THE_LOOP_TEST_RUNS: runs = 8 } = process.env;
  fc.assert(fc.property(history, walk), { seed: Number(seed), numRuns: Number(runs), endOnFailure: true });
});
