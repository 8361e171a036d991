import { isDeepStrictEqual } from 'node:util';
import { saysTheSame } from '../../core/documents/sameness.ts';
import { RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { fields, git } from '../git/git.ts';
import { homeRepository, itemFolder } from '../store/workspace.ts';
import { editTyped } from './write.ts';

/** A rendering that a formatter has been over is left as it is, until it has something else to say. */
export function writeMarkdown(path: string, text: string): boolean {
  return editTyped(path, (saved) => (saved !== undefined && saysTheSame(saved, text) ? saved : text));
}

function holds(saved: string, text: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(saved), JSON.parse(text));
  } catch {
    return false;
  }
}

/** As `writeMarkdown`. New content takes the indentation that the file has. */
export function writeJson(path: string, text: string): boolean {
  return editTyped(path, (saved = '') =>
    holds(saved, text) ? saved : `${JSON.stringify(JSON.parse(text), null, /^[ \t]+/m.exec(saved)?.[0] ?? 2)}\n`,
  );
}

/** Whether git has the record and every other tracked file of the item as they are. A rewritten state file would then be all that blocks a branch switch. */
export function isFolderCommitted(workspace: Workspace, id: string): boolean {
  const status = [
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
    '--ignored',
    '--',
    itemFolder(workspace, id),
  ];
  const lines = fields(git(homeRepository(workspace).root, status));
  return lines.every((line) => /^(\?\?|!!) /.test(line) && !line.endsWith(`/${RECORD}`));
}
