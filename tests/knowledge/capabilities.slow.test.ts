import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, FOLDER, recordOf, repoAt } from '../support/index.ts';

const DOC = 'docs/capabilities/sessions.md';
const EXPIRY = `### Requirement: Expiry

A session SHALL end after 30 minutes.

#### Scenario: Idle

- WHEN nothing happens
- THEN the user signs in again`;
const LOGOUT = '### Requirement: Logout\n\nA user SHALL be able to leave.';
const SESSIONS = `# Capability: sessions

## What it is

Staying signed in.

## Current behaviour

${EXPIRY}

${LOGOUT}

## Design

Cookies.

## History

| Item | Change | Links |
|---|---|---|
| first | Made it | |
`;

const modified = (text) => `## MODIFIED Requirements\n\n${text}\n`;
const added = (name) => `## ADDED Requirements\n\n### Requirement: ${name}\n\nThe system SHALL have ${name}.\n`;
const project = (doc = SESSIONS) => createRepo({ [DOC]: doc, 'README.md': 'A project.\n' });

/** A quick item with these deltas, not proved yet. */
function open(repo, id, deltas) {
  repo.git('switch', 'main');
  repo.ok('start', id);
  repo.ok('select', '--lane', 'quick', '--verify', 'git --version');
  const files = Object.entries(deltas).map(([name, text]) => [`docs/specs/${id}/specs/${name}.md`, text]);
  repo.write({ [`${id}.txt`]: id, ...Object.fromEntries(files) });
  repo.ok('advance');
  repo.commit();
}

function seal(repo) {
  repo.ok('prove');
  const action = repo.json('advance');
  repo.commit();
  return action;
}

function land(repo, id) {
  repo.ok('start', id);
  repo.commit();
  return repo.cli('land');
}

