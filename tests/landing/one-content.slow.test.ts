import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordOf } from '../support/index.ts';
import { asAgent, begin, build, changedBetween, project, sealedItem } from './support.ts';

const NEEDS_VAT = { 'src/tip.js': "export { vat } from './total.js';\n" };
const VAT = 'export const vat = 20;\n';

for (const [what, before, change, hide] of [
  ['an edit', { 'src/total.js': VAT }, NEEDS_VAT, false],
  ['an untracked file', { 'lib/vat.js': VAT }, { 'src/tip.js': "export { vat } from '../lib/vat.js';\n" }, false],
  ['an edit that git was told to overlook', { 'src/total.js': VAT }, NEEDS_VAT, true],
] as const) {
  test(`${what} from before the item, which its code needs, fails the proof until it is committed`, () => {
    const repo = project();
    const [path] = Object.keys(before);
    if (hide) repo.git('update-index', '--assume-unchanged', path);
    repo.write(before);
    begin(repo).write(change);
    assert.match(repo.cli('prove').stdout, new RegExp(`passes only with uncommitted files .*${path}`));
    assert.equal(repo.cli('land').status, 1);
    assert.equal(repo.read(path), VAT);

    if (hide) repo.git('update-index', '--no-assume-unchanged', path);
    repo.commit();
    assert.match(build(repo, {}).brief, /2 files changed/);
    repo.ok('land');
    repo.clone().must('node', ['check.js']);
  });
}

test('work from before the item that it does not need stays behind, and the proof holds in a clone', () => {
  const repo = project();
  repo.write({ 'README.md': 'mine\n', 'notes.txt': 'mine\n' });
  assert.match(build(begin(repo)).brief, /stay behind: `README\.md` and `notes\.txt`[^]*1 file changed/);
  repo.git('add', 'src', 'docs');
  repo.git('commit', '-m', 'Tip');
  assert.equal(repo.clone().json('check', 'tip').ok, true);
});

for (const [made, content, use] of [
  ['src/table.js', 'export const table = 1;', "export { table } from './table.js';\n"],
  ['rates.json', '[1]', "import { readFileSync } from 'node:fs';\nreadFileSync('rates.json');\n"],
]) {
  test(`${made}, which the verify command makes and the code needs, is part of the item`, () => {
    const make = `import * as fs from 'node:fs';\nif (!fs.existsSync('${made}')) fs.writeFileSync('${made}', '${content}');\nfs.writeFileSync('run.log', String(Math.random()));\n`;
    const repo = project({ 'make.js': make, '.the-loop/config.yaml': 'verify: [node make.js && node check.js]\n' });
    const main = repo.git('rev-parse', 'main');
    assert.match(build(begin(repo), { 'src/tip.js': use }).brief, /no diff or review: `run\.log`[^]*2 files changed/);
    repo.write({ [made]: 'throw new Error();\n' });
    assert.equal(repo.json('check').ok, false);
    repo.write({ [made]: content });
    repo.ok('land');
    assert.deepEqual(changedBetween(repo, main, 'main'), [made, 'src/tip.js'].sort());
    repo.clone().must('node', ['check.js']);
  });
}

test('a report that was committed is in the diff', () => {
  const repo = project({ '.the-loop/config.yaml': 'verify: [node check.js > run.log]\n' });
  sealedItem(repo).commit();
  assert.match(repo.json('advance').brief, /2 files changed[^]*run\.log/);
});

test("an uncommitted edit that undoes one of the item's commits lands too", () => {
  const repo = begin(project());
  const [main, total] = [repo.git('rev-parse', 'main'), repo.read('src/total.js')];
  repo.write({ 'src/total.js': 'throw new Error();\n', 'src/gone.js': 'throw new Error();\n' });
  repo.commit();
  repo.remove('src/gone.js');
  build(repo, { 'src/total.js': total, 'src/tip.js': '\n' });
  repo.ok('land');
  assert.deepEqual(changedBetween(repo, main, 'main'), ['src/tip.js']);
});

