import type { Snapshot } from '../../core/process/snapshot.ts';
import { complaintOf, git, runGit } from '../git/git.ts';
import { describeSecrets } from '../secrets/unfit-files.ts';

const FROM_INPUT = ['--pathspec-from-file=-', '--pathspec-file-nul'];

/**
 * Commits these paths of an item alone, through the repository's hooks: whatever else the person has staged stays
 * staged. Returns why, if it will not.
 */
export function tryCommit(
  root: string,
  item: Snapshot,
  { uncommitted: all, untracked }: { uncommitted: string[]; untracked: string[] },
  message: string,
): string | undefined {
  if (all.length === 0) return undefined;
  const ofSecrets = describeSecrets(root, item, all);
  if (ofSecrets) return ofSecrets;
  // Git refuses the name of a file that a folder has replaced, and drops that file by itself.
  const folders = new Set(
    untracked.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  const uncommitted = all.filter((path) => !folders.has(path));
  if (untracked.length > 0) git(root, ['add', ...FROM_INPUT], { input: untracked.join('\0') });
  // A hook inherits git's settings, and with literal paths its own `*.md` would match nothing.
  const commit = ['--no-literal-pathspecs', 'commit', '--quiet', '--only', '--message', message, ...FROM_INPUT];
  const result = runGit(root, commit, { input: uncommitted.map((path) => `:(literal)${path}`).join('\0') });
  // Files that a commit hook reformats and adds reach the commit but not the real index, so refresh the index.
  if (result.ok) return void git(root, ['reset', '--quiet', ...FROM_INPUT], { input: uncommitted.join('\0') });
  // A refused file that stayed staged would go into the person's next commit.
  if (untracked.length > 0) git(root, ['reset', '--quiet', ...FROM_INPUT], { input: untracked.join('\0') });
  return complaintOf(result);
}
