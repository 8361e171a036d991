import assert from 'node:assert/strict';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { createRepo, PLUGIN, scratchFolder, TITLE } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { LIST, REQUIREMENTS, wordsOf } from './challenge-support.ts';
import {
  assertBitesAndFindsGap,
  assertUnknown,
  baseOf,
  challenge,
  changeOf,
  JS,
  link,
  PYTHON,
  repoWith,
  type Setup,
} from './setups-support.ts';

const posixOnly = { skip: process.platform === 'win32' };
const scripts = (all, more = {}) => ({ 'package.json': JSON.stringify({ scripts: all, ...more }) });

const javascript = (head: string, body: string, from = '../src/fee.js'): Setup => ({
  ...JS,
  code: 'src/fee.js',
  tests: 'test/fee.test.js',
  around: (cases) => `${head}\nconst { fee } = require('${from}');\n${cases}`,
  check: (name, cents, fee) => `test('${name}', (t) => {\n  ${body.replace('ARGS', `fee(${cents}), ${fee}`)};\n});`,
});
const ASSERT = "const assert = require('node:assert');";
const nodeTest = (from?: string) =>
  javascript(`${ASSERT}\nconst { test } = require('node:test');`, 'assert.equal(ARGS)', from);
const expecting: Setup = {
  ...javascript('', ''),
  check: (name, cents, fee) => `test('${name}', () => {\n  expect(fee(${cents})).toBe(${fee});\n});`,
};

const JS_RUNNERS: Record<string, Setup> = {
  'vitest run': {
    ...expecting,
    before: JS.before.replace('exports.', 'export const '),
    after: JS.after.replace('exports.', 'export const '),
    around: (cases) => `import { expect, test } from 'vitest';\nimport { fee } from '../src/fee.js';\n${cases}`,
  },
  jest: expecting,
  mocha: javascript(`${ASSERT}\nconst test = it;`, 'assert.equal(ARGS);\n  t()'),
  'tape test/*.js': javascript("const test = require('tape');", 't.equal(ARGS);\n  t.end()'),
  ava: javascript("const test = require('ava');", 't.is(ARGS)'),
};

function withRunners(setup: Setup, script: string) {
  const repo = repoWith({ ...setup, files: { ...setup.files, ...scripts({ test: script }) } });
  link(repo, 'node_modules', join(PLUGIN, 'node_modules'));
  return repo;
}

for (const [script, setup] of Object.entries(JS_RUNNERS))
  test(`${script}: a test bites, and a gap is found`, () =>
    assertBitesAndFindsGap(withRunners(setup, script), 'npm test'));

const pytest = (code: string, module: string): Setup => ({
  ...PYTHON,
  code,
  tests: 'tests/test_fee.py',
  around: (cases) => `from ${module} import fee\n\n${cases}`,
  check: (name, cents, fee) => `def test_${name}():\n    assert fee(${cents}) == ${fee}\n`,
});
const unittest = (code: string, module: string): Setup => ({
  ...pytest(code, module),
  around: (cases) => `import unittest\nfrom ${module} import fee\n\nclass Fee(unittest.TestCase):\n${cases}`,
  check: (name, cents, fee) => `    def test_${name}(self):\n        self.assertEqual(fee(${cents}), ${fee})\n`,
});
const PYTEST = { ...pytest('fees.py', 'fees'), files: { 'conftest.py': '' } };
const UNITTEST = '-m unittest discover -s tests';

test('pytest: a test bites, and a gap is found', needs('pytest'), () =>
  assertBitesAndFindsGap(repoWith(PYTEST), 'pytest -q'),
);

test('unittest: a test bites, and a gap is found', needs('python3'), () =>
  assertBitesAndFindsGap(repoWith(unittest('fees.py', 'fees')), `python3 ${UNITTEST}`),
);

const GO_ENV = { GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };

