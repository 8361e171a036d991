import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from '../../core/process/workspace.ts';
import { currentEnv } from '../processes/invocation.ts';
import { git } from './git.ts';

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