await test('two sealed items that change one requirement and others land in either order, and no edit is lost', () => {
  const made = project();
  open(made, 'a', { sessions: modified(EXPIRY.replace('30', '15')) + added('Audit'), export: added('CSV') });
  seal(made);
  const both = `${EXPIRY.replace('signs in again', 'is warned')}\n\n${LOGOUT.replace('leave', 'leave everywhere')}`;
  open(made, 'b', { sessions: modified(both) + added('Devices'), export: added('JSON') });
  assert.match(made.ok('status', '--all'), /!! a and b both change "Expiry" of sessions\.$/);
  assert.deepEqual(made.json('status', '--all')[0].overlaps, [
    { workItem: 'a', capability: 'sessions', requirement: 'Expiry' },
  ]);
  seal(made);
  for (const order of ['ab', 'ba']) {
    const repo = made.clone('--branch', 'main');
    for (const id of order) assert.equal(land(repo, id).status, 0, id);
    const text = repo.git('show', `main:${DOC}`);
    for (const kept of ['15 minutes', 'is warned', 'leave everywhere', 'have Audit', 'have Devices', '| first |'])
      assert.equal(text.split(kept).length, 2, `${kept} in\n${text}`);
    assert.doesNotMatch(text, /30 minutes|signs in again|<<<<|\n\n\n/);
    assert.equal(repo.read('docs/capabilities/export.md').match(/^(#+ .*|<!-- 1 -->|Run .*)/gm).length, 9);
    assert.deepEqual(
      repo.json('capabilities').map(({ name, requirements, history }) => [name, requirements.length, history.length]),
      [
        ['export', 2, 2],
        ['sessions', 4, 2],
      ],
    );
    assert.doesNotMatch(repo.ok('status', '--all'), /both change/);
  }
});

await test('two changes to one line stop the second item, whether or not it was folded yet', () => {
  const repo = project();
  open(repo, 'late', { sessions: modified(EXPIRY.replace('30', '5')) });
  for (const [id, minutes] of [
    ['sealed', '60'],
    ['first', '15'],
  ]) {
    open(repo, id, { sessions: modified(EXPIRY.replace('30', minutes)) });
    seal(repo);
  }
  repo.ok('land');
  const refused = land(repo, 'sealed');
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /conflicts with the item in docs\/capabilities\/sessions.md/);
  assert.match(repo.git('show', `main:${DOC}`), /15 minutes/);
  repo.commit();

  repo.ok('start', 'late');
  repo.git('merge', '--no-edit', 'main');
  const { action, findings } = seal(repo);
  assert.deepEqual([action, findings[0].code], ['REPAIR', 'delta-conflict']);
  assert.match(repo.read(DOC), /15 minutes/);
  assert.equal(repo.cli('land').status, 1);
  repo.edit('docs/specs/late/specs/sessions.md', '5 minutes', '15 minutes, or 5 for admins');
  assert.equal(repo.json('advance').findings[0].code, 'delta-conflict');
  repo.edit(DOC, '15 minutes', '15 minutes, or 5 for admins');
  repo.ok('land');
  assert.match(repo.git('show', `main:${DOC}`), /15 minutes, or 5 for admins/);
});

await test('a delta merges three ways with a text that moved since it was written, and can be revised or withdrawn', () => {
  const repo = project(`\ufeff${SESSIONS.replaceAll('\n', '\r\n')}`);
  const delta = 'docs/specs/a/specs/sessions.md';
  const rename = '\n## RENAMED Requirements\n\n- FROM: `### Requirement: Logout`\n- TO: `### Requirement: Leaving`\n';
  open(repo, 'a', { sessions: modified(EXPIRY.replace('30', '15')) + rename });
  repo.edit(DOC, 'signs in again', 'is warned');
  assert.equal(seal(repo).node, 'complete');
  assert.match(repo.read(DOC), /^\ufeff[^]*15 minutes[^]*is warned\r\n\r\n### Requirement: Leaving\r\n\r\nA user/);
  const folded = recordOf(repo, 'docs/specs/a').length;
  repo.ok('advance');
  assert.equal(recordOf(repo, 'docs/specs/a').length, folded);
  repo.edit(delta, '15', '20');
  repo.edit(delta, rename, '');
  assert.equal(repo.cli('check').status, 1);
  repo.ok('advance');
  assert.match(repo.read(DOC), /20 minutes[^]*is warned[^]*Requirement: Logout/);
  repo.write({ [delta]: '## REMOVED Requirements\n\n### Requirement: logout\n\n**Reason**: unused.\n' });
  repo.ok('advance');
  assert.match(repo.read(DOC), /30 minutes[^]*is warned\r\n\r\n## Design/);
});

await test('a faulty delta blocks, with its line, and folds nothing', () => {
  const repo = project();
  open(repo, 'a', {
    sessions: `${modified(EXPIRY.replace('Expiry', 'Expiri'))}\n${added('Logout')}`,
    shapeless: '### Requirement: Loose\n\nText.\n\n## ADDED Requirements\n\n## RENAMED Requirements\n\n- FROM: Old\n',
    twice: added('One') + added('One'),
    'nested/spec': added('Two'),
  });
  const { action, findings } = seal(repo);
  assert.equal(action, 'REPAIR');
  assert.deepEqual(
    findings.map(({ code, line }) => `${code}:${line}`).join(' '),
    'delta-name:1 delta-unknown:3 delta-exists:14 delta-shape:5 delta-shape:1 delta-shape:9 delta-repeated:8',
  );
  assert.match(findings[1].fix, /Did you mean "Expiry"/);
  assert.equal(repo.read(DOC), SESSIONS);
});

await test('the last gate shows the deltas, and its approval binds them', () => {
  const repo = repoAt('human-approval');
  repo.write({ [`${FOLDER}/specs/bills.md`]: `## Purpose\n\nSharing a bill.\n\n${added('Even shares')}` });
  assert.match(repo.json('advance').brief, /specs\/bills.md` adds "Even shares"/);
  assert.match(repo.read(repo.json('page').file), /Delta bills[^]*SHALL have Even shares/);
  assert.match(
    repo.read('docs/capabilities/bills.md'),
    /^# Capability: bills\n\n<!--.*-->\n\n## What it is\n\nSharing a bill/,
  );
  assert.equal(repo.json('approve').currentNode, 'complete');
  repo.edit(`${FOLDER}/specs/bills.md`, 'SHALL have', 'SHALL lack');
  assert.equal(repo.json('advance').node, 'human-approval');
});