test('go: a test bites, and a gap is found', needs('go', GO_ENV), () => {
  const source = (lines) => `package fees\n\nfunc Fee(cents int) int {\n${lines}\treturn 5\n}\n`;
  const repo = repoWith({
    code: 'fees/fee.go',
    before: source(''),
    after: source('\tif cents >= 100 {\n\t\treturn 0\n\t}\n\tif cents < 0 {\n\t\treturn 1\n\t}\n'),
    tests: 'fees/fee_test.go',
    around: (cases) => `package fees\n\nimport "testing"\n\n${cases}`,
    check: (name, cents, fee) =>
      `func Test_${name}(t *testing.T) {\n\tif Fee(${cents}) != ${fee} {\n\t\tt.Fatal("wrong fee")\n\t}\n}`,
    files: { 'go.mod': 'module example.com/tab\ngo 1.20\n' },
    env: GO_ENV,
  });
  assertBitesAndFindsGap(repo, 'go test ./...');
});

const rustup = process.env.RUSTUP_HOME ?? join(homedir(), '.rustup');
const RUST_ENV = existsSync(rustup) ? { RUSTUP_HOME: rustup } : {};
const rust = (lines) => `pub fn fee(cents: i32) -> i32 {\n${lines}    5\n}\n`;
const RUST: Setup = {
  code: 'src/lib.rs',
  before: rust(''),
  after: rust('    if cents >= 100 {\n        return 0;\n    }\n    if cents < 0 {\n        return 1;\n    }\n'),
  tests: 'tests/fee.rs',
  around: (cases) => `use tab::fee;\n\n${cases}`,
  check: (name, cents, fee) => `    #[test]\n    fn ${name}() {\n        assert_eq!(fee(${cents}), ${fee});\n    }`,
  files: { 'Cargo.toml': '[package]\nname = "tab"\nversion = "0.1.0"\nedition = "2021"\n' },
  env: RUST_ENV,
};

test(
  'cargo: a test bites, a gap is found, and no build reaches a shared target folder',
  needs('cargo', RUST_ENV),
  () => {
    const repo = repoWith(RUST);
    repo.write({ '.cargo/config.toml': `[build]\ntarget-dir = ${JSON.stringify(repo.path('target'))}\n` });
    assertBitesAndFindsGap(repo, 'cargo test --offline');
  },
);

test('Rust code for another platform is unchecked, and no survivor', needs('cargo', RUST_ENV), () => {
  const after = `${RUST.after}#[cfg(windows)]\npub fn drive() -> u8 {\n    3\n}\n`;
  const { lines } = challenge(repoWith({ ...RUST, after }), 'cargo test --offline', '--budget', '0');
  assert.match(`${lines.at(-1).state} ${lines.at(-1).why}`, /^unchecked .*another platform/);
});

test("Rust's inline tests are told from the code around them", needs('cargo', RUST_ENV), () => {
  const around = (cases) => `\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n${cases}}\n`;
  assertBitesAndFindsGap(repoWith({ ...RUST, tests: RUST.code, around }), 'cargo test --offline --lib');
});

test('cargo: tests of a failure bite, and so does one in a later test program', needs('cargo', RUST_ENV), () => {
  const manifest = '[package]\nname = "demo"\nversion = "0.1.0"\nedition = "2021"\n';
  const repo = createRepo({ 'Cargo.toml': manifest, '.gitignore': 'target\nCargo.lock\n', 'src/lib.rs': '' });
  repo.git('switch', '-c', 'change');
  const code = `pub fn half(text: &str) -> Option<u8> {
    let whole: u8 = text.parse().ok()?;
    Some(whole / 2)
}

pub fn strict(text: &str) -> u8 {
    half(text).expect("no number")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves() {
        assert_eq!(Some(2), half("4"));
    }

    #[test]
    fn refuses() {
        assert_eq!(None, half("x"));
    }

    #[test]
    #[should_panic(expected = "no number")]
    fn panics() {
        strict("x");
    }

    #[test]
    fn idle() {
        half("4");
        assert!(true);
    }
}
`;
  const outside = '#[test]\nfn outside() {\n    assert_eq!(Some(3), demo::half("6"));\n}\n';
  repo.write({ 'src/lib.rs': code, 'tests/api.rs': outside, Makefile: 'test:\n\tcargo test --offline\n' });
  const bitesWith = (command) =>
    Object.fromEntries(
      repo
        .with({ env: RUST_ENV })
        .json('challenge', '--command', command)
        .tests.map(({ name, bites }) => [name.replace('tests > ', ''), bites]),
    );
  assert.deepEqual(bitesWith('cargo test --offline'), {
    halves: true,
    refuses: true,
    panics: true,
    idle: false,
    outside: true,
  });
  assert.equal(bitesWith('make test').outside, null);
});

