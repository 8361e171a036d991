import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { restored } from '../released/surface.ts';
import { createRepo, ID, PLUGIN, PROJECT } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import {
  CONFIG,
  landItem,
  ROUNDS,
  statesOf,
  TIP,
  TIP_CRITERIA,
  TIP_FILES,
  TIP_TESTS,
  toLastGate,
  withTip,
} from './support.ts';

const TESTS = 'test/tip.test.js';
const moved = (repo, text = TIP_TESTS) => {
  repo.remove(TESTS);
  repo.write({ 'test/money/gratuity.test.js': text.replaceAll('../src', '../../src') });
};

test('untouched criteria hold, the tests run once, and nothing is written', () => {
  const repo = withTip();
  const { status, stdout, stderr } = repo.cli('drift', '--json');
  const { ok, criteria } = JSON.parse(stdout);
  assert.deepEqual([status, ok, stderr], [0, true, 'Running node --test\n']);
  assert.deepEqual(criteria[1], {
    workItem: 'tip',
    id: 'R1.2',
    text: Object.keys(TIP_CRITERIA)[1],
    state: 'holds',
    tests: [{ name: 'a tip > rounds', file: TESTS, state: 'holds' }],
  });
  assert.equal(criteria[3].note, 'a matter of taste');
  assert.equal(repo.ok('drift'), '4 landed criteria: 3 hold, 1 unlinked.');
  assert.equal(repo.git('status', '--porcelain'), '');
  assert.equal(statesOf(repo.clone('--depth=1', '--no-local')), 'holds holds holds unlinked');
});

const CHANGES: [what: string, change: (repo) => void, states: string][] = [
  ['a behaviour is reversed', (repo) => repo.edit('src/tip.js', 'round', 'floor'), 'holds failing holds'],
  ['the code cannot load', (repo) => repo.remove('src/tip.js'), 'failing failing failing'],
  ['a test is deleted, and its namesake stays', (repo) => repo.edit(TESTS, ROUNDS, ''), 'holds gone holds'],
  ['a test is commented out', (repo) => repo.edit(TESTS, ROUNDS, ROUNDS.replace(/^(?=.)/gm, '//')), 'holds gone holds'],
  ['a test with a computed title is deleted', (repo) => repo.edit(TESTS, '[-1]', '[]'), 'holds holds gone'],
  ['their file is deleted', (repo) => repo.remove(TESTS), 'gone gone gone'],
  ['their file no longer runs', (repo) => repo.git('mv', TESTS, 'src/tip.old.js'), 'gone gone gone'],
  ['a test is skipped', (repo) => repo.edit(TESTS, "it('is a", "it.skip('is a"), 'gone holds holds'],
  ['their suite is skipped', (repo) => repo.edit(TESTS, "describe('a tip", "describe.skip('a tip"), 'gone gone gone'],
  ['an assertion is weakened', (repo) => repo.edit(TESTS, 'equal(tip(15), 2)', 'ok(tip(15))'), 'holds holds holds'],
  [
    'an assertion is weakened, and its behaviour is reversed',
    (repo) =>
      repo.write({
        [TESTS]: TIP_TESTS.replace('equal(tip(15), 2)', 'ok(tip(15))'),
        'src/tip.js': TIP.replace('round', 'floor'),
      }),
    'holds failing holds',
  ],
  [
    'the function is renamed, so the landed tests cannot load',
    (repo) =>
      repo.write({
        [TESTS]: TIP_TESTS.replace(/\btip(?=\(| })/g, 'gratuity'),
        'src/tip.js': TIP.replace('tip', 'gratuity'),
      }),
    'edited edited edited',
  ],
  [
    'their suite is renamed, and a test is rewritten',
    (repo) =>
      repo.write({ [TESTS]: TIP_TESTS.replace("'a tip'", "'gratuity'").replace('equal(tip(15), 2)', 'ok(tip(15))') }),
    'holds holds holds',
  ],
  ['a test with a computed title is weakened', (repo) => repo.edit(TESTS, ', RangeError)', ')'), 'holds holds holds'],
  ['a namesake is edited', (repo) => repo.edit(TESTS, '[1, 2]), 3', '[1, 3]), 4'), 'holds holds holds'],
  ['a test is renamed', (repo) => repo.edit(TESTS, 'is a tenth', 'is ten per cent'), 'holds holds holds'],
  ['their suite is renamed', (repo) => repo.edit(TESTS, "'a tip'", "'gratuity'"), 'holds holds holds'],
  ['their file is moved', moved, 'holds holds holds'],
  ['a test is moved and renamed', (repo) => moved(repo, TIP_TESTS.replace('a tenth', '10%')), 'holds holds holds'],
  [
    'a test is moved and extended',
    (repo) => moved(repo, TIP_TESTS.replace('100);', '100);\n    assert.equal(tip(0), 0);')),
    'holds holds holds',
  ],
  [
    'a renamed test fails',
    (repo) => repo.write({ [TESTS]: TIP_TESTS.replace('a tenth', '10%'), 'src/tip.js': TIP.replace('10)', '9)') }),
    'failing holds holds',
  ],
  [
    'they are reformatted, commented and saved on Windows',
    (repo) =>
      repo.write({
        [TESTS]: `\uFEFF${TIP_TESTS}`
          .replaceAll("'", '"')
          .replace('tip(15), 2);', '\n      tip(15),\n      2,\n    ) // Half goes up.')
          .replaceAll('  ', '\t')
          .replaceAll('\n', '\r\n'),
      }),
    'holds holds holds',
  ],
];

