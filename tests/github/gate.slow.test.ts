import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'yaml';
import { readPosition } from '../../helper/src/repo/store/locate.ts';
import { waiverKey } from '../../helper/src/core/process/content.ts';
import { appendFacts } from '../../helper/src/repo/store/record-file.ts';
import { openWorkspace } from '../../helper/src/repo/store/workspace.ts';
import { withTip } from '../drift/support.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createFolder, createRepo, ID, PROJECT, recordOf, repoAt, SOLUTION, TITLE } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import '../support/wired.ts';
import {
  assertRun,
  CONFIG,
  configureBase,
  push,
  runStep,
  runWorkflow,
  WORKFLOW,
  workflowFor,
  write,
  WRITTEN,
} from './support.ts';

const FOLDER = 'docs/specs/issue-1';
const RECORD = `${FOLDER}/record.jsonl`;
const NEEDS_BASH = { skip: process.platform === 'win32' };

const gate = (repo, ...flags) => repo.cli('check', '--changed', '--verify-approvals', ...flags);

/** CI has only what is committed. Here, the local copy of the decisions would undo an edit of the record. */
const forgetLocalState = (repo) => repo.remove('.the-loop/run');

const PIN = `acme/the-loop@${'f'.repeat(40)}`;

async function atRequirementsGate(t, local?) {
  const { repo, github } = await onGitHub(t, local);
  github.issue({ title: TITLE });
  repo.ok('start', '1');
  repo.ok('select', '--lane', 'short');
  const early = github.comment(1, 'sam', 'approve');
  write(repo, 'requirements-definition');
  repo.ok('advance');
  return { repo, github, early };
}

test('the workflow passes actionlint, as a template and with its settings', needs('actionlint'), () => {
  const folder = createFolder();
  folder.write({ 'set.yml': workflowFor('--pin', PIN, '--drift', '--setup', 'echo "${{ a }}: $& #"\nmake') });
  assertRun(folder.run('actionlint', [WORKFLOW, 'set.yml']), 0, /^$/);
});

test('the workflow holds its own pin, and stops unless that is a commit', NEEDS_BASH, () => {
  const pinned = workflowFor('--pin', PIN, '--setup', 'echo "set: up"');
  const status = (workflow) => runStep(createFolder(), 'Require', workflow).status;
  assert.doesNotMatch(pinned, /vars\./);
  assert.deepEqual(
    [pinned, pinned.replace('acme/the-loop', ''), pinned.replace(/f{40}/, 'main')].map(status),
    [0, 1, 1],
  );
  assertRun(runStep(createFolder(), 'Install what', pinned), 0, /^set: up$/m);
});

test('init changes only the settings that it is given, and leaves a workflow of the first release alone', () => {
  const repo = createRepo({ ...PROJECT, [CONFIG]: 'setup: make deps\n' });
  assertRun(repo.cli('init', '--pin', 'acme/the-loop@main'), 2, /is no pin/);
  repo.ok('init', '--require-item', '--pin', PIN.replaceAll('f', 'e'));
  repo.write({ [WRITTEN]: `${repo.read(WRITTEN)}# Ours.\n` });
  repo.ok('init', '--pin', PIN);
  assert.deepEqual(Object.values(parse(repo.read(WRITTEN)).env), [...PIN.split('@'), 'true', 'false', 'make deps']);
  assert.match(repo.read(WRITTEN), /# Ours\.\n$/);

  const released = 'jobs:\n  challenge:\n    if: vars.THE_LOOP_COMMIT\n';
  repo.write({ [WRITTEN]: released });
  assert.match(repo.ok('init', '--workflow'), /fails every pull request from a fork/);
  assertRun(repo.cli('init', '--pin', PIN), 1, /Delete it, and run/);
  assert.equal(repo.read(WRITTEN), released);
});

test("an outside contributor's item passes with a maintainer's approval", NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t, createRepo({ ...PROJECT, [CONFIG]: 'authorizedUsers: [sam]\n' }));
  github.setPermission('ada', 'read');
  github.issue({ title: TITLE, user: 'sam' });
  repo.ok('start', '1');
  repo.ok('select', '--lane', 'short');
  write(repo, 'requirements-definition');
  repo.ok('advance');
  github.comment(1, 'sam', 'approve');
  repo.ok('advance');
  push(repo);
  const { number } = github.pull({ head: 'the-loop/issue-1' });
  github.moveToFork(number);
  github.asWorkflow();
  assertRun(gate(repo, '--through', 'agreed'), 0, /verified: requirements-approval: sam/);
  github.close(number);
  assertRun(gate(repo, '--through', 'agreed'), 1, /no brief came before it/);
  github.closeRoutes('permission');
  assertRun(gate(repo, '--through', 'agreed'), 2, /could not be verified/);
});

