import { join } from 'node:path';
import { isInside } from '../../../core/paths.ts';
import { slashFor } from '../../../core/ports/wiring.ts';
import { RUN_DIR } from '../../../core/process/layout.ts';
import { deny } from '../refusals.ts';
import { isCodeLocked, itemOf, type ActiveGuardState, type Permission } from '../state.ts';
import { pathFrom, type Disk, type ShellCall } from './call.ts';
import { gitVerb, readCheckout } from './git.ts';
import { readOptions } from './options.ts';
import { isKnown } from './syntax.ts';

/** The checkout that a call of git or gh acts on. */
export interface Place {
  root: string;
  branch: string;
  guardState: ActiveGuardState;
}

const MAY_LEAVE = ['switch', 'checkout', 'branch', 'stash', 'worktree', 'clean'];

/** The call as one of git's verbs, if it is one that can leave an item. */
export function leavingVerb(call: ShellCall): ShellCall | undefined {
  const { program, args } = call;
  if (program === 'gh' && args[0] === 'pr' && args[1] === 'checkout' && !args.includes('--help')) {
    return { ...call, program: 'switch', args: ['--detach'] };
  }
  const verb = gitVerb(call);
  return verb && MAY_LEAVE.includes(verb.program) && isKnown(verb.cwd) ? verb : undefined;
}

function wayOut(verb: ShellCall, branch: string, disk: Disk): string | undefined {
  const { operands, has, values } = readOptions(verb.args, {
    valued: verb.program === 'branch' ? '' : 'b B c C create orphan',
  });
  const [first] = operands;
  switch (verb.program) {
    case 'switch':
    case 'checkout': {
      if (verb.program === 'checkout' && (has('p patch') || readCheckout(verb, disk).paths.length > 0))
        return undefined;
      const target = values('b B c C create orphan')[0] ?? first ?? branch;
      // An unknown argument of `git checkout` may be a file and not a branch, so it is let through.
      const mayBeFile = verb.program === 'checkout' && target === first && !isKnown(first);
      return has('d detach') || !(mayBeFile || [branch, 'HEAD', '@'].includes(target)) ? 'Switching branch' : undefined;
    }
    case 'branch':
      return has('m M move') && (operands.length === 1 || first === branch) ? 'Renaming the branch' : undefined;
    case 'stash':
      return /^(push$|save$|branch$|-)/.test(verb.args[0] ?? 'push') ? 'A stash' : undefined;
    case 'worktree':
      return first === 'add' ? 'A new worktree' : undefined;
    default:
      return undefined;
  }
}

/**
 * Git ignores the run folder, which says which item is active, so clearing ignored files would switch the guard off.
 */
function clearsRunFolder({ program, args, cwd }: ShellCall, root: string): boolean {
  const { operands, has, values } = readOptions(args, { valued: 'e exclude m message' });
  if (program === 'stash') return has('a all');
  if (program !== 'clean' || !has('x X') || has('n dry-run')) return false;
  if (!has('X') && values('e exclude').some((pattern) => /^\/?\.the-loop(\/run)?\/?$/.test(pattern))) return false;
  const run = join(root, RUN_DIR);
  return (operands.length > 0 ? operands : ['.'])
    .map((name) => pathFrom(cwd, name))
    .some((path) => isInside(run, path) || isInside(path, run));
}

export function judgeLeaving(verb: ShellCall, { root, branch, guardState }: Place, disk: Disk): Permission | undefined {
  const what = isCodeLocked(guardState) && guardState.kind !== 'no-item' ? wayOut(verb, branch, disk) : undefined;
  if (what) {
    return deny(
      `${what} would leave ${guardState.kind === 'item' ? guardState.id : 'the active item'} while its code is locked, and that is a person's decision.`,
      'Next: stay on this branch and run the-loop advance. To read another branch, use git show BRANCH:PATH or git diff BRANCH.',
      `Unrelated work? The person can type ${slashFor(itemOf(guardState), 'pause')}.`,
    );
  }
  if (!clearsRunFolder(verb, root)) return undefined;
  return deny(
    `This git ${verb.program} would remove ${RUN_DIR}, which is written by the-loop alone.`,
    'Next: name the folders to clear, as in git clean -fdx build.',
  );
}
