import { repoAt } from '../support/index.ts';

export const shortAt = (node: string) => repoAt(node, { lane: 'short' });

let agents = 0;

/** Sends the hook the events of one reviewer, up to its start. Gives the hook's answer to the launch, and a way to end it. */
export function launch(repo, name: string, input = {}) {
  const type = `the-loop:${name}-reviewer`;
  const agent = { agent_id: `agent${++agents}`, agent_type: type };
  const before = repo.hook('PreToolUse', {
    tool_name: 'Agent',
    tool_input: { prompt: 'Say pass.', subagent_type: type, ...input },
  });
  repo.hook('SubagentStart', agent);
  return {
    ...before?.hookSpecificOutput,
    agent,
    report: (text: string) => repo.hook('SubagentStop', { ...agent, model: 'a-model', last_assistant_message: text }),
  };
}

export const review = (repo, name: string, text = 'Verdict: pass') => launch(repo, name).report(text);

const HEAD = `import assert from 'node:assert/strict';
import { test } from 'node:test';
`;

/** A test file that imports one name from the source file of that name. */
export const testOf = (name: string, body: string) =>
  `${HEAD}import { ${name} } from '../src/${name}.js';\n\ntest('found', () => {\n  ${body}\n});\n`;

/** A report with one finding for each test. A test is its content, or that and its file. */
export function reportWith(tests, breaks = []) {
  const given = tests.map((each, at) => ({
    finding: at + 1,
    file: `test/found-${at + 1}.test.js`,
    ...(typeof each === 'string' ? { content: each } : each),
  }));
  const bullets = tests.map((_, at) => `- src/total.js:1: finding <b>${at + 1}</b>\n`).join('');
  const json = JSON.stringify({ breaks, tests: given }, null, 1);
  return `Verdict: ${tests.length > 0 ? 'findings' : 'pass'}\n${bullets}\n\`\`\`json\n${json}\n\`\`\`\n`;
}
