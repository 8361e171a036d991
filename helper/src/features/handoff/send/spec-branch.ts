import { refusal } from '../../../core/failure.ts';
import { askCommitHooks } from '../../../repo/git/commit-hooks.ts';
import { askGit, fields, git } from '../../../repo/git/git.ts';

export interface SpecBranch {
  branch: string;
  base: string;
  /** From the repository's root. */
  folder: string;
  files: readonly { name: string; text: string }[];
  message: string;
}

/** `tree` with these entries in the folder at `path`. Entries are lines of `git ls-tree`, which end in a tab and the name. */
function graft(root: string, tree: string | undefined, path: readonly string[], added: readonly string[]): string {
  // Read one byte to a character, so that a name which is no UTF-8 comes back as it was.
  const entries = tree ? fields(git(root, ['ls-tree', '-z', tree], { encoding: 'latin1' })) : [];
  const nameOf = (entry: string): string => entry.slice(entry.indexOf('\t') + 1);
  const [step, ...rest] = path;
  let fresh = added;
  if (step !== undefined) {
    const name = Buffer.from(step).toString('latin1');
    const [, kind = 'tree', inner] = entries.find((entry) => nameOf(entry) === name)?.split(/\s/) ?? [];
    if (kind !== 'tree')
      throw refusal(`"${step}" is no folder on the base branch.`, 'Run this again with --carrier ticket.');
    fresh = [`040000 tree ${graft(root, inner, rest, added)}\t${name}`];
  }
  const kept = entries.filter((entry) => !fresh.some((each) => nameOf(each) === nameOf(entry)));
  const input = Buffer.from([...kept, ...fresh].map((entry) => `${entry}\0`).join(''), 'latin1');
  return git(root, ['mktree', '-z', '--missing'], { input }).trim();
}

function fetchBranch(root: string, branch: string): string {
  const ref = `refs/remotes/origin/${branch}`;
  git(root, ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', 'origin', `+refs/heads/${branch}:${ref}`]);
  return ref;
}

/**
 * Pushes one commit on top of the remote's base, so nothing unpushed goes along. It is made from objects alone:
 * the person's files, index and branches are not touched.
 */
export function pushSpecBranch(root: string, { branch, base, folder, files, message }: SpecBranch): void {
  const blobs = files.map(({ name, text }) => ({
    name,
    id: git(root, ['hash-object', '-w', '--stdin'], { input: text }).trim(),
  }));
  if (git(root, ['ls-remote', 'origin', `refs/heads/${branch}`]).trim()) {
    const pushed = fetchBranch(root, branch);
    if (blobs.every(({ name, id }) => askGit(root, 'rev-parse', `${pushed}:${folder}/${name}`) === id)) return;
    throw refusal(
      `${branch} exists on origin, and does not hold these documents.`,
      'Rename or delete that branch, or run this again with --carrier ticket.',
    );
  }
  const failure = askCommitHooks(
    root,
    files.map(({ name, text }) => ({ path: `${folder}/${name}`, text })),
    message,
  );
  if (failure !== undefined)
    throw refusal(
      `A commit hook refused "${message}", so ${branch} was not pushed.\n${failure}`,
      'Mend what it reports, or run this again with --carrier ticket.',
    );
  const parent = fetchBranch(root, base);
  const entries = blobs.map(({ name, id }) => `100644 blob ${id}\t${name}`);
  const tree = graft(root, parent, folder.split('/'), entries);
  const commit = git(root, ['commit-tree', tree, '-p', parent], { input: `${message}\n` }).trim();
  git(root, ['push', '--quiet', 'origin', `${commit}:refs/heads/${branch}`]);
}