const JAVA_REPORTS = {
  TAP: `System.out.println("TAP version 13\\n1.." + results.size());
    int n = 0;
    for (var each : results.entrySet()) System.out.println((each.getValue() ? "ok " : "not ok ") + ++n + " - " + each.getKey());`,
  'JUnit XML': `var xml = new StringBuilder("<testsuite>");
    results.forEach((name, ok) -> xml.append("<testcase classname='FeeTest' name='").append(name).append(ok ? "'/>" : "'><failure message='wrong fee'/></testcase>"));
    java.nio.file.Files.writeString(java.nio.file.Path.of("junit.xml"), xml.append("</testsuite>"));`,
};

for (const [format, report] of Object.entries(JAVA_REPORTS))
  test(`Java that writes ${format}: a test bites, and a gap is found`, needs('javac'), () => {
    const source = (lines) => `class Fee {\n  static int fee(int cents) {\n${lines}    return 5;\n  }\n}\n`;
    const repo = repoWith({
      code: 'src/Fee.java',
      before: source(''),
      after: source('    if (cents >= 100) return 0;\n    if (cents < 0) return 1;\n'),
      tests: 'test/FeeTest.java',
      around: (cases) => `class FeeTest {\n  public static void main(String[] args) throws Exception {
    var results = new java.util.LinkedHashMap<String, Boolean>();\n${cases}    ${report}
    System.exit(results.containsValue(false) ? 1 : 0);\n  }\n}\n`,
      check: (name, cents, fee) => `    results.put("${name}", Fee.fee(${cents}) == ${fee});`,
    });
    const compile = 'javac -J-XX:TieredStopAtLevel=1 -d out src/Fee.java test/FeeTest.java';
    assertBitesAndFindsGap(repo, `${compile} && java -cp out FeeTest`);
  });

const WORKSPACE: Setup = {
  ...nodeTest('@tab/fees'),
  code: 'packages/fees/index.js',
  tests: 'packages/app/test/fee.test.js',
  files: {
    ...scripts({ test: 'npm test --workspaces --if-present' }, { workspaces: ['packages/*'] }),
    'packages/fees/package.json': '{ "name": "@tab/fees", "version": "1.0.0" }',
    'packages/app/package.json': '{ "name": "@tab/app", "version": "1.0.0", "scripts": { "test": "node --test" } }',
  },
};

test("an npm workspace tests the copy's package, and not the checkout's", () => {
  const repo = repoWith(WORKSPACE);
  repo.must('npm', ['install', '--offline', '--no-audit', '--no-package-lock']);
  assertBitesAndFindsGap(repo, 'npm test');
});

test('links as pnpm makes them lead into the copy, and to a package outside the checkout', posixOnly, () => {
  const around = (cases) => `require('pad');\nrequire('beside');\n${WORKSPACE.around(cases)}`;
  const repo = repoWith({ ...WORKSPACE, around });
  const beside = scratchFolder('beside');
  repo.write({ 'node_modules/.pnpm/pad@1.0.0/node_modules/pad/index.js': '', [join(beside, 'index.js')]: '' });
  link(repo, 'packages/app/node_modules/pad', '../../../node_modules/.pnpm/pad@1.0.0/node_modules/pad');
  link(repo, 'packages/app/node_modules/@tab/fees', '../../../fees');
  link(repo, 'node_modules/beside', `../../${beside.split('/').at(-1)}`);
  assertBitesAndFindsGap(repo, 'node --test');
});

test('absolute paths, in a link, a variable or the command, lead into the copy', posixOnly, () => {
  const repo = repoWith({
    ...WORKSPACE,
    files: {
      'stamp.js': `for (const folder of ['linked', 'node_modules/.tmp', 'vendor', process.env.LOGS])
        require('fs').writeFileSync(folder + '/stamp', 'new');`,
      '.gitignore': 'node_modules\nvendor\n',
    },
  });
  repo.write({ 'logs/stamp': '', 'node_modules/.tmp/stamp': '', 'vendor/stamp': '' });
  link(repo, 'node_modules/@tab/fees', repo.path('packages/fees'));
  link(repo, 'linked', repo.path('logs'));
  repo.git('add', 'linked');
  repo.git('commit', '-m', 'Link the logs');
  repo.git('branch', '--force', 'main');
  assertBitesAndFindsGap(
    repo.with({ env: { LOGS: repo.path('logs') } }),
    `cd ${repo.root} && node stamp.js && node --test`,
  );
});

