// The change is one value: a base, and a tree that git made. The proof, the reviews, the page, the approval and the
// landing all read it, so they cannot disagree about what it is.
import { isKnowledge } from '../../core/process/layout.ts';
import type { Diff } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import type { Contents } from '../store/run/ownership.ts';
import { isLitter, isNewFileOfSecrets } from './bystanders.ts';
import { describeChanges, digestOf } from './changes.ts';
import { diffTrees, readContents } from './diff.ts';
import type { Repository } from './repository.ts';
import type { DirtyFile } from './status.ts';
import { writeTree } from './tree.ts';

/** Which uncommitted files a change takes, besides what holds for every change. */
interface Scope {
  /** Files that are someone else's while they have this content. */
  others?: Contents[];
  isOutput?: (path: string) => boolean;
  withoutKnowledge?: boolean;
  /** Files that belong to the change whoever made them, and whenever. */
  isAttached?: (path: string) => boolean;
}

/** Those of these files that someone else left uncommitted. One that a commit of the change has changed is the change's. */
function findPrior(root: string, repository: Repository, base: string, paths: string[], others: Contents[]): string[] {
  const status = repository.status();
  const listed = paths.filter((path) => others.some((contents) => Object.hasOwn(contents, path)));
  const now = readContents(root, status, listed);
  const untouched = listed.filter((path) => now.has(path) && others.some((each) => each[path] === now.get(path)));
  if (untouched.length === 0 || !status.head) return untouched;
  const committed = new Set(diffTrees(root, base, status.head).map(({ path }) => path));
  return untouched.filter((path) => !committed.has(path));
}

export function readTheChange(
  { root }: Workspace,
  repository: Repository,
  base: string,
  { others = [], isOutput = () => false, withoutKnowledge, isAttached = () => false }: Scope = {},
): Diff {
  const { isProduct, shared } = repository;
  const status = repository.status();
  const isInScope = (path: string, { isUntracked }: DirtyFile): boolean =>
    (isProduct(path) || (isKnowledge(path) && !withoutKnowledge)) && !(isUntracked && isOutput(path));
  const written = [...status.dirty].filter(
    ([path, file]) => (isInScope(path, file) || isAttached(path)) && !isLitter(root, path, file),
  );
  const secret = written.filter(([path, file]) => isNewFileOfSecrets(root, path, file)).map(([path]) => path);
  const candidates = written.map(([path]) => path).filter((path) => !secret.includes(path));
  const prior = new Set(
    findPrior(
      root,
      repository,
      base,
      candidates.filter((path) => !isAttached(path)),
      others,
    ),
  );
  const own = candidates.filter((path) => !prior.has(path));
  const isUnfinished = (path: string): boolean =>
    Boolean(status.dirty.get(path)?.isUnfinished) && !others.some((contents) => Object.hasOwn(contents, path));

  return shared(['change', base, own, [...prior]], () => {
    const tree = writeTree(root, status, own);
    const all = diffTrees(root, base, tree);
    const changes = describeChanges(
      root,
      base,
      tree,
      all.filter(({ path }) => isProduct(path)),
    );
    const contents = new Map(all.map(({ path, now }) => [path, now ?? null]));
    const documents = all.filter(({ path }) => !isProduct(path));
    return {
      base,
      tree,
      digest: digestOf(changes),
      changes,
      documents: documents.map(({ path, before }) => ({ path, isNew: !before })),
      describe: (paths) =>
        describeChanges(
          root,
          base,
          tree,
          documents.filter(({ path }) => paths.includes(path)),
        ),
      uncommitted: Object.fromEntries(own.map((path) => [path, contents.get(path) ?? null])),
      prior: [...prior].filter(isProduct).sort(),
      secret,
      unfinished: own.filter(isUnfinished),
    };
  });
}
