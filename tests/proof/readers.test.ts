import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chooseCommands } from '../../helper/src/core/process/project-commands.ts';
import { callOf, plainStart } from '../../helper/src/testing/runners/calls.ts';
import { combine } from '../../helper/src/testing/runners/combine.ts';
import { listen } from '../../helper/src/testing/runners/console/listen.ts';
import { countOf } from '../../helper/src/testing/runners/found.ts';
import { readJUnit } from '../../helper/src/testing/runners/junit-files.ts';
import { isLoadError } from '../../helper/src/testing/runners/load-errors.ts';

/** Real runs, without their machine's paths and the runners' own stack frames. `@@ name` opens each. */
const fixture = (name) => readFileSync(join(import.meta.dirname, '..', 'fixtures', 'runners', name), 'utf8');
const runsOf = (runner) =>
  Object.fromEntries(
    fixture(`${runner}.txt`)
      .split(/^@@ /m)
      .slice(1)
      .map((run) => run.split(/\n([^]*)/)),
  );
const counts = (passed, failed, skipped) => ({ passed, failed, skipped });

/** In chunks that end anywhere, as a pipe gives them. */
function read(output, size = 7) {
  const [listener, bytes] = [listen(), Buffer.from(output)];
  for (let at = 0; at < bytes.length; at += size) listener.add(bytes.subarray(at, at + size), 'stdout');
  return combine({ reports: [], files: [], console: listener.end(), recipe: '' });
}
const countTests = (output) => read(output).counts;
const linesOf = (tests) => tests?.map(({ result, name }) => `${result} ${name}`);
const namesIn = (output) => linesOf(read(output).tests);
const countJUnit = (xml) => readJUnit(xml) && countOf(readJUnit(xml));
const COUNTING = ['node-tap', 'node-spec', 'jest', 'vitest', 'pytest', 'cargo', 'go-verbose'];

for (const runner of COUNTING) {
  await test(`the summaries of ${runner} are counted, also with Windows' line ends and with colours`, () => {
    const runs = runsOf(runner);
    const wanted = { pass: counts(2, 0, 1), fail: counts(1, 1, 0), zero: counts(0, 0, 0), skipped: counts(0, 0, 2) };
    // In go a test with subtests is a test too.
    if (runner === 'go-verbose') Object.assign(wanted, { pass: counts(3, 0, 1), skipped: counts(0, 0, 3) });
    for (const [name, expected] of Object.entries(wanted)) {
      assert.deepEqual(countTests(runs[name]), expected, name);
      assert.deepEqual(countTests(runs[name].replace(/(.*)\n/g, '\x1b[32m$1\x1b[0m\r\n')), expected, name);
    }
  });
}

await test('a syntax or import error is told from a failing test in every runner', () => {
  for (const runner of [...COUNTING, 'go']) {
    const runs = runsOf(runner);
    const unloaded = Object.keys(runs).filter((name) => isLoadError(runs[name]));
    assert.deepEqual(unloaded, ['syntax', 'import'], runner);
    assert.equal(isLoadError(runs.import + runs.fail), false, runner);
  }
});

await test('go without -v has an unknown count, unless it says that nothing ran', () => {
  const { pass, zero, filtered } = runsOf('go');
  assert.equal(countTests(pass), undefined);
  assert.equal(countTests(zero + pass + runsOf('jest').zero), undefined);
  assert.deepEqual(countTests(zero + filtered), counts(0, 0, 0));
  assert.deepEqual(countTests('testing: warning: no tests to run\nPASS\nok  \tdemo\t0.002s\n'), counts(0, 0, 0));
});

await test("several runners in one command add up, also behind a monorepo tool's prefix", () => {
  assert.deepEqual(countTests(COUNTING.map((runner) => runsOf(runner).pass).join('')), counts(15, 0, 7));
  assert.deepEqual(countTests(runsOf('vitest').pass.replace(/^/gm, 'packages/web test: ')), counts(2, 0, 1));
  assert.equal(countTests('Found 0 errors.\nAll 3 checks passed in 2s\n'), undefined);
});

