import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deltasBrief } from '../../helper/src/features/knowledge/deltas-brief.ts';
import { parse } from '../documents/support.ts';
import { createRepo } from '../support/index.ts';
import '../support/wired.ts';

const STATEMENT = '### Requirement: Expiry\n\nA session SHALL end after 30 minutes. It SHALL warn first.\n\n';
const IDLE =
  '#### Scenario: Idle\n\n- WHEN nothing happens\n- THEN the user signs in again\n- AND the draft is kept\n\n';
const CLOSED = '#### Scenario: Closed lid\n\n- WHEN the laptop sleeps\n- THEN the clock runs on\n\n';
const DOC = `# Capability: sessions\n\n## Current behaviour\n\n${STATEMENT}${IDLE}${CLOSED}`;
const MODIFIED = '## MODIFIED Requirements\n\n';

function briefOf(delta, doc = DOC) {
  const documents = new Map([['specs/sessions.md', parse(delta, 'specs/sessions.md')]]);
  return deltasBrief({ documents, record: [], knowledge: () => doc });
}

const losses = (delta) => briefOf(delta).split('\n  - ').slice(1);

test('the last gate names the scenario that a MODIFIED requirement leaves out, also once it is folded in', () => {
  const repo = createRepo({ 'docs/capabilities/sessions.md': DOC });
  repo.ok('start', 'a');
  repo.ok('select', '--lane', 'quick', '--with', 'human-approval', '--verify', 'git --version');
  repo.write({ 'a.txt': 'a', 'docs/specs/a/specs/sessions.md': MODIFIED + STATEMENT + IDLE });
  repo.ok('prove');
  const { node, brief } = repo.json('advance');
  assert.equal(node, 'human-approval');
  assert.doesNotMatch(repo.read('docs/capabilities/sessions.md'), /Closed lid/);
  assert.match(brief, /"Expiry" loses "Scenario: Closed lid"/);
});

test('a dropped sentence or step is named, under a new name too, and a new layout is not', () => {
  const shorter = STATEMENT.replace(' It SHALL warn first.', '') + IDLE.replace(/- AND.*\n/, '') + CLOSED;
  const lost = ['"Expiry" no longer says "It SHALL warn first."', '"Expiry" no longer says "AND the draft is kept"'];
  assert.deepEqual(losses(MODIFIED + shorter), lost);
  const renamed = `## RENAMED Requirements\n\n- FROM: Expiry\n- TO: Timeout\n\n`;
  assert.deepEqual(losses(renamed + MODIFIED + shorter.replace('Expiry', 'Timeout')), lost);
  assert.deepEqual(losses(renamed), []);
  assert.deepEqual(
    losses(MODIFIED + STATEMENT.replace(' after', '\nafter') + CLOSED + IDLE.replace('WHEN', '**WHEN**')),
    [],
  );
});

test('every removed requirement is named, with its scenarios', () => {
  const names = ['Expiry', 'B', 'C', 'D', 'E', 'F'];
  const brief = briefOf(`## REMOVED Requirements\n\n${names.map((name) => `### Requirement: ${name}\n`).join('\n')}`);
  assert.match(brief, /removes "Expiry", "B", "C", "D", "E" and "F"/);
  assert.match(brief, /"Expiry" loses "Scenario: Idle" and "Scenario: Closed lid"/);
});
