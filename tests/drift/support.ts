import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { createFolder, createRepo, DOCUMENTS, PROJECT } from '../support/index.ts';
import { SHARED } from '../support/places.ts';

export const CONFIG = { '.the-loop/config.yaml': 'verify: [node --test]\nchallengeBudget: 0\n' };
const HEAD = DOCUMENTS['requirements-definition'].text.split('# Requirements')[0];

/** Takes an item as far as its last gate. `criteria` maps each criterion's text to its line of `evidence/tests.md`. */
export function toLastGate(repo, id: string, files: object, criteria: Record<string, string>, ...flags: string[]) {
  const folder = `${flags.includes('--private') ? '.the-loop/private' : 'docs/specs'}/${id}`;
  repo.ok('start', `add ${id}`, '--id', id, ...flags);
  repo.ok(...'select --lane short --tier 2 --with human-approval --skip self-review security-review'.split(' '));
  const numbered = Object.keys(criteria).map((text, at) => `${at + 1}. ${text}`);
  repo.write({
    [`${folder}/requirements.md`]: `${HEAD.replace(/workItem: .*/, `workItem: ${id}`)}# Requirements: add ${id}\n\n## Requirements\n\n### Requirement 1 — It\n\n${numbered.join('\n')}\n\n## Security considerations\n\nIt reads no new input.\n\n## Decisions\n\n- **Whole cents** over floats: they add up.\n`,
  });
  repo.ok('advance');
  repo.ok('approve');
  const lines = Object.values(criteria).map((line, at) => `- R1.${at + 1}${line}\n`);
  repo.write({ ...files, [`${folder}/evidence/tests.md`]: lines.join('') });
  repo.ok('prove');
  return repo.json('advance');
}

export function landItem(repo, id: string, files: object, criteria: Record<string, string>, ...flags: string[]) {
  toLastGate(repo, id, files, criteria, ...flags);
  repo.ok('approve');
  repo.ok('land');
}

export const TIP = `export function tip(cents) {
  if (cents < 0) throw new RangeError('negative');
  return Math.round(cents / 10);
}
`;
export const ROUNDS = `  it('rounds', () => {
    assert.equal(tip(15), 2);
  });
`;
export const TIP_TESTS = `import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { total } from '../src/total.js';
import { tip } from '../src/tip.js';

describe('a total', () => {
  it('rounds', () => {
    assert.equal(total([1, 2]), 3);
  });
});

describe('a tip', () => {
  it('is a tenth', () => {
    assert.equal(tip(1000), 100);
  });
${ROUNDS}  for (const cents of [-1])
    it(\`refuses \${cents}\`, () => assert.throws(() => tip(cents), RangeError));
});
`;
export const TIP_FILES = { 'src/tip.js': TIP, 'test/tip.test.js': TIP_TESTS };
export const TIP_CRITERIA = {
  'WHEN a bill is paid THEN the system SHALL add a tenth.': ': is a tenth',
  'WHEN a tip has half a cent THEN the system SHALL round it up.': ': a tip > rounds',
  'IF the bill is negative THEN the system SHALL refuse it.': ': refuses -1',
  'WHEN a tip is shown THEN the system SHALL be polite.': ' untested: a matter of taste',
};

/** A repository of its own, on main, in which the item `tip` has landed. It is made once, and then copied. */
export function withTip() {
  const kept = join(SHARED, 'with-tip');
  if (!existsSync(kept)) {
    const made = createRepo({ ...PROJECT, ...CONFIG });
    landItem(made, 'tip', TIP_FILES, TIP_CRITERIA);
    const copy = mkdtempSync(join(SHARED, 'partial-'));
    cpSync(made.root, copy, { recursive: true });
    if (!existsSync(kept)) renameSync(copy, kept);
    return made;
  }
  const repo = createFolder();
  cpSync(kept, repo.root, { recursive: true });
  return repo;
}

export const statesOf = (repo, ...flags: string[]) =>
  repo
    .json('drift', ...flags)
    .criteria.map(({ state }) => state)
    .join(' ');
