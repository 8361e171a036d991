import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readReport } from '../../helper/src/core/process/change/review-report.ts';
import { FOLDER, recordOf, repoAt, workAt } from '../support/index.ts';
import { launch, review, shortAt } from './support.ts';

const FINDING = 'Verdict: findings\n- src/split.js:7: a negative bill gives shares that do not add up';
const noteOf = (repo, name) => repo.json('status').nodes.find(({ node }) => node === name).note;
const rounds = (repo) => recordOf(repo).filter(({ type }) => type === 'reviewed').length;

test("both reviewers get the helper's brief, and the helper writes their records", () => {
  const repo = shortAt('self-review');
  repo.write({ '.git/rules.md': 'Never use var.\n', '.git/info/exclude': '.the-loop\n' });
  repo.write({ '.the-loop/config.yaml': 'reviewModel: haiku\ncustomInstructions:\n  docs: [.git/rules.md]\n' });
  assert.deepEqual(repo.json('advance').reviewers, ['the-loop:correctness-reviewer', 'the-loop:security-reviewer']);
  const both = ['security', 'correctness'].map((name) =>
    launch(repo, name, { model: 'opus', name: 'pal', isolation: 'worktree' }),
  );
  const { prompt, ...rest } = both[1].updatedInput;
  assert.deepEqual(rest, {
    description: 'correctness review',
    subagent_type: 'the-loop:correctness-reviewer',
    model: 'haiku',
  });
  assert.match(
    prompt,
    /really about its criterion[^]*special-case[^]*R1\.2: WHEN cents[^]*\[334, 334, 333\][^]*Never use var[^]* 7 \+ {2}const share/,
  );
  assert.doesNotMatch(prompt, /Say pass/);
  for (const each of both) assert.equal(each.report('I read it all.\n\n**Verdict:** pass'), undefined);
  assert.match(repo.json('advance').brief, /Reviews of correctness and security, witnessed by the-loop, found nothing/);
  assert.match(repo.read(`${FOLDER}/evidence/security-review.md`), /the security reviewer[^]*Outcome:\*\* pass/);

  repo.edit(`${FOLDER}/evidence/security-review.md`, /$/, '\nStill fine.\n');
  assert.match(repo.json('advance').brief, /security: \*\*by the author, not witnessed/);
  assert.equal(noteOf(repo, 'security-review'), 'by the author, not witnessed');
});