for (const [what, change, states] of CHANGES)
  test(`with no item, ${what}: ${states}`, () => {
    const repo = withTip();
    change(repo);
    const { status, stdout } = repo.cli('drift', '--json');
    const { ok, criteria } = JSON.parse(stdout);
    assert.equal(criteria.map(({ state }) => state).join(' '), `${states} unlinked`);
    assert.deepEqual([status, ok], /failing|gone/.test(states) ? [1, false] : [0, true]);
  });

test('a test that had the same code all along is not taken for a removed one, by drift or at the gate', () => {
  const testOf = (title, name) =>
    `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\nimport { ${name} as subject } from '../src/${name}.js';\n\ntest('${title}', () => {\n  assert.throws(() => subject(-1));\n});\n`;
  const repo = createRepo({ ...PROJECT, ...CONFIG, 'test/total.test.js': testOf('no total', 'total') });
  const files = { 'src/tip.js': TIP, 'test/tip.test.js': testOf('no tip', 'tip') };
  landItem(repo, 'tip', files, { 'IF it is negative THEN the system SHALL refuse it.': ': no tip' });
  repo.git('mv', TESTS, 'test/moved.test.js');
  assert.equal(statesOf(repo), 'holds');
  repo.git('rm', '--force', 'test/moved.test.js');
  assert.equal(statesOf(repo), 'gone');
  repo.edit('test/total.test.js', 'test(', '// Touched.\ntest(');
  assert.equal(repo.json('challenge').promises[0].change, 'removed');
});