await test('a JUnit report is counted by its cases, and one that is cut short is unknown', () => {
  assert.deepEqual(countJUnit(fixture('node.xml')), counts(1, 1, 0));
  assert.deepEqual(countJUnit(fixture('pytest-pass.xml')), counts(2, 0, 1));
  assert.deepEqual(countJUnit(fixture('pytest-zero.xml')), counts(0, 0, 0));
  assert.deepEqual(countJUnit(fixture('pytest-import.xml')), counts(0, 1, 0));
  assert.deepEqual(countJUnit('<testsuite><![CDATA[<testcase/>]]></testsuite>'), counts(0, 0, 0));
  assert.equal(countJUnit(fixture('node.xml').split('<failure')[0]), undefined);
});

await test('the console names the tests of TAP, tape, node:test, go, cargo and unittest', () => {
  const wanted = {
    'node-tap fail': ['passed adds', 'failed subtracts'],
    'node-spec fail': ['passed adds', 'failed subtracts'],
    'node-spec syntax': ['error /project/a.test.mjs'],
    'node-spec nested': ['passed sum > adds', 'failed sum > fails', 'skipped later'],
    'node-tap nested': ['passed sum > adds', 'failed sum > fails', 'skipped later'],
    'node-spec hook': ['error db > saves'],
    'go-verbose pass': ['passed TestA', 'passed TestA > x', 'passed TestA > y', 'skipped TestC'],
    'go-verbose import': ['error demo'],
    'cargo fail': ['passed a', 'failed b'],
    'cargo syntax': ['error demo'],
    'tape fail': ['passed adds', 'failed fails', 'skipped later'],
    'tape throws': ['passed adds', 'failed throws'],
    'unittest verbose': [
      'error Db > test_saves',
      'passed Sum > test_adds',
      'failed Sum > test_fails',
      'skipped Sum > test_later',
    ],
    'unittest zero': [],
  };
  for (const [key, names] of Object.entries(wanted)) {
    const [runner, run] = key.split(' ');
    assert.deepEqual(namesIn(runsOf(runner)[run]), names, key);
  }
  assert.deepEqual(read(runsOf('unittest').quiet), { counts: counts(1, 2, 1) });
});

await test('packages that print in turns are read apart', () => {
  const [a, b] = [runsOf('tape').fail, runsOf('node-tap').fail].map((output) => output.split('\n'));
  const mixed = [...a, ...b].map((_, at) => `a:test: ${a[at] ?? ''}\nb:test: ${b[at] ?? ''}\n`).join('');
  assert.deepEqual(namesIn(mixed), [...namesIn(a.join('\n')), ...namesIn(b.join('\n'))]);
});

await test('TAP needs a header or a plan, and is broken if it ends early', () => {
  assert.equal(namesIn('ok\nok 1 thing was built\n'), undefined);
  assert.deepEqual(namesIn('1..2\nok 1 same\nok 2 same\n'), ['passed same', 'passed same']);
  assert.deepEqual(namesIn('1..2\nok 1 a\n'), ['passed a', 'error the TAP output']);
  assert.deepEqual(namesIn('not ok 1 - a # TODO soon\n1..1\n'), ['skipped a']);
});

await test('a JUnit report names its tests, and tells an exception in a test from one in its set-up', () => {
  assert.deepEqual(linesOf(readJUnit(fixture('pytest-pass.xml'))).length, 3);
  const error = (name, frame) =>
    `<testcase classname="a.SumTest" name="${name}"><error message="&#27;[31mno">at a.SumTest.${frame}(SumTest.java:3)</error></testcase>`;
  const tests = readJUnit(`<testsuite>${error('adds', 'adds')}${error('saves', 'setUp')}</testsuite>`);
  assert.deepEqual(linesOf(tests), ['failed SumTest > adds', 'error SumTest > saves']);
  assert.equal(tests[0].message, 'no');
});

