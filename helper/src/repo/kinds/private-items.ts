import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { refusal } from '../../core/failure.ts';
import { PRIVATE_DIR, RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { move } from '../files/move.ts';
import { ensureIgnoredFolder, writeFile } from '../files/write.ts';
import { askGit } from '../git/git.ts';
import { findConfigFile, isPrivate, itemPath } from '../store/workspace.ts';

/** A config that asks for privacy and is not committed hides itself, so that it reaches no commit and no package. */
export function hideConfig({ root, config }: Workspace): void {
  const folder = posix.dirname(PRIVATE_DIR);
  const ignore = join(root, folder, '.gitignore');
  if (config.private && findConfigFile(root) && !existsSync(ignore) && askGit(root, 'ls-files', '--', folder) === '')
    writeFile(ignore, '# Keeps a private config out of git. Delete this file to commit it.\n*\n');
}

/** Gives a new item or draft its folder among the private ones. Documents that it has already move there. */
export function makePrivate(workspace: Workspace, id: string): void {
  const [before, folder] = [itemPath(workspace, id), join(workspace.root, PRIVATE_DIR, id)];
  hideConfig(workspace);
  ensureIgnoredFolder(dirname(folder));
  if (existsSync(before)) move(before, folder);
  else mkdirSync(folder);
}

/** Whether a new item is private. Refuses a flag that cannot be honoured. */
export function wantsPrivate(workspace: Workspace, id: string, flag: boolean | undefined): boolean {
  const { root, specDir, config } = workspace;
  if (isPrivate(workspace, id)) return true;
  if (!(flag ?? config.private)) return false;
  const folder = `${specDir}/${id}`;
  const isShared = existsSync(join(root, folder, RECORD)) || Boolean(askGit(root, 'ls-files', '--', folder));
  if (isShared && flag)
    throw refusal(
      `${id} is in ${folder} already, so it cannot be private.`,
      'Leave --private out, or give another --id.',
    );
  if (!isShared && config.approvals === 'independent')
    throw refusal(
      'This repository asks for independent approvals, which nobody could give to a private item. Nothing was started.',
      'Start it with --no-private.',
    );
  return !isShared;
}
