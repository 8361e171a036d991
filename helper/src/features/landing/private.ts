import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PRIVATE_DIR } from '../../core/process/layout.ts';
import { latest } from '../../core/process/record/record.ts';
import { move } from '../../repo/files/move.ts';
import { ensureIgnoredFolder } from '../../repo/files/write.ts';
import { runGit } from '../../repo/git/git.ts';
import { appendFacts, readRecord } from '../../repo/store/record-file.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import type { Journal } from './journal.ts';
import { isOwnWorktree } from './plan.ts';

/**
 * No commit says that a private item has landed, so its record does. The folder of one that has a worktree moves to the
 * main checkout, where it outlives that worktree.
 */
export function keepPrivateItem(home: string, journal: Journal): void {
  const { root, id, specDir } = journal;
  const [folder, kept] = [join(root, PRIVATE_DIR, id), join(home, PRIVATE_DIR, id)];
  if (!existsSync(folder)) return;
  const workspace = openWorkspace(root, specDir);
  if (!latest(readRecord(workspace, id).entries, 'landed')) appendFacts(workspace, id, [{ type: 'landed' }]);
  if (!isOwnWorktree(journal) || existsSync(kept)) return;
  ensureIgnoredFolder(dirname(kept));
  move(folder, kept);
  runGit(home, ['worktree', 'unlock', root]);
}
