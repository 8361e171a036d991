import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copyOf, FOLDER, recordOf, repoAt } from '../support/index.ts';

test("a decision is never recorded under an agent's name", () => {
  const atGate = repoAt('requirements-approval');
  for (const [name, by] of [
    ['Claude', 'a person'],
    ['copilot-swe-agent[bot]', 'a person'],
    ['Codex', 'a person'],
    ['Claude Monet', 'Claude Monet'],
  ]) {
    const repo = copyOf(atGate);
    repo.git('config', 'user.name', name);
    assert.match(repo.type('/the-loop:approve').systemMessage, new RegExp(`from ${by}:`));
    assert.equal(recordOf(repo).findLast(({ type }) => type === 'approved').by, by);
    assert.doesNotMatch(repo.read(`${FOLDER}/requirements.md`), /approvedBy: \[(Claude|Codex)\]/);
  }
  atGate.git('config', 'user.name', 'Claude');
  assert.match(atGate.cli('doctor').stdout, /Claude, which is an agent's name/);
});
