// challenge accounts for every changed line, and accuses only on what it saw.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, PROJECT, SOLUTION, TEST_NAMES } from '../support/index.ts';
import { branchWith, codesOf, itemWith, LIST, testFile } from './challenge-support.ts';
import { stateOf } from './setups-support.ts';

const statesOf = ({ lines }) => lines.map(({ line, state }) => `${line} ${state}`).join(', ');
const bitesOf = ({ tests }) =>
  Object.fromEntries(tests.filter(({ changed }) => changed).map(({ name, bites }) => [name, bites]));
const MAY = 'export function may(user) {\n  if (user.active) return true;\n  return false;\n}\n';
const mayTest = (more = '', path = '../src/may.js') =>
  testFile(
    `import { existsSync, readFileSync } from 'node:fs';\nimport { may } from '${path}';`,
    `test('active', () => assert.equal(may({ active: true }), true));\n${more}`,
  );
const OLD = { 'src/may.js': MAY, 'test/may.test.js': mayTest() };
const BANNING = MAY.replace('user.active', 'user.active && !user.banned');
const BANNED = "test('banned', () => assert.equal(may({ active: true, banned: true }), false));\n";

test('a clause that is added to a tested condition is named, until a test has it', () => {
  const repo = branchWith({ 'src/may.js': BANNING }, OLD);
  const report = repo.json('challenge', '--strict');
  assert.deepEqual(
    [report.ok, statesOf(report), report.mutants[0].after],
    [false, '2 survived', 'if (user.active) return true;'],
  );
  repo.write({ 'test/may.test.js': mayTest(BANNED) });
  const mended = repo.json('challenge', '--strict');
  assert.deepEqual([mended.ok, mended.bites, statesOf(mended)], [true, true, '2 caught']);
});

