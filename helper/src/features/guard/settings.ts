import { slashFor } from '../../core/ports/spelling.ts';
import { port, slash } from '../../repo/ports.ts';
import { deny } from './refusals.ts';
import { isCodeLocked, itemOf, type ActiveGuardState, type Permission } from './state.ts';

/** A file through which the guard itself could be switched off. It may lie outside the repository. */
export type GuardSetting =
  /** `after` is missing where the new text cannot be told, as with most shell commands. */
  | { kind: 'settings'; path: string; before: string; after: string | undefined }
  | { kind: 'plugin' | 'git' | 'sandbox'; path: string };

const personsWay = (guardState: ActiveGuardState): string =>
  `Next: leave it as it is. The person can change it by hand, or type ${slashFor({ ...itemOf(guardState), slash }, 'pause')}.`;

export function judgeGuardSetting(target: GuardSetting, guardState: ActiveGuardState): Permission | undefined {
  const { path } = target;
  switch (target.kind) {
    case 'plugin':
      return deny(
        `${path} is part of the installed the-loop plugin, which guards this session.`,
        personsWay(guardState),
      );
    case 'sandbox':
      return deny(
        `${path} turns the sandbox off, which is a person's decision.`,
        `Next: the person can type ${slash('sandbox')} off.`,
      );
    case 'git':
      return isCodeLocked(guardState)
        ? deny(`${path} tells the guard which branch and files to watch, and code is locked.`, personsWay(guardState))
        : undefined;
    case 'settings': {
      if (target.after === undefined) {
        return {
          decision: 'ask',
          reason: `${path} can switch the-loop's guard off, and what this command leaves in it cannot be told. An Edit can be checked.`,
        };
      }
      const effect = port('host').findSwitchOff(target.before, target.after);
      return effect
        ? deny(`This edit of ${path} would ${effect}, which switches the-loop's guard off.`, personsWay(guardState))
        : undefined;
    }
  }
}
