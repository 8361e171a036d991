import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, DOCUMENTS, FOLDER, PROJECT, recordOf, TITLE, workAt } from '../support/index.ts';

const SESSION = { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'scripted' };
const agentIn = (repo) => repo.with({ env: SESSION });
const isLocked = (repo) =>
  repo.askToWrite('src/split.js')?.permissionDecision === 'deny' && repo.json('status').codeLocked;
const chosen = (repo) => recordOf(repo).flatMap(({ type, lane }) => (type === 'selected' ? lane : []));

function proposed(lane, { title = TITLE, config = '', flags = [] } = {}) {
  const repo = createRepo({ ...PROJECT, ...(config && { '.the-loop/config.yaml': config }) });
  repo.ok('start', title, '--id', 'split-a-bill');
  return { repo, action: agentIn(repo).json('propose', '--lane', lane, '--why', 'one new function', ...flags) };
}

function atPlanGate() {
  const { repo } = proposed('short');
  repo.write(workAt(repo, 'requirements-definition'));
  return { repo, brief: agentIn(repo).json('advance').brief };
}

test('one reply chooses the proposed lane and approves its plan, and until then the code is locked', () => {
  const { repo, brief } = atPlanGate();
  assert.match(
    brief,
    /`short` lane[^]*reason: one new function[^]*`npm test`[^]*select split-a-bill --lane quick\|standard\|full/,
  );
  assert.match(brief, /R1\.2\*\* WHEN cents are left over THEN the system SHALL add one each to the first guests\./);
  assert.equal(isLocked(repo), true);
  assert.deepEqual([chosen(repo), repo.json('status').nodes[0].status], [[], 'pending']);
  assert.equal(agentIn(repo).cli('approve').status, 1);

  const { hookSpecificOutput } = repo.type('/the-loop:approve');
  assert.match(hookSpecificOutput.additionalContext, /Make the change[^]*Then: the-loop prove$/);
  assert.deepEqual(chosen(repo), ['short']);
  assert.equal(isLocked(repo), false);
  assert.match(agentIn(repo).cli('propose', '--lane', 'quick', '--why', 'x').stderr, /has chosen the short lane/);
});

test('proposing quick opens nothing, and nor does a waiver of the plan', () => {
  const { repo, action } = proposed('quick');
  assert.deepEqual([action.action, action.node, isLocked(repo)], ['ASK_USER', 'phase-selection', true]);
  repo.ok('approve');
  assert.deepEqual([chosen(repo), isLocked(repo)], [['quick'], false]);

  const { repo: waived } = proposed('short');
  waived.ok('waive', '--reason', 'no plan');
  waived.cli('waive', '--reason', 'no gate');
  assert.equal(isLocked(waived), true);
});

test('a proposal that changed after its brief is not approved until the helper has shown it', () => {
  for (const approve of [(repo) => repo.type('/the-loop:approve').reason, (repo) => repo.cli('approve').stderr]) {
    const { repo } = atPlanGate();
    agentIn(repo).ok('propose', '--lane', 'quick', '--why', 'it is small after all');
    assert.match(approve(repo), /proposal changed after its brief[^]*`quick` lane/);
    assert.equal(isLocked(repo), true);
    approve(repo);
    assert.deepEqual(chosen(repo), ['quick']);
  }
});

test('a test command that changed after the brief is not approved with the plan', () => {
  const { repo } = atPlanGate();
  repo.write({ '.the-loop/config.yaml': 'verify: ["true"]\n' });
  assert.match(repo.cli('approve').stderr, /changed after its brief/);
});

test('title words, a bug, a sensitive path and the config raise a proposal, and nothing lowers one', () => {
  const cases = [
    ['quick', { title: 'fix a typo in the password prompt' }, 'standard'],
    ['short', { title: 'migrate the prices' }, 'standard'],
    ['quick', { flags: ['--bug'] }, 'short'],
    ['quick', { title: 'tidy src/userAuth.js' }, 'short'],
    ['short', { config: 'lane: full\n' }, 'full'],
    ['quick', { title: 'fix a typo', config: 'lane: full\n' }, 'quick'],
    ['standard', { title: 'fix a typo' }, 'standard'],
  ];
  for (const [lane, options, expected] of cases) {
    const { repo, action } = proposed(lane, options);
    assert.equal(recordOf(repo).findLast(({ type }) => type === 'proposed').lane, expected, JSON.stringify(options));
    assert.equal(action.summary.includes('raised from'), lane !== expected);
  }
});

test('choosing quick keeps the security review of a security word, unless a tier is named', () => {
  const reviewAfter = (title, ...flags) => {
    const repo = createRepo();
    repo.ok('start', title);
    repo.ok('select', '--lane', 'quick', ...flags);
    return repo.json('status').nodes.find(({ node }) => node === 'security-review').status;
  };
  assert.deepEqual(
    [reviewAfter('log the token'), reviewAfter('log the token', '--tier', '2'), reviewAfter('log the total')],
    ['pending', 'skipped', 'skipped'],
  );
});

