import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copyOf } from '../support/index.ts';
import { asAgent, build, project } from '../landing/support.ts';
import { A, B, refuses, resume } from './support.ts';

const SPLIT = [
  'plan',
  'export it all',
  '--item',
  'Format\nQuote "commas" in row[0].',
  '--item',
  "Export\nIt's $(a) command.",
];

test('the agent proposes a split, and one confirmation by a person opens its items', () => {
  const repo = project();
  const agent = asAgent(repo);
  assert.equal(repo.type('/the-loop:plan export it all'), undefined);
  assert.match(repo.type('/the-loop:plan --confirm').reason, /No plan waits/);
  refuses(agent, SPLIT.slice(0, 4), /2 to 12 items/, 2);
  refuses(agent, [...SPLIT, '--item', 'Docs'], /Item 3, "Docs", does not say what it must do/, 2);
  assert.match(agent.ok(...SPLIT), /1\. Format \(format\)[^]*2\. Export \(export\)/);
  refuses(agent, ['plan', '--confirm'], /a person's decision/);
  assert.equal(repo.git('branch', '--list', 'the-loop/*') + repo.git('status', '--porcelain'), '');

  const { systemMessage, hookSpecificOutput } = repo.type('/the-loop:plan --confirm');
  assert.match(systemMessage, /Planned format and export/);
  assert.match(hookSpecificOutput.additionalContext, /part 1 of a plan[^]*Quote "commas" in row\[0\][^]*export it all/);
  assert.equal(repo.askToWrite('src/a.js').permissionDecision, 'deny');
  const call = { tool_name: 'Bash', tool_input: { command: 'the-loop plan --confirm' } };
  assert.equal(repo.hook('PreToolUse', call).hookSpecificOutput.permissionDecision, 'deny');
  const [started] = repo.git('show', 'the-loop/export:docs/specs/export/record.jsonl').split('\n');
  assert.equal(JSON.parse(started).after, 'format');

  const later = repo.clone('--branch', 'main').type('/the-loop:work-on export');
  assert.match(later.hookSpecificOutput.additionalContext, /part 2 of a plan[^]*It's \$\(a\) command/);
});

test("each item lands as one commit with its message, unless a commit is someone's own or a squash is declined", () => {
  const repo = project();
  repo.ok(...SPLIT);
  repo.ok('plan', '--confirm');
  repo.ok('select', '--lane', 'quick');
  build(repo, A);
  resume(repo, 'export');
  repo.ok('select', '--lane', 'quick');
  build(repo, B);
  resume(repo, 'format');
  const [declined, own] = [copyOf(repo), copyOf(repo)];
  const landed = (each, ...flags) => each.ok('land', ...flags) && each.git('log', '--format=%s', 'main').split('\n');
  assert.match(landed(declined, '--no-squash').join(), /Save the documents of format/);
  own.git('commit', '--allow-empty', '-m', 'Mine');
  assert.match(landed(own).join(), /Mine,.*Save the documents of format/);

  assert.deepEqual(landed(repo).slice(0, -1), ['Format']);
  refuses(repo, ['advance'], /export is still open/, 2);
  resume(repo, 'export');
  assert.deepEqual(landed(repo, '-m', 'Add the export').slice(0, -1), ['Add the export', 'Format']);
  assert.match(repo.git('show', '--stat', 'main'), /src\/b\.js/);
  assert.match(repo.ok('why', 'src/a.js:1'), /came with format/);
});