test(
  "the workflow puts what challenge found in the run's summary, and fails only when it cannot run",
  NEEDS_BASH,
  () => {
    const repo = createRepo();
    repo.git('switch', '--create', 'untested');
    repo.write({ 'src/split.js': SOLUTION['src/split.js'] });
    repo.commit();
    const summarise = () =>
      runWorkflow(repo, repo.root, [], 'Summarise', { GITHUB_STEP_SUMMARY: repo.path('.git/summary') });
    assert.equal(summarise().status, 0);
    assert.match(repo.read('.git/summary'), /\*\*No test needs this change\.\*\*[^]*No test runs these lines/);
    repo.remove('package.json');
    repo.commit();
    assertRun(summarise(), 1, /No test command was found/);
  },
);

test('the workflow can fail a pull request with no item that breaks a landed criterion', NEEDS_BASH, () => {
  const repo = withTip();
  repo.git('switch', '--create', 'by-hand');
  const check = () => runWorkflow(repo, repo.root, [], 'Check that the landed');
  assertRun(check(), 0, /3 hold/);
  repo.edit('src/tip.js', 'round', 'floor');
  repo.commit();
  assertRun(check(), 1, /failing {2}tip R1\.2/);
});

test('a pull request with no item passes with a notice, unless an item is required', NEEDS_BASH, () => {
  const repo = createRepo();
  repo.git('switch', '--create', 'typo');
  repo.write(SOLUTION);
  repo.commit();
  assertRun(runWorkflow(repo, repo.root), 0, /^::notice::No item/);
  assertRun(runWorkflow(repo, repo.root, ['--require-item']), 1, /no open item/);
  assertRun(repo.cli('check', '--require-item'), 2, /Add --changed/);
});

test('the workflow passes a sealed item that another account approved, and nothing less', NEEDS_GH, async (t) => {
  const { repo, github } = await atRequirementsGate(
    t,
    createRepo({ ...PROJECT, [CONFIG]: 'approvals: independent\n' }),
  );
  github.comment(1, 'sam', 'approve');
  repo.ok('advance');
  write(repo, 'implementation');
  repo.ok('prove');
  write(repo, 'self-review');
  write(repo, 'security-review');
  repo.ok('advance');
  push(repo);
  repo.ok('pr');
  repo.ok('advance');
  assertRun(gate(repo), 1, /at human-approval, short of ready/);
  const review = github.review(2, 'sam', 'APPROVED');
  repo.ok('advance');
  push(repo);
  const run = () => runWorkflow(repo, github.bare, ['--require-item']);
  assertRun(run(), 0, /verified: requirements-approval: sam[^]*verified: human-approval: sam/);

  forgetLocalState(repo);
  const record = repo.read(RECORD);
  repo.edit(RECORD, '"node":"human-approval","documents"', '"security":true,"node":"human-approval","documents"');
  assertRun(gate(repo), 1, /no security sign-off/);
  repo.write({ [RECORD]: record });
  github.dismissReview(review.id);
  assertRun(run(), 1, /short of ready[^]*was dismissed/);
});

