import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { BRANCH_PREFIX, PRIVATE_DIR } from '../../core/process/layout.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { list, oneLine } from '../../core/text/words.ts';
import { unlessAbsent } from '../../repo/files/disk.ts';
import { writeFile } from '../../repo/files/write.ts';
import { findWorktree, trySwitch } from '../../repo/git/branches.ts';
import { checkoutsAround, DETACHED, operationInProgress, readBranch } from '../../repo/git/checkout.ts';
import { diffTrees, readContents } from '../../repo/git/diff.ts';
import { fields, git, isAncestor, resolveCommit, runGit } from '../../repo/git/git.ts';
import { listIgnored, readStatus } from '../../repo/git/status.ts';
import { ownHooksFolder } from '../../repo/git/worktrees.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import { stepOutTo } from '../../repo/processes/invocation.ts';
import { tryCommit } from '../../repo/store/commit-work.ts';
import { resolveKnowledge } from '../knowledge/index.ts';
import type { Journal } from './journal.ts';
import { isOwnWorktree } from './plan.ts';
import { addsOnlyTrailing } from './remote.ts';

/** Ignored folders that an install or a build makes again, and the helper's own. */
const DISPOSABLE =
  /(^|\/)(node_modules|bower_components|\.venv|venv|\.tox|__pycache__|\.(pytest|mypy|ruff)_cache|\.gradle|Pods)\/|^\.the-loop\/run\//;

/** Removes the item's worktree, unless it holds a file that may be a person's. Returns what to tell them. */
function removeWorktree(home: string, { root, made = {} }: Journal): string {
  const removed = `Its worktree is removed: carry on in ${home}.`;
  if (!existsSync(root)) {
    runGit(home, ['worktree', 'remove', root]);
    return removed;
  }
  const privately = join(root, PRIVATE_DIR);
  if (existsSync(privately) && readdirSync(privately).every((name) => name.startsWith('.')))
    rmSync(privately, { recursive: true });
  const status = readStatus(root);
  const untracked = Object.keys(made).filter((path) => status.dirty.get(path)?.isUntracked);
  const outputs = [...readContents(root, status, untracked)].flatMap(([path, now]) => (made[path] === now ? path : []));
  const hooks = ownHooksFolder(root);
  const isCopiedHook = (path: string): boolean =>
    hooks !== undefined &&
    (path.startsWith(`${hooks}/`) || hooks.startsWith(path)) &&
    runGit(home, ['diff', '--no-index', '--quiet', '--', path, join(root, path)]).ok;
  const left = [
    ...[...status.dirty.keys()].filter((path) => !outputs.includes(path)),
    ...listIgnored(root).filter((path) => !DISPOSABLE.test(path) && !isCopiedHook(path)),
  ];
  const byHand = commandLine(['git', 'worktree', 'remove', root]);
  if (left.length > 0) return `Its worktree is kept, for ${list(left, 12)}. Move or delete those, and run: ${byHand}`;
  for (const path of outputs) rmSync(join(root, path));
  stepOutTo(home);
  const { ok, stderr } = runGit(home, ['worktree', 'remove', root]);
  return ok ? removed : `Its worktree is kept (${oneLine(stderr)}). Remove it with: ${byHand}`;
}

// Each step looks at the current state before it acts, so it is safe to run twice.

export function commitOwnFiles(root: string, item: Snapshot, message: string): void {
  const failure = tryCommit(root, item, message);
  if (failure === undefined) return;
  throw refusal(
    `git would not commit "${message}". Nothing has landed.\n${failure}`,
    `Mend what it reports, and land again. To give another message: ${slashFor(item, 'land')} -m "TEXT"`,
  );
}

export function abortMerge(root: string): void {
  const checkout = checkoutsAround(root).next().value;
  if (checkout && operationInProgress(checkout) === 'merge') git(root, ['merge', '--abort']);
}

