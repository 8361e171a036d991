import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { commitMessage, savingSubject } from '../../core/process/change/commit-message.ts';
import { RECORD } from '../../core/process/layout.ts';
import { haltOf, startOf } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { readCache, unlessUnreadable } from '../files/disk.ts';
import { shareFolderMarks, holdsSharedMark } from '../files/folder-marks.ts';
import { writeRunFile } from '../files/write.ts';
import { isLitter, isNewFileOfSecrets } from '../git/bystanders.ts';
import { diffTrees } from '../git/diff.ts';
import { askGit, complaintOf, git, resolveCommit, runGit } from '../git/git.ts';
import { EXACT_CASE, readStatus, type DirtyFile, type Status } from '../git/status.ts';
import { setEntries, withIndex } from '../git/tree.ts';
import { currentEnv } from '../processes/invocation.ts';
import { describeSecrets } from '../secrets/unfit-files.ts';
import { saveOwnWork } from './run/ownership.ts';
import { itemRunFile } from './run/run-files.ts';

/** A hook inherits git's settings, and with literal paths its own `*.md` would match nothing. */
const COMMIT = ['--no-literal-pathspecs', '-c', 'core.splitIndex=false', 'commit', '--quiet'];

/** Whether the last commit has a conventional prefix, which a commit hook may then ask of ours. */
export function isConventional(root: string): boolean {
  return /^\w+(\(.+\))?!?: /.test(askGit(root, 'log', '-1', '--no-show-signature', '--format=%s') ?? '');
}

/** The message of a commit that holds only an item's folder. */
export function savingMessage(root: string, id: string): string {
  return savingSubject(id, isConventional(root));
}

/** The author time of each commit that the helper made for the item, which a rebase keeps. */
export function readOwnCommits(root: string, id: string): number[] {
  return readCache<number[]>(itemRunFile(root, id, 'commits.json')) ?? [];
}

/** The uncommitted files of the item: those of its change, and those of its folder. */
export function listUncommitted(
  root: string,
  { folder, diff }: Snapshot,
  { dirty }: Status,
  withCode = true,
): string[] {
  const code = withCode ? diff().uncommitted : {};
  const isOwn = (path: string, file: DirtyFile): boolean =>
    path.startsWith(`${folder}/`)
      ? !isLitter(root, path, file) && !isNewFileOfSecrets(root, path, file)
      : Object.hasOwn(code, path) ||
        (posix.dirname(path) === posix.dirname(folder) &&
          holdsSharedMark(join(root, folder, '..'), posix.basename(path)));
  return [...dirty].flatMap(([path, file]) => (isOwn(path, file) ? path : []));
}

/** Commits exactly the index that `env` names. A hook may change its files, and may not add any that were kept out. */
function commitIndex(
  root: string,
  env: NodeJS.ProcessEnv,
  keptOut: Set<string>,
  message: string,
  amend = false,
): string | undefined {
  const tree = git(root, ['write-tree'], { env }).trim();
  if (!amend && tree === askGit(root, 'rev-parse', '--quiet', '--verify', 'HEAD^{tree}')) return undefined;
  const result = runGit(root, [...COMMIT, ...(amend ? ['--amend'] : []), '--message', message], { env });
  if (!result.ok) return complaintOf(result);
  const added = diffTrees(root, tree, 'HEAD').filter(({ path }) => keptOut.has(path) || keptOut.has(`${path}/`));
  if (added.length === 0) return undefined;
  setEntries(
    root,
    env,
    added.map(({ path, before }) => [path, before]),
    tree.length,
  );
  // The hooks have just seen all of this, and would add those files again.
  git(root, [...COMMIT, '--amend', '--no-edit', '--no-verify', '--allow-empty'], { env });
  return undefined;
}

function commitFiles(root: string, item: Snapshot, message: string, withCode: boolean): string | undefined {
  const status = readStatus(root);
  const taken = new Set(listUncommitted(root, item, status, withCode));
  if (taken.size === 0) return undefined;
  const keptOut = new Set([...status.dirty.keys()].filter((path) => !taken.has(path)));
  const ofSecrets = describeSecrets(root, item, [...taken]);
  if (ofSecrets) return ofSecrets;
  // The commit is noted first, so that it is known as ours even if we are killed.
  const [earlier, now] = [readOwnCommits(root, item.id), Math.floor(Date.now() / 1000)];
  const note = (times: number[]): void => writeRunFile(root, itemRunFile(root, item.id, 'commits.json'), times);
  note([...earlier, now]);
  const given = { ...currentEnv(), GIT_AUTHOR_DATE: `@${now}` };
  const failure = withIndex(
    root,
    status,
    [...taken],
    given,
    () => true,
    (env) => commitIndex(root, env, keptOut, message),
  );
  if (resolveCommit(root, 'HEAD') === status.head) note(earlier);
  if (failure !== undefined) return failure;
  const committed = status.head ? diffTrees(root, status.head, 'HEAD').map(({ path }) => path) : [];
  const input = [...new Set([...taken, ...committed])].join('\0');
  git(root, [...EXACT_CASE, 'reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul'], { input });
  if (withCode) saveOwnWork(root, item.id, {});
  return undefined;
}

/**
 * Commits the item's uncommitted files alone, through the repository's hooks. Whatever else the person has staged stays
 * staged. Returns why, if it will not.
 */
export function tryCommit(root: string, item: Snapshot, message: string, withCode = true): string | undefined {
  const { loop, private: isHidden } = startOf(item.record) ?? {};
  const isItem = (path: string): boolean => Boolean(unlessUnreadable(() => existsSync(join(path, RECORD))));
  const moveBack = loop || isHidden ? undefined : shareFolderMarks(join(root, item.folder), isItem);
  const failure = commitFiles(root, item, message, withCode);
  if (failure !== undefined) moveBack?.();
  return failure;
}

/** Makes HEAD anew with this message, through the repository's hooks and with no uncommitted file. Returns why, if it will not. */
export function tryReword(root: string, message: string): string | undefined {
  const status = readStatus(root);
  const amend = (env: NodeJS.ProcessEnv): string | undefined =>
    commitIndex(root, env, new Set(status.dirty.keys()), message, true);
  return withIndex(root, status, [], currentEnv(), () => true, amend);
}

export interface Saved {
  /** The files outside its folder that were to be committed. */
  code: string[];
  /** Why they were not. */
  failure?: string;
}

/**
 * Commits an item's work on its own branch, so that it stays with that item when another is taken up. What is changed
 * during a pause is no item's work, so then only the folder is saved.
 */
export function saveWork(root: string, item: Snapshot): Saved {
  const { branch, baseBranch, loop } = startOf(item.record) ?? {};
  const withCode = haltOf(item.record)?.type !== 'paused';
  const work = withCode ? item.diff().uncommitted : {};
  const code = Object.keys(work).filter((path) => !path.startsWith(`${item.folder}/`));
  if (withCode) saveOwnWork(root, item.id, work);
  if (loop || branch === baseBranch || !resolveCommit(root, 'HEAD')) return { code: [] };
  const message = code.length > 0 ? commitMessage(item, true) : savingMessage(root, item.id);
  return { code, failure: tryCommit(root, item, message, withCode) };
}
