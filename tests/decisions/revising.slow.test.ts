import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format } from 'prettier';
import { DOCUMENTS, repoAt, workAt } from '../support/index.ts';

const [REQUIREMENTS, DESIGN, PLAN, TASKS] = [
  'requirements-definition',
  'design',
  'test-planning',
  'tasks-breakdown',
].map((node) => DOCUMENTS[node].path);
const isLocked = (repo) => repo.askToWrite('src/split.js')?.permissionDecision === 'deny';

function rebaseOnMovedMain(repo) {
  repo.commit();
  repo.git('switch', 'main');
  repo.edit('README.md', '# tab\n', '# tab\n\nA line from someone else.\n');
  repo.commit();
  repo.git('switch', '-');
  repo.git('rebase', 'main');
}

test('an approval survives ticks, CRLF, a BOM, Prettier, a commit and a clean rebase', async () => {
  const repo = repoAt('implementation');
  for (const path of [REQUIREMENTS, DESIGN, PLAN]) {
    const pretty = await format(repo.read(path).replaceAll('[ ]', '[x]'), {
      parser: 'markdown',
      proseWrap: 'always',
      printWidth: 50,
    });
    repo.write({ [path]: `\ufeff${pretty.replaceAll('\n', '\r\n')}` });
  }
  assert.ok(!isLocked(repo));
  rebaseOnMovedMain(repo);
  assert.ok(!isLocked(repo));
  assert.equal(repo.json('status').currentNode, 'implementation');
});

test('one word, or one character of a command, locks the code until it is undone', () => {
  const repo = repoAt('implementation');
  for (const [path, from, to] of [
    [REQUIREMENTS, 'same share', 'same part'],
    [PLAN, 'split.test.js', 'split.test.ts'],
  ]) {
    repo.edit(path, from, to);
    assert.ok(isLocked(repo));
    repo.ok('advance');
    assert.match(repo.read(path), /status: draft/);
    repo.edit(path, to, from);
    assert.ok(!isLocked(repo));
    assert.equal(repo.json('advance').node, 'implementation');
    assert.match(repo.read(path), /status: approved/);
  }
});

test('the approval of the result survives a clean rebase, where only the proof is asked for again', () => {
  const repo = repoAt('complete', { lane: 'short' });
  rebaseOnMovedMain(repo);
  assert.equal(repo.json('advance').command, 'the-loop prove');
  repo.ok('prove');
  assert.equal(repo.json('advance').node, 'complete');
  repo.edit('src/split.js', '= 100', '= 10 * 10');
  repo.ok('prove');
  assert.match(repo.json('advance').findings[0].fix, /a round on what changed \(src\/split\.js\)/);
});

test('one reply approves all amended documents, shown as a diff, and reopens only the tasks affected', () => {
  const repo = repoAt('implementation');
  repo.write(workAt(repo, 'implementation'));
  repo.ok('advance');
  repo.edit(REQUIREMENTS, '1 to 100', '1 to 50');
  repo.edit(REQUIREMENTS, 'of the till.', 'of the till.\n  - **A2** — A caller passes text.');
  const { action, findings } = repo.json('advance');
  assert.deepEqual([action, findings[0].code], ['REPAIR', 'abuse-case-unanswered']);

  repo.edit(DESIGN, 'allocates anything.', 'allocates anything.\n- **A2:** the same check.');
  const { brief } = repo.json('advance');
  assert.match(
    brief,
    /-1\. IF .* 1 to 100.*\n\+1\. IF .* 1 to 50[^]*design\.md since[^]*\+- \*\*A2[^]*reopens these tasks: 2\./,
  );
  assert.doesNotMatch(brief, /approvedBy|changed while the code was locked/);
  repo.ok('approve');
  assert.deepEqual(
    repo.json('trace').tasks.map(({ done }) => done),
    [true, false],
  );
  assert.match(repo.json('advance').summary, /^Do task 2/);

  repo.edit(REQUIREMENTS, '1 to 50', '1 to 100');
  assert.ok(isLocked(repo), 'a text that a person replaced needs a person again');
});

test('a renumbering reopens nothing, and is reported until the tasks are mended', () => {
  const repo = repoAt('implementation');
  repo.write(workAt(repo, 'implementation'));
  const [, first, second] = /1\. (WHEN.*)\n2\. (WHEN.*)/.exec(repo.read(REQUIREMENTS));
  repo.edit(REQUIREMENTS, `${first}\n2. ${second}`, `${second}\n2. ${first}`);
  assert.match(repo.json('advance').brief, /R1\.1 is now R1\.2 and R1\.2 is now R1\.1/);
  repo.ok('approve');
  const warned = () => repo.json('advance').findings.some(({ code }) => code === 'criteria-renumbered');
  assert.ok(warned() && repo.json('trace').tasks.every(({ done }) => done));
  repo.edit(TASKS, 'R1.1, R1.2', 'R1.2, R1.1');
  assert.ok(!warned());
});
