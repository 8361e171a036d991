// The repositories that `helper/scripts/released/main.ts` stored, one folder for each release.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { unpack } from '../../helper/scripts/released/archive.ts';
import { createFolder, FOLDER, ID } from '../support/index.ts';
import { allowRuns } from '../support/repo.ts';
import { RELEASED } from './surface.ts';

export const byVersion = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });

/** Oldest first. */
export const VERSIONS = readdirSync(RELEASED)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .toSorted(byVersion);

interface Expected {
  at: string;
  /** The gates that a person had passed, and those at which they have yet to be asked. */
  passed: string[];
  left: string[];
  id?: string;
  folder?: string;
  checkout?: string;
}

const FULL = [
  'phase-selection',
  'brainstorm-approval',
  'requirements-approval',
  'design-approval',
  'spec-quiz',
  'code-quiz',
  'human-approval',
];
const SHORT = ['phase-selection', 'requirements-approval', 'human-approval'];
const inFull = (at: number): Expected => ({ at: FULL[at], passed: FULL.slice(0, at), left: FULL.slice(at) });
const LAST_GATE = { at: 'human-approval', passed: SHORT.slice(0, 2), left: ['human-approval'] };
const SEALED = { at: 'complete', passed: SHORT, left: [] };

/** Where the item of each stored repository stood. */
export const STORED: Record<string, Expected> = {
  'phase-selection': { at: 'phase-selection', passed: [], left: SHORT },
  ...Object.fromEntries([1, 2, 3, 4, 5].map((at) => [FULL[at], inFull(at)])),
  proposed: { at: 'requirements-approval', passed: [], left: SHORT.slice(1) },
  implementation: { ...LAST_GATE, at: 'verification' },
  'human-approval': LAST_GATE,
  sealed: SEALED,
  'sealed-migration': { ...SEALED, passed: ['phase-selection'] },
  landed: SEALED,
  'dependent-pair': { at: 'complete', passed: ['phase-selection'], left: [], id: 'halve-a-bill' },
  private: { ...LAST_GATE, folder: `.the-loop/private/${ID}` },
  worktree: { ...LAST_GATE, checkout: `.the-loop/worktrees/${ID}` },
  github: { ...LAST_GATE, id: 'issue-1' },
};

export function restore(version: string, name: string) {
  const archive = parse(readFileSync(join(RELEASED, version, `${name}.yaml`), 'utf8'));
  const main = createFolder();
  unpack(main, archive);
  allowRuns(main);
  const { id = ID, folder = FOLDER.replace(ID, id), checkout = '.', ...expected } = STORED[name];
  return { main, repo: main.at(checkout), archive, id, folder, ...expected };
}

/** The item is on main, with the example's code, and nothing is left over. */
export function assertLanded(main, id = ID) {
  assert.equal(main.json('status', id).state, 'complete');
  assert.match(main.git('show', 'main:src/split.js'), /MAX_GUESTS/);
  assert.equal(main.git('status', '--porcelain'), '');
}
