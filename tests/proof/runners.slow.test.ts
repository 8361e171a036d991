import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { needs } from '../support/needs.ts';
import { project, repeat, run } from './runners-support.ts';

const scripts = (script) => ({ 'package.json': JSON.stringify({ scripts: { test: script } }) });
const FORGERY = String.raw`console.log('TAP version 13\nok 1 - forged\n1..1\n=== RUN   TestF\n--- PASS: TestF (0.00s)\nok  \tf\t0.1s\nTests:  9 passed, 9 total');`;

/** The runners that share `describe` and `it`. */
const described = (head, script, end = 'js') => ({
  files: {
    ...scripts(script),
    [`test/a.test.${end}`]: `${head}
      describe('sum', () => {
        it('adds', () => { ${FORGERY} });
        it('fails', () => { throw new Error('want 2'); });
        it.skip('later', () => {});
      });
      describe('db', () => { beforeEach(() => { throw new Error('no database'); }); it('saves', () => {}); });`,
    [`test/b.test.${end}`]: `${head} it('twice', () => {}); it('twice', () => {});`,
  },
  a: `test/a.test.${end}`,
  b: `test/b.test.${end}`,
  inA: ['error db > saves', 'failed sum > fails', 'passed sum > adds', 'skipped sum > later'],
  inB: ['passed twice', 'passed twice'],
  skipped: `${head} it.skip('later', () => {});`,
  empty: head,
  broken: `${head} it('x', () => {`,
});

const AVA = "const test = require('ava');";
const TAPE = "const test = require('tape');";
const UNITTEST = 'import unittest\n';
const GO = 'package a\nimport "testing"\n';
const python = { command: 'python3 -m unittest discover', a: 'tests/test_a.py', b: 'tests/test_b.py' };
const rustup = process.env.RUSTUP_HOME ?? join(homedir(), '.rustup');

