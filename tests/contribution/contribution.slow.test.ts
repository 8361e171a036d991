import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { DOCUMENTS, scratchFolder, SOLUTION } from '../support/index.ts';

const STATEMENT = "Goal: Split a bill, it's overdue. Success criteria: shares add up; no guest is a cent off";

function plan(repo, id) {
  const file = `.the-loop/contributions/${id}/contribution.md`;
  repo.edit(file, /<what the thread.*>/, 'Sam has the totals.');
  repo.edit(file, /<what will change.*>/, 'One function.');
  repo.edit(file, /<the command.*>/, '`npm test`');
  return file;
}

await test(
  "a contribution is planned on someone else's thread, and leaves their repository free of our files",
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await onGitHub(t);
    github.issue({ title: 'Bills', user: 'sam', labels: ['loop:design'] });
    assert.match(repo.type('/the-loop:contribute-to 1 do it').reason, /needs a goal and success criteria/);
    const agent = repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } });
    assert.equal(agent.cli('contribute-to', '1', '--goal', 'x', '--criterion', 'y').status, 1);
    assert.equal(repo.exists('.the-loop'), false);
    assert.match(repo.type(`/the-loop:contribute-to #1 ${STATEMENT}`).systemMessage, /Opened contribution-1/);
    assert.equal(repo.askToWrite('src/split.js').permissionDecision, 'deny');
    assert.equal(agent.cli('start', 'something else').status, 1);

    const file = plan(repo, 'contribution-1');
    repo.edit(file, 'no guest is a cent off', 'roughly even');
    assert.equal(repo.json('advance').findings[0].code, 'goal-dropped');
    repo.edit(file, 'roughly even', 'no guest is a cent off');
    assert.match(repo.json('advance').brief, /approve its plan[^]*`npm test`/);
    assert.match(github.state().comments.at(-1).body, /<summary>contribution.md[^]*One function/);
    github.comment(1, 'sam', 'approve');
    assert.equal(repo.json('advance').node, 'implementation');
    repo.ok('pause');
    assert.match(repo.type('/the-loop:work-on').systemMessage, /Resumed contribution-1/);

    repo.write(SOLUTION);
    repo.ok('prove');
    assert.match(repo.read(file), /\[x\] V1[^]*passed/);
    for (const node of ['self-review', 'security-review'])
      repo.write({ [repo.json('advance').file]: DOCUMENTS[node].text });
    repo.commit();
    repo.git('push', '--set-upstream', 'origin', 'HEAD');
    repo.ok('pr');
    assert.equal(repo.json('advance').node, 'human-approval');
    github.review(2, 'sam', 'APPROVED');
    assert.equal(repo.json('advance').action, 'DONE');
    assert.equal(repo.cli('land').status, 1);

    assert.deepEqual(repo.git('diff', '--name-only', 'main').split('\n'), Object.keys(SOLUTION).sort());
    assert.equal(repo.git('status', '--porcelain'), '');
    const { issues, pulls } = github.state();
    assert.deepEqual(
      [issues[0].state, issues[0].labels.map(({ name }) => name), pulls[0].labels],
      ['open', ['loop:design'], []],
    );
    assert.equal(repo.json('start', 'my own').folder, 'docs/specs/my-own');
  },
);

await test(
  "a contribution to a pull request works on that one's branch, and its diff is only its own",
  NEEDS_GH,
  async (t) => {
    const { repo, github } = await onGitHub(t);
    repo.git('switch', '--create', 'theirs');
    repo.write({ 'theirs.txt': 'x' });
    repo.commit();
    repo.git('push', 'origin', 'theirs');
    github.pull({ head: 'theirs', user: 'sam' });
    repo.git('switch', 'main');
    assert.match(repo.type(`/the-loop:contribute-to 1 ${STATEMENT}`).reason, /gh pr checkout 1/);
    repo.git('switch', 'theirs');
    repo.type(`/the-loop:contribute-to 1 ${STATEMENT}`);
    plan(repo, 'contribution-1');
    repo.ok('advance');
    github.comment(1, 'sam', 'lgtm');
    assert.equal(repo.json('advance').findings[0].code, 'diff-empty');
    assert.equal(github.state().comments.filter(({ body }) => body.includes('Approved contribution.md')).length, 1);
  },
);

await test('with no push access, a contribution is posted upstream and comes from the fork', NEEDS_GH, async (t) => {
  const { repo: clone, github, another } = await onGitHub(t);
  const [repo, fork] = [clone.with({ env: { GH_REPO: '' } }), scratchFolder('fork')];
  repo.git('clone', '--bare', github.bare, fork);
  another('ada/tab', fork);
  for (const [owner, bare] of [
    ['ada', fork],
    ['acme', github.bare],
  ])
    repo.git('config', `url.${bare}.insteadOf`, `https://github.com/${owner}/tab`);
  repo.git('remote', 'set-url', 'origin', 'https://github.com/ada/tab');
  repo.git('remote', 'add', 'upstream', 'https://github.com/acme/tab');
  github.setPermission('ada', 'read');
  github.issue({ title: 'Bills', user: 'sam' });

  repo.type(`/the-loop:contribute-to 1 ${STATEMENT}`);
  github.comment(1, 'sam', 'Go ahead.');
  plan(repo, 'contribution-1');
  assert.equal(repo.json('advance').remarks[0].untrustedText, 'Go ahead.');
  assert.match(github.state().comments.at(-1).body, /<summary>contribution.md/);
  for (const user of ['stranger', 'sam']) github.comment(1, user, 'approve');
  assert.equal(repo.json('advance').node, 'plan-approval');

  repo.ok('approve');

  repo.write(SOLUTION);
  repo.ok('prove');
  for (const node of ['self-review', 'security-review'])
    repo.write({ [repo.json('advance').file]: DOCUMENTS[node].text });
  repo.commit();
  repo.git('push', '--set-upstream', 'origin', 'HEAD');
  repo.ok('pr');
  repo.ok('pr');
  assert.deepEqual(
    github.state().pulls.map(({ head }) => head.repo.full_name),
    ['ada/tab'],
  );
  assert.equal(repo.json('advance').node, 'human-approval');
  github.review(2, 'acme', 'APPROVED');
  assert.equal(repo.json('advance').action, 'DONE');
});
