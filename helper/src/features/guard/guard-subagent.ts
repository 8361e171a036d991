import { existsSync } from 'node:fs';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { realPath } from '../../repo/files/paths.ts';
import { checkoutsAround, readBranch, readCommonDir } from '../../repo/git/checkout.ts';
import { activeItemFile } from '../../repo/store/run/run-files.ts';
import type { GuardStateReader } from './guard-write.ts';
import { isCodeLocked, SILENT } from './state.ts';

/**
 * While the session's code is locked, gives a subagent's worktree the session's guard state. An agent's definition can
 * give it a worktree without any tool call showing it, and no item is active there.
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
    // A worktree with an item of its own stays unguarded: that item is paused.
    const branch = readBranch(checkout);
    if (branch.startsWith(BRANCH_PREFIX) || existsSync(activeItemFile(checkout.root, branch))) return own;
    const guardState = await readGuardState(session);
    return isCodeLocked(guardState) ? guardState : SILENT;
  };
}
