import { existsSync } from 'node:fs';
import { SILENT } from './state.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { branchOf, checkoutsAround, commonDirOf } from '../../repo/git/checkout.ts';
import { bindingFile } from '../../repo/store/run-files.ts';
import { realPath } from './target-facts.ts';
import type { StanceOf } from './guard-write.ts';

/**
 * An agent's own definition can give it a worktree, which no tool call shows. No item is active there, so while the
 * session's code is locked, the subagent's worktree takes the session's stance.
 */
export function forSubagent(stanceOf: StanceOf, cwd: string, project: string): StanceOf {
  return async (checkout) => {
    const own = await stanceOf(checkout);
    const common = commonDirOf(checkout);
    if (own.kind !== 'silent' || common === checkout.gitDir) return own;
    const [working] = checkoutsAround(realPath(cwd));
    const [session] = checkoutsAround(realPath(project));
    if (working?.root !== checkout.root || !session || realPath(commonDirOf(session)) !== realPath(common)) return own;
    // A worktree whose own item is paused stays free.
    const branch = branchOf(checkout);
    if (branch.startsWith(BRANCH_PREFIX) || existsSync(bindingFile(checkout.root, branch))) return own;
    const stance = await stanceOf(session);
    if (stance.kind !== 'item') return stance;
    return stance.codeLocked ? { ...stance, isBorrowed: true } : SILENT;
  };
}