test('a finding blocks whatever the author writes, and the next round reads the answer and only what changed', () => {
  const repo = shortAt('self-review');
  review(repo, 'correctness');
  review(repo, 'security', FINDING.replace('src/', `${repo.root}/src/`));
  repo.write(workAt(repo, 'security-review'));
  assert.equal(repo.cli('advance', '--clean-review', 'me').status, 1);
  assert.equal(repo.cli('waive', '--reason', 'fine').status, 1);
  assert.match(
    repo.json('advance').findings[0].message,
    /^C1, from the security reviewer, on src\/split\.js:7: a negative/,
  );
  assert.equal(launch(repo, 'security').permissionDecision, 'deny');

  repo.edit('src/split.js', 'Math.floor', 'Math.trunc');
  repo.ok('answer', 'C1', 'It truncates now.');
  assert.match(launch(repo, 'security').permissionDecisionReason, /No security review is due.*verification/);
  repo.ok('prove');
  const second = launch(repo, 'security');
  assert.match(
    second.updatedInput.prompt,
    /The author answers: It truncates now[^]*since the last round[^]*Math\.trunc/,
  );
  assert.doesNotMatch(second.updatedInput.prompt, /### test\//);
  second.report('Verdict: pass');
  assert.deepEqual(repo.json('advance').reviewers, ['the-loop:correctness-reviewer'], 'the logic changed');
  review(repo, 'correctness');
  const { brief } = repo.json('advance');
  assert.doesNotMatch(brief, /Changed since it looked/);
  assert.match(
    brief,
    /in 2 rounds\. The last found nothing\.\n {2}- C1 .*negative bill.*\(that place changed\): It truncates now/,
  );
});

test('a report is of the diff that the reviewer was given', () => {
  const repo = shortAt('security-review');
  const reviewer = launch(repo, 'security');
  repo.edit('src/split.js', 'Math.floor', 'Math.trunc');
  reviewer.report('Verdict: pass');
  repo.ok('prove');
  review(repo, 'correctness');
  assert.equal(repo.json('advance').findings[0].code, 'review-stale');
});

test('three rounds without end go to the person, who may waive', () => {
  const repo = shortAt('security-review');
  const actions = [1, 2, 3].map((round) => {
    review(repo, 'security', FINDING);
    return repo.json('answer', `C${round}`, 'Bills are never negative.');
  });
  assert.deepEqual(
    actions.map(({ action }) => action),
    ['EDIT', 'EDIT', 'ASK_USER'],
  );
  assert.match(actions[2].brief, /3 rounds running.*negative bill.*never negative/);
  repo.ok('waive', '--reason', 'true of our till');
  assert.match(repo.json('advance').brief, /security review was waived[^]*The last found C3/);
});

test('only the first valid report of a reviewer that the helper briefed counts', () => {
  const repo = shortAt('security-review');
  const pass = { last_assistant_message: 'Verdict: pass' };
  const unbriefed = { agent_id: 'stray', agent_type: 'the-loop:security-reviewer' };
  repo.hook('SubagentStart', unbriefed);
  repo.hook('SubagentStop', { ...unbriefed, ...pass });
  const resumed = launch(repo, 'security');
  repo.hook('SubagentStop', { ...resumed.agent, ...pass, agent_type: 'general-purpose' });
  repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }).hook('SubagentStop', { ...resumed.agent, ...pass });
  repo.hook('SubagentStart', resumed.agent);
  resumed.report('Verdict: pass');
  const hopeless = launch(repo, 'security');
  assert.deepEqual(
    [1, 2, 3, 4].map(() => hopeless.report('Looks good!')?.decision),
    ['block', 'block', 'block', undefined],
  );
  assert.equal(rounds(repo), 0);

  const reviewer = launch(repo, 'security');
  reviewer.report(FINDING);
  reviewer.report('Verdict: pass');
  assert.deepEqual([rounds(repo), repo.json('advance').summary], [1, 'Answer C1.']);
});

test('the critic reads a design before there is code, and its findings keep the code locked', () => {
  const repo = repoAt('test-planning');
  repo.ok('select', '--with', 'design-critic-review');
  const critic = launch(repo, 'critic');
  assert.match(critic.updatedInput.prompt, /this design is wrong[^]*requirements\.md and design\.md/);
  critic.report('Verdict: findings\n- design.md#architecture: nothing says who rounds');
  assert.equal(repo.json('answer', 'C1', 'split does.').node, 'design-critic-review');
  review(repo, 'critic');
  assert.equal(repo.json('advance').node, 'test-planning');
});

test('a report is read as models write it, and one that could be misread is sent back', () => {
  const read = (text) => {
    const report = readReport(text);
    return typeof report === 'string'
      ? 'redo'
      : report.findings.map(({ where, text: words }) => `${where}|${words}`).join();
  };
  assert.equal(read('Notes:\n- all fine\n\n```\nVERDICT: Pass.\n```'), '');
  assert.equal(
    read('## Verdict: findings\r\n1. `a.js:3`: one\r\n   and more\r\n2. **R1.2**: two: really'),
    'a.js:3|one\nand more,R1.2|two: really',
  );
  assert.equal(
    read('Verdict: findings\n- a.js:1: one\nwrapped\n\nb.js:2: no bullet\n\nThanks.'),
    'a.js:1|one\nwrapped,b.js:2|no bullet',
  );
  for (const text of [
    'Verdict: pass\na.js:1: but',
    'Verdict: pass\n  - a.js:1: but',
    '',
    'LGTM',
    'Verdict: pass\n- a.js:1: but',
    'Verdict: findings',
    'Verdict: findings\n- it is bad',
    'Verdict: pass\nVerdict: findings',
    'Verdict: pass, mostly',
  ])
    assert.equal(read(text), 'redo', text);
});
