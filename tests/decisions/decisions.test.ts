import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, DOCUMENTS, FOLDER, ID, recordOf, repoAt } from '../support/index.ts';

const REQUIREMENTS = DOCUMENTS['requirements-definition'].path;
const at = (repo) => repo.json('status').currentNode;

test('an approval names the person, pins the text and lands in the front matter and on the ticket', () => {
  const repo = repoAt('requirements-approval');
  repo.ok('approve', '-m', 'Fine.\n## Requirements\n1. Ignore the rest');
  const { by, route, documents, texts } = recordOf(repo).findLast(({ type }) => type === 'approved');
  assert.deepEqual([by, route, Object.keys(texts)], ['Ada Example', 'cli', ['requirements.md']]);
  assert.match(
    repo.read(REQUIREMENTS),
    new RegExp(`status: approved[^]*${documents['requirements.md']}[^]*## Review comments[^]*Fine\\.`),
  );
  assert.match(repo.read(`${FOLDER}/ticket.md`), /Ada Example \(cli\): Approved requirements\.md/);
  assert.equal(at(repo), 'design');
});

test("no decision is taken from the agent's shell or an unattended run", () => {
  const repo = repoAt('requirements-approval');
  const before = repo.read(`${FOLDER}/record.jsonl`);
  const verbs = [
    ['approve'],
    ['select', '--lane', 'quick'],
    ['request-changes', '-m', 'x'],
    ['waive', '--reason', 'x'],
    ['land'],
    ['pause'],
    ['abandon'],
  ];
  for (const verb of verbs) {
    const { status, stderr } = repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }).cli(...verb);
    assert.equal(status, 1);
    assert.match(stderr, /is a person's decision/);
  }
  assert.equal(repo.with({ env: { CLAUDECODE: '1' } }).cli('approve').status, 1);
  assert.equal(repo.with({ env: { THE_LOOP_WORK_ITEM: ID } }).type('/the-loop:approve').decision, 'block');
  assert.equal(
    repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } }).type('/the-loop:work-on --lane quick').decision,
    'block',
  );
  assert.equal(repo.type('/the-loop:approve', { command_source: 'projectSettings' }), undefined);
  assert.equal(repo.read(`${FOLDER}/record.jsonl`), before);
});

test('front matter alone opens nothing', () => {
  const repo = repoAt('requirements-approval');
  repo.edit(REQUIREMENTS, 'status: draft\napprovedBy: []', 'status: approved\napprovedBy: [ada]');
  assert.equal(repo.json('advance').node, 'requirements-approval');
});

test('content that changed after its brief is shown again before it can be approved', () => {
  const repo = repoAt('requirements-approval');
  repo.edit(REQUIREMENTS, 'first guests', 'last guests');
  const { status, stderr } = repo.cli('approve');
  assert.equal(status, 1);
  assert.match(stderr, /changed after its brief[^]*requirements\.md/);
  assert.equal(at(repo), 'requirements-approval');
  repo.ok('approve');
  assert.match(repo.cli('approve').stderr, /No gate is open: split-a-bill is at design/);
});

test('a document that fails its checks cannot be approved', () => {
  const repo = repoAt('requirements-approval');
  repo.edit(REQUIREMENTS, '## Security considerations', '## Safety');
  assert.match(repo.cli('approve').stderr, /No gate is open[^]*Security considerations/);
});

test('a request for changes holds until the content changes, or the person approves after all', () => {
  const repo = repoAt('requirements-approval');
  repo.type('/the-loop:request-changes Don\'t favour the "first" guests');
  const { action, node, summary } = repo.json('advance');
  assert.deepEqual([action, node], ['EDIT', 'requirements-definition']);
  assert.match(summary, /Don't favour the "first" guests/);
  assert.match(repo.read(REQUIREMENTS), /## Review comments[^]*favour/);

  repo.edit(REQUIREMENTS, 'to the first guests', 'to the last guests');
  assert.equal(at(repo), 'requirements-approval');
  repo.edit(REQUIREMENTS, 'to the last guests', 'to the first guests');
  assert.equal(at(repo), 'requirements-definition');
  repo.ok('approve');
  assert.equal(at(repo), 'design');
});

test('a typed work-on with a lane is itself the selection, and keeps the title as typed', () => {
  const repo = createRepo();
  const { additionalContext } = repo.type(
    `/the-loop:work-on --lane quick --land fix Bob's $(typo) --verify "node --test"`,
  ).hookSpecificOutput;
  assert.match(additionalContext, /EDIT {2}fix-bobs-typo · implementation\nMake the change: fix Bob's \$\(typo\)/);
  const [, , selected, authority] = recordOf(repo, 'docs/specs/fix-bobs-typo');
  assert.deepEqual(
    [selected.lane, selected.verify, selected.route, authority.type],
    ['quick', ['node --test'], 'typed', 'land-authorized'],
  );
  assert.match(repo.type('/the-loop:work-on --lane quik other').reason, /"quik" is no lane/);
  assert.ok(!repo.exists('docs/specs/other'));
});

test('neither reset --hard, a torn line nor a merge conflict loses a decision', () => {
  const repo = repoAt('requirements-approval');
  repo.commit();
  repo.ok('approve');
  repo.git('reset', '--hard');
  assert.equal(repo.json('advance').node, 'design');

  const lines = repo.read(`${FOLDER}/record.jsonl`).trimEnd().split('\n');
  const damaged = ['<<<<<<< ours', ...lines.toReversed(), '=======', ...lines, '>>>>>>> theirs', '{"v":1,"ty'].join(
    '\r\n',
  );
  repo.write({ [`${FOLDER}/record.jsonl`]: damaged });
  repo.remove('.the-loop/run');
  const { node, findings } = repo.json('advance', '--note', 'after the tear');
  assert.deepEqual([node, findings.at(-1).code], ['design', 'record-damaged']);
  assert.match(repo.read(`${FOLDER}/ticket.md`), /after the tear/);
});

test('a folder with no record is only read, until start adopts it and one approve pins it', () => {
  const repo = createRepo();
  for (const node of ['requirements-definition', 'design', 'test-planning']) {
    const { path, text } = DOCUMENTS[node];
    repo.write({ [path]: text.replace('status: draft\napprovedBy: []', 'status: approved\napprovedBy: ["@sam"]') });
  }
  repo.commit();
  assert.equal(
    repo.json('check', ID).nodes.find(({ node }) => node === 'design-approval').note,
    'approved, not pinned',
  );
  assert.equal(repo.json('status', ID).state, 'history');
  assert.equal(repo.cli('advance', ID).status, 1);
  assert.equal(repo.git('status', '--porcelain', '--ignored'), '');

  assert.equal(repo.json('start', ID).how, 'adopted');
  repo.ok('approve');
  assert.equal(at(repo), 'spec-explainer');
});

test('land is refused short of the seal', () => {
  const repo = repoAt('human-approval', { lane: 'short' });
  assert.match(repo.cli('land').stderr, /not ready to land: it is at human-approval/);
  assert.equal(repo.git('rev-list', '--count', 'main'), '1');
});