test('a worktree inside a checkout uses the packages of that checkout', () => {
  const setup = { ...nodeTest(), around: (cases) => `require('pad');\n${nodeTest().around(cases)}` };
  const outer = createRepo(baseOf(setup));
  outer.write({ 'node_modules/pad/index.js': '' });
  outer.git('worktree', 'add', '-b', 'feature', '.claude/worktrees/fee');
  const repo = outer.at('.claude/worktrees/fee');
  repo.write(changeOf(setup));
  assertBitesAndFindsGap(repo, 'node --test');
});

/** What pip and setuptools write for `pip install -e`, which itself needs the network. */
const EDITABLE = {
  path: (repo) => ({ '__editable__.tab.pth': `${repo.path('lib')}\n` }),
  finder: (repo) => ({
    '__editable__.tab.pth': 'import __editable___tab_finder\n',
    '__editable___tab_finder.py': `import sys
from importlib.util import spec_from_file_location
class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return spec_from_file_location(name, '${repo.path('lib/fees.py')}') if name == 'fees' else None
sys.meta_path.append(Finder)\n`,
  }),
};

function installEditable(kind: keyof typeof EDITABLE, folder: string) {
  const repo = repoWith(unittest('lib/fees.py', 'fees'));
  const venv = repo.path(folder);
  repo.must('python3', ['-m', 'venv', '--without-pip', venv]);
  const site = repo.must(`${venv}/bin/python`, ['-c', 'import site; print(site.getsitepackages()[0])']);
  for (const [name, text] of Object.entries(EDITABLE[kind](repo))) writeFileSync(join(site, name), text);
  repo.write({
    [`${venv}/.gitignore`]: '*\n',
    [`${venv}/bin/check`]: `#!${venv}/bin/python\nimport sys, unittest\nopen(sys.prefix + '/stamp', 'w')\nunittest.main(None, argv=['check', 'discover', '-v', '-s', 'tests'])\n`,
  });
  chmodSync(`${venv}/bin/check`, 0o755);
  const activated = repo.with({ env: { VIRTUAL_ENV: venv, PATH: `${venv}/bin${delimiter}${repo.env.PATH}` } });
  return { repo, activated };
}

const withVenv = posixOnly.skip ? posixOnly : needs('python3');

for (const kind of ['path', 'finder'] as const) {
  test(`an editable install by a ${kind}, in the checkout's own environment`, withVenv, () => {
    const { repo, activated } = installEditable(kind, '.venv');
    assertBitesAndFindsGap(repo, `. .venv/bin/activate && PYTHONPATH=tests python ${UNITTEST}`);
    assertBitesAndFindsGap(activated, 'check');
  });
  test(`an editable install by a ${kind}, in an environment elsewhere`, withVenv, () =>
    assertBitesAndFindsGap(installEditable(kind, scratchFolder('venv')).activated, `python ${UNITTEST}`),
  );
}

test('an editable install behind `source .venv/bin/activate`', withVenv.skip ? withVenv : needs('bash'), () => {
  const { repo } = installEditable('path', '.venv');
  assertBitesAndFindsGap(repo, `source .venv/bin/activate && python ${UNITTEST}`);
});

const BUILD = 'node build.js';

function built(all) {
  const files = { ...scripts(all), 'build.js': "require('fs').cpSync('src', 'dist', { recursive: true });\n" };
  const repo = repoWith({ ...nodeTest('../dist/fee.js'), files });
  repo.must(process.execPath, ['build.js']);
  return repo;
}

const BUILDS = {
  'in the test script': { test: `${BUILD} && node --test` },
  'in pretest': { pretest: BUILD, test: 'node --test' },
  'in a script of its own': { build: BUILD, test: 'node --test' },
};

for (const [where, all] of Object.entries(BUILDS))
  test(`tests of the build output, with the build ${where}`, () => assertBitesAndFindsGap(built(all), 'npm test'));

test('tests of the output of an unknown build are neither believed nor accused', () =>
  assertUnknown(built({ test: 'node --test' }), 'npm test', /dist\/, which their command does not build/));

