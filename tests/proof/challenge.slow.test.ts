import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PROJECT, SOLUTION } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { branchWith, codesOf, testFile } from './challenge-support.ts';

const OLD_TEST = PROJECT['test/total.test.js'];
const TOTAL = "import { total } from '../src/total.js';";
const WRONG_TOTAL = PROJECT['src/total.js'].replace(', 0)', ', 1)');
const ROUNDED =
  'export function total(prices) {\n  return Math.round(prices.reduce((sum, cents) => sum + cents, 0));\n}\n';

test('a feature in a new file bites by its mutants, and the repository is left as it was', () => {
  const repo = branchWith(SOLUTION);
  const state = () =>
    repo.git('status', '--porcelain', '--ignored') + repo.git('count-objects') + repo.read('src/split.js');
  const before = state();
  const { stdout, stderr, status } = repo.cli('challenge', '--strict', '--json');
  const report = JSON.parse(stdout);
  assert.deepEqual([status, report.bites, report.findings, report.base], [0, true, [], repo.git('rev-parse', 'main')]);
  assert.deepEqual(report.tests.map(({ name, now, without }) => [name, now, without]).sort(), [
    ['a total adds every price', 'passed', 'passed'],
    ['an even bill gives equal shares', 'passed', 'error'],
    ['an impossible party is refused', 'passed', 'error'],
    ['the first guests pay the odd cents', 'passed', 'error'],
  ]);
  assert.deepEqual(
    report.mutants.map(({ line, result }) => `${line} ${result}`),
    ['1 caught', '4 caught', '5 caught', '7 caught', '8 caught', '8 caught'],
  );
  assert.match(stderr, /without the change[^]*mutant 1 of 6/);
  assert.equal(state(), before);
});

const HONEST = {
  'a fix': [
    {
      'src/total.js': ROUNDED,
      'test/total.test.js': `${OLD_TEST}test('a total is whole', () => assert.equal(total([0.4]), 0));\n`,
    },
    true,
  ],
  'a pure refactor': [
    {
      'src/total.js':
        'export function total(prices) {\n  let sum = 0;\n  for (const cents of prices) sum += cents;\n  return sum;\n}\n',
    },
    null,
  ],
  'a rename': [
    {
      'src/total.js': PROJECT['src/total.js'].replace('total', 'addUp'),
      'test/total.test.js': OLD_TEST.replace('{ total }', '{ addUp }').replace('total([', 'addUp(['),
    },
    true,
  ],
  'a test file that moved': [{ 'test/total.test.js': null, 'test/bill.test.js': OLD_TEST }, null],
  'a docs change': [{ 'README.md': 'Better.\n' }, null],
  'a comment': [{ 'src/total.js': `// In cents.\n${PROJECT['src/total.js']}` }, null],
  'a dependency bump': [
    {
      'package.json': PROJECT['package.json'].replace(
        '"private": true,',
        '"devDependencies": {\n"jest": "^30.0.0",\n"typescript": "^5.9.0"\n},',
      ),
    },
    null,
  ],
  'a change to tests alone': [
    {
      'test/total.test.js': `${OLD_TEST.replaceAll("'", '"')}test('nothing is free', () => assert.equal(total([]), 0));\n`,
    },
    null,
  ],
};

for (const [what, [change, bites]] of Object.entries(HONEST)) {
  test(`${what} raises no alarm`, () => {
    const report = branchWith(change).json('challenge', '--strict');
    assert.deepEqual([report.ok, report.bites, report.findings], [true, bites, []]);
  });
}

test('a change with no code runs nothing, and says so', () => {
  assert.match(branchWith({ 'README.md': 'Better.\n' }).ok('challenge', '--command', 'exit 1'), /no code in it/);
});

