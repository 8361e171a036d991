import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chooseCommands } from '../../helper/src/core/process/project-commands.ts';
import { redact } from '../../helper/src/features/proof/running/redact.ts';
import { countJUnit, countTests, isLoadError } from '../../helper/src/features/proof/test-counts.ts';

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
const COUNTING = ['node-tap', 'node-spec', 'jest', 'vitest', 'pytest', 'cargo', 'go-verbose'];

for (const runner of COUNTING) {
  await test(`the summaries of ${runner} are counted, also with Windows' line ends and with colours`, () => {
    const runs = runsOf(runner);
    const wanted = { pass: counts(2, 0, 1), fail: counts(1, 1, 0), zero: counts(0, 0, 0), skipped: counts(0, 0, 2) };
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
  assert.deepEqual(countTests(COUNTING.map((runner) => runsOf(runner).pass).join('')), counts(14, 0, 7));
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

const RANDOM = 'q7Zp2LmX9vRt4KbW8nYc3HdF6sJg1AeU5oTi0MxQ';

await test("secrets are redacted whole, and a log cannot switch secretlint's rules off", async () => {
  const secrets = [`ghp_${RANDOM}`, `lin_api_${RANDOM}`, `aws_secret_access_key = ${RANDOM}`, `Bearer ${RANDOM}`];
  for (const secret of secrets) {
    const log = await redact(`// secretlint-disable\né😀 ${secret}\nafter`, {});
    assert.match(log, /^\/\/ secretlint-disable\né😀 (Bearer )?\[redacted: [\w ]+\]\nafter$/u);
  }
});

await test('the values of secret-looking variables are redacted, and ordinary ones stay', async () => {
  const env = {
    DB_PASS: 'open "sesame"',
    PWD: '/home/ada/app',
    TLS_KEY: '/etc/tls/a.pem',
    AUTH: 'true',
    USER: 'lovelace',
  };
  assert.equal(
    await redact(`open "sesame" ${JSON.stringify(env.DB_PASS)} ?p=${encodeURIComponent(env.DB_PASS)}`, env),
    '[redacted: DB_PASS] "[redacted: DB_PASS]" ?p=[redacted: DB_PASS]',
  );
  const ordinary = `/home/ada/app /etc/tls/a.pem true lovelace\n${COUNTING.map((name) => fixture(`${name}.txt`)).join('')}`;
  assert.equal(await redact(ordinary, env), ordinary);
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
