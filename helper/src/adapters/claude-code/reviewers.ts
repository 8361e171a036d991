import { explain } from '../../core/failure.ts';
import { briefReviewer, takeReport } from '../../features/review/index.ts';
import { briefForBranch } from '../../features/review/reviewers/witness.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { locate, type Call } from '../../repo/store/locate.ts';
import { noteReviewerStart, readAssignment, saveBriefed } from '../../repo/store/run/assignments.ts';
import { claudeCode } from './host.ts';
import type { Answer, Payload } from './payload.ts';

/** The prompt by which `/the-loop:challenge` asks for a review that belongs to no item. */
const CHALLENGE = /^challenge(?: +(?<commit>[^\s-]\S*))?(?: +--base[ =](?<base>\S+))?$/;

/** The hooks of one session share this folder, wherever the item is. */
function sessionRoot({ cwd }: Payload): string | undefined {
  return checkoutsAround(currentEnv().CLAUDE_PROJECT_DIR ?? cwd).next().value?.root;
}

function denied(reason: string): Answer {
  return {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: 'deny',
      permissionDecisionReason: `the-loop: ${reason}`,
    },
  };
}

/** Gives a reviewer the helper's brief in place of the author's prompt. The author's model, name and isolation go too. */
async function beforeReviewer(payload: Payload, root: string, reviewer: string): Promise<Answer> {
  const { cwd, session_id: session = '', tool_input: input } = payload;
  const call: Call = { cwd, session, route: 'typed', env: currentEnv() };
  const asked = CHALLENGE.exec(String(input.prompt).trim())?.groups;
  if (!asked && !unlessUnreadable(() => locate(call))) return undefined;
  if (call.env.THE_LOOP_AGENT_SHELL)
    return denied(
      "This session was started from an agent's shell, so no review is witnessed in it. Use another subagent, and write the record.",
    );
  try {
    const { prompt, model, assignment } = asked
      ? briefForBranch(root, { ...call, id: asked.commit }, asked.base)
      : await briefReviewer(call, reviewer);
    saveBriefed(root, session, reviewer, assignment);
    const updatedInput = {
      description: `${reviewer} review`,
      subagent_type: claudeCode.reviewerAgent(reviewer),
      run_in_background: input.run_in_background,
      prompt,
      model,
    };
    return { hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput } };
  } catch (thrown) {
    return denied(explain(thrown));
  }
}

/** Handles the events of one of our reviewers: its brief, its start, and its report. */
export async function reviewerEvent(payload: Payload, reviewer: string): Promise<Answer> {
  const {
    hook_event_name: event,
    session_id: session = '',
    agent_id: agent,
    model,
    last_assistant_message: message = '',
  } = payload;
  const root = sessionRoot(payload);
  if (root && event === 'PreToolUse') return beforeReviewer(payload, root, reviewer);
  if (!root || !agent || currentEnv().THE_LOOP_AGENT_SHELL) return undefined;
  if (event === 'SubagentStart') {
    noteReviewerStart(root, session, reviewer, agent);
    return undefined;
  }
  const reason = await takeReport(root, { session, route: 'typed', env: currentEnv() }, { agent, model }, message);
  return reason === undefined ? undefined : { decision: 'block', reason };
}

/** A message could steer a reviewer that is at work, or talk one round that has ended. */
export function beforeMessage(payload: Payload): Answer {
  const [root, { to }] = [sessionRoot(payload), payload.tool_input];
  if (!root || typeof to !== 'string' || !readAssignment(root, to.trim())) return undefined;
  return denied(
    'A reviewer takes no message from the author. Answer its findings with the-loop answer, and start a new one.',
  );
}
