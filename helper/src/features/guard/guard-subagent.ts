import { existsSync } from 'node:fs';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { realPath } from '../../repo/files/paths.ts';
import { checkoutsAround, readBranch, readCommonDir } from '../../repo/git/checkout.ts';
import { activeItemFile } from '../../repo/store/run-files.ts';
import type { GuardStateReader } from './guard-write.ts';
import { SILENT } from './state.ts';

/**
 * An agent's own definition can give it a worktree, which no tool call shows. No item is active there, so while the
 * session's code is locked, the subagent's worktree takes the session's stance.
 */
export function forSubagent(readGuardState: GuardStateReader, cwd: string, project: string): GuardStateReader {
  return async (checkout) => {
    const own = await readGuardState(checkout);
    const common = readCommonDir(checkout);
    if (own.kind !== 'silent' || common === checkout.gitDir) return own;
    const [working] = checkoutsAround(realPath(cwd));
    const [session] = checkoutsAround(realPath(project));
    if (working?.root !== checkout.root || !session || realPath(readCommonDir(session)) !== realPath(common))
      return own;
    // A worktree whose own item is paused stays free.
    const branch = readBranch(checkout);
    if (branch.startsWith(BRANCH_PREFIX) || existsSync(activeItemFile(checkout.root, branch))) return own;
    const guardState = await readGuardState(session);
    if (guardState.kind !== 'item') return guardState;
    return guardState.codeLocked ? { ...guardState, isBorrowed: true } : SILENT;
  };
}