/** Merges a commit, and backs out of any conflict. Returns why it could not. */
function tryMerge(
  root: string,
  tip: string,
  subject: string,
  message: string,
): { conflicts: string[]; stderr: string } | undefined {
  const { ok, stderr } = runGit(root, ['merge', '--quiet', '--no-edit', '--ff', '--message', subject, tip]);
  if (ok) return undefined;
  const unmerged = [...new Set(fields(git(root, ['diff-files', '--name-only', '-z', '--diff-filter=U'])))];
  const conflicts = resolveKnowledge(root, unmerged);
  // A commit-msg hook may reject the merge's own message, so fall back to the item's, which it has accepted.
  const commits = (...args: string[]): boolean => runGit(root, ['commit', '--quiet', ...args]).ok;
  const isResolved = conflicts.length === 0 && resolveCommit(root, 'MERGE_HEAD') !== undefined;
  if (isResolved && (commits('--no-edit', '--cleanup=strip') || commits('--message', message))) return undefined;
  abortMerge(root);
  return { conflicts, stderr };
}

/** Merges the base into the item's branch. The base is never left half merged. */
export function mergeBase({ root, base, branch }: Journal, tip: string, message: string): void {
  const failure = tryMerge(root, tip, `Merge ${base} into ${branch}`, message);
  if (!failure) return;
  const { conflicts, stderr } = failure;
  if (conflicts.length === 0)
    throw refusal(`git would not merge ${base}:\n${stderr}`, 'Mend what git reports, and land again.');
  throw refusal(
    `${base} has moved, and conflicts with the item in ${list(conflicts)}. The merge was backed out, and ${base} is untouched.`,
    `Run git merge ${base}, resolve the conflict and commit. Then the-loop advance asks again for whatever went stale.`,
  );
}

/** A file that the item only took out of git, and left on its disk, stays on the disk of this other checkout too. */
function keepingUntracked(elsewhere: string, root: string, head: string, move: () => void): void {
  const removed = diffTrees(elsewhere, 'HEAD', head).filter(({ path, now }) => !now && isFile(join(root, path)));
  const kept = removed.flatMap(({ path }) => {
    const file = join(elsewhere, path);
    return isFile(file) ? { file, bytes: readFileSync(file), mode: lstatSync(file).mode } : [];
  });
  move();
  for (const { file, bytes, mode } of kept.filter((each) => !existsSync(each.file))) {
    writeFile(file, bytes);
    chmodSync(file, mode);
  }
}

function isFile(path: string): boolean {
  return unlessAbsent(() => lstatSync(path).isFile()) ?? false;
}

/** Fast-forwards the base to the item. Refuses if the base has moved meanwhile. */
export function forwardBase({ root, base, branch }: Journal): void {
  if (branch === base) return;
  const head = git(root, ['rev-parse', 'HEAD']).trim();
  const tip = resolveCommit(root, `refs/heads/${base}`);
  if (tip && !isAncestor(root, tip, head))
    throw refusal(`${base} moved while the item was being proved.`, 'Land again.');
  const elsewhere = findWorktree(root, base);
  if (elsewhere) keepingUntracked(elsewhere, root, head, () => git(elsewhere, ['merge', '--quiet', '--ff-only', head]));
  else git(root, ['update-ref', '-m', `the-loop: land ${branch}`, `refs/heads/${base}`, head, tip ?? '']);
}

/** Leaves the item's branch and deletes it, if the helper made it and the base has all of it. Returns a remark for the person. */
export function leaveBranch(home: string, journal: Journal): string | undefined {
  const { root, base, branch } = journal;
  const tip = resolveCommit(home, `refs/heads/${branch}`);
  // After a squash the base has none of the branch's commits, but GitHub keeps those that were pushed.
  const kept = journal.remote ? `refs/remotes/origin/${branch}` : `refs/heads/${base}`;
  const isKept = (commit: string): boolean =>
    isAncestor(home, commit, kept) ||
    Boolean(
      journal.remote &&
      resolveCommit(home, kept) &&
      addsOnlyTrailing(home, `${journal.specDir}/${journal.id}`, kept, commit),
    );
  if (branch === base || (branch !== DETACHED && !(tip && isKept(tip)))) return undefined;
  const checkout = checkoutsAround(root).next().value;
  const remark = isOwnWorktree(journal) ? removeWorktree(home, journal) : undefined;
  if (!isOwnWorktree(journal) && checkout && readBranch(checkout) === branch && !findWorktree(home, base))
    trySwitch(root, [base]);
  if (branch.startsWith(BRANCH_PREFIX) && !findWorktree(home, branch)) git(home, ['branch', '--quiet', '-D', branch]);
  return remark;
}
