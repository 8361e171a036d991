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
