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

/** Asks the hook as Codex or Copilot does. Gives its output. */
export function sendFrom(host: string, repo: Repo, event: string, call: object): string {
  const payload = JSON.stringify({ session_id: 'scripted', cwd: repo.cwd, hook_event_name: event, ...call });
  return repo.must(process.execPath, [join(PLUGIN, 'helper/dist/hook.cjs'), host], payload);
}

let calls = 0;

/** Runs `work` as a tool call that the guard lets through. Gives what the agent is told afterwards. */
export function during(
  repo: Repo,
  work: () => unknown,
  { tool = 'Bash', command = 'node make.js', event = 'PostToolUse', more = {} } = {},
): string | undefined {
  const call = { tool_use_id: `call-${++calls}`, ...more };
  assert.notEqual(answerTo(repo, tool, { command }, call), 'deny', command);
  work();
  return send(repo, event, tool, { command }, call)?.additionalContext;
}

/** The arguments of the call of the-loop that a message offers as the way back. */
export function wayBack(told: string | undefined): string[] {
  const words = /the-loop (undo \w+)/.exec(told ?? '')?.[1];
  assert.ok(words, told);
  return words.split(' ');
}
