import { slashFor } from '../../core/ports/wiring.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { deny } from './refusals.ts';
import { isCodeLocked, itemOf, type GuardState, type Permission } from './state.ts';

export function timeLimitMs(): number {
  return Number(currentEnv().THE_LOOP_COMPARE_MS) || 5000;
}

/** What the guard could not judge may be a write, so it does not run while code is locked. */
export function denyUnjudged(why: string, guardState: GuardState | undefined): Permission | undefined {
  if (!guardState || !isCodeLocked(guardState)) return undefined;
  return deny(
    `Code is locked, and the guard could not judge this call. ${why}`,
    'Next: mend it, or split it into shorter commands. Write a document with the edit tool.',
    `The person can allow more time with THE_LOOP_COMPARE_MS, or type ${slashFor(itemOf(guardState), 'pause')}.`,
  );
}
