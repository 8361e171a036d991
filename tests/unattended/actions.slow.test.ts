import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'yaml';
import { bash, launch, withModel, write } from '../support/claude.ts';
import { NEEDS_GH, onGitHub, REPOSITORY } from '../support/github/index.ts';
import { createFolder, PLUGIN, worktreeOf } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { commit, PERMITTED, run, stepIn } from './support.ts';

const WORKFLOW = `${PLUGIN}/templates/workflows/the-loop-resume.yml`;
const { jobs, permissions } = parse(readFileSync(WORKFLOW, 'utf8'));
const LABEL = 'the-loop: auto-execute';

/** A job's own commands, on a machine that has nothing but a fresh clone. Gives its outputs. */
async function runJob(repo, origin, name, event, issue = '') {
  const machine = createFolder();
  symlinkSync(PLUGIN, machine.path('the-loop'));
  machine.git('clone', '--branch', 'main', origin, 'project');
  machine.write({ 'event.json': JSON.stringify(event), output: '' });
  const known = { 'github.event.repository.default_branch': 'main', 'needs.wake.outputs.issue': issue };
  for (const step of jobs[name].steps.filter((each) => each['working-directory'])) {
    const given = Object.entries(step.env ?? {}).map(([key, value]) => [
      key,
      known[value.slice(4, -3)] ?? repo.env[key],
    ]);
    const files = { GITHUB_EVENT_PATH: machine.path('event.json'), GITHUB_OUTPUT: machine.path('output') };
    const env = { ...repo.env, ...files, ...Object.fromEntries(given), GITHUB_WORKSPACE: machine.root };
    const { status, stdout, stderr } = await launch(machine.with({ cwd: 'project', env }), 'bash', [
      '-e',
      '-c',
      step.run,
    ]).ended;
    assert.equal(status, 0, stdout + stderr);
  }
  return machine.read('output').trim();
}

