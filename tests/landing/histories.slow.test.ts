import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { isSharedMark } from '../../helper/src/repo/files/folder-marks.ts';
import { PLUGIN } from '../support/index.ts';
import { addHook, asAgent, project } from './support.ts';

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
  secondItem: fc.boolean(),
  dropped: fc.boolean(),
  ignoredCode: fc.boolean(),
  movedEdit: fc.boolean(),
  hook: fc.constantFrom('none', 'adds all', 'reformats', 'edits'),
  landsElsewhere: fc.boolean(),
});

const VERIFY = 'node make.js && node check.js';
const MAKE = `import * as fs from 'node:fs';
fs.writeFileSync('run.log', String(Math.random()));
if (fs.existsSync('src/uses-table.js') && !fs.existsSync('src/table.js')) fs.writeFileSync('src/table.js', 'export const table = 1;\\n');
`;
const HOOKS = {
  'adds all': 'git add -A',
  reformats: `echo 'export const  loose=1' > src/loose.js; git add src/loose.js`,
  edits: `echo 'export const loose = 2;' > src/loose.js; git add src/loose.js`,
};

const twins = (...rules: string[]) =>
  rules.map((rule, at) => `export function can${at}(user) {\n  user.check();\n  return ${rule};\n}\n`).join('\n');

/** Sets the scene, and gives the branch that the item must land on. */
function prepare(repo, branch) {
  const cut = (name) => {
    repo.git('switch', '-c', name);
    repo.write({ [`src/${name.replace('/', '-')}.js`]: 'export const value = 1;\n' });
    repo.commit(`Work on ${name}`);
  };
  const chain = { develop: ['develop'], feature: ['develop', 'feature/a'], stacked: ['feature/a', 'feature/b'] }[
    branch
  ];
  chain?.forEach(cut);
  return chain?.[0] ?? 'main';
}

/** Follows the helper until the last gate, taking in any file that the proof names. Gives that gate's brief. */
function reachGate(repo) {
  for (let turns = 0; turns < 3; turns++) {
    const proof = repo.json('prove');
    if (proof.ok) break;
    if (/git ignores/.test(proof.activities[0].reason)) repo.git('add', '--force', 'src/lib');
    else repo.git('commit', '--no-verify', '--message', 'Take the older edit in', '--', 'src/total.js');
  }
  const { node, brief } = repo.json('advance');
  assert.equal(node, 'human-approval', brief);
  return brief;
}

/** Approves, and gives the files that were shown, with the text of each. */
function approve(repo) {
  const listing = /\d files? changed\. (.*\n(?:- .*\n)*)/.exec(reachGate(repo))[1];
  repo.ok('approve');
  return [...listing.matchAll(/`(.+?)`/g)].map(([, path]) => [path, repo.read(path)]);
}

/** Another item is opened, and its code is left unproved and uncommitted. */
function workOnAnother(repo, base) {
  repo.ok('start', 'other work', '--base', base);
  repo.ok('select', '--lane', 'quick');
  repo.write({ 'src/unproved.js': 'throw new Error();\n' });
}

