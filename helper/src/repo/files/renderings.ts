import { isDeepStrictEqual } from 'node:util';
import { saysTheSame } from '../../core/documents/sameness.ts';
import { RECORD } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { redact } from '../../core/secrets/redact.ts';
import { fields, git } from '../git/git.ts';
import { knownSecrets } from '../secrets/known-secrets.ts';
import { homeWorkspace, itemFolder, itemPath } from '../store/workspace.ts';
import { editTyped } from './write.ts';

/**
 * Writes generated Markdown into an item's folder, redacted. A file that says the same already is left alone, so that we
 * never undo a formatter's work.
 */
export function writeMarkdown(workspace: Workspace, id: string, name: string, markdown: string): boolean {
  const text = redact(markdown, knownSecrets(workspace));
  return editTyped(itemPath(workspace, id, name), (saved) =>
    saved !== undefined && saysTheSame(saved, text) ? saved : text,
  );
}

function holds(saved: string, text: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(saved), JSON.parse(text));
  } catch {
    return false;
  }
}

/** Writes generated JSON, unless the file has the same values already. A file that is indented stays so. */
export function writeJson(path: string, text: string): boolean {
  return editTyped(path, (saved = '') =>
    holds(saved, text) ? saved : `${JSON.stringify(JSON.parse(text), null, /^[ \t]+/m.exec(saved)?.[0])}\n`,
  );
}

/**
 * Whether the item's record and its other tracked files are all committed. If so, rewriting its state file would be the
 * only change that blocks a branch switch.
 */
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
  const lines = fields(git(homeWorkspace(workspace).root, status));
  return lines.every((line) => /^(\?\?|!!) /.test(line) && !line.endsWith(`/${RECORD}`));
}