test('an approval that GitHub does not bear out blocks', NEEDS_GH, async (t) => {
  const { repo, github, early } = await atRequirementsGate(t);
  const brief = github.state().comments.at(-1);
  const [remark, ofReader, real] = [
    github.comment(1, 'sam', 'Not approved yet'),
    github.comment(1, 'reader', 'approve'),
    github.comment(1, 'sam', 'approve'),
  ];
  repo.ok('advance');
  const check = () => gate(repo, '--through', 'agreed');
  assertRun(check(), 0, /verified: requirements-approval: sam approved on GitHub/);

  forgetLocalState(repo);
  const entries = recordOf(repo, FOLDER);
  const claim = (changes, ...more) => {
    const claimed = entries.map((entry) => (entry.type === 'approved' ? { ...entry, ...changes } : entry));
    repo.write({ [RECORD]: [...claimed, ...more].map((entry) => `${JSON.stringify(entry)}\n`).join('') });
    return check();
  };
  assertRun(claim({ source: `${real.html_url}0` }), 1, /no such comment/);
  assertRun(claim({ by: 'ada' }), 1, /sam wrote it/);
  assertRun(claim({ source: remark.html_url }), 1, /does not say approve/);
  assertRun(claim({ source: early.html_url }), 1, /showed other content/);
  const { documents } = entries.find(({ type }) => type === 'approved');
  assertRun(claim({ documents: { ...documents, 'design.md': 'f'.repeat(64) } }), 1, /showed other content/);
  repo.write({ [CONFIG]: 'authorizedUsers: [reader]\n' });
  assertRun(claim({ by: 'reader', source: ofReader.html_url }), 1, /reader is not authorized on the base branch/);
  repo.remove(CONFIG);

  const other = repo.clone('--branch', 'main');
  other.commit('Something else');
  other.git('push', github.bare, 'HEAD:refs/heads/other');
  const { number, html_url: url } = github.pull({ head: 'other' });
  const listed = {
    v: 1,
    type: 'pull-request',
    id: 'abcdef012345',
    at: entries[0].at,
    repository: 'acme/tab',
    number,
    url,
  };
  const source = github.review(number, 'sam', 'APPROVED').html_url;
  assertRun(claim({ source }, { ...listed, state: 'open', own: true }), 1, /not about this item/);

  github.editComment(brief.id, 'ada', `New words\n${brief.body}`);
  assertRun(claim({}), 1, /brief was edited afterwards/);
  github.editComment(real.id, 'ada', 'approved');
  assertRun(check(), 1, /only its author edited it/);
  github.down(true);
  assertRun(check(), 2, /could not be verified[^]*Run this again/);
});

test("the base branch's demand for another account holds, whatever the branch says", NEEDS_GH, async (t) => {
  const { repo, github } = await atRequirementsGate(t);
  github.comment(1, 'ada', 'approve');
  repo.ok('advance');
  push(repo);
  const check = () => gate(repo, '--through', 'agreed');
  assertRun(check(), 0, /verified: .*same account/);
  configureBase(repo, 'approvals: independent\n');
  assertRun(check(), 2, /No open pull request has this commit/);
  const { number } = github.pull({ head: 'the-loop/issue-1', user: 'sam' });
  assertRun(check(), 1, /the same account asked for it/);
  github.close(number);
  github.pull({ head: 'the-loop/issue-1', user: 'ada' });
  assertRun(check(), 1, /they opened the pull request/);

  repo.edit(`${FOLDER}/requirements.md`, 'first guests', 'last guests');
  repo.ok('advance');
  github.comment(1, 'sam', 'approve');
  repo.ok('advance');
  assertRun(check(), 0, /verified: requirements-approval: sam/);
});

test('what only the record says is listed, and fails where approvals must be independent', NEEDS_GH, async (t) => {
  const { repo, github } = await onGitHub(t, repoAt('complete', { lane: 'short' }));
  repo.commit();
  assertRun(gate(repo), 0, /unverifiable: human-approval: Ada Example approved in a shell/);
  configureBase(repo, 'approvals: independent\n');
  assertRun(gate(repo), 1, /failed: human-approval: .*approvals: independent/);
  assert.deepEqual(github.requests(), []);

  const record = `docs/specs/${ID}/record.jsonl`;
  forgetLocalState(repo);
  repo.git('branch', 'mine');
  repo.edit(record, '"baseBranch":"main"', '"baseBranch":"mine"');
  assertRun(repo.cli('check', '--changed', '--base', 'main'), 0, /ok: /);
  assertRun(gate(repo, '--base', 'main'), 1, /outside any item's diff/);
});

test('an item that nobody approved, or whose gate was waived, is not independently approved', NEEDS_GH, async (t) => {
  const { repo } = await onGitHub(t, repoAt('requirements-approval', { lane: 'short' }));
  configureBase(repo, 'approvals: independent\n');
  assertRun(gate(repo, '--through', 'phase-selection'), 1, /failed: .*Nobody has approved/);
  // The CLI waives no gate, so only an edited record can say this.
  const { item, current } = readPosition({ cwd: repo.root, route: 'cli', env: repo.env });
  const nodes = { [current.id]: waiverKey(item, current) };
  appendFacts(openWorkspace(repo.root), ID, [{ type: 'waived', by: 'Ada', route: 'cli', nodes, reason: 'No time' }]);
  assertRun(gate(repo, '--through', 'agreed'), 1, /failed: .*waived, not approved/);
});
