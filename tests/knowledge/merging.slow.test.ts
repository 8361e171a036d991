import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo } from '../support/index.ts';

const DOC = 'docs/capabilities/sessions.md';
const INDEX = 'docs/capabilities/capabilities.md';
const requirement = (name, says = `have ${name}`) => `### Requirement: ${name}\n\nIt SHALL ${says}.\n`;
const delta = (kind, ...texts) => `## ${kind} Requirements\n\n${texts.join('\n')}\n`;

/** As the first release wrote them. */
const RELEASED = {
  [DOC]: `# Capability: sessions\n\n## What it is\n\nStaying signed in.\n\n## Current behaviour\n\n${requirement('Expiry')}\n${requirement('Logout')}\n## Design\n\n## History\n\n- [first](../specs/first): Made it\n`,
  [INDEX]: '# Capabilities\n\n- [sessions](sessions.md): Staying signed in.\n',
};

function land(repo, id, deltas) {
  repo.ok('start', id);
  repo.ok('select', '--lane', 'quick', '--verify', 'git --version');
  const files = Object.entries(deltas).map(([name, text]) => [`docs/specs/${id}/specs/${name}.md`, text]);
  repo.write({ [`${id}.txt`]: id, ...Object.fromEntries(files) });
  repo.ok('prove');
  repo.ok('land');
  return repo;
}

/** Lands an item in each of two clones, and merges the second clone into the first with git alone. */
function mergeClones(origin, first, second) {
  const [ours, theirs] = [land(origin.clone(), 'ours', first), land(origin.clone(), 'theirs', second)];
  ours.git('fetch', theirs.root, 'main');
  return { repo: ours, merged: ours.run('git', ['merge', '--no-edit', 'FETCH_HEAD']) };
}

test('two clones modify neighbouring requirements and create a capability each, and plain git merges them', () => {
  const { repo, merged } = mergeClones(
    createRepo(RELEASED),
    { sessions: delta('MODIFIED', requirement('Expiry', 'end soon')), export: delta('ADDED', requirement('CSV')) },
    { sessions: delta('MODIFIED', requirement('Logout', 'end all')), import: delta('ADDED', requirement('JSON')) },
  );
  assert.equal(merged.status, 0, merged.stdout);
  assert.equal(repo.read(DOC), RELEASED[DOC].replace('have Expiry', 'end soon').replace('have Logout', 'end all'));
  assert.equal(repo.read(INDEX), RELEASED[INDEX]);
  assert.match(
    repo.ok('capabilities'),
    /^export +1 +ours.*\nimport +1 +theirs.*\nsessions +2 +theirs +Staying signed/m,
  );
  assert.match(repo.ok('capabilities', 'sessions'), /ours: modified "Expiry"\n.*theirs: modified "Logout"$/);
  assert.deepEqual(
    repo.json('status', '--all').map(({ state }) => state),
    ['complete', 'complete'],
  );
  assert.match(repo.cli('capabilities', 'session').stderr, /no capability "session"[^]*Did you mean sessions/);
});

test('two clones each add a requirement to one doc, and plain git merges them', () => {
  const older = createRepo(RELEASED);
  assert.deepEqual(older.json('capabilities', '--add-spacers').changed, [DOC]);
  older.commit();
  const made = land(createRepo(), 'first', { sessions: delta('ADDED', requirement('Expiry'), requirement('Logout')) });
  for (const origin of [older, made]) {
    const { repo, merged } = mergeClones(
      origin,
      { sessions: delta('ADDED', requirement('Audit')) + delta('REMOVED', '### Requirement: Expiry') },
      { sessions: delta('ADDED', requirement('Devices')) + delta('MODIFIED', requirement('Logout', 'end all')) },
    );
    assert.equal(merged.status, 0, merged.stdout);
    assert.deepEqual(
      new Set(repo.json('capabilities', 'sessions').requirements),
      new Set(['Audit', 'Devices', 'Logout']),
    );
    assert.match(repo.read(DOC), /end all/);
  }
});

test('in a doc without spacers, an item adds where no fetched branch has', () => {
  const origin = createRepo(RELEASED);
  const clones = [];
  for (const id of ['a', 'b', 'c']) {
    const repo = origin.clone();
    for (const [index, other] of clones.entries())
      repo.git('fetch', other.root, `main:refs/remotes/other${index}/main`);
    clones.push(land(repo, id, { sessions: delta('ADDED', requirement(id)) }));
  }
  for (const other of ['other0/main', 'other1/main']) clones[2].git('merge', '--no-edit', other);
  assert.equal(clones[2].json('capabilities', 'sessions').requirements.length, 5);
});

test('two changes to one sentence still conflict', () => {
  const change = (says) => ({ sessions: delta('MODIFIED', requirement('Expiry', says)) });
  const { merged } = mergeClones(createRepo(RELEASED), change('end soon'), change('never end'));
  assert.match(merged.stdout, /Merge conflict in docs\/capabilities\/sessions.md/);
});
