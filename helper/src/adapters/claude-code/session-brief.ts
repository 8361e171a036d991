import { explain } from '../../core/failure.ts';
import type { GuardedCheckout } from '../../features/guard/guard-write.ts';
import { denyLocked } from '../../features/guard/refusals.ts';
import { forgetGuidance } from '../../features/item/index.ts';
import { instructionsText, readTeamInstructions } from '../../features/knowledge/team-knowledge.ts';
import { status } from '../../features/status/read.ts';
import { activeWorkspace } from '../../repo/kinds/linked-checkouts.ts';
import { port } from '../../repo/ports.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { homeWorkspace, itemFolder, itemPath, openWorkspace } from '../../repo/store/workspace.ts';
import { context, type Answer, type Payload } from './payload.ts';

/** For the agent of a host that takes no decision, where the shared prompts would mislead it. */
export function decisionsNote(): string | undefined {
  const { name, howToDecide } = port('host');
  return (
    howToDecide &&
    `Nothing typed in ${name} is a decision. At a gate, show the person the helper's brief word for word, with the command that they run in a terminal of their own.`
  );
}

function describe({ checkout, guardState }: GuardedCheckout): string {
  if (guardState.kind !== 'item') return denyLocked('the-loop: the code', guardState).reason;
  const { workItem, title, currentNode, lane, codeLocked, next } = status({
    cwd: checkout.root,
    route: 'typed',
    env: currentEnv(),
  });
  const workspace = activeWorkspace(openWorkspace(checkout.root));
  const { instructions, findings } = readTeamInstructions(homeWorkspace(workspace));
  return [
    `the-loop: "${title}" (${workItem}) is active, at ${currentNode}${lane ? ` in the ${lane} lane` : ''}. Code is ${codeLocked ? 'locked' : 'open'}.`,
    `Its documents are in ${workspace.child ? itemPath(workspace.child.origin, workItem) : itemFolder(workspace, workItem)}/. Next: ${next}`,
    'When the person wants to carry on with it, run the-loop advance and do what it says.',
    decisionsNote(),
    ...findings.map(({ message }) => message),
    instructionsText(instructions),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Tells the agent where the active item stands after a start, a clear or a compaction, from the files alone. */
export function sessionBrief(watched: GuardedCheckout, { session_id: session }: Payload): Answer {
  try {
    if (session) forgetGuidance(watched.checkout.root, session);
    return context('SessionStart', describe(watched));
  } catch (thrown) {
    return context('SessionStart', `the-loop: the active item cannot be read. ${explain(thrown)}`);
  }
}