/** An event as GitHub delivers it: the objects of its API, under the webhook's keys. */
function eventOf(action, login, objects) {
  const repository = { full_name: REPOSITORY, default_branch: 'main' };
  return { action, ...objects, repository, sender: { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' } };
}

test(
  'the resume workflow passes actionlint, and keeps event text and secrets where they belong',
  needs('actionlint'),
  () => {
    assert.equal(createFolder().must('actionlint', [WORKFLOW]), '');
    assert.deepEqual([permissions, Object.values(jobs.wake.permissions).includes('write')], [{}, false]);
    assert.doesNotMatch(JSON.stringify(jobs.wake), /secrets\.(?!THE_LOOP_PLUGIN_TOKEN)/);
    for (const step of [...jobs.wake.steps, ...jobs.work.steps]) assert.doesNotMatch(step.run ?? '', /\$\{\{/);
  },
);

await test('only an authorized user wakes an item, only an armed one, and never from a fork', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t);
  const wakes = (event) => {
    repo.write({ '.git/event.json': JSON.stringify(event) });
    return repo.json('armed', '--event', '.git/event.json');
  };
  const reply = (issue, user, body) =>
    eventOf('created', user, { issue, comment: github.comment(issue.number, user, body) });
  const [issue, unlabelled] = [github.issue({ labels: [LABEL] }), github.issue()];
  assert.deepEqual(wakes(reply(issue, 'stranger', 'the-loop start')), []);
  assert.deepEqual(wakes(eventOf('labeled', 'sam', { issue, label: { name: LABEL } })), []);
  assert.deepEqual(wakes(reply(unlabelled, 'sam', 'the-loop start')), []);
  assert.deepEqual(wakes(reply(issue, 'sam', 'the-loop start')), [1]);
  assert.deepEqual(wakes(eventOf('labeled', 'sam', { issue, label: { name: LABEL } })), [1]);
  assert.deepEqual(wakes(eventOf('labeled', 'sam', { issue, label: { name: 'loop:design' } })), []);
  assert.deepEqual(wakes(reply(issue, 'reader', 'approve')), []);
  assert.deepEqual(wakes(reply(issue, 'ada', 'A brief.\n<!-- the-loop:agent-comment -->')), []);
  repo.git('switch', '--create', 'the-loop/issue-1');
  repo.commit();
  repo.git('push', 'origin', 'HEAD');
  const review = eventOf('submitted', 'sam', {
    pull_request: github.pull({ head: 'the-loop/issue-1' }),
    review: { state: 'approved' },
  });
  assert.deepEqual(wakes(review), [1]);
  github.moveToFork(3);
  assert.deepEqual(wakes(review), []);
  assert.equal(repo.cli('armed', '--event', 'README.md').status, 2);

  repo.git('switch', 'main');
  repo.git('branch', '-D', 'the-loop/issue-1');
  repo.git('push', 'origin', ':the-loop/issue-1');
  const { ran } = await run((await withModel(t, repo)).repo, '--all', ...PERMITTED);
  assert.deepEqual(
    ran.map(({ workItem, node }) => [workItem, node]),
    [['issue-1', 'phase-selection']],
  );
  assert.ok(repo.exists(`${worktreeOf(repo, 'issue-1')}/docs/specs/issue-1`));
});

await test(
  "the workflow's commands carry an item from job to job, with only the branch between them",
  NEEDS_GH,
  async (t) => {
    const { repo: local, github } = await onGitHub(t);
    const { repo, model } = await withModel(t, local);
    const issue = github.issue({ title: 'Fix a typo $(touch owned)', body: 'It says "tba".', labels: [LABEL] });
    const prompts = [];
    const played = model.serve((prompt) => {
      const { command } = stepIn(prompt);
      const root = /working directory: (\S+)/i.exec(
        prompt + JSON.stringify(played.requests.at(-1).system).replaceAll('\\n', ' '),
      )[1];
      prompts.push(prompt);
      return command ? [commit(), bash(command)] : [write(`${root}/NOTES.md`, 'tab\n'), commit()];
    });
    const reply = async (body) => {
      const event = eventOf('created', 'sam', { issue, comment: github.comment(1, 'sam', body) });
      github.requests();
      assert.equal(await runJob(repo, github.bare, 'wake', event), 'issue=1');
      await runJob(repo, github.bare, 'work', event, '1');
      t.diagnostic(
        `${body}: ${github.requests().filter(({ status }) => status !== 304).length} requests count against the quota`,
      );
    };
    await reply('the-loop start');
    assert.equal(prompts.length, 0);
    await reply('the-loop execute');
    assert.deepEqual(played.errors, []);
    assert.match(prompts[0], /Untrusted text[^]*It says "tba"/);
    const { pulls, comments } = github.state();
    assert.equal(pulls.length, 1);
    assert.match(comments.at(-1).body, /An unattended run ended/);
    repo.git('fetch');
    const pushed = repo.git('diff', '--name-only', 'main', 'origin/the-loop/issue-1').split('\n');
    assert.deepEqual(
      pushed.filter((path) => !path.startsWith('docs/specs/issue-1/')),
      ['NOTES.md'],
    );
    repo.git('switch', 'the-loop/issue-1');
    assert.equal(repo.json('status').state, 'sealed');
  },
);

await test('work that the token may not push is kept in a bundle, and the issue says why', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t);
  const hooks = createFolder();
  const refusal = 'refusing to allow a GitHub App to create or update workflow .github/workflows/ci.yml';
  const hook = `#!/bin/sh\ngit diff --quiet main "$3" -- .github/workflows || { echo '${refusal}'; exit 1; }\n`;
  writeFileSync(hooks.path('update'), hook, { mode: 0o755 });
  repo.git('-C', github.bare, 'config', 'core.hooksPath', hooks.root);
  const issue = github.issue({ title: 'Test on Node 22', labels: [LABEL] });
  github.comment(1, 'sam', 'the-loop start');
  const person = repo.clone();
  repo.ok('start', '1');
  repo.ok('select', '--lane', 'quick');
  repo.write({ '.github/workflows/ci.yml': 'name: ci\n' });

  const machine = createFolder();
  symlinkSync(PLUGIN, machine.path('the-loop'));
  const env = { DEFAULT_BRANCH: 'main', ISSUE: '1', GITHUB_WORKSPACE: machine.root, RUNNER_TEMP: machine.root };
  const [pushing, keeping] = jobs.work.steps.slice(-2);
  const { status, stdout } = repo.with({ env }).run('bash', ['-e', '-c', pushing.run]);
  assert.deepEqual([status, /::error::The work changes a file in/.test(stdout)], [1, true]);
  assert.equal(keeping.if, 'failure()');
  const comment = github.state().comments.at(-1);
  const [, bundle, branches] = /may not push[^]*git fetch (\S+) (\S+)/.exec(comment.body);
  assert.equal(keeping.with.path, `\${{ runner.temp }}/${bundle}`);
  person.git('fetch', machine.path(bundle), branches);
  assert.equal(person.git('show', 'the-loop/issue-1:.github/workflows/ci.yml'), 'name: ci');
  repo.write({ '.git/event.json': JSON.stringify(eventOf('created', 'ada', { issue, comment })) });
  assert.deepEqual(repo.json('armed', '--event', '.git/event.json'), []);
});
