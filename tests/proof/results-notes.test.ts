import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDocument } from '../../helper/src/core/documents/document.ts';
import { withResults } from '../../helper/src/core/documents/edits.ts';
import { FOLDER, repoAt } from '../support/index.ts';

const PLAN = `${FOLDER}/testing-plan.md`;

test('a note under Verification results survives prove', () => {
  const repo = repoAt('verification');
  repo.edit(PLAN, '## Verification results\n', '## Verification results\n\nTried on a phone too.\n');
  repo.ok('prove');
  assert.match(repo.read(PLAN), /Tried on a phone too\.[^]*\| Activity /);
  assert.doesNotMatch(repo.read(PLAN), /Not yet executed/);
});

const table = (outcome: string) =>
  `| Activity | Command / procedure | Outcome |\n| --- | --- | --- |\n| T1 | manual | ${outcome} |`;
const plan = (body: string) => `# Plan\n\n## Verification results\n\n${body}\n\n## Later\n`;
const proved = (body: string) => withResults(parseDocument('testing-plan.md', PLAN, plan(body)), table('passed'));

test("only the helper's table is replaced, and text and tables around it stay", () => {
  const around = (ours: string) => `Before.\n\n| Phone | Seen |\n| --- | --- |\n| old | yes |\n\n${ours}\n\n- After.`;
  assert.equal(proved(around(table('failed'))), plan(around(table('passed'))));
  assert.equal(proved('Not yet executed.'), plan(table('passed')));
  assert.equal(proved('Not yet executed.\nAsk Grace.'), plan(`Not yet executed.\nAsk Grace.\n\n${table('passed')}`));
});

test('a note that is typed right below the table, which Markdown takes for a row, stays', () => {
  assert.equal(proved(`${table('failed')}\nSlow on CI.`), plan(`${table('passed')}\nSlow on CI.`));
});
