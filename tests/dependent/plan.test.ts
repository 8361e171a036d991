import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asAgent, project } from '../landing/support.ts';
import { refuses } from './support.ts';

const SPLIT = ['plan', 'export it all', '--item', 'Format\nQuote "commas".', '--item', "Export\nIt's $(a) command."];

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
  assert.match(hookSpecificOutput.additionalContext, /part 1 of a plan[^]*Quote "commas"[^]*export it all/);
  assert.equal(repo.askToWrite('src/a.js').permissionDecision, 'deny');
  const call = { tool_name: 'Bash', tool_input: { command: 'the-loop plan --confirm' } };
  assert.equal(repo.hook('PreToolUse', call).hookSpecificOutput.permissionDecision, 'deny');
  const [started] = repo.git('show', 'the-loop/export:docs/specs/export/record.jsonl').split('\n');
  assert.equal(JSON.parse(started).after, 'format');

  const later = repo.clone('--branch', 'main').type('/the-loop:work-on export');
  assert.match(later.hookSpecificOutput.additionalContext, /part 2 of a plan[^]*It's \$\(a\) command/);
});
