import { keyOf } from '../process/hash.ts';
import { isProductPath, RECORD } from '../process/layout.ts';
import { entriesOf, startOf, type Entry } from '../process/record.ts';
import type { Diff, Snapshot } from '../process/snapshot.ts';
import { baseOf } from './base.ts';
import { priorFiles } from './baseline.ts';
import { changesSince, digestChanges } from './diff.ts';
import { matcherOf } from './globs.ts';
import { once, onceEach } from '../documents/once.ts';
import type { Repository } from './repository.ts';
import type { ContentId } from './scan.ts';
import { straysOf, type Strays } from './strays.ts';
import { treeDigest } from './tree.ts';
import type { Workspace } from './workspace.ts';

/** A file that a run made is no input. Once committed, it stays an output only while it is as a run left it. */
export function outputTest(
  record: readonly Entry[],
  repository: Repository,
): (path: string, id?: ContentId) => boolean {
  const outputs = entriesOf(record, 'receipt').flatMap((receipt) => Object.entries(receipt.outputs ?? {}));
  const paths = new Set(outputs.map(([path]) => path));
  const versions = new Set(outputs.map(([path, id]) => `${id} ${path}`));
  return (path, id) =>
    paths.has(path) && (versions.has(`${id} ${path}`) || Boolean(repository.scan().dirty.get(path)?.untracked));
}

type ProductFacts = Pick<Snapshot, 'diff' | 'tree' | 'matchesNothing' | 'isLanded'> & { strays: () => Strays };

/** The tree and diff digests of one item. */
export function productFacts(
  { root, specDir }: Workspace,
  repository: Repository,
  id: string,
  record: readonly Entry[],
): ProductFacts {
  const origin = startOf(record);
  const isOutput = outputTest(record, repository);
  const files = once(() => repository.files().filter(([path, content]) => !isOutput(path, content)));
  const tree = onceEach((globs) => {
    const matches = globs === '' ? undefined : matcherOf(globs.split('\n'));
    return treeDigest(matches ? files().filter(([path]) => matches(path)) : files());
  });
  const diff = once((): Diff => {
    if (!origin) return { base: '', digest: keyOf([]), changes: [], prior: [], lost: [] };
    const scan = repository.scan();
    const { branch, baseBranch, commit, mark } = origin;
    const base = repository.shared(['base', baseBranch, commit, mark, branch === baseBranch && id], () =>
      baseOf(root, origin, scan.head, repository.baseRefs(baseBranch), `${specDir}/${id}/${RECORD}`),
    );
    const all = repository
      .shared(['since', base], () => changesSince(root, base, scan).filter(({ path }) => isProductPath(path, specDir)))
      .filter(({ path, now }) => !isOutput(path, now));
    // A prior file that also differs in a commit of the item is the item's after all.
    const { untouched, lost } = priorFiles(root, id, scan, new Set(all.map(({ path }) => path)));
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
    strays: once(() => straysOf(root, id, diff(), (path) => Boolean(repository.scan().dirty.get(path)?.untracked))),
    tree: (inputs = []) => tree(inputs.join('\n')),
    matchesNothing: (glob) => tree(glob) === treeDigest([]),
    isLanded: once(
      () =>
        Boolean(origin) && entriesOf(record, 'sealed').length > 0 && repository.hasSeal(origin?.baseBranch ?? '', id),
    ),
  };
}
