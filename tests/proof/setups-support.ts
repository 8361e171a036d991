import assert from 'node:assert/strict';
import { lstatSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createRepo } from '../support/index.ts';

/** Every entry outside `.git`, with the time of its last write. Links are not followed. */
export function stateOf(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    return name === '.git' ? [] : stats.isDirectory() ? stateOf(path) : `${path} ${stats.size} ${stats.mtimeMs}`;
  });
}

export function link(repo, path: string, target: string) {
  mkdirSync(dirname(repo.path(path)), { recursive: true });
  symlinkSync(target, repo.path(path), 'dir');
}

/** A fee that the change waives from 100 on. Its second new line, for a negative amount, has no test. */
export const JS = {
  before: 'exports.fee = (cents) => {\n  return 5;\n};\n',
  after: 'exports.fee = (cents) => {\n  if (cents >= 100) return 0;\n  if (cents < 0) return 1;\n  return 5;\n};\n',
};
export const PYTHON = {
  before: 'def fee(cents):\n    return 5\n',
  after: 'def fee(cents):\n    if cents >= 100:\n        return 0\n    if cents < 0:\n        return 1\n    return 5\n',
};

export interface Setup {
  /** The path of the code. */
  code: string;
  before: string;
  after: string;
  /** The path of the tests, which may be that of the code. */
  tests: string;
  /** The text of the tests, from that of its cases. */
  around: (cases: string) => string;
  check: (name: string, cents: number, fee: number) => string;
  files?: Record<string, string>;
  env?: Record<string, string>;
}

function filesOf({ code, tests, around, check }: Setup, source: string, added = '') {
  const text = around(`${check('small', 10, 5)}\n${added}\n`);
  return code === tests ? { [code]: source + text } : { [code]: source, [tests]: text };
}

export const baseOf = (setup: Setup) => ({
  '.gitignore': 'node_modules\ntarget\ndist\nout\n__pycache__\n',
  ...setup.files,
  ...filesOf(setup, setup.before),
});

/** The change, with a new test that needs it. */
export const changeOf = (setup: Setup) => filesOf(setup, setup.after, setup.check('large', 100, 0));

export function repoWith(setup: Setup) {
  const repo = createRepo(baseOf(setup)).with({ env: setup.env });
  repo.git('switch', '-c', 'feature');
  repo.write(changeOf(setup));
  return repo;
}

/** Runs `challenge`, which must write nothing in the checkout. */
export function challenge(repo, command?: string, ...flags: string[]) {
  const before = stateOf(repo.root);
  const report = repo.json('challenge', ...(command ? ['--command', command] : []), ...flags);
  assert.deepEqual(stateOf(repo.root), before);
  return report;
}

/** The new test bites, and the line that has no test is the only finding. */
export function assertBitesAndFindsGap(repo, command?: string) {
  const report = challenge(repo, command, '--budget', '100');
  const seen = JSON.stringify(report, null, 1);
  const withResult = (wanted) => report.mutants.filter(({ result }) => result === wanted).map(({ before }) => before);
  assert.equal(report.bites, true, seen);
  assert.equal(report.tests.find(({ name }) => /large/i.test(name))?.without, 'failed', seen);
  assert.match(withResult('caught').join(), /cents >= 100/, seen);
  assert.match(withResult('survived').join(), /cents < 0/, seen);
  assert.doesNotMatch(withResult('survived').join(), /100|return 0/, seen);
  assert.deepEqual(new Set(report.lines.map(({ state }) => state)).has('unchecked'), false, seen);
  assert.deepEqual(new Set(report.findings.map(({ code }) => code)), new Set(['mutant-survived']), seen);
}

/** Where the copy cannot see the change, the answer is neither yes nor no. */
export function assertUnknown(repo, command: string, cause: RegExp) {
  const report = challenge(repo, command);
  const said = [report.bites, new Set(report.findings.map(({ code }) => code))];
  assert.deepEqual(said, [null, new Set(['lines-unchecked'])], JSON.stringify(report, null, 1));
  assert.match(report.note, cause);
}
