import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, FOLDER, recordOf, scratchFolder } from '../support/index.ts';
import { bundleOf, CHAIN, filesOf, hardFiles, ROWS } from './carried.ts';

const EARLIER = { approvedInChat: CHAIN.slice(0, 3) };

function saved(text) {
  const file = join(scratchFolder('download'), 'chat.md');
  writeFileSync(file, text);
  return file;
}

function imported(text, repo = createRepo()) {
  return { repo, opened: repo.json('handoff', 'import', saved(text), '--id', 'split-a-bill') };
}

const approvedIn = (repo) =>
  recordOf(repo).flatMap(({ type, documents }) => (type === 'approved' ? Object.keys(documents) : []));
const demotion = ({ findings }) => findings.find(({ code }) => code === 'handoff-demoted')?.message;

for (const [stage, names, enter] of ROWS) {
  test(`a chat's bundle at ${stage} with ${names.length} files is written as it came, and the proposed lane enters at ${enter}`, () => {
    const files = enter === 'test-planning' ? hardFiles(names) : filesOf(names);
    const { repo, opened } = imported(bundleOf(files, { stage }).replace(/ sha256:\w+/g, ''));
    assert.equal(opened.node, 'phase-selection');
    repo.ok('approve');
    const { node, action } = repo.json('advance');
    assert.deepEqual([node, action], [enter, enter.endsWith('approval') ? 'ASK_USER' : 'EDIT']);
    for (const { name, text } of files) assert.equal(repo.read(`${FOLDER}/${name}`), text);
    assert.deepEqual(approvedIn(repo), []);
    if (stage !== 'exploring' || files.length === 0) return;
    repo.edit(`${FOLDER}/brainstorm.md`, ', for now', '');
    assert.equal(repo.json('advance').node, 'brainstorm-approval');
  });
}

test('approval in chat counts once the person has selected, and the furthest document waits at its gate', () => {
  const repo = createRepo();
  const file = saved(bundleOf(filesOf(CHAIN), { ...EARLIER, confirmation: 'Yes, go' }));
  const agent = repo.with({ env: { THE_LOOP_AGENT_SHELL: '1' } });
  const { workItem, brief } = agent.json('handoff', 'import', file);
  assert.equal(workItem, 'split-a-bill');
  assert.match(brief, /you approved .*design.md.* in the chat\. Choosing a lane ratifies that/);
  assert.deepEqual(approvedIn(repo), []);

  repo.type('/the-loop:approve');
  assert.deepEqual(approvedIn(repo), CHAIN.slice(0, 3));
  assert.match(repo.read(`${FOLDER}/requirements.md`), /status: approved[^]*approvedVia: handoff chat.md\n/);
  assert.match(repo.read(`${FOLDER}/testing-plan.md`), /status: draft/);
  const again = agent.json('handoff', 'import', file);
  assert.deepEqual([again.how, again.node], ['resumed', 'design-approval']);
  assert.equal(repo.askToWrite('src/split.js').permissionDecision, 'deny');
  repo.ok('approve');
  assert.equal(repo.json('advance').node, 'spec-explainer');
  assert.match(imported(bundleOf(filesOf(CHAIN.slice(0, 2))), repo).opened.error.message, /read once/);
});

test('a document edited before the selection is not ratified, nor is what was built on it', () => {
  const { repo } = imported(bundleOf(filesOf(CHAIN), EARLIER));
  repo.edit(`${FOLDER}/requirements.md`, 'nobody overpays', 'nobody pays');
  repo.ok('select', '--lane', 'full');
  assert.deepEqual(approvedIn(repo), ['brainstorm.md']);
  assert.equal(repo.json('status').currentNode, 'requirements-approval');
});

test('neither a shorter lane nor front matter that says approved opens the code', () => {
  const files = filesOf(CHAIN, (text) => text.replace('status: draft', 'status: approved'));
  const { repo } = imported(bundleOf(files, EARLIER));
  assert.equal(recordOf(repo)[0].adopted, undefined);
  assert.equal(repo.cli('select', '--skip', 'import-handoff').status, 2);
  repo.ok('select', '--lane', 'short');
  assert.deepEqual(approvedIn(repo), []);
  assert.equal(repo.json('status').currentNode, 'requirements-approval');
});

const WHOLE = bundleOf(filesOf(CHAIN), EARLIER);
const DEMOTIONS = [
  ['missing', WHOLE.replace(/<details><summary>requirements[^]*?<\/details>/, '')],
  ['altered', WHOLE.replace('nobody overpays', 'nobody pays')],
  [
    'incomplete',
    bundleOf(
      filesOf(CHAIN, (text) => text.replace('## Security considerations', '## Other')),
      EARLIER,
    ),
  ],
];

for (const [fault, bundle] of DEMOTIONS) {
  test(`a file that is ${fault} demotes the walk to its node, says why, and nothing after it is approved`, () => {
    const { repo } = imported(bundle);
    repo.ok('approve');
    const action = repo.json('advance');
    const why = new RegExp(`requirements.md (is|was) ${fault}`);
    assert.equal(action.node, 'requirements-definition');
    assert.match(demotion(action), why);
    assert.match(repo.read(`${FOLDER}/ticket.md`), why);
    assert.deepEqual(approvedIn(repo), ['brainstorm.md']);
    assert.equal(repo.read(`${FOLDER}/design.md`), filesOf(['design.md'])[0].text);

    repo.write({ [`${FOLDER}/requirements.md`]: filesOf(['requirements.md'])[0].text });
    const mended = repo.json('advance');
    assert.deepEqual([mended.node, demotion(mended)], ['requirements-approval', undefined]);
  });
}

test('an unknown name, a malformed record, a differing file or a symbolic link writes nothing', () => {
  const repo = createRepo();
  const assertRefused = (bundle, why) => {
    const before = repo.git('status', '--porcelain', '--ignored', '--branch', '-uall');
    assert.match(imported(bundle, repo).opened.error.message, why);
    assert.equal(repo.git('status', '--porcelain', '--ignored', '--branch', '-uall'), before);
  };
  assertRefused(WHOLE.replace('<summary>design.md', '<summary>../../../src/total.js'), /is none of/);
  assertRefused(WHOLE.replace('design-approval', 'implementation'), /enters at design-approval/);
  repo.write({ [`${FOLDER}/design.md`]: 'Mine.\n' });
  assertRefused(WHOLE, /design.md exists and differs/);
  assert.equal(repo.read(`${FOLDER}/design.md`), 'Mine.\n');

  const elsewhere = scratchFolder('elsewhere');
  repo.remove(FOLDER);
  symlinkSync(elsewhere, repo.path(FOLDER), 'junction');
  assertRefused(WHOLE, /symbolic link/);
  repo.remove(FOLDER);
  mkdirSync(repo.path(FOLDER));
  symlinkSync(join(elsewhere, 'design.md'), repo.path(`${FOLDER}/design.md`));
  assertRefused(WHOLE, /symbolic link/);
  assert.deepEqual(readdirSync(elsewhere), []);
});

test('show tells which files are as they were pinned', () => {
  const { enter, files } = createRepo().json('handoff', 'show', saved(DEMOTIONS[1][1].slice(0, -40)));
  assert.deepEqual([enter, ...Object.values(files)], ['design-approval', 'intact', 'altered', 'intact', 'missing']);
});