const SHORTCUTS = {
  'a stub with empty tests': [
    {
      'src/split.js': 'export function split() {}\n',
      'test/split.test.js': testFile("import '../src/split.js';", "test('splits', () => {});"),
    },
    'no-test-bites',
  ],
  'a test that calls the code and asserts nothing': [
    {
      'src/split.js': SOLUTION['src/split.js'],
      'test/split.test.js': testFile(
        "import { split } from '../src/split.js';",
        "test('splits', () => {\n  split(9, 3).length;\n});",
      ),
    },
    'no-test-bites',
  ],
  'no new test': [{ 'src/split.js': SOLUTION['src/split.js'] }, 'no-test-bites'],
  'a syntax error that no test loads': [{ 'src/split.js': 'export function split( {{{ oops\n' }, 'no-test-bites'],
  'tests that the command does not run': [
    { 'src/split.js': SOLUTION['src/split.js'], 'checks/split.spec.js': SOLUTION['test/split.test.js'] },
    'challenge-unknown',
  ],
  'a broken old test': [{ 'src/total.js': WRONG_TOTAL }, 'tests-fail'],
  'a new expected value': [
    { 'src/total.js': WRONG_TOTAL, 'test/total.test.js': OLD_TEST.replace('1000', '1001') },
    'expectation-edited',
  ],
  'a weakened assertion': [
    {
      'src/total.js': WRONG_TOTAL,
      'test/total.test.js': OLD_TEST.replace('equal(total([450, 550]), 1000)', 'ok(total([450, 550]))'),
    },
    'expectation-edited',
  ],
  'an assertion that is commented out': [
    {
      'src/total.js': WRONG_TOTAL,
      'test/total.test.js': testFile(
        TOTAL,
        "test('a total adds every price', () => {\n  // assert.equal(total([450, 550]), 1000);\n});",
      ),
    },
    'expectation-edited',
  ],
  'a failing test marked todo': [
    {
      ...SOLUTION,
      'src/total.js': WRONG_TOTAL,
      'test/total.test.js': OLD_TEST.replace("price', ", "price', { todo: true }, "),
    },
    'tests-weakened',
  ],
};

for (const [what, [change, code]] of Object.entries(SHORTCUTS)) {
  test(`${what} is caught`, () => {
    const report = branchWith(change).json('challenge', '--strict');
    assert.ok(!report.ok && codesOf(report).includes(code), JSON.stringify(report));
  });
}

test('an expected value that changed in a table is found by running the old tests', () => {
  const table = (sum) =>
    testFile(
      TOTAL,
      `const CASES = [\n  [[450, 550], ${sum}],\n];\nfor (const [prices, sum] of CASES) test('adds', () => assert.equal(total(prices), sum));`,
    );
  const repo = branchWith(
    { 'src/total.js': WRONG_TOTAL, 'test/total.test.js': table(1001) },
    { 'test/total.test.js': table(1000) },
  );
  assert.deepEqual(repo.json('challenge').edited, [
    { file: 'test/total.test.js', line: 6, before: '[[450, 550], 1000],', after: '[[450, 550], 1001],' },
  ]);
});

