import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { createRepo, PROJECT } from '../support/index.ts';

/** Letters and digits that stand for this seed. Keys are built at run time, so that the repository holds none. */
export function randomText(seed: unknown, length = 36) {
  const text = createHash('sha512').update(String(seed)).digest('base64').replace(/\W/g, '');
  return `q7Z${text}`.slice(0, length);
}

export const TAIL = randomText('tail');
export const KEY = `ghp_${TAIL}`;
export const CONFIG = 'verify: [node --test]\nchallengeBudget: 0\n';

export function project(files = {}) {
  return createRepo({ ...PROJECT, '.gitignore': '.env*\n', '.the-loop/config.yaml': CONFIG, ...files });
}

/** Every object, reachable or not, and the name of every ref. */
export function allOfGit(repo, gitDir = '.git') {
  const git = (...args: string[]) => repo.git('--git-dir', gitDir, ...args);
  return git('cat-file', '--batch-all-objects', '--batch') + git('for-each-ref');
}

/** A part of the key counts too, and so does one in other letter case, as an id would have it. */
export function assertLacks(text: string, tail = TAIL) {
  for (const part of [tail.slice(0, 12), tail.slice(-12)]) {
    const at = text.toLowerCase().indexOf(part.toLowerCase());
    assert.ok(at < 0, `The key is in: ${text.slice(Math.max(0, at - 200), at + 60)}`);
  }
}

export function refused(repo, args: string[], why: RegExp) {
  const { status, stdout, stderr } = repo.cli(...args);
  assert.notEqual(status, 0, stdout);
  assert.match(stdout + stderr, why);
  return stdout + stderr;
}

export function testFile(body: string, from = '') {
  return `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n${from}\n${body}\n`;
}
