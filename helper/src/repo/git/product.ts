import { keyOf } from '../../core/hash.ts';
import { once, onceEach } from '../../core/once.ts';
import { isProductPath, RECORD } from '../../core/process/layout.ts';
import { hasHadParent } from '../../core/process/parent.ts';
import { entriesOf, latest, standingSeal, startOf, type Entry } from '../../core/process/record.ts';
import type { Diff, Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { makeMatcher } from '../files/globs.ts';
import { findBaseCommit } from './base.ts';
import { readBaseline, untouchedFiles } from './baseline.ts';
import { findChangesWhileLocked, type ChangesWhileLocked } from './changes-while-locked.ts';
import { changesSince, digestChanges } from './diff.ts';
import { findExtraContent } from './extra-content.ts';
import { findFooting } from './footing.ts';
import type { Repository } from './repository.ts';
import type { ContentId } from './scan.ts';
import { hasSealedChange } from './seals.ts';
import { treeDigest, type TreeFile } from './tree.ts';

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
    paths.has(path) && (versions.has(`${id} ${path}`) || Boolean(repository.scan().dirty.get(path)?.untracked));
}

type ProductFacts = Pick<Snapshot, 'diff' | 'tree' | 'matchesNothing' | 'isLanded' | 'extras'> & {
  changesWhileLocked: () => ChangesWhileLocked;
};

/** The tree and diff digests of one item. Both are of the content that would land. */
export function productFacts(
  workspace: Workspace,
  repository: Repository,
  id: string,
  record: readonly Entry[],
): ProductFacts {
  const { root, specDir } = workspace;
  const origin = startOf(record);
  const isOutput = makeIsOutput(record, repository);
  const baseline = once(() => readBaseline(root, id));
  const files = once(() => {
    const { dirty } = repository.scan();
    const prior = new Set(untouchedFiles(baseline(), repository.scan()).length > 0 ? diff().prior : []);
    const own = repository.files().filter(([path, content]) => !isOutput(path, content) && !prior.has(path));
    if (prior.size === 0) return own;
    const committed = [...prior]
      .map((path): TreeFile => [path, dirty.get(path)?.inHead ?? ''])
      .filter(([, content]) => content);
    return [...own, ...committed].sort(([a], [b]) => (a < b ? -1 : 1));
  });
  const tree = onceEach((globs) => {
    const matches = globs === '' ? undefined : makeMatcher(globs.split('\n'));
    return treeDigest(matches ? files().filter(([path]) => matches(path)) : files());
  });
  const diff = once((): Diff => {
    if (!origin) return { base: '', digest: keyOf([]), changes: [], prior: [], lost: [] };
    const scan = repository.scan();
    const { branch, baseBranch, commit, mark } = origin;
    // A pull request is measured against the remote's branch, which may lack commits of the local one.
    const isRemote = branch !== baseBranch && latest(record, 'linked') !== undefined;
    const met = repository.shared(['base', baseBranch, commit, mark, branch === baseBranch && id, isRemote], () => {
      const refs = repository.baseRefs(baseBranch);
      const remote = isRemote ? refs.filter(({ name }) => name.startsWith('refs/remotes/origin/')) : [];
      return findBaseCommit(root, origin, scan.head, remote.length > 0 ? remote : refs, `${specDir}/${id}/${RECORD}`);
    });
    const base = scan.head && hasHadParent(record) ? findFooting(workspace, id, record, scan.head, met) : met;
    const all = repository
      .shared(['since', base], () => changesSince(root, base, scan).filter(({ path }) => isProductPath(path, specDir)))
      .filter(({ path }) => !(isOutput(path) && scan.dirty.get(path)?.untracked));
    const untouched = new Set(untouchedFiles(baseline(), scan));
    const differing = new Set(all.map(({ path }) => path));
    const lost = Object.keys(baseline()).filter((path) => isProductPath(path, specDir) && !differing.has(path));
    // A file that was uncommitted before the start counts as the item's after all, if one of its commits changes it
    // too.
    const prior = new Set(
      all.filter(({ path, before }) => untouched.has(path) && before === scan.dirty.get(path)?.inHead),
    );
    const own = all.filter((change) => !prior.has(change));
    const changes = repository.shared(['digests', base, own], () => digestChanges(root, base, own));
    return {
      base,
      digest: keyOf(changes.map(({ path, digest }) => [path, digest])),
      changes,
      prior: [...prior].map(({ path }) => path),
      lost,
    };
  });
  return {
    diff,
    changesWhileLocked: once(() =>
      findChangesWhileLocked(root, id, diff(), (path) => Boolean(repository.scan().dirty.get(path)?.untracked)),
    ),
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
