// Plays the agent, its reviewers and the person on the example item.
import { FOLDER, SOLUTION, TEST_NAMES, type Files } from '../demo/example.ts';
import type { Repo } from '../demo/scratch.ts';
import { workAt, type Step } from '../demo/work.ts';

/** Writes the example's work for this node, for an item that may have another folder. */
export function work(repo: Repo, node: string, folder = FOLDER): void {
  const files: Files = { ...workAt(repo, node), ...(node === 'implementation' && { ...SOLUTION, ...TEST_NAMES }) };
  for (const [path, text] of Object.entries(files)) repo.write({ [path.replace(FOLDER, folder)]: text });
}

/** Sends the hook the events of a reviewer that finds nothing. */
export function witnessReview(repo: Repo, name: string): void {
  const type = `the-loop:${name}-reviewer`;
  const agent = { agent_id: `${name}-agent`, agent_type: type };
  repo.hook('PreToolUse', { tool_name: 'Agent', tool_input: { prompt: 'Review it.', subagent_type: type } });
  repo.hook('SubagentStart', agent);
  repo.hook('SubagentStop', { ...agent, model: 'a-model', last_assistant_message: 'Verdict: pass' });
}

const needsSignOff = ({ brief = '' }: Step & { brief?: string }): boolean => brief.includes('--security');

/** Does what `advance` asks until it stands at `node`, and commits nothing. Gives the nodes where the person was asked. */
export function playTo(repo: Repo, node: string, folder = FOLDER): string[] {
  const steps: Step[] = [];
  for (let step = repo.json<Step>('advance'); step.node !== node; step = repo.json<Step>('advance')) {
    if (!step.action || step.node === 'complete' || steps.at(-1)?.node === step.node)
      throw new Error(`On the way to ${node}, the item stuck at ${JSON.stringify(step, null, 2)}`);
    steps.push(step);
    if (step.node === 'phase-selection') repo.type('/the-loop:select --lane short');
    else if (step.action === 'ASK_USER') repo.type(`/the-loop:approve${needsSignOff(step) ? ' --security' : ''}`);
    else if (step.action === 'RUN_EXTERNAL') repo.ok('prove');
    else work(repo, step.node, folder);
  }
  return steps.filter(({ action }) => action === 'ASK_USER').map((step) => step.node);
}
