import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Step } from '../../helper/scripts/demo/work.ts';
import { extendIndex } from '../../helper/src/features/knowledge/learnings.ts';
import { createRepo, FOLDER, recordOf, repoAt, TITLE, walkTo, workAt, worktreeOf } from '../support/index.ts';
import { DELTA, formattedRepo, prettier, UNSHIELDED } from '../support/prettier.ts';

const UNUSUAL = { useTabs: true, tabWidth: 4, proseWrap: 'always', printWidth: 50, singleQuote: true };
const DESIGN = `${FOLDER}/design.md`;

test('an approved code block is shielded; past the shield, the brief says that only layout changed', () => {
  const repo = repoAt('design-approval');
  repo.edit(DESIGN, '## Trade-offs', "```js\nconst f = x => split( x,'3' )\n```\n\n## Trade-offs");
  repo.write({ '.prettierrc.json': '{}\n' });
  repo.commit();
  repo.ok('advance');
  repo.ok('approve');
  const { node } = repo.json<Step>('advance');
  prettier(repo, '--write', 'docs');
  assert.equal(repo.json<Step>('advance').node, node);
  const brief = () => {
    repo.cli('advance');
    return recordOf(repo).findLast(({ type }) => type === 'brief').text;
  };
  prettier(repo, ...UNSHIELDED, '--write', DESIGN);
  assert.match(brief(), /Only the layout of design.md changed/);
  repo.edit(DESIGN, '"3"', '"4"');
  assert.doesNotMatch(brief(), /Only the layout/);
});

test("a formatter's pass over written evidence keeps its receipt, and new words do not", () => {
  const repo = repoAt('test-planning');
  repo.write({ ...workAt(repo, 'test-planning'), '.prettierrc.json': JSON.stringify(UNUSUAL) });
  repo.edit(`${FOLDER}/testing-plan.md`, '`node --test test/guests.test.js`', 'try a party of 101');
  repo.commit();
  walkTo(repo, 'verification');
  const [evidence = ''] = /docs\S+evidence\/T8\S*\.md/i.exec(repo.cli('prove').stdout + repo.cli('check').stdout) ?? [];
  repo.write({ [evidence]: '* I asked for 101 shares of a bill, and was *refused* with the range that is allowed.\n' });
  repo.ok('prove');
  const { node } = repo.json<Step>('advance');
  assert.notEqual(node, 'verification');
  prettier(repo, ...UNSHIELDED, '--write', 'docs');
  assert.equal(repo.json<Step>('advance').node, node);
  repo.edit(evidence, 'refused', 'served');
  assert.equal(repo.json<Step>('advance').node, 'verification');
});

test('a delta that is revised after a formatter went over its capability doc folds with no conflict', () => {
  const repo = repoAt('capability-docs');
  repo.write({ ...DELTA, ...workAt(repo, 'capability-docs') });
  repo.cli('advance');
  prettier(repo, '--no-config', '--prose-wrap', 'always', '--print-width', '40', '--write', 'docs/capabilities');
  repo.edit(`${FOLDER}/specs/bills.md`, 'among its guests', 'among the diners');
  repo.cli('advance');
  assert.match(repo.read('docs/capabilities/bills.md'), /among the diners/);
});

test('what init, a draft, the page and a learning write passes Prettier', () => {
  const repo = formattedRepo(UNUSUAL);
  repo.ok('init', '--tracker', 'local', '--verify', 'node --test "a: b"', '--agents-md', '--workflow');
  repo.commit();
  repo.ok('start', '--draft', 'Tip the waiter');
  repo.ok('start', TITLE);
  repo.ok('page');
  for (const what of ['one', 'two', 'three'])
    repo.ok('learn', 'Round every amount to whole cents before it is divided among the guests', '--what', what);
  assert.ok(repo.exists('docs/learnings/learning-001.md'));
  prettier(repo, '--check', '.');
});

test('the shields never reach the code in a worktree', () => {
  const repo = createRepo();
  repo.ok('init', '--tracker', 'local');
  repo.commit();
  repo.ok('start', TITLE, '--worktree');
  const file = `${worktreeOf(repo)}/src/a.js`;
  repo.write({ [file]: 'a( 1 )' });
  prettier(repo, '--write', file);
  assert.equal(repo.read(file), 'a(1);\n');
});

test("a person's own settings in a folder are kept, and an edit of a rendering's words is not", () => {
  const repo = repoAt('design');
  repo.write({ [`${FOLDER}/.editorconfig`]: '# mine\n' });
  const ticket = repo.read(`${FOLDER}/ticket.md`);
  repo.edit(`${FOLDER}/ticket.md`, 'Split', 'Spilt');
  repo.cli('advance');
  assert.equal(repo.read(`${FOLDER}/.editorconfig`), '# mine\n');
  assert.equal(repo.read(`${FOLDER}/ticket.md`), ticket);
});

test('a wrapped entry of the learnings index stays whole', () => {
  const entries = '- [001](learning-001.md): a long\n  lesson\n'.repeat(250);
  const { index, moved } = extendIndex(`# Learnings\n\n${entries}`, '- new');
  assert.ok(index.endsWith('  lesson\n- new\n'));
  assert.equal(moved[0]?.line, '- [001](../learning-001.md): a long\n  lesson');
});
