// drift runs the version of a test that landed, and does not guess from its text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { landItem, statesOf, TIP, toLastGate, withTip } from './support.ts';

const TABLE = `import pytest
from expected import TENTH
from tip import tip


@pytest.mark.parametrize('cents', [10, 20, 30, 40, 50])
def test_tenth(cents):
    """A tnth."""
    assert tip(cents) * TENTH == cents


def test_none():
    assert tip(0) == 0
`;
const TESTS = 'tests/test_tip.py';

function landedTable() {
  const repo = createRepo({
    '.gitignore': '__pycache__/\n.pytest_cache/\n',
    '.the-loop/config.yaml': 'verify: [pytest]\nchallengeBudget: 0\n',
    'conftest.py': '',
    'tip.py': 'def tip(cents):\n    return 7\n',
  });
  const files = {
    'tip.py': 'def tip(cents):\n    return cents // 10\n',
    [TESTS]: TABLE,
    'tests/expected.py': 'TENTH = 10\n',
  };
  landItem(repo, 'tip', files, {
    'WHEN paid THEN it SHALL be a tenth.': ': test_tenth',
    'WHEN free THEN it SHALL be 0.': ': test_none',
  });
  return repo;
}

test('every case of a table counts, and an edit of a test or its helper is settled by a run', needs('pytest'), () => {
  const repo = landedTable();
  const after = (...edits) => {
    repo.git('checkout', '.');
    for (const edit of edits) repo.edit(...edit);
    const { stdout, stderr } = repo.cli('drift', '--json');
    return `${JSON.parse(stdout)
      .criteria.map(({ state }) => state)
      .join(' ')}, ${stderr.trim().split('\n').length}`;
  };
  assert.equal(after(['tip.py', 'cents // 10', 'min(cents // 10, 4)']), 'failing holds, 1');
  assert.equal(after([TESTS, "'cents', [", '\n    "cents",\n    ['], [TESTS, 'tnth', 'tenth']), 'holds holds, 1');
  assert.equal(
    after([TESTS, 'def test_none', 'def test_more():\n    assert tip(1) == 0\n\n\ndef test_none']),
    'holds holds, 1',
  );
  assert.equal(after([TESTS, '50]', '50, 60]']), 'holds holds, 2');
  assert.equal(after([TESTS, '50])', "50], ids=list('abcde'))"]), 'holds holds, 2');
  assert.equal(
    after([TESTS, 'def test_none():', "@pytest.mark.parametrize('n', [0])\ndef test_none(n):"]),
    'holds holds, 2',
  );
  assert.equal(after(['tip.py', '// 10', '// 5'], ['tests/expected.py', '10', '5']), 'failing holds, 3');
});

test('an item that adds a row ends no criterion, and one that changes a helper to match does', needs('pytest'), () => {
  const repo = landedTable();
  const criterion = { 'WHEN it is 55 THEN it SHALL be 6.': ' untested: no need' };
  const files = {
    [TESTS]: TABLE.replace('50]', '50, 60]'),
    'tip.py': 'def tip(cents):\n    return (cents + 5) // 10\n',
  };
  landItem(repo, 'round', files, criterion);
  assert.equal(statesOf(repo), 'holds holds unlinked');
  const doubled = { 'tests/expected.py': 'TENTH = 5\n', 'tip.py': 'def tip(cents):\n    return cents // 5\n' };
  assert.match(toLastGate(repo, 'double', doubled, criterion).brief, /tip R1\.1.*Approving this supersedes it/);
});

test('with --base, only the branch that broke a criterion fails', () => {
  const repo = withTip();
  const statusOf = () => repo.cli('drift', '--base', 'main').status;
  repo.git('switch', '-c', 'breaks');
  repo.write({ 'src/tip.js': TIP.replace('round', 'floor') });
  repo.commit();
  assert.equal(statusOf(), 1);
  repo.git('branch', '--force', 'main');
  repo.git('switch', '-c', 'later');
  repo.write({ 'README.md': 'Better.\n' });
  repo.commit();
  assert.deepEqual([statusOf(), repo.cli('drift').status], [0, 1]);
  assert.match(repo.ok('drift', '--base', 'main'), /^failing {2}tip R1\.2 \(on the base too\)/);
  repo.edit('src/tip.js', '< 0', '< -5');
  assert.equal(statusOf(), 1);
  assert.match(repo.cli('drift', '--base', 'nowhere').stderr, /"nowhere"/);
});

test('a shallow clone says that it lacks the landed test', () => {
  const repo = withTip();
  repo.edit('test/tip.test.js', 'equal(tip(15), 2)', 'ok(tip(15))');
  repo.commit();
  const { ok, criteria } = repo.clone('--depth=1', '--no-local').json('drift');
  assert.deepEqual([ok, criteria[1].state], [true, 'edited']);
  assert.match(criteria[1].note, /shallow clone/);
});
