import { accessSync, constants, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Checkout } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { exemptFromLinters } from '../files/write.ts';
import { currentEnv } from '../processes/invocation.ts';
import { complaintOf, git, resolveCommit, runGit } from './git.ts';

export interface NewFile {
  path: string;
  text: string;
}

function gitPath(root: string, name: string): string {
  return resolve(root, git(root, ['rev-parse', '--git-path', name]).trim());
}

/** Puts the files where a hook expects to read them. Returns what removes them again. */
function layOut(root: string, files: readonly NewFile[]): () => void {
  const made: string[] = [];
  for (const { path, text } of files) {
    const file = join(root, path);
    // A file that is there already is a person's, and stays as it is.
    if (existsSync(file)) continue;
    const folder = mkdirSync(dirname(file), { recursive: true });
    if (folder) exemptFromLinters(dirname(file));
    writeFileSync(file, text);
    made.push(folder ?? file);
  }
  return () => made.forEach((path) => rmSync(path, { recursive: true, force: true }));
}

/**
 * Shows new files and a message to the repository's commit hooks, for a commit that is made from objects and so runs
 * none. Returns what a hook says if it refuses. The person's index and branches are not touched.
 */
export function askCommitHooks(root: string, files: readonly NewFile[], message: string): string | undefined {
  const hooks = ['pre-commit', 'commit-msg']
    .map((name) => gitPath(root, `hooks/${name}`))
    .filter((path) => unlessUnreadable(() => accessSync(path, constants.X_OK) ?? true));
  if (hooks.length === 0) return undefined;
  const index = gitPath(root, `the-loop-hooks-${process.pid}`);
  const messageFile = `${index}.txt`;
  const env = { ...currentEnv(), GIT_INDEX_FILE: index };
  const clear = layOut(root, files);
  try {
    writeFileSync(messageFile, `${message}\n`);
    git(root, ['read-tree', resolveCommit(root, 'HEAD') ?? '--empty'], { env });
    for (const { path, text } of files) {
      const blob = git(root, ['hash-object', '-w', '--stdin'], { input: text }).trim();
      git(root, ['update-index', '--add', '--cacheinfo', '100644', blob, path], { env });
    }
    for (const hook of hooks) {
      // `git hook run` needs git 2.36. An alias runs the script in git's own shell too, which Windows needs.
      const args = hook.endsWith('commit-msg') ? [hook, messageFile] : [hook];
      const result = runGit(
        root,
        ['--no-literal-pathspecs', '-c', 'alias.the-loop-hook=!run() { "$@"; }; run', 'the-loop-hook', ...args],
        { env },
      );
      if (!result.ok) return complaintOf(result) || `${hook} refused.`;
    }
    return undefined;
  } finally {
    clear();
    for (const path of [index, messageFile]) rmSync(path, { force: true });
  }
}

/** A new commit that adds one file to `parent`. No branch moves, and the index and the working tree are not touched. */
export function commitFile(
  { root, gitDir }: Checkout,
  parent: string,
  path: string,
  text: string,
  message: string,
): string {
  const index = join(gitDir, `the-loop-index-${process.pid}`);
  const env = { ...currentEnv(), GIT_INDEX_FILE: index };
  try {
    const blob = git(root, ['hash-object', '-w', '--stdin'], { input: text }).trim();
    git(root, ['read-tree', parent], { env });
    git(root, ['update-index', '--add', '--cacheinfo', '100644', blob, path], { env });
    return git(root, ['commit-tree', git(root, ['write-tree'], { env }).trim(), '-p', parent, '-m', message]).trim();
  } finally {
    rmSync(index, { force: true });
  }
}