test('edits in a function that no test runs are named, and need no mutant', () => {
  const unrun = (role, all, body) =>
    `${MAY}export function grant(user) {\n  user.role = '${role}';\n  user.all = [${all}];\n  ${body}\n}\n`;
  const repo = branchWith(
    { 'src/may.js': unrun('admin', '1, 2', 'try { save(user); } catch {}') },
    { ...OLD, 'src/may.js': unrun('reader', '1', 'save(user);') },
  );
  const report = repo.json('challenge', '--strict');
  assert.deepEqual([report.ok, statesOf(report), report.mutants], [false, '6 unreached, 7 unreached, 8 unreached', []]);
  assert.match(repo.cli('challenge').stdout, /No test runs these lines:\n {2}src\/may\.js:6-8/);
  assert.match(repo.cli('challenge', '--format', 'markdown').stdout, /### No test runs these lines/);
});

test('a test that reads the source, looks for a file or reads only a fixture does not bite beside one that does', () => {
  const idle = `test('greps', () => assert.match(readFileSync('src/may.js', 'utf8'), /banned/));
test('exists', () => assert.ok(existsSync('src/new.js')));
test('fixture', () => assert.equal(JSON.parse(readFileSync('fixtures/entries.json', 'utf8')).length, 1));
test('old, with a fixture', () => assert.equal(may(JSON.parse(readFileSync('fixtures/entries.json', 'utf8'))[0]), true));
`;
  const change = { 'src/may.js': BANNING, 'src/new.js': '', 'fixtures/entries.json': '[{ "active": true }]' };
  const repo = branchWith({ ...change, 'test/may.test.js': mayTest(BANNED + idle) }, OLD);
  assert.deepEqual(bitesOf(repo.json('challenge')), {
    banned: true,
    greps: false,
    exists: false,
    fixture: false,
    'old, with a fixture': false,
  });
  repo.write({ 'test/may.test.js': mayTest(idle) });
  const report = repo.json('challenge');
  assert.deepEqual([report.bites, statesOf(report)], [false, '2 survived']);
});

test('a test that fails on any second run, or on a file that was not smudged, does not bite', () => {
  const once = `test('once', async () => {
  const fs = await import('node:fs');
  for (const mark of ['mark', process.env.TMPDIR + '/mark']) fs.writeFileSync(mark, '', { flag: 'wx' });
  assert.equal(may({ active: true }), true);
});
test('smudged', () => assert.equal(may({ active: true }) && readFileSync('src/may.js', 'utf8').includes('SMUDGED'), true));\n`;
  const repo = createRepo({
    ...PROJECT,
    ...OLD,
    'src/may.js': `${MAY}// clean\n`,
    '.gitattributes': 'src/may.js filter=mark\n',
  });
  repo.git('config', 'filter.mark.smudge', 'sed s/clean/SMUDGED/');
  repo.git('config', 'filter.mark.clean', 'sed s/SMUDGED/clean/');
  repo.write({ 'src/may.js': `${BANNING}// SMUDGED\n`, 'test/may.test.js': mayTest(once) });
  assert.deepEqual(bitesOf(repo.json('challenge')), { once: false, smudged: false });
});

test('a test that fails on the base too is set aside, and one that the change broke is not', () => {
  const failing = { 'test/old.test.js': testFile('', "test('long broken', () => assert.equal(1, 2));") };
  const repo = branchWith({ 'src/may.js': BANNING, 'test/may.test.js': mayTest(BANNED) }, { ...OLD, ...failing });
  const report = repo.json('challenge', '--strict');
  assert.deepEqual([report.ok, report.bites, statesOf(report)], [true, true, '2 caught']);
  assert.match(repo.ok('challenge'), /long broken \(it fails on the base too/);
  repo.edit('src/may.js', 'return true', 'return 1');
  assert.deepEqual(codesOf(repo.json('challenge')), ['tests-fail']);
});

test('a missing program, a runner that reports nothing and a file that does not parse give no clean report', () => {
  const repo = branchWith({ 'src/may.js': BANNING, 'test/may.test.js': mayTest(BANNED) }, OLD);
  for (const [command, cause] of [
    ['pnpm-gone test', /pnpm-gone: .*not found/],
    ['true', /true did not run test\/may\.test\.js/],
  ]) {
    const report = repo.json('challenge', '--strict', '--command', command);
    assert.deepEqual([report.ok, report.bites, statesOf(report)], [false, null, '2 unchecked']);
    assert.match(report.note, cause);
  }
  assert.doesNotMatch(repo.cli('challenge', '--command', 'pnpm-gone test').stdout, /The tests fail/);
  repo.write({ 'src/odd.js': 'export const odd = ( {{{ 1;\n' });
  assert.match(repo.ok('challenge'), /Not checked:\n {2}src\/odd\.js:1 \(it does not parse\)/);
});

for (const [path, padding] of [
  ['src/app.config.js', ''],
  ['src/abTest.js', ''],
  ['src/large.js', '// Padding.\n'.repeat(100_000)],
  ['src/huge.js', '// Padding.\n'.repeat(150_000)],
])
  test(`${path} is code`, () => {
    const tests = (more) => ({ 'test/may.test.js': mayTest(more, `../${path}`) });
    const report = branchWith(
      { [path]: BANNING + padding, ...tests(BANNED) },
      { [path]: MAY + padding, ...tests() },
    ).json('challenge', '--strict');
    assert.deepEqual([report.ok, report.bites, statesOf(report)], [true, true, '2 caught']);
  });

test('a file with no grammar gets its hunks put back', () => {
  const rates = (a, b) => ({ 'src/rates.csv': `a,${a}\nb,2\nc,${b}\n` });
  const tests = testFile("import { rate } from '../src/rate.js';", "test('a', () => assert.equal(rate('a'), '5'));");
  const code =
    "import fs from 'node:fs';\nexport const rate = (name) => fs.readFileSync('src/rates.csv', 'utf8').split(`${name},`)[1][0];\n";
  const report = branchWith(
    { ...rates(5, 6), 'test/rate.test.js': tests },
    { ...rates(1, 3), 'src/rate.js': code },
  ).json('challenge');
  assert.deepEqual([report.bites, statesOf(report)], [true, '1 caught, 3 survived']);
});

test('a past commit is challenged against its parent, and the checkout is left alone', () => {
  const repo = branchWith({ 'src/may.js': BANNING, 'test/may.test.js': mayTest(BANNED) }, OLD);
  repo.commit();
  const commit = repo.git('rev-parse', '--short', 'HEAD');
  repo.remove('src/may.js');
  repo.commit();
  repo.write({ 'test/later.test.js': "throw new Error('later');\n" });
  const before = [stateOf(repo.root), repo.git('status', '--porcelain')];
  for (const name of [commit, 'HEAD~1']) {
    const report = repo.json('challenge', name, '--strict');
    assert.deepEqual(
      [report.ok, report.bites, report.base, statesOf(report)],
      [true, true, repo.git('rev-parse', 'main'), '2 caught'],
    );
  }
  assert.deepEqual([stateOf(repo.root), repo.git('status', '--porcelain')], before);
  assert.match(repo.cli('challenge', 'abc1234').stderr, /no commit or item "abc1234"/);
});

test('a result is reused while all that it depends on stands, and no longer', () => {
  const code = (limit, guard = '') =>
    `${BANNING.replace('{\n', `{\n${guard}`)}export function isBig(n) {\n  return n > ${limit};\n}\n`;
  const slow = "test('big', async () => assert.ok((await import('../src/may.js')).isBig(50)));\n";
  const repo = branchWith({ 'src/may.js': code(9), 'test/may.test.js': mayTest(BANNED + slow) }, OLD);
  const challenge = () => {
    const { stdout, stderr } = repo.cli('challenge', '--json');
    return [statesOf(JSON.parse(stdout)), stderr.match(/:\d+(?=: \w+, as before)/g)?.sort()];
  };
  assert.deepEqual(challenge(), ['2 caught, 6 caught', undefined]);
  assert.deepEqual(challenge(), ['2 caught, 6 caught', [':2', ':6']]);
  repo.write({ 'src/may.js': code(8) });
  assert.deepEqual(challenge(), ['2 caught, 6 caught', [':2']]);
  repo.write({ 'src/may.js': code(8, '  if (user.banned) return false;\n') });
  assert.match(challenge()[0], /3 survived/);
});

test('a test of the case in which nothing happens is shown, since it catches the broken guard', () => {
  const badge = (body) => `export function badge(streak) {\n${body}  return '';\n}\n`;
  const tests = testFile(
    "import { badge } from '../src/badge.js';",
    "test('a badge', () => assert.equal(badge(3), '3'));\ntest('no badge', () => assert.equal(badge(0), ''));\ntest('a string', () => assert.equal(typeof badge(0), 'string'));",
  );
  const change = { 'src/badge.js': badge('  if (streak > 0) return String(streak);\n'), 'test/badge.test.js': tests };
  assert.deepEqual(bitesOf(branchWith(change, { 'src/badge.js': badge('') }).json('challenge')), {
    'a badge': true,
    'no badge': true,
    'a string': false,
  });
});

test('a command is judged by what it reports, whatever its steps are called', () => {
  const scripts = {
    'package.json': JSON.stringify({ type: 'module', scripts: { lint: 'true', unit: 'node --test' } }),
  };
  const empty = SOLUTION['test/split.test.js'].replace(/assert\.deepEqual\(split\(.*?\]\)/g, 'assert.ok(true)');
  const repo = itemWith(
    { ...SOLUTION, ...scripts, 'test/split.test.js': empty },
    TEST_NAMES[LIST],
    'npm run lint && npm run unit',
  );
  assert.deepEqual(
    repo.json('prove').criteria.map(({ proof }) => proof),
    ['unshown', 'unshown', 'shown', 'shown'],
  );
});

test("an item's brief and page name the lines that no test runs", () => {
  const repo = itemWith({ ...SOLUTION, 'src/tip.js': 'export function tip(cents) {\n  return cents / 10;\n}\n' });
  assert.deepEqual(codesOf(repo.json('prove')), ['lines-unreached']);
  assert.match(repo.json('advance').brief, /`src\/tip\.js:2`: No test runs this line[^]*no test runs 1\./);
  assert.match(repo.read(repo.json('page').file), /Not run by any test, line 2/);
});

test("a test that needs another file's test before it catches no mutant by failing alone", () => {
  const files = {
    'calc.py': 'def double(n):\n    return n * 2\n',
    'test_a.py': 'import os\n\ndef test_prepares():\n    os.environ["READY"] = "1"\n',
    '.the-loop/config.yaml': 'verify: [python3 -m pytest]\n',
  };
  const change = {
    'calc.py': `${files['calc.py']}\ndef triple(n):\n    return n * 3\n`,
    'test_b.py':
      'import os\nfrom calc import triple\n\ndef test_triples():\n    triple(1)\n    assert os.environ["READY"]\n',
  };
  const { lines } = branchWith(change, files).json('challenge');
  assert.deepEqual(
    lines.map(({ line, state }) => [line, state]),
    [[5, 'survived']],
  );
});

test('two faults that undo each other do not share a run', () => {
  const depth = (body: string) =>
    `let depth = 0;\nexport function visit() {\n${body}}\nexport const now = () => depth;\n`;
  const files = {
    'src/depth.js': depth(''),
    'test/old.test.js': testFile(
      "import { now, visit } from '../src/depth.js';",
      "test('ends level', () => { visit(); assert.equal(now(), 0); });",
    ),
  };
  const change = {
    'src/depth.js': depth('  enter();\n  leave();\n') + 'const enter = () => depth++;\nconst leave = () => depth--;\n',
    'test/new.test.js': testFile(
      "import { visit } from '../src/depth.js';",
      "test('gives nothing', () => assert.equal(visit(), undefined));",
    ),
  };
  const { lines } = branchWith(change, files).json('challenge');
  assert.deepEqual(
    lines.filter(({ line }) => line < 5).map(({ state }) => state),
    ['caught', 'caught'],
  );
});

test('tests that do not start on the base either, for the same reason, are not blamed on the change', () => {
  const files = {
    ...OLD,
    'test/total.test.js': "import 'not-installed';\n",
    'test/may.test.js': "import 'not-installed';\n",
  };
  const { bites, unchecked, findings } = branchWith({ 'src/may.js': BANNING }, files).json('challenge');
  assert.deepEqual([bites, codesOf({ findings })], [null, ['challenge-unknown']]);
  assert.match(unchecked.why, /with or without it.*not-installed/);
});
