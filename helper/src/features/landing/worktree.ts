import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_DIR } from '../../core/process/layout.ts';
import { list, oneLine } from '../../core/text/words.ts';
import { runGit } from '../../repo/git/git.ts';
import { readContents } from '../../repo/git/diff.ts';
import { listIgnored, readStatus } from '../../repo/git/status.ts';
import { ownHooksFolder } from '../../repo/git/worktree-hooks.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import { stepOutTo } from '../../repo/processes/invocation.ts';
import type { Journal } from './journal.ts';

/** Ignored folders that an install or a build makes again, and the helper's own. */
const DISPOSABLE =
  /(^|\/)(node_modules|bower_components|\.venv|venv|\.tox|__pycache__|\.(pytest|mypy|ruff)_cache|\.gradle|Pods)\/|^\.the-loop\/run\//;

/** Removes the item's worktree, unless it holds a file that may be a person's. Returns what to tell them. */
export function removeWorktree(home: string, { root, made = {} }: Journal): string {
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
