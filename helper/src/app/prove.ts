import { advance } from '../features/item/advance.ts';
import { onceInContext } from '../features/item/guidance.ts';
import { land } from '../features/landing/land.ts';
import { actionText } from '../features/progress/text.ts';
import type { AfterProof } from '../features/proof/verbs.ts';
import type { Call } from '../repo/store/locate.ts';
import { sessionName } from '../repo/store/person.ts';
import { readSession } from '../repo/store/sessions.ts';
import { findCheckout } from '../repo/store/workspace.ts';
import type { Style } from '../terminal/style.ts';
import { printNote } from '../terminal/verb.ts';

/**
 * What follows a proof that passed: the next action, which saves the agent a call of `advance`. With `land`, a
 * landing that a person has authorized and that is all there is left to do is carried out.
 */
export async function afterProof(
  call: Call,
  style: Style,
  { land: mayLand, commitMessage }: AfterProof,
): Promise<string> {
  const isOnlyProof = readSession(findCheckout(call.cwd).root, sessionName(call)).turn?.target === 'proven';
  const action = await advance(call, { through: isOnlyProof ? 'proven' : undefined, commitMessage });
  if (mayLand && action.command === 'the-loop land') return (await land(call, { onProgress: printNote })).summary;
  return actionText(onceInContext(call, action), style);
}
