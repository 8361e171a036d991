import { slashFor } from '../../core/ports/spelling.ts';
import { slash } from '../../repo/ports.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { isCodeLocked, itemOf, type ActiveGuardState, type GuardState, type Permission } from './state.ts';

export function deny(...lines: string[]): Permission {
  return { decision: 'deny', reason: lines.join('\n') };
}

/** Says what is locked, why, and every way forward. */
export function denyLocked(what: string, guardState: ActiveGuardState): Permission {
  switch (guardState.kind) {
    case 'no-item':
      return deny(
        `${what} is locked: this repository allows no product edit without an item (guard: always).`,
        `Next: end your turn, so that the person can type ${slash('work-on')} and a title. For a small change: ${slash('work-on')} --lane quick TITLE.`,
      );
    case 'unreadable':
      return deny(
        `${what} is locked: the active item cannot be read. ${guardState.problem}`,
        `the-loop doctor says how to mend it. To work without the item, the person can type ${slashFor({ slash }, 'pause')}.`,
      );
    case 'item':
      return guardState.atGate
        ? deny(
            `${what} is locked: ${guardState.id} is waiting for ${guardState.node.replace('-', ' ')}.`,
            `Next: run the-loop advance, show its brief and end your turn, so that the person can type ${slashFor({ ...guardState, slash }, 'approve')}.`,
            `Unrelated work? They can type ${slashFor({ ...guardState, slash }, 'pause')}.`,
          )
        : deny(
            `${what} is locked: ${guardState.id} is at ${guardState.node}, and its plan is not agreed yet.`,
            'Next: run the-loop advance, and do what it says.',
            `Unrelated work? The person can type ${slashFor({ ...guardState, slash }, 'pause')}.`,
          );
  }
}

export function timeLimitMs(): number {
  return Number(currentEnv().THE_LOOP_COMPARE_MS) || 5000;
}

/** What the guard could not judge may be a write, so it does not run while code is locked. */
export function denyUnjudged(why: string, guardState: GuardState | undefined): Permission | undefined {
  if (!guardState || !isCodeLocked(guardState)) return undefined;
  return deny(
    `Code is locked, and the guard could not judge this call. ${why}`,
    'Next: mend it, or split it into shorter commands. Write a document with the edit tool.',
    `The person can allow more time with THE_LOOP_COMPARE_MS, or type ${slashFor({ ...itemOf(guardState), slash }, 'pause')}.`,
  );
}
