import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLUGIN, type Repo } from '../support/index.ts';

const { hooks } = JSON.parse(readFileSync(join(PLUGIN, 'hooks/hooks.json'), 'utf8'));

/** As the host does it: the hook hears of a tool call only if its matcher fits. */
export function send(repo: Repo, event: string, tool_name: string, tool_input: object, more = {}) {
  if (!hooks[event].some(({ matcher }) => new RegExp(matcher).test(tool_name))) return undefined;
  return repo.hook(event, { tool_name, tool_input, ...more })?.hookSpecificOutput;
}

export function answerTo(repo: Repo, tool: string, input: object, more = {}) {
  return send(repo, 'PreToolUse', tool, input, more)?.permissionDecision ?? 'pass';
}

/** Lists every case that gets another answer. */
export function assertEach(cases: string[], expected: string, answer: (each: string) => string) {
  assert.deepEqual(
    cases.map((each) => [each, answer(each)]).filter(([, given]) => given !== expected),
    [],
  );
}