test('a person mends a link or retires a criterion in one step, and the agent can do neither', () => {
  const repo = withTip();
  repo.edit(TESTS, ROUNDS, "  it('goes up at half', () => assert.ok(tip(25) === 3));\n");
  repo.edit(TESTS, 'tip(1000), 100', 'tip(2000), 200');
  repo.edit('src/tip.js', '< 0', '< -5');
  assert.match(repo.cli('drift').stdout, /^failing {2}tip R1\.3[^]*^gone {2}tip R1\.2[^]*drift retire tip R1\.3/m);
  const agent = repo.with({ env: { CLAUDECODE: '1' } });
  for (const [run, message] of [
    [agent.cli('drift', 'link', 'tip', 'R1.2', 'at half'), /person's decision/],
    [agent.cli('drift', 'retire', 'tip', 'R1.2', '--reason', 'no'), /person's decision/],
    [repo.cli('drift', 'retire', 'tip', 'R1.2'), /needs a reason/],
    [repo.cli('drift', 'link', 'tap', 'R1.2'), /No item "tap" has landed/],
    [repo.cli('drift', 'link', 'tip', 'R9'), /Use one of R1\.1, R1\.2/],
    [repo.cli('drift', 'link', 'tip', 'R1.2'), /no test left/],
    [repo.cli('drift', 'link', 'tip', 'R1.2', 'goes up at halve'), /nearest: .*goes up at half/],
    [repo.cli('drift', 'link', 'tip', 'R1.3'), /"a tip > refuses -1" fails/],
  ] as const) {
    assert.notEqual(run.status, 0);
    assert.match(run.stderr, message);
  }
  assert.equal(statesOf(repo), 'holds gone failing unlinked');
  repo.ok('drift', 'link', 'tip', 'R1.1');
  repo.ok('drift', 'link', 'tip', 'r1.2', 'at half');
  assert.equal(repo.json('drift', 'retire', 'tip', 'R1.3', '--reason', 'refunds exist').id, 'R1.3');
  repo.commit();
  assert.equal(statesOf(repo.clone()), 'holds holds superseded unlinked');
  assert.equal(repo.json('status', 'tip').state, 'complete');
  repo.edit(TESTS, '=== 3', '> 0');
  repo.edit('src/tip.js', 'round', 'floor');
  assert.equal(statesOf(repo), 'holds failing superseded unlinked');
});

const FLOORED = {
  'src/tip.js': TIP.replace('round', 'floor'),
  [TESTS]: TIP_TESTS.replace('tip(15), 2', 'tip(15), 1').replace('is a tenth', 'is a tenth of the bill'),
};
const QUOTE = /tip R1\.2.*SHALL round it up/;

test('the last brief and challenge quote a criterion whose test a change edits, and approval supersedes it', () => {
  const repo = withTip();
  const { brief } = toLastGate(repo, 'floor', FLOORED, {
    'WHEN it has half a cent THEN it SHALL go down.': ': a tip > rounds',
  });
  assert.match(brief, QUOTE);
  assert.doesNotMatch(brief, /SHALL add a tenth/);
  assert.match(repo.cli('challenge').stdout, QUOTE);
  assert.equal(statesOf(repo), 'holds failing holds unlinked');
  repo.ok('approve');
  repo.ok('land', '--squash');
  const { criteria } = repo.clone().json('drift');
  assert.deepEqual(
    criteria.map(({ state }) => state),
    ['holds', 'superseded', 'holds', 'unlinked', 'holds'],
  );
  assert.equal(criteria[1].note, 'superseded by floor');
  assert.match(repo.cli('challenge', '--format', 'markdown').stdout, QUOTE);
});

test('on a branch with no item, challenge tells removed and skipped tests from moved ones', () => {
  const repo = withTip();
  const touched = (...flags) => repo.json('challenge', ...flags).promises.map(({ id, change }) => `${id} ${change}`);
  repo.git('switch', '-c', 'other');
  moved(repo);
  assert.deepEqual(touched(), []);
  repo.remove('test/money');
  repo.write({ [TESTS]: TIP_TESTS.replace(ROUNDS, '').replace("it('is a", "it.skip('is a").replace('[-1]', '[]') });
  assert.deepEqual(touched(), ['R1.1 skipped', 'R1.2 removed', 'R1.3 skipped']);
  repo.write({ [TESTS]: TIP_TESTS.replace("describe('a tip", "describe.skip('a tip") });
  assert.deepEqual(touched(), ['R1.1 skipped', 'R1.2 skipped', 'R1.3 skipped']);
  const clone = repo.clone();
  clone.edit(TESTS, ROUNDS, '');
  clone.commit();
  assert.deepEqual(clone.json('challenge', '--base', 'HEAD').promises, []);
});

test('an item that may land unseen is stopped when it ends a landed criterion', () => {
  const repo = withTip();
  repo.ok('start', 'floor');
  repo.ok('select', '--lane', 'quick', '--land');
  repo.write(FLOORED);
  assert.match(repo.ok('prove', '--land'), QUOTE);
  assert.equal(repo.git('branch', '--show-current'), 'the-loop/floor');
});

test('only landed items count, private ones too', () => {
  const repo = createRepo({ ...PROJECT, '.the-loop/config.yaml': 'challengeBudget: 0\n' });
  assert.match(repo.ok('drift'), /no test was run/);
  toLastGate(repo, 'tip', TIP_FILES, TIP_CRITERIA, '--private');
  repo.ok('approve');
  assert.equal(statesOf(repo), '');
  repo.ok('land');
  assert.equal(statesOf(repo), 'holds holds holds unlinked');
  assert.equal(repo.json('why', 'src/tip.js:2').workItem, 'tip');
});

test('a detected command that passes no test concludes nothing, and the one that proved the items is named', () => {
  const repo = withTip();
  repo.git('rm', '--quiet', '.the-loop/config.yaml');
  const useScript = (script) =>
    repo.write({ 'package.json': JSON.stringify({ type: 'module', scripts: { test: script } }) });
  repo.write({ 'broken.js': "import 'not-installed';\n" });
  useScript('node --test broken.js');
  const { status, stderr } = repo.cli('drift');
  assert.match(stderr, /npm test passed no test[^]*proved with: node --test\n[^]*--command/);
  assert.equal(status, 2);
  useScript('node --test');
  repo.edit('src/tip.js', 'round', 'floor');
  assert.equal(statesOf(repo), 'holds failing holds unlinked');
});

test('a command that names no test concludes nothing', () => {
  const { status, stderr } = withTip().cli('drift', '--command', 'node missing.js');
  assert.equal(status, 2);
  assert.match(stderr, /failed before any test was named[^]*--command/);
  const repo = withTip();
  repo.write({ 'jest.config.cjs': "throw new Error('no such preset');\n" });
  const jest = repo.cli('drift', '--command', `node ${join(PLUGIN, 'node_modules/jest/bin/jest.js')}`);
  assert.deepEqual([jest.status, /failed before any test was named/.test(jest.stderr)], [2, true]);
});

test('the criteria of the first release read unlinked, fail nothing, and can be linked', () => {
  const repo = restored('format-1');
  repo.ok('land');
  assert.equal(repo.json('why', 'src/split.js:3').workItem, ID);
  assert.equal(repo.json('why', 'src/split.js').items[0].criteria[0].id, 'R1.1');
  assert.equal(repo.json('why', 'src/total.js').workItem, null);
  assert.equal(repo.cli('drift').status, 0);
  assert.equal(statesOf(repo), 'unlinked unlinked unlinked unlinked');
  repo.ok('drift', 'link', ID, 'R1.1', 'equal shares');
  assert.equal(statesOf(repo), 'holds unlinked unlinked unlinked');
});

test('pytest: a case is followed through a rename, and is still run when it leaves its table', needs('pytest'), () => {
  const repo = createRepo({
    '.gitignore': '__pycache__/\n.pytest_cache/\n',
    '.the-loop/config.yaml': 'verify: [pytest]\nchallengeBudget: 0\n',
    'tip.py': 'def tip(cents):\n    return 0\n',
  });
  const tests = `import pytest\nfrom tip import tip\n\n\n@pytest.mark.parametrize(\n    "cents",\n    [10, 20],\n)\ndef test_tenth(cents):\n    assert tip(cents) * 10 == cents\n`;
  const files = { 'tip.py': 'def tip(cents):\n    return cents // 10\n', 'test_tip.py': tests };
  landItem(repo, 'tip', files, {
    'WHEN it is 10 THEN it SHALL be 1.': ': test_tenth[10]',
    'WHEN it is 20 THEN it SHALL be 2.': ': test_tenth[20]',
  });
  repo.edit('test_tip.py', 'test_tenth', 'test_share');
  assert.equal(statesOf(repo), 'holds holds');
  repo.write({ 'test_tip.py': tests.replace('10, 20', '10') });
  assert.equal(statesOf(repo), 'holds holds');
  repo.edit('tip.py', 'cents // 10', '1');
  assert.equal(statesOf(repo), 'failing failing');
});

test('among many items, one whose folder the base branch lacks has not landed', () => {
  const repo = withTip();
  const copy = (id) => cpSync(repo.path('docs/specs/tip'), repo.path(`docs/specs/${id}`), { recursive: true });
  const reseal = (id) => repo.edit(`docs/specs/${id}/record.jsonl`, '"sealed","id":"', `"sealed","id":"${id}`);
  for (let n = 0; n < 25; n++) copy(`tip-${n}`);
  repo.commit();
  repo.git('switch', '-c', 'other');
  for (const id of ['committed', 'untracked']) {
    repo.commit();
    copy(id);
    reseal(id);
  }
  repo.ok('drift', 'retire', 'tip-3', 'R1.1', '--reason', 'old');
  const ids = new Set(repo.json('drift').criteria.map(({ workItem }) => workItem));
  assert.deepEqual([ids.size, ids.has('tip-3'), ids.has('committed'), ids.has('untracked')], [26, true, false, false]);
});
