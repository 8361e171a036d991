import assert from 'node:assert/strict';
import { test } from 'node:test';
import { standing } from '../everyday/support.ts';
import { createRepo, PROJECT } from '../support/index.ts';
import { CONFIG, landItem, statesOf, TIP_CRITERIA, TIP_FILES, toLastGate, withTip } from './support.ts';

const DOC = 'docs/capabilities/shipping.md';
const shipping = (from: number) => ({
  'src/ship.js': `export const fee = (cents) => (cents >= ${from} ? 0 : 5);\n`,
  'test/ship.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fee } from '../src/ship.js';
test('is free from the limit', () => assert.deepEqual([fee(${from} - 1), fee(${from})], [5, 0]));
`,
});
const requirement = (from: number) =>
  `### Requirement: Free\n\nIt SHALL be free from ${from}.\n\nTests: \`is free from the limit\`\n`;
const listed = (repo, ...where) => repo.json('promises', ...where).promises;
const textsOf = (repo, ...where) => listed(repo, ...where).map(({ text }) => text);
const stateOf = (repo, id: string) => repo.json('status', '--all').find(({ workItem }) => workItem === id)?.state;

function mapped() {
  const repo = createRepo({ ...PROJECT, ...CONFIG, ...shipping(100) });
  repo.ok('start', 'Map', '--id', 'map-shipping');
  repo.ok('select', '--lane', 'quick');
  repo.write({ 'docs/specs/map-shipping/specs/shipping.md': `## ADDED Requirements\n\n${requirement(100)}` });
  repo.ok('prove');
  repo.ok('advance');
  repo.ok('approve', '--land');
  return repo;
}

test('mapped requirements and landed criteria are one list, with their tests, items and approvers', () => {
  const repo = mapped();
  landItem(repo, 'tip', TIP_FILES, TIP_CRITERIA);
  repo.write({ [DOC]: `${repo.read(DOC)}\n### Requirement: Fast\n\nIt SHALL be fast.\n` });
  const all = listed(repo);
  assert.deepEqual(all[0], {
    text: 'Free: It SHALL be free from 100.',
    tests: [{ name: 'is free from the limit', file: 'test/ship.test.js' }],
    workItem: 'map-shipping',
    id: 'M1',
    approvedBy: 'Ada Example',
    area: 'shipping',
  });
  assert.deepEqual(
    all.map(({ tests }) => tests.length),
    [1, 1, 1, 1, 0, 0],
  );
  assert.deepEqual(
    ['shipping', 'tip', 'src/tip.js', 'test', 'README.md'].map((where) => listed(repo, where).length),
    [2, 4, 4, 5, 0],
  );
  assert.match(repo.ok('promises'), /no test: a matter of taste[^]*6 promises, 2 with no test/);
  assert.match(repo.cli('promises', 'shiping').stderr, /Did you mean shipping/);
  repo.edit(DOC, 'from 100', 'from 50');
  assert.deepEqual(listed(repo, 'shipping').map(({ text, approvedBy }) => [text, approvedBy])[0], [
    'Free: It SHALL be free from 50.',
    null,
  ]);
});

const WAYS = {
  'in the doc': (repo) => repo.edit(DOC, 'from 100', 'from 200'),
  'by a delta': (repo) =>
    repo.write({ 'docs/specs/raise/specs/shipping.md': `## MODIFIED Requirements\n\n${requirement(200)}` }),
};

for (const [way, reword] of Object.entries(WAYS))
  test(`a quick item that changes a mapped promise must reword it ${way}, and a revert brings the old one back`, () => {
    const repo = mapped();
    repo.type('/the-loop:work-on --lane quick --land --squash Raise');
    repo.write(shipping(200));
    assert.equal(repo.json('prove').findings[0].code, 'promise-stated');
    assert.equal(standing(repo), 'REPAIR verification');
    reword(repo);
    repo.ok('prove');
    const { node, brief } = repo.json('advance');
    assert.equal(node, 'human-approval');
    assert.match(
      brief,
      /"Free: It SHALL be free from 100\." Approving this supersedes it, with "Free: It SHALL be free from 200\."/,
    );
    repo.ok('approve', '--land', '--squash');
    assert.deepEqual(
      [textsOf(repo), listed(repo)[0].workItem, statesOf(repo)],
      [['Free: It SHALL be free from 200.'], 'raise', 'superseded holds'],
    );
    repo.git('revert', '--no-edit', 'HEAD');
    assert.deepEqual([textsOf(repo), stateOf(repo, 'raise')], [['Free: It SHALL be free from 100.'], 'reverted']);
    assert.match(repo.json('why', 'src/ship.js:1').summary, /came back when raise was reverted/);
    assert.match(repo.ok('status', '--all'), /raise: It was reverted by Ada Example/);
    repo.git('revert', '--no-edit', 'HEAD');
    assert.deepEqual([textsOf(repo), stateOf(repo, 'raise')], [['Free: It SHALL be free from 200.'], 'complete']);
  });

test('a requirement that an item removes is retired, though its test stays', () => {
  const repo = mapped();
  repo.type('/the-loop:work-on --lane quick --land Drop');
  repo.write({
    'notes.md': 'Gone.\n',
    'docs/specs/drop/specs/shipping.md': '## REMOVED Requirements\n\n### Requirement: Free\n',
  });
  repo.ok('prove');
  assert.equal(standing(repo), 'ASK_USER human-approval');
  repo.ok('approve', '--land');
  assert.deepEqual([textsOf(repo), statesOf(repo)], [[], 'superseded']);
});

test('an item whose folder is deleted is remembered, and so is one whose code alone is reverted', () => {
  const repo = withTip();
  repo.git('rm', '-rq', 'docs/specs/tip');
  repo.commit();
  assert.equal(stateOf(repo, 'tip'), 'deleted');
  assert.match(repo.json('why', 'src/tip.js:1').summary, /came with tip, and its folder was deleted by Ada Example/);

  const other = createRepo({ ...PROJECT, ...CONFIG });
  toLastGate(other, 'tip', TIP_FILES, TIP_CRITERIA);
  other.git('add', 'src', 'test');
  other.git('commit', '-m', 'Tip');
  const code = other.git('rev-parse', 'HEAD');
  other.ok('approve', '--land');
  assert.equal(listed(other).length, 4);
  other.git('revert', '--no-edit', code);
  assert.deepEqual([stateOf(other, 'tip'), listed(other)], ['reverted', []]);
});

for (const flag of ['--ff-only', '--no-ff', '--squash'])
  test(`an item that was merged with ${flag} before its approval says so, and promises nothing`, () => {
    const repo = createRepo({ ...PROJECT, ...CONFIG });
    toLastGate(repo, 'tip', TIP_FILES, TIP_CRITERIA);
    repo.commit();
    repo.git('switch', 'main');
    repo.git('merge', flag, 'the-loop/tip');
    if (flag === '--squash') repo.commit();
    for (const isClosed of [false, true]) {
      if (isClosed) repo.ok('approve', 'tip');
      assert.match(repo.ok('status', '--all').replace(/\s+/g, ' '), /merged before it/);
      assert.match(repo.json('why', 'src/tip.js:1').summary, /came with tip, which was merged before it was approved/);
      assert.deepEqual([listed(repo), repo.json('why', 'src/total.js:1').workItem], [[], null]);
    }
  });

test('a private item that was merged by hand is complete after any number of commits to its file', () => {
  const repo = createRepo({ ...PROJECT, ...CONFIG });
  toLastGate(repo, 'tip', TIP_FILES, TIP_CRITERIA, '--private');
  repo.ok('approve');
  repo.commit();
  repo.git('switch', 'main');
  repo.git('merge', '--ff-only', 'the-loop/tip');
  for (let n = 0; n < 30; n++) {
    repo.write({ 'src/tip.js': `${repo.read('src/tip.js')}// ${n}\n` });
    repo.commit();
  }
  assert.match(repo.ok('finish', 'tip'), /is complete/);
});

test("the brief names each of the team's commands that an item did not run", () => {
  const repo = createRepo({ ...PROJECT, '.the-loop/config.yaml': 'verify: [node --test, git --version]\n' });
  repo.ok('start', 'Note');
  repo.ok('select', '--lane', 'quick', '--verify', 'git --version');
  repo.write({ 'notes.md': 'A note.\n' });
  repo.ok('prove');
  assert.match(repo.json('advance').brief, /Not run,\*\* though the team's settings ask for it: `node --test`\./);
});

const raise = (repo, files = shipping(200)) => {
  repo.type('/the-loop:work-on --lane quick --land --squash Raise');
  repo.write(files);
  return repo.json('prove').findings[0];
};

const MOVES = {
  'its doc is renamed': (repo) => repo.git('mv', DOC, 'docs/capabilities/delivery.md'),
  "its item's folder is deleted": (repo) => repo.git('rm', '-rq', 'docs/specs/map-shipping'),
  "its item's folder is renamed": (repo) => repo.git('mv', 'docs/specs/map-shipping', 'docs/specs/map-fees'),
  'a delta renames it': (repo) => {
    repo.type('/the-loop:work-on --lane quick Rename');
    repo.write({ 'docs/specs/rename/specs/shipping.md': '## RENAMED Requirements\n\n- FROM: Free\n- TO: Gratis\n' });
    repo.ok('prove');
    repo.ok('advance');
    repo.ok('approve', '--land');
    repo.write({ 'notes.md': '' });
  },
};

for (const [when, move] of Object.entries(MOVES))
  test(`a requirement is still one promise, and still guarded, when ${when}`, () => {
    const repo = mapped();
    move(repo);
    repo.commit();
    assert.deepEqual(
      listed(repo, 'src/ship.js').map(({ tests }) => tests.length),
      [1],
    );
    assert.equal(repo.ok('status', '--all').includes('deleted'), when.endsWith('deleted'));
    assert.equal(raise(repo).code, 'promise-stated');
  });

test("a new name for a requirement's test is no new wording, and the agent's reason keeps the promise", () => {
  const repo = mapped();
  const renamed = JSON.parse(JSON.stringify(shipping(100)).replace(/fee\b/g, 'cost').replace('the limit', 'a hundred'));
  raise(repo, renamed);
  repo.edit(DOC, 'from the limit', 'from a hundred');
  const { code, line } = repo.json('prove').findings[0];
  assert.equal(code, 'promise-stated');
  repo.write({ 'docs/specs/raise/evidence/tests.md': `- ${DOC}:${line}: only names changed\n` });
  repo.ok('prove');
  assert.match(repo.json('advance').brief, /says what it did before\. The agent: only names changed/);
  repo.ok('approve', '--land');
  assert.deepEqual(
    listed(repo).map(({ text, tests }) => [text, tests[0].name]),
    [['Free: It SHALL be free from 100.', 'is free from a hundred']],
  );
});

test('a criterion that came with a doc cannot end while that doc stays, and a doc that is reworded by hand ends its promise', () => {
  const repo = createRepo({ ...PROJECT, ...CONFIG });
  const doc = '# Shipping\n\n### Requirement: Free\n\nIt SHALL be free from 100.\n';
  landItem(
    repo,
    'free',
    { ...shipping(100), [DOC]: doc },
    { 'WHEN it costs 100 THEN the system SHALL ship it free.': ': is free' },
  );
  assert.equal(raise(repo).code, 'promise-stated');
  const other = mapped();
  other.edit(DOC, 'from 100', 'from 50');
  assert.equal(statesOf(other), 'superseded');
});

test('an item that is picked again after its revert stands, and a commit that only deletes its folder reverts nothing', () => {
  const repo = createRepo({ ...PROJECT, ...CONFIG });
  toLastGate(repo, 'tip', TIP_FILES, TIP_CRITERIA);
  repo.ok('approve', '--land', '--squash');
  const commit = repo.git('rev-parse', 'HEAD');
  repo.git('revert', '--no-edit', commit);
  assert.equal(stateOf(repo, 'tip'), 'reverted');
  repo.git('cherry-pick', commit);
  assert.deepEqual([stateOf(repo, 'tip'), listed(repo).length], ['complete', 4]);
  repo.git('rm', '-rq', 'docs/specs/tip');
  for (const [path, text] of Object.entries(TIP_FILES)) repo.write({ [path]: `// A note.\n${text}` });
  repo.commit();
  assert.equal(stateOf(repo, 'tip'), 'deleted');
});

test('a test that the project runs twice is listed once', () => {
  const repo = createRepo({
    ...PROJECT,
    '.the-loop/config.yaml': 'verify: [node --test && node --test]\nchallengeBudget: 0\n',
  });
  landItem(repo, 'tip', TIP_FILES, TIP_CRITERIA);
  assert.equal(listed(repo)[0].tests.length, 1);
});