function walk(scene) {
  const { branch, olderEdit, generated, stash, commits, formatter, rejection, baseMoves, squash, isPrivate } = scene;
  const home = project({
    'make.js': MAKE,
    'src/can.js': twins('user.admin', 'user.admin'),
    '.gitignore': '.env\nlib/\n',
    '.the-loop/config.yaml': `verify: ['${VERIFY}']\nchallengeBudget: 0\n`,
  });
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
  if (branch === 'after another item') workOnAnother(home, base);

  let repo = home.at(
    home.json('start', 'tip', ...(isApart ? ['--worktree'] : []), ...(isPrivate ? ['--private'] : [])).worktree ?? '.',
  );
  repo.ok('select', '--lane', 'quick', '--with', 'human-approval');
  personWrites(repo, '.env', 'KEY=1\n');
  repo.write({ 'src/tip.js': isNeeded ? "export { vat } from './total.js';\n" : 'export const tip = 10;\n' });
  repo.write({ 'src/loose.js': 'export const loose = 1;\n', 'src/can.js': twins('true', 'user.admin') });
  if (scene.dropped) personWrites(repo, '.env.local', 'KEY=2\n');
  if (scene.dropped) personWrites(repo, 'notes.txt', 'Mine too.\n');
  if (scene.ignoredCode) repo.write({ 'src/lib/text.js': '\n' });
  if (scene.ignoredCode) repo.edit('src/tip.js', /^/, "import './lib/text.js';\n");
  if (generated) repo.write({ 'src/uses-table.js': "export { table } from './table.js';\n" });
  if (commits) repo.git('add', 'src/tip.js', ...(isPrivate ? [] : ['docs/specs/tip']));
  if (commits) repo.git('commit', '--message', 'Tips');
  if (stash && repo.git('status', '--porcelain')) {
    repo.git('stash', '--include-untracked');
    asAgent(repo).ok('advance');
    repo.git('stash', 'pop');
  }

  let shown = approve(repo);
  const askAgain = () => {
    assert.equal(repo.cli('land').status, 1);
    shown = approve(repo);
  };
  if (rejection) {
    repo.ok('request-changes', '-m', 'Round it.');
    repo.edit('src/tip.js', /$/, 'export const round = Math.round;\n');
    askAgain();
  }
  if (scene.movedEdit) {
    repo.write({ 'src/can.js': twins('user.admin', 'true') });
    repo.ok('prove');
    askAgain();
  }
  if (scene.secondItem && !isApart && !isNeeded && branch !== 'after another item') {
    workOnAnother(repo, base);
    repo.ok('start', 'tip');
  }
  if (formatter && !isPrivate)
    repo.must('node', [join(PLUGIN, 'node_modules/prettier/bin/prettier.cjs'), '--write', 'docs/specs']);
  if (baseMoves && !isApart) {
    const other = home.clone('--branch', base);
    other.write({ 'src/theirs.js': 'export const theirs = 1;\n' });
    other.commit();
    other.git('push', 'origin', base);
  }

  let owner = home;
  if (scene.landsElsewhere && !isApart && !isPrivate) {
    const paths = [...shown.map(([path]) => path), 'docs/specs/tip'];
    repo.git('add', '--force', ...paths);
    repo.git('commit', '--allow-empty', '--message', 'Hand it over', '--', ...paths);
    owner = repo = repo.clone();
    repo.git('branch', base, `origin/${base}`);
    repo.ok('start', 'tip');
  }
  if (scene.hook !== 'none') addHook(owner, 'pre-commit', HOOKS[scene.hook]);
  const before = owner.git('rev-parse', base);
  const landing = () => repo.cli('land', ...(squash ? ['--squash'] : []));
  if (landing().status !== 0) {
    assert.deepEqual([scene.hook, owner.git('rev-parse', base)], ['edits', before], landing().stderr);
    shown = approve(repo);
    assert.equal(landing().status, 0);
  }

  if (squash) assert.equal(owner.git('rev-parse', `${base}^@`), before);
  assert.equal(owner.json('status', 'tip').state, 'complete');
  const changed = owner.git('diff', '--name-only', before, base).split('\n');
  assert.deepEqual(
    changed.filter((line) => !line.startsWith('docs/specs/tip/') && !isSharedMark('docs/specs', line)).sort(),
    shown.map(([path]) => String(path)).sort(),
  );
  const clone = owner.clone('--branch', base);
  const withoutLayout = (text) => text.replace(/[\s;]/g, '');
  for (const [path, text] of shown) assert.equal(withoutLayout(clone.read(path)), withoutLayout(text), path);
  clone.must('node', ['check.js']);
  clone.must('node', ['make.js']);
  assert.equal(clone.exists('docs/specs/tip/record.jsonl'), !isPrivate);
  for (const [path, text] of written) assert.equal(home.read(path), text);
}

test('in any history, the base gets exactly the approved diff, a clone passes, and no file of a person is lost', () => {
  const { THE_LOOP_TEST_SEED: seed = 12, THE_LOOP_TEST_RUNS: runs = 12 } = process.env;
  fc.assert(fc.property(history, walk), { seed: Number(seed), numRuns: Number(runs), endOnFailure: true });
});