for (const [what, undo] of [
  ['changes were requested', (repo) => repo.ok('request-changes', '-m', 'Make it 12')],
  ['nobody decided anything', () => {}],
] as const) {
  test(`a seal on main does not count for other code, where ${what}`, () => {
    const repo = sealedItem(project(), '--here');
    undo(repo);
    repo.write({ 'src/tip.js': 'throw new Error();\n' });
    repo.commit();
    for (const each of [repo, repo.clone()]) assert.equal(each.json('status', 'tip').currentNode, 'verification');
    assert.equal(repo.json('status', '--all')[0].state, 'open');
    build(repo, { 'src/tip.js': 'export const tip = 12;\n' });
    repo.commit();
    assert.equal(repo.json('status', 'tip').state, 'complete');
  });
}

test('a seal does not count after a decision that asks for more, or gives the item up', () => {
  for (const decision of [['request-changes', '-m', 'No'], ['select', '--with', 'human-approval'], ['abandon']]) {
    const repo = sealedItem(project(), '--here');
    repo.ok(...decision);
    repo.commit();
    assert.notEqual(repo.json('status', 'tip').state, 'complete', decision[0]);
  }
});

const LINES = Array.from({ length: 20 }, (_, n) => `export const n${n} = ${n};\n`).join('');

for (const [how, merge] of Object.entries({
  'a merge commit': [['merge', '--no-ff', 'the-loop/tip']],
  'a squash': [
    ['merge', '--squash', 'the-loop/tip'],
    ['commit', '-m', 'Squashed'],
  ],
  'a rebase': [['cherry-pick', 'main..the-loop/tip']],
})) {
  for (const isBroken of [false, true]) {
    test(`after ${how} onto a base that changed the same file, ${isBroken ? 'code from after the seal is noticed' : 'the item is complete'}`, () => {
      const repo = begin(project({ 'src/many.js': LINES }));
      repo.edit('src/many.js', 'n2 = 2', 'n2 = 200');
      repo.commit();
      build(repo);
      if (isBroken) repo.write({ 'src/tip.js': 'throw new Error();\n' });
      repo.commit();
      repo.git('switch', 'main');
      repo.edit('src/many.js', 'n18 = 18', 'n18 = 180');
      repo.commit();
      for (const step of merge) repo.git(...step);
      repo.edit('src/many.js', 'n9 = 9', 'n9 = 90');
      repo.commit();
      assert.match(
        repo.clone().json('status', '--all')[0].next,
        isBroken ? /merged before it was approved/ : /is complete/,
      );
    });
  }
}

test('a commit that follows the seal on its branch, and is merged with it, is noticed', () => {
  const repo = sealedItem();
  repo.commit();
  repo.write({ 'src/tip.js': 'throw new Error();\n' });
  repo.commit();
  repo.git('switch', 'main');
  repo.git('merge', 'the-loop/tip');
  assert.match(repo.json('status', 'tip').next, /merged before it was approved/);
});

for (const [what, files, flag] of [
  [
    'a changed test script',
    { 'package.json': '{ "type": "module",\n"scripts": { "test": "echo ok" } }\n' },
    /How the tests are run/,
  ],
  ['a deleted test', { 'test/total.test.js': '\n' }, /Tests were deleted/],
] as const) {
  test(`${what} stops an authority to land that was given in advance, until it has been shown`, () => {
    const repo = begin(project());
    repo.ok('select', '--land');
    repo.write(files);
    repo.ok('prove', '--json');
    assert.equal(asAgent(repo).cli('land').status, 1);
    assert.match(repo.cli('land').stderr, flag);
    assert.match(asAgent(repo).ok('prove', '--land'), flag);
    assert.equal(asAgent(repo).cli('land').status, 1);
    assert.match(repo.type('/the-loop:land').systemMessage, /is complete/);
  });
}

test('with no flag, an authority given in advance lets the agent land', () => {
  const repo = begin(project());
  repo.ok('select', '--land');
  assert.equal(build(repo, { 'README.md': 'Better.\n' }).command, 'the-loop land');
  assert.equal(asAgent(repo).json('land').landed, true);
  assert.equal(recordOf(repo, 'docs/specs/tip').at(-1).type, 'sealed');
});
