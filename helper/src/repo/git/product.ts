import { keyOf, sha256 } from '../../core/hash.ts';
import { once, onceEach } from '../../core/once.ts';
import { RECORD } from '../../core/process/layout.ts';
import { hasHadParent } from '../../core/process/parent.ts';
import { boundDigest } from '../../core/process/record/carried.ts';
import { entriesOf, latest, standingSeal, startOf, type Entry } from '../../core/process/record/record.ts';
import type { Diff, Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { makeMatcher } from '../files/globs.ts';
import { readBaseline, readOthersWork } from '../store/run/ownership.ts';
import { findBaseCommit } from './base.ts';
import { digestOf } from './changes.ts';
import { listFiles } from './diff.ts';
import { findExtraContent, isAttachment } from './extra-content.ts';
import { emptyTree } from './git.ts';
import { findChangesWhileLocked } from './locked-tree.ts';
import { findParentBase } from './parent-base.ts';
import type { Repository } from './repository.ts';
import { hasSealedChange } from './seals.ts';
import type { ContentId } from './status.ts';
import { readTheChange } from './the-change.ts';

/**
 * Returns a test of whether a file is a proof run's output, and so no input to the digests. A file that the code needs
 * is not one. A committed file is an output only while it is as a run left it.
 */
export function makeIsOutput(
  record: readonly Entry[],
  repository: Repository,
): (path: string, id?: ContentId) => boolean {
  const receipts = entriesOf(record, 'receipt');
  const kept = new Set(receipts.flatMap((receipt) => receipt.kept ?? []));
  const outputs = receipts
    .flatMap((receipt) => Object.entries(receipt.outputs ?? {}))
    .filter(([path]) => !kept.has(path));
  const paths = new Set(outputs.map(([path]) => path));
  const versions = new Set(outputs.map(([path, id]) => `${id} ${path}`));
  return (path, id) =>
    paths.has(path) && (versions.has(`${id} ${path}`) || Boolean(repository.status().dirty.get(path)?.isUntracked));
}

type ProductFacts = Pick<Snapshot, 'diff' | 'tree' | 'matchesNothing' | 'isLanded' | 'extras' | 'changesWhileLocked'>;

function treeDigest(files: readonly [path: string, id: ContentId][]): string {
  return sha256(files.map(([path, id]) => `${id} ${path}\0`).join(''));
}

function findBase(workspace: Workspace, repository: Repository, id: string, record: readonly Entry[]): string {
  const { root, specDir } = workspace;
  const origin = startOf(record);
  const { head } = repository.status();
  if (!origin) return head ?? emptyTree(root);
  const { branch, baseBranch, commit, mark } = origin;
  // A pull request is measured against the remote's branch, which may lack commits of the local one.
  const isRemote = branch !== baseBranch && latest(record, 'linked') !== undefined;
  const met = repository.shared(['base', baseBranch, commit, mark, branch === baseBranch && id, isRemote], () => {
    const refs = repository.baseRefs(baseBranch);
    const remote = isRemote ? refs.filter(({ name }) => name.startsWith('refs/remotes/origin/')) : [];
    return findBaseCommit(root, origin, head, remote.length > 0 ? remote : refs, `${specDir}/${id}/${RECORD}`);
  });
  return head && hasHadParent(record) ? findParentBase(workspace, id, record, head, met) : met;
}

/** One item's change, and all that follows from it. */
export function productFacts(
  workspace: Workspace,
  repository: Repository,
  id: string,
  record: readonly Entry[],
): ProductFacts {
  const { root } = workspace;
  const origin = startOf(record);
  const isOutput = makeIsOutput(record, repository);
  const diff = once((): Diff => {
    const others = [readBaseline(workspace, id), readOthersWork(workspace, id, repository.status())];
    const base = findBase(workspace, repository, id, record);
    const change = readTheChange(workspace, repository, base, {
      others,
      isOutput,
      withoutKnowledge: Boolean(origin?.loop),
      isAttached: (path) => isAttachment(workspace, id, record, path),
    });
    // A folder that was never started has changed nothing.
    if (!origin) return { ...change, digest: keyOf([]), changes: [], documents: [], uncommitted: {}, prior: [] };
    return { ...change, digest: boundDigest(record, change.digest, () => digestOf(change.changes, 'firstDigest')) };
  });
  const files = once(() => {
    const { tree } = diff();
    const all = repository.shared(['files', tree], () =>
      listFiles(root, tree, workspace.specDir, (folder) => repository.isProduct(`${folder}/`)).filter(([path]) =>
        repository.isProduct(path),
      ),
    );
    return all.filter(([path, content]) => !isOutput(path, content));
  });
  const tree = onceEach((globs) => {
    const matches = globs === '' ? undefined : makeMatcher(globs.split('\n'));
    return treeDigest(matches ? files().filter(([path]) => matches(path)) : files());
  });
  return {
    diff,
    changesWhileLocked: once(() => findChangesWhileLocked(workspace, id, diff(), repository.status())),
    tree: (inputs = []) => tree(inputs.join('\n')),
    matchesNothing: (glob) => tree(glob) === treeDigest([]),
    extras: findExtraContent(workspace, repository, id, record, diff),
    isLanded: once(() => {
      const seal = standingSeal(record);
      if (latest(record, 'closed', 'landed')) return true;
      if (origin?.private && seal)
        return hasSealedChange(
          workspace,
          repository.baseRefs(origin.baseBranch).map(({ commit }) => commit),
          seal,
        );
      return Boolean(origin && seal && repository.hasSeal(origin.baseBranch, id, seal));
    }),
  };
}