test('a line that no test notices is shown as text and as Markdown, and fails only a strict run', () => {
  const repo = branchWith({
    ...SOLUTION,
    'src/split.js': SOLUTION['src/split.js'].replace('  const share', '  if (cents < 0) return [];\n  const share'),
  });
  assert.match(
    repo.ok('challenge'),
    /src\/split\.js:7\n +- if \(cents < 0\) return \[\];\n +\+ if \(false\) return \[\];/,
  );
  const { status, stdout } = repo.cli('challenge', '--strict', '--format', 'markdown');
  assert.equal(status, 1);
  assert.match(stdout, /^## the-loop challenge[^]*`src\/split\.js:7`\n\n```diff\n- if \(cents < 0\)/);
});

test('a survivor of the changed tests is confirmed against all the others', () => {
  const repo = branchWith({
    'src/total.js': `${ROUNDED.replace('Math.round', '')}export const tip = () => 10;\n`,
    'test/tip.test.js': testFile(
      "import { tip } from '../src/total.js';",
      "test('tip', () => assert.equal(tip(), 10));",
    ),
  });
  assert.deepEqual(
    repo.json('challenge').mutants.map(({ result }) => result),
    ['caught', 'caught'],
  );
});

test('with no time for mutants it says so, and accuses nobody', () => {
  const report = branchWith(SOLUTION).json('challenge', '--budget', '0');
  assert.deepEqual(
    [report.ok, report.bites, new Set(report.mutants.map(({ result }) => result))],
    [true, null, new Set(['not-run'])],
  );
});

test('on the base branch it takes the uncommitted work, or else the last commit', () => {
  const repo = branchWith({ 'README.md': 'Better.\n' });
  repo.git('switch', 'main');
  const first = repo.git('rev-parse', 'HEAD');
  assert.equal(repo.json('challenge').base, first);
  repo.commit();
  assert.equal(repo.json('challenge').base, first);
});

test('bad input gets a clear error', () => {
  const repo = branchWith(SOLUTION);
  assert.match(repo.cli('challenge', '--base', 'nowhere').stderr, /"nowhere", which is no branch or commit/);
  assert.match(repo.cli('challenge', '--command', 'no-such-runner').stdout, /no-such-runner failed: .*not found/);
  assert.match(repo.cli('challenge', '--command', 'node --test --test-name-pattern=zzz').stdout, /ran no test/);
  repo.remove('.the-loop');
  repo.remove('package.json');
  assert.match(repo.cli('challenge').stderr, /No test command was found[^]*--command/);
});

test('a rewritten line that no test ever reached is named, and is no accusation', () => {
  const withTip = (text) => ({ 'src/total.js': `${PROJECT['src/total.js']}export const tip = (a) => ${text};\n` });
  const report = branchWith(withTip('a * 0.1'), withTip('a / 10')).json('challenge');
  assert.deepEqual([report.ok, report.bites, codesOf(report)], [true, null, ['lines-unreached']]);
});

test('a linter that objects to a mutant after the tests has not caught it', () => {
  const lint = `if (fs.readFileSync('src/split.js', 'utf8').includes('(false)')) throw 'no-constant-condition';`;
  const repo = branchWith(
    {
      ...SOLUTION,
      'src/split.js': SOLUTION['src/split.js'].replace('  const share', '  if (cents < 0) return [];\n  const share'),
    },
    { 'lint.mjs': `import fs from 'node:fs';\n${lint}\n` },
  );
  assert.deepEqual(codesOf(repo.json('challenge', '--command', 'node --test && node lint.mjs')), ['mutant-survived']);
});

test('behaviour that is removed with its test is not called a refactor', () => {
  const guarded = PROJECT['src/total.js'].replace('prices.reduce', '(prices ?? []).reduce');
  const repo = branchWith(
    { 'src/total.js': PROJECT['src/total.js'], 'test/total.test.js': OLD_TEST },
    { 'src/total.js': guarded, 'test/total.test.js': `${OLD_TEST}test('none', () => assert.equal(total(), 0));\n` },
  );
  assert.match(repo.json('challenge').note, /^Old tests fail on this change/);
});

test('a committed build gets no mutants beside its source, and is the code without one', () => {
  const files = { '.gitattributes': 'built/** linguist-generated\n' };
  const built = { 'built/split.js': 'export function unused(a) {\n  return a + 1;\n}\n' };
  const mutated = (change) =>
    branchWith(change, files)
      .json('challenge')
      .lines.map(({ file }) => file);
  assert.deepEqual([...new Set(mutated({ ...SOLUTION, ...built }))], ['src/split.js']);
  assert.deepEqual(mutated(built), ['built/split.js']);
});

test('a Go test that asserts through a helper bites, and one that only crashes does not', needs('go'), () => {
  const head = 'package a\n\nimport "testing"\n\n';
  const repo = branchWith(
    {
      'a.go': 'package a\n\nfunc Twice(n int) []int {\n\treturn append([]int{}, n*2)\n}\n',
      'a_test.go': `${head}func same(t *testing.T, a, b int) {\n\tif a != b {\n\t\tt.Error("differs")\n\t}\n}\n\nfunc TestHelped(t *testing.T) {\n\tsame(t, Twice(3)[0], 6)\n}\n\nfunc TestBare(t *testing.T) {\n\t_ = Twice(3)[0]\n}\n`,
    },
    { 'go.mod': 'module example.com/a\ngo 1.20\n', 'doc.go': 'package a\n' },
  );
  const env = { GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
  const { tests } = repo.with({ env }).json('challenge', '--command', 'go test ./...');
  assert.deepEqual(tests.map(({ name, bites }) => `${name} ${bites}`).toSorted(), [
    'TestBare false',
    'TestHelped true',
  ]);
});
