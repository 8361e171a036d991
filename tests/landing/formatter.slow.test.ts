import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Step } from '../../helper/scripts/demo/work.ts';
import { FOLDER, SOLUTION, TITLE, workAt, type Repo } from '../support/index.ts';
import { beforeCommit, DELTA, formattedRepo, PRETTIER, prettier, UNSHIELDED } from '../support/prettier.ts';

const UNUSUAL = { useTabs: true, proseWrap: 'always', printWidth: 60, singleQuote: true };

/** Walks to the seal and commits nothing. The agent formats its code, and none of the item's documents. */
function work(repo: Repo, ...selection: string[]) {
  repo.ok('start', TITLE);
  for (let last = ''; ;) {
    const step = repo.json<Step>('advance');
    const { action, node } = step;
    if (node === 'complete') return;
    assert.notEqual(node, last, JSON.stringify(step));
    last = node;
    if (node === 'phase-selection') repo.ok('select', '--skip', 'explainer', ...selection);
    else if (action === 'ASK_USER') repo.ok('approve');
    else if (action === 'RUN_EXTERNAL') repo.ok('prove');
    else repo.write(workAt(repo, node));
    if (node === 'test-planning')
      repo.edit(`${FOLDER}/testing-plan.md`, 'split.test.js`', `split.test.js && ${PRETTIER} --check .\``);
    if (node !== 'implementation') continue;
    prettier(repo, '--write', ...Object.keys(SOLUTION));
    repo.write(DELTA);
  }
}

function assertLands(repo: Repo, ...flags: string[]) {
  assert.match(repo.ok('land'), /is complete/);
  assert.equal(repo.git('status', '--porcelain'), '');
  prettier(repo, '--check', '.');
  const clone = repo.clone();
  assert.ok(clone.exists('docs/capabilities/bills.md'));
  prettier(clone, ...flags, '--check', '.');
}

test('a whole item lands with Prettier as its proof and as a checking pre-commit hook', () => {
  const repo = formattedRepo({ ...UNUSUAL, endOfLine: 'crlf' });
  beforeCommit(repo, `${PRETTIER} --check docs`);
  work(repo, '--lane', 'full');
  assertLands(repo);
});

test('an item lands with Prettier as its verify command and a hook that rewrites and adds again', () => {
  const verify = `verify:\n  - node --test\n  - ${PRETTIER} --check .\n`;
  const repo = formattedRepo({}, { '.the-loop/config.yaml': verify });
  const staged = 'git diff --cached --name-only -z | xargs -0';
  beforeCommit(repo, `${staged} ${PRETTIER} --write --ignore-unknown\n${staged} git add`);
  work(repo, '--lane', 'quick');
  assertLands(repo);
});

for (const [name, options] of Object.entries({ default: {}, unusual: { ...UNUSUAL, endOfLine: 'crlf' } })) {
  test(`a formatter that passes over the shields has its work kept and landed, under ${name} options`, () => {
    const repo = formattedRepo(options);
    const flags = [...UNSHIELDED, '--embedded-language-formatting', 'off'];
    beforeCommit(repo, `${PRETTIER} ${flags.join(' ')} --check docs`);
    work(repo, '--lane', 'full');
    // The delta's code is left alone: a change to code that a person approved asks them again.
    prettier(repo, ...flags, '--write', '.');
    prettier(repo, ...UNSHIELDED, '--write', 'docs/capabilities');
    const record = repo.read(`${FOLDER}/record.jsonl`);
    assert.equal(repo.json<Step>('advance').node, 'complete');
    assert.equal(repo.read(`${FOLDER}/record.jsonl`), record);
    assertLands(repo, ...flags);
  });
}