test("the standard lane's documents are one action, and a lighter lane takes the unused templates away", () => {
  const { repo, action } = proposed('standard');
  const paths = ['requirements-definition', 'design', 'test-planning'].map((node) => DOCUMENTS[node].path);
  assert.deepEqual(action.files, paths);
  assert.match(action.guidance, /# Writing the requirements[^]*# Writing the design[^]*# Writing the testing plan/);
  repo.write({ ...workAt(repo, 'requirements-definition'), ...workAt(repo, 'design') });
  repo.ok('select', '--lane', 'short');
  assert.deepEqual(
    paths.map((path) => repo.exists(path)),
    [true, true, false],
  );
});

test('a proposal needs a known lane and a reason', () => {
  const repo = createRepo();
  repo.ok('start', TITLE);
  for (const flags of [
    ['--lane', 'short'],
    ['--why', 'x'],
    ['--lane', 'shrot', '--why', 'x'],
    ['--lane', 'short', '--why', ' '],
  ])
    assert.equal(repo.cli('propose', ...flags).status, 2, flags.join(' '));
});

test('a context gets each guidance once, and again on request or after a compaction', () => {
  const { repo, action } = proposed('short');
  const isGuided = (caller, ...flags) => caller.ok('advance', ...flags).includes('# Writing the requirements');
  assert.match(action.guidance, /# Writing the requirements/);
  assert.deepEqual(
    [isGuided(agentIn(repo)), isGuided(agentIn(repo), '--guidance'), isGuided(repo)],
    [false, true, true],
  );
  repo.hook('SessionStart', { source: 'compact' });
  assert.deepEqual([isGuided(agentIn(repo)), isGuided(agentIn(repo))], [true, false]);
});

test("the person gets the plan in the helper's words when the turn ends, once, and again when it changes", () => {
  const { repo } = atPlanGate();
  const path = `${FOLDER}/requirements.md`;
  const more =
    '## Decisions\n\n- **Whole cents** over floats: 2 * `a*b_c` <b>rounds</b>\u001b[2J\n\n## Open questions\n\n1. Who pays?\n';
  repo.write({ [path]: `${repo.read(path)}\n${more}` });
  const told = () => repo.hook('Stop', { prompt_id: 'any', background_tasks: ['a dev server'] })?.systemMessage;
  const text = told();
  assert.match(text, /^- R1\.1 WHEN a bill divides evenly THEN/m);
  assert.match(
    text,
    /rejected:\n- Whole cents over floats: 2 \* a\*b_c <b>rounds<\/b> \[2J\n[^]*Open questions:\n- Who pays\?/,
  );
  assert.match(text, /Type \/the-loop:approve split-a-bill, or/);
  assert.equal(told(), undefined);
  repo.edit(path, 'a bill divides', 'a `*.bill` divides');
  assert.match(told(), /WHEN a \*\.bill divides/);
  assert.match(repo.type('/the-loop:approve').systemMessage, /Chose the short lane/);
});

test('the status line follows the item, and is empty without one', () => {
  assert.equal(createRepo().ok('status', '--line'), '');
  const { repo } = atPlanGate();
  assert.equal(
    repo.ok('status', '--line'),
    'split-a-bill · requirements-approval · code locked · waits for you: /the-loop:approve split-a-bill',
  );
  repo.ok('approve');
  assert.equal(repo.ok('status', '--line'), 'split-a-bill · short · implementation');
  repo.write({ '.the-loop/config.yaml': 'lane: [' });
  assert.match(repo.ok('status', '--line'), /doctor/);
});

test('the agent is asked to propose, and a person at a terminal to choose', () => {
  assert.match(createRepo().ok('start', TITLE), /Choose a lane\. Proposed: `full`/);
  const note = createRepo().type(`/the-loop:work-on ${TITLE}`).hookSpecificOutput.additionalContext;
  assert.match(note, /Then: the-loop propose --lane/);
  assert.doesNotMatch(note, /ASK_USER|Proposed/);
});

test('a lighter proposal hides neither the feedback, nor a raised tier, nor a sensitive path', () => {
  const { repo } = atPlanGate();
  repo.ok('request-changes', '-m', 'Say who pays.');
  agentIn(repo).ok('advance', '--tier', '4');
  const { brief } = agentIn(repo).json('propose', '--lane', 'quick', '--why', 'tiny');
  assert.match(brief, /Say who pays[^]*risky, which adds security-review and human-approval/);
  assert.equal(repo.cli('approve').status, 1);
  agentIn(repo).ok('propose', '--lane', 'short', '--why', 'it touches src/auth/login.js');
  assert.match(agentIn(repo).json('propose', '--lane', 'quick', '--why', 'tiny').summary, /The lane is short/);
});

test('the latest proposal says whether it is a bug', () => {
  const { repo, action } = proposed('short', { flags: ['--bug'] });
  const { file } = agentIn(repo).json('propose', '--lane', 'short', '--why', 'no bug after all');
  assert.deepEqual(
    [action.file, file, repo.exists(action.file)],
    [`${FOLDER}/bugfix.md`, `${FOLDER}/requirements.md`, false],
  );
});
