import { refusal } from '../../core/failure.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { savingSubject } from '../../core/process/change/commit-message.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { blocks } from '../../core/text/markdown.ts';
import { listRefs } from '../../repo/git/branches.ts';
import { askGit, git, isAncestor, resolveCommit } from '../../repo/git/git.ts';
import { slash } from '../../repo/ports.ts';
import { readOwnCommits, tryReword } from '../../repo/store/commit-work.ts';
import type { Journal } from './journal.ts';

/**
 * Whether the helper made all the commits of the branch, and none was pushed.
 * Nobody wrote that history, so it lands as the one commit that the brief announced.
 */
export function hasOnlySavedWork({ root, base, branch, id }: Journal, least = 2): boolean {
  if (!branch.startsWith(BRANCH_PREFIX) || listRefs(root, branch).length !== 1) return false;
  const log = askGit(root, 'log', '--no-merges', '--no-show-signature', '--format=%at %s', `refs/heads/${base}..HEAD`);
  const [marks, own] = [log ? log.split('\n') : [], readOwnCommits(root, id)];
  const holdsOnlyFolder = (mark: string): boolean =>
    [true, false].some((style) => mark.endsWith(savingSubject(id, style)));
  // A person's commit may be of the same second, so each of ours is counted once.
  const isOwn = (mark: string): boolean => {
    const at = own.indexOf(Number.parseInt(mark));
    return at >= 0 && own.splice(at, 1).length > 0;
  };
  return marks.length >= least && marks.every((mark) => isOwn(mark) || holdsOnlyFolder(mark));
}

/** Credits the others whose commits are folded in. */
function withCoAuthors(root: string, tip: string, message: string): string {
  const own = askGit(root, 'var', 'GIT_AUTHOR_IDENT') ?? '';
  const authors = git(root, [
    'log',
    '--no-merges',
    '--no-show-signature',
    '--format=%an <%ae>%n%(trailers:key=Co-authored-by,valueonly)',
    `${tip}..HEAD`,
  ]).split('\n');
  const others = [...new Set(authors)].filter(
    (author) => author && !own.includes(author.slice(author.lastIndexOf('<'))) && !message.includes(author),
  );
  return blocks(message, others.map((author) => `Co-authored-by: ${author}`).join('\n'));
}

/**
 * Replaces the branch's commits since the base with one that has the same files. The index and the working tree are not
 * touched. `remember` is told the old tip before the branch moves.
 */
export function squashBranch(
  { id, root, base, branch }: Journal,
  message: string,
  remember: (head: string) => void,
): void {
  const [head = '', tip] = [resolveCommit(root, 'HEAD'), listRefs(root, base)[0]?.commit];
  if (branch === base || !tip || !isAncestor(root, tip, head)) return;
  const whole = withCoAuthors(root, tip, message);
  const isDone =
    resolveCommit(root, 'HEAD^') === tip &&
    askGit(root, 'log', '-1', '--no-show-signature', '--format=%B')?.startsWith(message);
  if (isDone) return;
  remember(head);
  // The stand-in message is replaced by a real commit, which runs the repository's hooks and signs as it is set to.
  const one = git(root, ['commit-tree', `${head}^{tree}`, '-p', tip, '-m', 'the-loop: squashing']).trim();
  git(root, ['update-ref', '-m', 'the-loop: squash', 'HEAD', one, head]);
  const failure = tryReword(root, whole);
  if (failure === undefined && askGit(root, 'rev-parse', 'HEAD^{tree}') === askGit(root, 'rev-parse', `${head}^{tree}`))
    return;
  git(root, ['update-ref', '-m', 'the-loop: undo the squash', 'HEAD', head]);
  const why = failure ?? 'A commit hook changed its files, which must be proved again.';
  throw refusal(
    `git would not commit "${message}". Nothing has landed, and ${branch} is as it was.\n${why}`,
    `Mend what it reports, and land again. To give another message: ${slashFor({ id, slash }, 'land')} --squash -m "TEXT"`,
  );
}

/** A branch that the helper did not make keeps the history that its owner wrote. */
export function restoreBranch(home: string, { branch, unsquashed }: Journal): void {
  if (unsquashed && !branch.startsWith(BRANCH_PREFIX) && resolveCommit(home, `refs/heads/${branch}`))
    git(home, [
      'update-ref',
      '-m',
      'the-loop: keep the commits that were squashed',
      `refs/heads/${branch}`,
      unsquashed,
    ]);
}
