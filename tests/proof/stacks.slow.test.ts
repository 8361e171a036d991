// The usual stacks, each with its real runner and no flag.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { PLUGIN } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { assertBitesAndFindsGap, JS, link, PYTHON, repoWith, type Setup } from './setups-support.ts';

const ESM = {
  code: 'fee.js',
  before: JS.before.replace('exports.', 'export const '),
  after: JS.after.replace('exports.', 'export const '),
};
const expecting = (from: string, tests: string, files: object): Setup => ({
  ...ESM,
  tests,
  around: (cases) => `import { expect, test } from '${from}';\nimport * as fees from './fee.js';\n${cases}`,
  check: (name, cents, fee) => `test('${name}', () => {\n  expect(fees.fee(${cents})).toBe(${fee});\n});`,
  files: { ...files },
});
const RUBY = {
  code: 'lib/fee.rb',
  before: 'def fee(cents)\n  5\nend\n',
  after: 'def fee(cents)\n  return 0 if cents >= 100\n  return 1 if cents < 0\n  5\nend\n',
};
const rake = (library: string, parent: string): Setup => ({
  ...RUBY,
  tests: 'test/test_fee.rb',
  around: (cases) => `require '${library}'\nrequire 'fee'\nclass FeeTest < ${parent}\n${cases}end\n`,
  check: (name, cents, fee) => `  def test_${name}\n    assert_equal ${fee}, fee(${cents})\n  end`,
  files: { Rakefile: "require 'rake/testtask'\nRake::TestTask.new\n" },
});
const braced = (head: string, tail: string, sign = '') => ({
  before: `${head}  return 5;\n${tail}`,
  after: `${head}  if (${sign}cents >= 100) return 0;\n  if (${sign}cents < 0) return 1;\n  return 5;\n${tail}`,
});
const CMAKE: Setup = {
  code: 'fee.c',
  ...braced('int fee(int cents) {\n', '}\n'),
  tests: 'tests/fee_test.c',
  around: (cases) => `int fee(int cents);\nint main(void) {\n${cases}  return 0;\n}\n`,
  check: (_, cents, fee) => `  if (fee(${cents}) != ${fee}) return 1;`,
  files: {
    'CMakeLists.txt':
      'cmake_minimum_required(VERSION 3.21)\nproject(fee C)\nenable_testing()\nadd_executable(large fee.c tests/fee_test.c)\nadd_test(NAME large COMMAND large)\n',
    Makefile: 'test:\n\tcc -c fee.c -o /dev/null\n',
  },
};
const PLAYWRIGHT = expecting('@playwright/test', 'fee.spec.js', {
  'package.json': '{ "type": "module" }',
  'playwright.config.js': 'export default {};\n',
});

const STACKS: Record<string, [program: string, Setup]> = {
  'Rake with Minitest': ['rake', rake('minitest/autorun', 'Minitest::Test')],
  'Rake with test-unit': ['rake', rake('test/unit', 'Test::Unit::TestCase')],
  RSpec: [
    'rspec',
    {
      ...RUBY,
      tests: 'spec/fee_spec.rb',
      around: (cases) => `require 'fee'\nRSpec.describe 'a fee' do\n${cases}end\n`,
      check: (name, cents, fee) => `  it '${name}' do\n    expect(fee(${cents})).to eq(${fee})\n  end`,
      files: { '.rspec': '' },
    },
  ],
  PHPUnit: [
    'phpunit',
    {
      code: 'src/fee.php',
      ...braced('<?php\nfunction fee($cents) {\n', '}\n', '$'),
      tests: 'tests/FeeTest.php',
      around: (cases) =>
        `<?php\nrequire __DIR__ . '/../src/fee.php';\nclass FeeTest extends PHPUnit\\Framework\\TestCase {\n${cases}}\n`,
      check: (name, cents, fee) => `  function test_${name}() {\n    $this->assertSame(${fee}, fee(${cents}));\n  }`,
      files: { 'phpunit.xml': '<phpunit><testsuite name="all"><directory>tests</directory></testsuite></phpunit>' },
    },
  ],
  CMake: ['cmake', CMAKE],
  bun: ['bun', expecting('bun:test', 'fee.test.js', { 'bunfig.toml': '' })],
  deno: [
    'deno',
    {
      ...ESM,
      tests: 'fee.test.js',
      around: (cases) => `import assert from 'node:assert';\nimport { fee } from './fee.js';\n${cases}`,
      check: (name, cents, fee) => `Deno.test('${name}', () => {\n  assert.equal(fee(${cents}), ${fee});\n});`,
      files: { 'deno.json': '{}' },
      env: { DENO_NO_UPDATE_CHECK: '1' },
    },
  ],
  Playwright: ['node', PLAYWRIGHT],
  Django: [
    'django-admin',
    {
      ...PYTHON,
      code: 'fees.py',
      tests: 'test_fees.py',
      around: (cases) =>
        `from django.test import SimpleTestCase\nfrom fees import fee\n\nclass Fee(SimpleTestCase):\n${cases}`,
      check: (name, cents, fee) => `    def test_${name}(self):\n        self.assertEqual(fee(${cents}), ${fee})\n`,
      // The Python on the PATH may not be the one that has Django.
      files: {
        'manage.py':
          "import os, sys\nos.execvp('django-admin', ['django-admin', *sys.argv[1:], '--pythonpath=.', '--settings=settings'])\n",
        'settings.py': "SECRET_KEY = 'a'\n",
      },
    },
  ],
};