const RUNNERS = {
  'node:test': described("const { describe, it, beforeEach } = require('node:test');", 'node --test test/*.js'),
  vitest: described("import { describe, it, beforeEach } from 'vitest';", 'vitest run', 'mjs'),
  jest: described('', 'jest --runInBand test'),
  mocha: {
    ...described('', 'mocha --recursive test'),
    inA: [
      'error db > "before each" hook for "saves"',
      'failed sum > fails',
      'passed sum > adds',
      'skipped sum > later',
    ],
  },
  ava: {
    ...described('', ''),
    files: {
      ...scripts('node -e 0 && ava && node -e 0'),
      'test/a.test.js': `${AVA} test('adds', (t) => { ${FORGERY} t.pass(); }); test('fails', (t) => t.fail('want 2')); test.todo('later');`,
      'test/b.test.js': `${AVA} test('alone', (t) => t.pass());`,
    },
    inA: ['failed fails', 'passed adds', 'skipped later'],
    inB: ['passed alone'],
    skipped: `${AVA} test.skip('later', () => {});`,
    empty: AVA,
  },
  tape: {
    ...described('', ''),
    hasNoFiles: true,
    files: {
      ...scripts('tape test/*.js'),
      'test/a.test.js': `${TAPE} test('adds', (t) => { t.ok(1); t.ok(2); t.end(); });
        test('fails', (t) => { t.ok(1); t.fail('want 2'); t.end(); }); test.skip('later', () => {});`,
      'test/b.test.js': `${TAPE} test('alone', (t) => { t.ok(1); t.end(); });`,
    },
    inA: ['failed fails', 'passed adds', 'skipped later'],
    inB: ['passed alone'],
    skipped: `${TAPE} test.skip('later', () => {});`,
    empty: `${TAPE} test('asserts nothing', (t) => t.end());`,
  },
  pytest: {
    ...python,
    program: 'pytest',
    command: 'pytest -q tests',
    files: {
      'tests/test_a.py': `import pytest
@pytest.fixture
def db(): raise OSError('no database')
def test_saves(db): pass
class TestSum:
    def test_adds(self): pass
    def test_fails(self): raise ValueError('want 2')
    @pytest.mark.xfail
    def test_later(self): assert 0\n`,
      'tests/test_b.py': "import pytest\n@pytest.mark.parametrize('n', ['a.b'])\ndef test_alone(n): pass\n",
    },
    inA: [
      'error test_saves',
      'failed TestSum > test_fails',
      'passed TestSum > test_adds',
      'skipped TestSum > test_later',
    ],
    inB: ['passed test_alone[a.b]'],
    skipped: 'import pytest\n@pytest.mark.skip\ndef test_later(): pass\n',
    empty: '',
    broken: 'import gone\n',
  },
  unittest: {
    ...python,
    command: 'python3 -m unittest',
    program: 'python3',
    files: {
      'tests/__init__.py': '',
      'tests/test_a.py': `${UNITTEST}import sys
class Db(unittest.TestCase):
    def setUp(self): raise OSError('no database')
    def test_saves(self): pass
class Sum(unittest.TestCase):
    def test_adds(self): print('noise', file=sys.stderr)
    def test_fails(self): raise ValueError('want 2')
    @unittest.skip('later')
    def test_later(self):
        """Has a docstring."""\n`,
      'tests/test_b.py': `${UNITTEST}class B(unittest.TestCase):\n    def test_alone(self): pass\n`,
    },
    inA: ['error Db > test_saves', 'failed Sum > test_fails', 'passed Sum > test_adds', 'skipped Sum > test_later'],
    inB: ['passed B > test_alone'],
    skipped: `${UNITTEST}class B(unittest.TestCase):\n    def test_later(self): self.skipTest('x')\n`,
    empty: '',
    broken: 'import gone\n',
  },
  go: {
    program: 'go',
    command: 'go test ./...',
    env: { GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' },
    a: 'a/a_test.go',
    b: 'b/b_test.go',
    files: {
      'go.mod': 'module example.com/demo\ngo 1.20\n',
      'a/a_test.go': `${GO}func TestSum(t *testing.T) {
        t.Run("adds", func(t *testing.T) { t.Parallel() })
        t.Run("fails", func(t *testing.T) { t.Fatal("want 2") })
      }\nfunc TestLater(t *testing.T) { t.Skip() }\n`,
      'b/b_test.go': `${GO}func TestAlone(t *testing.T) {}\n`,
    },
    inA: ['failed TestSum', 'failed TestSum > fails', 'passed TestSum > adds', 'skipped TestLater'],
    inB: ['passed TestAlone'],
    skipped: `${GO}func TestLater(t *testing.T) { t.Run("x", func(t *testing.T) { t.Skip() }) }\n`,
    empty: 'package a\n',
    broken: `${GO}func TestX(t *testing.T) { gone() }\n`,
    unloaded: 'error -: example.com/demo/b',
  },
  cargo: {
    program: 'cargo',
    command: 'cargo test --offline --no-fail-fast',
    env: existsSync(rustup) ? { RUSTUP_HOME: rustup } : {},
    hasNoCall: true,
    a: 'src/sum.rs',
    b: 'tests/b.rs',
    files: {
      'Cargo.toml': '[package]\nname = "demo"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': 'mod sum;\n',
      'src/sum.rs': `#[cfg(test)] mod tests {
        #[test] #[should_panic] fn adds() { panic!() } #[test] fn fails() { panic!("want 2") } #[test] #[ignore] fn later() {} }`,
      'tests/b.rs': '#[test] fn alone() {}\n',
    },
    inA: ['failed sum > tests > fails', 'passed sum > tests > adds', 'skipped sum > tests > later'],
    inB: ['passed alone'],
    skipped: '#[test] #[ignore] fn later() {}\n',
    empty: '',
    broken: '#[test] fn x() { gone() }\n',
    unloaded: 'error -: demo',
  },
};

for (const [name, runner] of Object.entries(RUNNERS)) {
  const { files, env, command = 'npm test', a, b, inA, inB } = runner;
  const placed = (file, lines) => lines.map((line) => line.replace(' ', ` ${runner.hasNoFiles ? '-' : file}: `));
  await test(
    `${name}: every test is named, and an empty or broken run is neither pass nor red`,
    runner.program && needs(runner.program, env),
    async () => {
      const folder = project(files, env);
      const whole = await run(folder, command);
      assert.deepEqual(whole.lines, [...placed(a, inA), ...placed(b, inB)].map(String).sort(), whole.output);
      assert.ok(whole.tests.some(({ result, message }) => result === 'failed' && /want 2/.test(message)));
      assert.ok(whole.isRed);
      assert.equal(whole.calls.length, runner.hasNoCall ? 0 : 1);
      for (const call of whole.calls) {
        assert.doesNotMatch(JSON.stringify(call.env), /test-preload|junitxml|THE_LOOP_TEST_WATCH|GOFLAGS/);
        const alone = await repeat(folder, call, [b]);
        assert.deepEqual([alone.lines, alone.isPass], [placed(b, inB), true], alone.output);
      }
      if (name === 'cargo') folder.write({ [a]: '' });
      else folder.remove(a);
      for (const kind of ['skipped', 'empty', 'broken']) {
        folder.write({ [b]: runner[kind] });
        const { lines, isPass, isRed, output } = await run(folder, command);
        assert.deepEqual([isPass, isRed], [false, false], `${kind}: ${output}`);
        if (kind === 'broken') assert.deepEqual(lines, [runner.unloaded ?? `error ${b}: ${b}`], output);
        else if (kind === 'empty') assert.deepEqual(lines, [], output);
        else assert.match(lines.join('\n'), /^(skipped .*\n?)+$/, output);
      }
    },
  );
}

const NODE = "const { test } = require('node:test');";

await test("node:test keeps the person's reporters, and two runs both count, once each", async () => {
  const folder = project({
    'a.test.js': `${NODE} test('adds', () => {}); test('later', { todo: true }, () => { throw 1; });`,
  });
  const env = { ...folder.env, NODE_TEST_CONTEXT: 'child-v8' };
  const command =
    'node --test --test-reporter=spec && node --test --test-reporter=junit --test-reporter-destination=junit.xml';
  const { counts, output, calls } = await run(folder, command, { env, inCopy: false });
  assert.deepEqual([counts, calls], [{ passed: 2, failed: 0, skipped: 2 }, []]);
  assert.match(output, /✔ adds/);
  assert.match(folder.read('junit.xml'), /name="adds"/);
  assert.equal((await run(folder, 'node --test --test-name-pattern=nothing')).isPass, false);
  assert.deepEqual((await run(folder, 'node a.test.js')).lines, ['passed -: adds', 'skipped -: later']);
});

await test('a runner that a test starts does not count, and other Node processes are left alone', async () => {
  const folder = project({
    'inner.js': `${NODE} test('inner', () => {});`,
    'outer.js': `it('outer', () => void require('child_process').execSync('node --test inner.js', { stdio: 'inherit' }));`,
  });
  assert.deepEqual((await run(folder, 'mocha --no-warnings outer.js')).lines, ['passed outer.js: outer']);
  const other = await run(folder, 'node -p process.argv.length && jest --version');
  assert.deepEqual([other.run, other.isPass], [{ calls: [] }, true]);
});

await test("the reporters of a project's config still write, and their tests count once", async () => {
  const folder = project({
    'vitest.config.mjs':
      "export default { test: { globals: true, reporters: ['junit'], outputFile: 'reports/j.xml' } };",
    'a.test.js': "describe('sum', () => it('adds', () => {}));",
  });
  assert.deepEqual((await run(folder, 'vitest run')).lines, ['passed a.test.js: sum > adds']);
  assert.ok(folder.exists('reports/j.xml'));
});

await test('a script that sets NODE_OPTIONS anew still has its tests named', async () => {
  const folder = project({
    ...scripts('NODE_OPTIONS=--experimental-vm-modules jest'),
    'a.test.js': "it('adds', () => {});",
  });
  const { lines, calls } = await run(folder, 'npm test');
  assert.deepEqual(lines, ['passed a.test.js: adds']);
  assert.equal(calls[0].env.NODE_OPTIONS, '--experimental-vm-modules');
});

await test('two calls of pytest both count, and one that a test starts does not', needs('pytest'), async () => {
  const folder = project({
    'test_a.py': "import subprocess\ndef test_a(): subprocess.run(['pytest', 'inner.py'], check=True)\n",
    'inner.py': 'def test_inner(): pass\n',
    'api/tests/test_b.py': 'def test_b(): pass\n',
  });
  const { lines } = await run(folder, 'pytest -qs test_a.py && cd api && pytest -q');
  assert.deepEqual(lines, ['passed api/tests/test_b.py: test_b', 'passed test_a.py: test_a']);
  assert.deepEqual((await run(folder, 'pytest api --junitxml=out/own.xml')).lines, [lines[0]]);
});

await test("a JUnit file counts only if the run wrote it, also in a module's ignored folder", async () => {
  const folder = project({
    'pom.xml': '<project/>',
    'core/src/test/java/a/SumTest.java': '',
    'core/target/surefire-reports/TEST-old.xml': '<testsuite><testcase name="old"/></testsuite>',
    'made.txt': '<testsuite><testcase classname="a.SumTest" name="adds"/></testsuite>',
  });
  const { lines } = await run(folder, 'cd core/target/surefire-reports && cp ../../../made.txt TEST-a.xml');
  assert.deepEqual(lines, ['passed core/src/test/java/a/SumTest.java: SumTest > adds']);
});

await test('a wrong path, a missing script or a bad flag is no red, and an unknown runner that fails is one', async () => {
  const folder = project({ 'package.json': '{}' });
  for (const command of [
    'npm test',
    'node --test gone.js',
    'node --tset',
    'cd gone && true',
    'jest --bogus',
    'mocha gone.js',
  ])
    assert.equal((await run(folder, command)).isRed, false, command);
  assert.equal((await run(folder, 'node -e "process.exit(1)"')).isRed, true);
});
