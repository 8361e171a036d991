import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSensitive } from '../../helper/src/core/process/graph/risk.ts';
import { createRepo, DOCUMENTS, FOLDER, repoAt, TITLE, workAt } from '../support/index.ts';

const SECURITY = DOCUMENTS['security-review'];
const REQUIREMENTS = DOCUMENTS['requirements-definition'].path;
const codes = (repo) => repo.json('advance').findings.map(({ code }) => code);

function quick(files) {
  const repo = createRepo();
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick', '--verify', 'git --version');
  repo.write(files);
  repo.ok('prove');
  return repo;
}

test('a quick item that touches src/auth/ ends at tier 4, with its security review and sign-off', () => {
  const repo = quick({ 'src/auth/check.js': '1\n' });
  assert.deepEqual([repo.json('status').tier, repo.json('advance').node], [4, 'security-review']);
  repo.ok('select', '--tier', '1', '--skip', 'security-review', 'human-approval');
  repo.write({ [SECURITY.path]: SECURITY.text });
  assert.match(
    repo.json('advance').brief,
    /risky change\*\* \(it touches src\/auth\/check\.js\)[^]*approve split-a-bill --security/,
  );
  repo.ok('approve');
  assert.deepEqual(codes(repo), ['sign-off-needed']);
  repo.ok('approve', '--security');
  repo.ok('land');
  const { tier, nodes } = repo.json('status', 'split-a-bill');
  assert.equal(tier, 4);
  assert.match(nodes.find(({ node }) => node === 'human-approval').note, /security sign-off by Ada Example/);
});

test('sensitive paths are matched by whole words', () => {
  const sensitive = [
    '.github/workflows/ci.yml',
    '.the-loop/config.yaml',
    'db/schema.sql',
    'src/userAuth.ts',
    'lib/oauth2/x.py',
    'ops/secrets.env',
    'Credentials.java',
  ];
  assert.deepEqual(
    [...sensitive, 'AUTHORS.md', 'src/secretary.js', '.github/CODEOWNERS'].filter(isSensitive),
    sensitive,
  );
});

test('the agent can raise a tier, and only a person lowers it', () => {
  const repo = repoAt('requirements-approval', { lane: 'short' });
  const tier = () => repo.json('status').tier;
  repo.edit(REQUIREMENTS, 'status:', 'riskTier: 4\nstatus:');
  repo.ok('advance');
  repo.edit(REQUIREMENTS, 'riskTier: 4', 'riskTier: 2');
  assert.equal(tier(), 4);
  assert.equal(repo.cli('advance', '--tier', '3').status, 1);
  assert.match(repo.json('advance').brief, /lowers its risk rating/);
  repo.ok('approve');
  assert.equal(tier(), 2);
  assert.equal(repo.json('advance', '--tier', '5').node, 'design', 'tier 5 brings the spec approvals back');
  assert.equal(repo.askToWrite('src/split.js').permissionDecision, 'deny');
});

test('an open security finding blocks where the review is skipped, and cannot be waived', () => {
  const repo = quick({ 'src/split.js': '1\n', [SECURITY.path]: SECURITY.text.replace('pass', 'open') });
  assert.deepEqual(codes(repo), ['security-finding-open']);
  assert.equal(repo.cli('waive', '--reason', 'later').status, 1);
});

test('new logic stales both reviews, and prose neither', () => {
  const repo = repoAt('human-approval', { lane: 'short' });
  const change = (path, from, to) => {
    repo.edit(path, from, to);
    repo.ok('prove');
    return repo.json('advance');
  };
  assert.equal(change('README.md', 'shares a bill', 'divides a bill').node, 'human-approval');
  repo.ok('request-changes', '-m', 'Cut the cents off');
  assert.equal(repo.json('advance').node, 'implementation');
  const { node, findings, files } = change('src/split.js', 'Math.floor', 'Math.trunc');
  assert.deepEqual([node, files.includes(SECURITY.path)], ['self-review', true]);
  assert.match(findings[0].fix, /a round on what changed \(.*src\/split\.js\)/);
});

test('evidence blocks with a secret, when git ignores it, or with a dead link', () => {
  const repo = quick({ 'src/split.js': '1\n', '.gitignore': '*.log\n' });
  const note = `${FOLDER}/evidence/note.md`;
  repo.write({
    [note]: `[a](run.log) [b](gone.png) [c](https://example.com)\n\nghp_${'a1'.repeat(18)}\n`,
    [`${FOLDER}/evidence/run.log`]: 'x\n',
  });
  assert.deepEqual(codes(repo), ['secret-literal', 'evidence-ignored', 'link-dead']);
  repo.ok('waive', '--reason', 'hurry');
  assert.equal(repo.cli('land').status, 1, 'a waiver does not let it land');
  repo.git('add', '--force', `${FOLDER}/evidence/run.log`);
  repo.write({ [note]: '[a](run.log)\n' });
  assert.deepEqual(codes(repo), ['unlanded']);
});

test('the briefing leads from the code to the criteria, and flags what could fake a proof', () => {
  const repo = repoAt('self-review', { lane: 'standard' });
  repo.edit('package.json', 'node --test', 'node --test test/split.test.js');
  repo.edit('test/split.test.js', "test('the first", "test.skip('the first");
  repo.edit(`${FOLDER}/evidence/tests.md`, 'R1.2: the first guests pay the odd cents', 'R1.2 untested: it is skipped');
  repo.remove('test/total.test.js');
  repo.write({ 'test/integration/bill.js': '// Scenario: three guests pay\n// Given a bill\n' });
  repo.ok('prove');
  for (const node of ['self-review', 'security-review', 'capability-docs']) repo.write(workAt(repo, node));
  for (const text of [repo.json('advance').brief, repo.read(`${FOLDER}/evidence/reviewer-briefing.md`)]) {
    assert.match(text, /Start reading at the top:\n- `src\/split\.js`: added, \+9 -0/);
    assert.match(text, /R1\.1\*\* WHEN a bill.*shown by "an even bill gives equal shares"/);
    assert.match(
      text,
      /are run was changed: `package\.json`[^]*deleted: `test\/total\.test\.js`[^]*skipped.*`test\/split\.test\.js`/,
    );
    assert.match(text, /Scenarios: three guests pay/);
  }
  assert.match(repo.read(`${FOLDER}/evidence/final-validation.md`), /\| R2\.1 \|.*\| shown \|.*impossible party/);
});