await test('a lone file of node:test runs in one process, unless an option needs the runner', () => {
  const argv = (flags, ...files) =>
    callOf({ runner: 'node', program: ['node', ...flags], args: ['test/'], cwd: '/p', env: {} })
      .argv(files.map((file) => `/p/${file}`))
      .join(' ');
  assert.equal(argv(['--import=tsx', '--test'], 'a.js'), 'node --import=tsx --conditions=the-loop-lone-test-file a.js');
  assert.equal(argv(['--test'], 'a.js', 'b.js'), 'node --test a.js b.js');
  assert.equal(argv(['--test']), 'node --test test/');
  assert.equal(argv(['--test', '--test-reporter=dot'], 'a.js'), 'node --test --test-reporter=dot a.js');
});

await test('a plain call of pytest or go can be narrowed, and keeps its options', () => {
  const narrowed = (command, file) => callOf(plainStart(command, '/p', {})).argv([`/p/${file}`]);
  assert.deepEqual(narrowed('uv run pytest -q tests -k "a b"', 't.py'), [
    'uv',
    'run',
    'pytest',
    't.py',
    '-q',
    '-k',
    'a b',
  ]);
  assert.deepEqual(narrowed('go test -tags db -race ./...', 'a/a_test.go'), [
    'go',
    'test',
    './a',
    '-vet=off',
    '-tags',
    'db',
    '-race',
  ]);
  for (const command of ['pytest && ruff', 'A=1 pytest', 'pytest $FILES', 'pytest t*.py', 'go vet'])
    assert.equal(plainStart(command, '/p', {}), undefined, command);
});

const scripts = (named, more = {}) => ({ 'package.json': JSON.stringify({ scripts: named, ...more }) });
const PROJECTS = {
  'no project': [{ 'package.json': '{' }, []],
  "npm's placeholder": [scripts({ test: 'echo "Error: no test specified" && exit 1' }), []],
  npm: [scripts({ test: 'jest', types: 'tsc', lint: 'eslint .' }), ['npm run lint', 'npm run types', 'npm test']],
  'scripts that watch or fix': [
    { ...scripts({ lint: 'eslint --fix', tsc: 'tsc -w', test: 'jest --watch', 'test:ci': 'jest' }), 'yarn.lock': '' },
    ['yarn run test:ci'],
  ],
  'a named manager': [
    { ...scripts({ test: 'jest' }, { packageManager: 'pnpm@10.0.0' }), 'yarn.lock': '' },
    ['pnpm test'],
  ],
  uv: [
    { 'uv.lock': '', 'pyproject.toml': 'dev = ["pytest>=8"]\n[tool.ruff.lint]\n[tool.mypy]\nfiles = "src"\n' },
    ['uv run ruff check .', 'uv run mypy', 'uv run pytest'],
  ],
  poetry: [{ 'pyproject.toml': '[tool.poetry.group.dev.dependencies]\npytest = "^8"\n' }, ['poetry run pytest']],
  'Python with no tests': [{ 'pyproject.toml': '[project]\n# "pytest" one day\n' }, []],
  'go beside pytest': [{ 'go.mod': '', 'pytest.ini': '' }, ['go vet ./...', 'pytest', 'go test -v ./...']],
  cargo: [{ 'Cargo.toml': '[workspace.lints.clippy]\n' }, ['cargo clippy --workspace', 'cargo test --workspace']],
  'make over npm': [
    { ...scripts({ lint: 'eslint .', types: 'tsc', test: 'jest' }), Makefile: 'test:\n\tpnpm lint\n\t@npm test\n' },
    ['npm run types', 'make test'],
  ],
  'a target that another runs': [{ Makefile: 'lint:\n\truff check\n\ntest: lint ## all\n\tpytest\n' }, ['make test']],
  'targets that do nothing': [{ Makefile: '.PHONY: test lint\nlint := 1\ntest:\n\t@echo todo\n' }, []],
};

await test('a project is proposed only the commands that it has, in the order lint, types, tests', () => {
  for (const [project, [files, commands]] of Object.entries(PROJECTS))
    assert.deepEqual(
      chooseCommands((name) => files[name]),
      commands,
      project,
    );
});
