import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../../core/documents/finding.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { homeWorkspace, itemFolder } from '../store/workspace.ts';
import { operationInProgress, readBranch } from './checkout.ts';
import { askGit, fields, runGit } from './git.ts';

/** Whether the stash at this position holds changes to the folder, which has not been touched since. */
function holdsFolder(root: string, stash: string, folder: string): boolean {
  const changed = (...commits: string[]): string[] =>
    fields(
      runGit(root, ['diff-tree', '-r', '-z', '--root', '--no-commit-id', '--name-only', ...commits, '--', folder])
        .stdout,
    );
  const [tracked, untracked] = [changed(`${stash}^1`, stash), changed(`${stash}^3`)];
  if (tracked.length + untracked.length === 0 || untracked.some((path) => existsSync(join(root, path)))) return false;
  return runGit(root, ['diff', '--quiet', `${stash}^1`, '--', folder]).ok;
}

/** The stash of this branch that has taken files of the item away. Writing them again would make `git stash pop` fail. */
export function findStash(workspace: Workspace, id: string): string | undefined {
  const home = homeWorkspace(workspace);
  const log = askGit(home.root, 'log', '--walk-reflogs', '--no-show-signature', '--format=%gs', 'refs/stash', '--');
  if (!log) return undefined;
  const made = ` ${readBranch(home)}: `;
  return log
    .split('\n')
    .flatMap((line, index) => (line.includes(made) ? `stash@{${index}}` : []))
    .slice(0, 5)
    .find((stash) => holdsFolder(home.root, stash, itemFolder(workspace, id)));
}

/** Why the item's files cannot be written now, and what ends that. */
export function gitObstacle(workspace: Workspace, id: string): Pick<Finding, 'code' | 'message' | 'fix'> | undefined {
  const operation = operationInProgress(workspace);
  if (operation) {
    const fix = `Resolve its conflicts and run git ${operation} --continue, or git ${operation} --abort.`;
    return { code: 'git-in-progress', message: `A ${operation} is in progress.`, fix };
  }
  const stash = findStash(workspace, id);
  if (!stash) return undefined;
  const name = stash === 'stash@{0}' ? '' : ` "${stash}"`;
  const fix = `Run git stash pop${name}. To set only code aside, name it: git stash push -- FILES. If that stash is not wanted, a person drops it.`;
  return { code: 'files-stashed', message: `Files of ${id} are in ${stash}.`, fix };
}