/** The tests reach the build output through the package's `main`, and name no folder. */
function builtPackage(all, files = {}) {
  const repo = repoWith({
    ...WORKSPACE,
    code: 'packages/fees/src/index.js',
    files: {
      ...scripts(all),
      'packages/fees/package.json': '{ "name": "@tab/fees", "main": "dist/index.js" }',
      'build.js': "process.chdir('packages/fees');\nrequire('fs').cpSync('src', 'dist', { recursive: true });\n",
    },
  });
  repo.write(files);
  link(repo, 'node_modules/@tab/fees', '../../packages/fees');
  repo.must(process.execPath, ['build.js']);
  return repo;
}

test('a workspace package is built before the tests that load its build output', posixOnly, () =>
  assertBitesAndFindsGap(builtPackage({ build: BUILD, test: 'node --test' }), 'npm test'),
);

test('a test of the build output still bites beside a test of the source', posixOnly, () => {
  const repo = builtPackage(
    { pretest: BUILD, test: 'node --test' },
    {
      'tip.js': 'exports.tip = () => 10;\n',
      'test/tip.test.js': `${ASSERT}\nconst { test } = require('node:test');\ntest('tip', () => assert.equal(require('../tip.js').tip(), 10));\n`,
    },
  );
  assertBitesAndFindsGap(repo, 'npm test');
});

test('a file whose source one test loads is judged by the test of its build output too', posixOnly, () => {
  const loads = `${ASSERT}\nconst { test } = require('node:test');\nconst { fee } = require('../packages/fees/src/index.js');`;
  const repo = builtPackage(
    { pretest: BUILD, test: 'node --test' },
    { 'test/a.test.js': `${loads}\ntest('a number', () => assert.equal(typeof fee(100), 'number'));\n` },
  );
  const { mutants } = challenge(repo, 'npm test');
  assert.equal(mutants.find(({ before }) => before.includes('cents >= 100')).result, 'caught');
});

test('an updated snapshot is an edited expectation, and a new one is none', () => {
  const path = 'test/__snapshots__/fee.test.js.snap';
  const snapshots = (fees: Record<string, number>) =>
    `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n${Object.entries(fees)
      .map(([name, fee]) => `\nexports[\`${name} 1\`] = \`${fee}\`;\n`)
      .join('')}`;
  const check = (name, cents) => `test('${name}', () => {\n  expect(fee(${cents})).toMatchSnapshot();\n});`;
  const repo = withRunners({ ...expecting, check, files: { [path]: snapshots({ small: 5 }) } }, 'jest');
  repo.write({ [path]: snapshots({ large: 0, small: 5 }) });
  const added = challenge(repo, 'npm test', '--budget', '0');
  assert.deepEqual([added.bites, added.edited], [true, []]);
  repo.edit('src/fee.js', 'return 5', 'return 6');
  repo.write({ [path]: snapshots({ large: 0, small: 6 }) });
  const { edited } = challenge(repo, 'npm test', '--budget', '0');
  assert.deepEqual(
    edited.map(({ file, before, after }) => [file, before, after]),
    [[path, 'exports[`small 1`] = `5`;', 'exports[`small 1`] = `6`;']],
  );
});

test('an item is proved by pytest, with its tests named in the list', needs('pytest'), () => {
  const repo = createRepo(baseOf(PYTEST));
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'short', '--skip', 'self-review', '--tier', '2', '--verify', 'pytest -q');
  repo.write({ [REQUIREMENTS.path]: REQUIREMENTS.text });
  repo.ok('advance');
  repo.ok('approve');
  const list = '- R1.1: tests/test_fee.py::test_large\n- R1.2 kept: test_small\n- A1 untested: it needs a till\n';
  repo.write({ ...changeOf(PYTEST), [LIST]: `${list}- R2.1: test_small\n` });
  const proof = repo.json('prove');
  assert.deepEqual([proof.ok, wordsOf(proof)], [false, 'R1.1 shown, R1.2 kept, R2.1 unshown, A1 untested']);
  repo.write({ [LIST]: `${list}- R2.1: test_large\n` });
  const { status, stderr } = repo.cli('prove');
  assert.deepEqual([status, stderr], [0, ''], 'Nothing is run again.');
});