function repoOf(setup: Setup) {
  const repo = repoWith(setup);
  if (setup.files?.['package.json']) link(repo, 'node_modules', join(PLUGIN, 'node_modules'));
  return repo;
}

for (const [name, [program, setup]] of Object.entries(STACKS))
  test(`${name}: a test bites, and a gap is found`, needs(program), () => assertBitesAndFindsGap(repoOf(setup)));

for (const [name, call, definition] of [
  ['RSpec', "  it 'calls' do\n    tip(1)\n  end", 'def tip(cents)\n  cents / 10\nend\n'],
  ['bun', "test('calls', () => {\n  fees.tip(1);\n});", 'export const tip = (cents) => cents / 10;\n'],
])
  test(`${name}: a test that only calls a new function does not bite`, needs(STACKS[name][0]), () => {
    const [, setup] = STACKS[name];
    const check = (title, ...rest) => (title === 'large' ? call : setup.check(title, ...rest));
    const report = repoOf({ ...setup, check, after: setup.before + definition }).json('challenge');
    assert.deepEqual([report.bites, report.tests.find(({ changed }) => changed).bites], [false, false]);
  });

test('a command that runs a demo, and not the changed test, tells nothing', needs('cmake'), () => {
  const report = repoOf(CMAKE).json('challenge', '--command', 'make test');
  assert.deepEqual([report.bites, new Set(report.lines.map(({ state }) => state))], [null, new Set(['unchecked'])]);
  assert.match(report.note, /make test did not run tests\/fee_test\.c/);
});

test("Playwright's tests count beside those of npm test", () => {
  const files = {
    ...PLAYWRIGHT.files,
    'package.json': '{ "type": "module", "scripts": { "test": "node --test unit.cjs" } }',
    'unit.cjs': "require('node:test')('unit', () => {});\n",
  };
  const { tests } = repoOf({ ...PLAYWRIGHT, files }).json(
    'challenge',
    '--command',
    'npm test && npx playwright test',
    '--budget',
    '0',
  );
  assert.deepEqual(tests.map(({ name, now, without }) => `${name} ${now} ${without}`).sort(), [
    'large passed failed',
    'small passed passed',
    'unit passed passed',
  ]);
});

for (const [runner, head, modifier] of [
  ['vitest run', "import { expect, test } from 'vitest';", 'fails'],
  ['jest', '', 'failing'],
])
  test(`${runner}: a test that is expected to fail counts as skipped`, () => {
    const { tests, bites } = repoOf({
      ...JS,
      code: 'fee.cjs',
      tests: 'fee.test.js',
      around: (cases) => `${head}\nconst { fee } = require('./fee.cjs');\n${cases}`,
      check: (name, cents) =>
        `test${name === 'large' ? `.${modifier}` : ''}('${name}', () => expect(fee(${cents})).toBe(5));`,
      files: { 'package.json': JSON.stringify({ scripts: { test: runner } }) },
    }).json('challenge', '--budget', '0');
    assert.deepEqual([tests.find(({ name }) => name === 'large').now, bites === true], ['skipped', false]);
  });

test("a Vue component's script is checked", () => {
  const component = (script) => `<script>\n${script}</script>\n<template><p /></template>\n`;
  const plugin =
    "{ name: 'vue', transform: (text, id) => (id.endsWith('.vue') ? text.split(/<\\/?script>/)[1] : null) }";
  const setup = expecting('vitest', 'fee.test.js', {
    'package.json': '{ "type": "module", "scripts": { "test": "vitest run" } }',
    'vitest.config.js': `export default { plugins: [${plugin}] };\n`,
  });
  const around = (cases) => setup.around(cases).replace('fee.js', 'Fee.vue');
  assertBitesAndFindsGap(
    repoOf({ ...setup, around, code: 'Fee.vue', before: component(ESM.before), after: component(ESM.after) }),
  );
});
