import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findScenarios } from '../../helper/src/repo/store/scenario-files.ts';
import { openWorkspace } from '../../helper/src/repo/store/workspace.ts';
import { createRepo } from '../support/index.ts';
import '../support/wired.ts';

const SCRIPT = `// Feature: Export
// Requirement: R1
const glob = 'src/**/*.js';
const data = {
  Scenario: 'not one',
};
/**
 * Scenario: A | <b> in a cell
 *   Given a row
 *     with a comma
 *   Then it is quoted
 */
test('quotes', () => {});
// Scenario: No rows
// Requirement: R2
`;
const PYTHON = `DATA = """
Scenario: not one
"""
def test_login():
    """Feature: Login
    Requirement: R3

    Scenario: Wrong password
        When it is wrong
    """
`;
const repo = createRepo({
  'tests/integration/export.test.js': SCRIPT,
  'tests/test_login_integration.py': PYTHON.replaceAll('\n', '\r\n'),
  'tests/unit/sum.test.js': '// Scenario: Sum\n',
  '.gitignore': 'built\n',
  'built/e2e/old.js': '// Scenario: Ignored\n',
});
const titles = (scenarios) => scenarios.map(({ scenario }) => scenario);
const listed = (...flags) => JSON.parse(repo.ok('scenarios', '--json', ...flags));

await test('scenarios come from the comments and docstrings of integration tests, and never from code', () => {
  const file = 'tests/integration/export.test.js';
  const steps = ['Given a row with a comma', 'Then it is quoted'];
  assert.deepEqual(listed(), [
    { feature: 'Export', scenario: 'A | <b> in a cell', requirement: 'R1', steps, file, line: 8 },
    { feature: 'Export', scenario: 'No rows', requirement: 'R2', steps: [], file, line: 14 },
    {
      feature: 'Login',
      scenario: 'Wrong password',
      requirement: 'R3',
      steps: ['When it is wrong'],
      file: 'tests/test_login_integration.py',
      line: 8,
    },
  ]);
  assert.deepEqual(JSON.parse(repo.ok('scenarios', '--format', 'json')), listed());
  assert.match(repo.ok('scenarios'), /^Login +Wrong password +R3 +tests\/test_login_integration\.py:8$/m);
  assert.ok(repo.ok('scenarios', '--format', 'markdown').includes('| Export | A \\| \\<b\\> in a cell | R1 |'));
});

await test('given paths narrow the search to those that exist and match the globs', () => {
  const paths = ['tests/unit/sum.test.js', 'tests/test_login_integration.py', 'tests/e2e/deleted.js'];
  assert.deepEqual(titles(findScenarios(openWorkspace(repo.path('.')), paths)), ['Wrong password']);
});

await test('the config replaces the default globs, --glob replaces both, and bad ones are explained', () => {
  repo.write({ '.the-loop/config.yaml': 'testing:\n  integrationTestGlobs:\n    - ./tests/unit/\n' });
  assert.deepEqual(titles(listed()), ['Sum']);
  assert.deepEqual(titles(listed('--glob', 'tests', '!**/*.js')), ['Wrong password']);
  assert.match(repo.ok('scenarios', '--glob', 'nowhere/**'), /nowhere\/\*\*\nNext: /);
  assert.match(repo.cli('scenarios', '--glob', '').stderr, /--glob is empty/);
  repo.write({ '.the-loop/config.yaml': 'testing:\n  integrationTestGlobs: tests\n' });
  assert.match(repo.cli('scenarios').stderr, /config\.yaml:2: testing\.integrationTestGlobs must be a list/);
});
