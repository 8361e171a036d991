import { once } from '../../core/once.ts';
import {
  BRANCH_PREFIX,
  CAPABILITIES_DIR,
  isKnowledge,
  isProductPath,
  LEARNINGS_DIR,
  RECORD,
} from '../../core/process/layout.ts';
import { entriesOf, latest, startOf, type EntryOf } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { parseRecord } from '../store/record-file.ts';
import type { Ref } from './branches.ts';
import { describeChanges, digestOf } from './changes.ts';
import { DETACHED, readBranch } from './checkout.ts';
import { diffTrees } from './diff.ts';
import { askGit, besides, fields, findObjects, git, isAncestor, resolveCommit, runGit } from './git.ts';

export const SEAL_LINE = '^\\{"v":[0-9]+,"type":"sealed"';

/** How many commits before and after the seal's commit are searched for a rebased base, or for code committed late. */
const [MOST_BEFORE, MOST_AFTER] = [40, 4];
const MOST_RECENT = 12;

/** A seal as the base branch has it. */
interface FoundSeal {
  item: string;
  seal: EntryOf<'sealed'>;
}

/** Matches the record of the item `only`, or of every item. */
export function recordPathspec(specDir: string, only?: string): string {
  return only ? `:(literal)${specDir}/${only}/${RECORD}` : `:(glob)${specDir.replace(/[*?[\\]/g, '\\$&')}/*/${RECORD}`;
}

/** Every seal in the records on these commits, or in that of the item `only`. */
function readSeals({ root, specDir }: Workspace, tips: string[], only?: string): FoundSeal[] {
  const within = recordPathspec(specDir, only);
  const { stdout } = runGit(root, [
    '--no-literal-pathspecs',
    'grep',
    '-z',
    '--no-line-number',
    '--no-column',
    '--no-color',
    '-E',
    SEAL_LINE,
    ...tips,
    '--',
    within,
  ]);
  return stdout.split('\n').flatMap((line) => {
    const [file = '', text = ''] = line.split('\0');
    return entriesOf(parseRecord(text, file).entries, 'sealed').map((seal) => ({
      item: file.split('/').at(-2) ?? '',
      seal,
    }));
  });
}

/** Item -> the commit that added its last seal. A shallow clone's first commit tells nothing, and is left out. */
function findSealCommits(root: string, tips: string[], only = '*'): Map<string, string> {
  const log = ['log', '--no-show-signature', '--format=%x01%H %P', '--name-only', '-z', '-M', '-G', SEAL_LINE];
  const output = git(root, ['--no-literal-pathspecs', ...log, ...tips, '--', `:(glob)**/${only}/${RECORD}`]);
  const found = output.split('\x01').flatMap((entry) => {
    const [heading = '', ...files] = fields(entry);
    const [commit = '', parent] = heading.split(' ');
    return files.map((file) => [file.split('/').at(-2) ?? '', parent ? commit : ''] as const);
  });
  return new Map(found.toReversed());
}

/**
 * The fast path, for all items in two git calls: the ids of the seals whose commit has every sealed file, and changes
 * no other product file.
 */
function findExactSeals({ root, specDir }: Workspace, seals: FoundSeal[], commits: Map<string, string>): Set<string> {
  const known = seals.filter(({ item }) => commits.get(item));
  const names = known.flatMap(({ item, seal }) =>
    Object.keys(seal.files ?? {}).map((path) => `${commits.get(item)}:${path}`),
  );
  const asked = [...new Set(names)].filter((name) => !name.includes('\n'));
  const objects = new Map(findObjects(root, asked).map((object, at) => [asked[at], object.slice(0, 12)]));
  const input = [...new Set(commits.values())].map((commit) => `${commit}\n`).join('');
  const listing = git(root, besides(specDir, ['diff-tree', '--stdin', '-r', '-z', '--name-only', '--format=%x01%H']), {
    input,
  });
  const changed = new Map(
    listing
      .split('\x01')
      .map((entry) => entry.replace('\0\n', '\0'))
      .map(fields)
      .map(([commit, ...paths]) => [commit, paths]),
  );
  const holds = ({ item, seal: { files = {} } }: FoundSeal): boolean =>
    Object.entries(files).every(([path, form]) => objects.get(`${commits.get(item)}:${path}`) === form.split(':')[0]) &&
    (changed.get(commits.get(item)) ?? []).every((path) => Object.hasOwn(files, path) || !isProductPath(path, specDir));
  return new Set(known.filter(holds).map(({ seal }) => seal.id));
}

/** Whether what differs between these two commits is the change that was sealed. */
export function isSealedBetween(
  { root, specDir }: Workspace,
  seal: EntryOf<'sealed'>,
  from: string,
  to: string,
): boolean {
  const { files, v } = seal;
  const isSealable = (path: string): boolean => Object.hasOwn(files ?? {}, path) || isProductPath(path, specDir);
  const differing = diffTrees(root, from, to).filter(({ path }) => isSealable(path));
  if (files && differing.length !== Object.keys(files).length) return false;
  const changes = describeChanges(root, from, to, differing);
  if (!files) return digestOf(changes, 'firstDigest') === seal.diff;
  return changes.every(({ path, digest, firstDigest }) =>
    files[path]?.endsWith(`:${(v === 1 ? firstDigest : digest).slice(0, 12)}`),
  );
}

/** Whether a commit has the item's present change on a base that the item has since left, by a rebase or a pick. */
export function holdsEarlierForm(workspace: Workspace, commit: string, { record, diff }: Snapshot): boolean {
  return entriesOf(record, 'sealed').some((seal) => {
    const base = seal.diff === diff().digest && seal.base && resolveCommit(workspace.root, seal.base);
    return base && base !== diff().base && isSealedBetween(workspace, seal, base, commit);
  });
}

/** Whether the change up to one of `ends` is the sealed one, measured from the seal's base or, after a rebase, from a new one. */
function isSealedChange(workspace: Workspace, seal: EntryOf<'sealed'>, ends: string[], before = MOST_BEFORE): boolean {
  const { root } = workspace;
  const earlier = askGit(root, 'rev-list', '--first-parent', `-${before}`, `${ends[0]}^`)?.split('\n') ?? [];
  const bases = [...(seal.base && resolveCommit(root, seal.base) ? [seal.base] : []), ...earlier];
  return bases.some((from) => ends.some((to) => isSealedBetween(workspace, seal, from, to)));
}

/** For a private item, whose seal is in no commit: whether a commit of the base completes the sealed change. */
export function hasSealedChange(workspace: Workspace, tips: string[], seal: EntryOf<'sealed'>): boolean {
  const { root } = workspace;
  // Any commit that changes no product file would match a seal of capability docs alone.
  if (Object.keys(seal.files ?? {}).length === 0 && Object.keys(seal.documents).some(isKnowledge)) return false;
  const input = [
    ...tips,
    ...(seal.base && resolveCommit(root, seal.base) ? [`^${seal.base}`] : []),
    '--',
    ...Object.keys(seal.files ?? {}),
  ];
  const { stdout } = runGit(root, ['rev-list', '--full-history', '--topo-order', '--stdin'], {
    input: `${input.join('\n')}\n`,
  });
  const commits = stdout.split('\n').filter(Boolean);
  // However many commits came before or after it, the merge is one that has every sealed file as it was sealed.
  const files = Object.entries(seal.files ?? {})
    .filter(([path]) => !path.includes('\n'))
    .slice(0, MOST_RECENT);
  const asked = commits.flatMap((commit) => files.map(([path]) => `${commit}:${path}`));
  const objects = findObjects(root, asked);
  const exact = commits.filter((_, at) =>
    files.every(([, form], index) => objects[at * files.length + index]?.startsWith(form.split(':')[0] ?? '')),
  );
  const likely = [...exact.slice(-MOST_RECENT), ...commits.slice(0, MOST_RECENT), ...commits.slice(-MOST_RECENT)];
  return [...new Set(likely)].some((commit) => isSealedChange(workspace, seal, [commit], 1));
}

/** The last commit that changed the code on the item's own branch after its seal, if that was merged too. */
function commitAfterSeal(
  { root, specDir }: Workspace,
  tip: string,
  sealedAt: string,
  tips: string[],
): string | undefined {
  const papers = [specDir, CAPABILITIES_DIR, LEARNINGS_DIR].map((folder) => `:(exclude,literal)${folder}/`);
  const last = askGit(
    root,
    '--no-literal-pathspecs',
    'rev-list',
    '-1',
    '--first-parent',
    '--no-merges',
    `${sealedAt}..${tip}`,
    '--',
    ...papers,
  );
  return last && isAncestor(root, sealedAt, last) && tips.some((each) => isAncestor(root, last, each))
    ? last
    : undefined;
}

/**
 * Returns a test of whether a seal is on a base branch, together with the content that it sealed. With `only`, it
 * answers for that item alone, so that the cost does not grow with the number of items. `isOwnBase` is false where
 * another branch stands in for the base.
 */
export function makeHasSeal(
  workspace: Workspace,
  tips: string[],
  isOwnBase: boolean,
  only?: string,
): (item: string, seal: EntryOf<'sealed'>) => boolean {
  const { root } = workspace;
  const seals = tips.length > 0 ? readSeals(workspace, tips, only) : [];
  const ids = new Set(seals.map(({ item, seal }) => `${item} ${seal.id}`));
  const commits = once(() => findSealCommits(root, tips, only));
  const plain = once(() => findExactSeals(workspace, seals, commits()));
  const branches = once(() =>
    git(root, ['for-each-ref', '--format=%(refname)', `refs/heads/${BRANCH_PREFIX}`]).split('\n'),
  );
  return (item, seal) => {
    if (!ids.has(`${item} ${seal.id}`)) return false;
    const commit = seal.files && isOwnBase && commits().get(item);
    if (!commit) return true;
    const branch = `refs/heads/${BRANCH_PREFIX}${item}`;
    const last = branches().includes(branch) ? commitAfterSeal(workspace, branch, commit, tips) : undefined;
    if (last) return isSealedChange(workspace, seal, [last]);
    if (plain().has(seal.id)) return true;
    const later = askGit(root, 'rev-list', '--reverse', '--topo-order', '--ancestry-path', ...tips, `^${commit}`) ?? '';
    return isSealedChange(workspace, seal, [commit, ...later.split('\n').filter(Boolean).slice(0, MOST_AFTER)]);
  };
}

/**
 * Whether an item that was proved has been merged by other means than `land`, with nothing of it left to merge.
 * A plan that was merged ahead of its code is no such case: it has no receipt.
 */
export function isMerged(workspace: Workspace, baseRefs: (branch: string) => Ref[], item: Snapshot): boolean {
  const { root } = workspace;
  const { record, folder } = item;
  const origin = startOf(record);
  const receipt = entriesOf(record, 'receipt').findLast(({ purpose }) => !purpose);
  if (!origin || !receipt || origin.loop || origin.branch === origin.baseBranch) return false;
  const tips = [...new Set(baseRefs(origin.baseBranch).map(({ commit }) => commit))];
  if (tips.every((tip) => tip === origin.commit)) return false;

  const { base, changes } = item.diff();
  const isRecorded = (): boolean =>
    runGit(root, ['grep', '-q', '-F', receipt.id, ...tips, '--', `${folder}/${RECORD}`]).ok;
  // What an item undoes of its parent's work looks merged, since the base branch never had that work.
  if (item.isOffItsBase()) return isRecorded();
  if (changes.length === 0) {
    const wasImplemented =
      (latest(record, 'stamp', 'sealed')?.at ?? '') > receipt.at && receipt.tree === item.tree(receipt.inputs);
    return isRecorded() || wasImplemented;
  }
  // After a squash the branch still differs from where it left the base, which has the same content by now.
  const isSquashedInto = (tip: string): boolean => {
    const arrived = new Map(diffTrees(root, base, tip).map(({ path, now }) => [path, now?.split(' ')[1] ?? '']));
    return changes.every(({ path, object }) => arrived.get(path) === object);
  };
  return tips.some(isSquashedInto) || (!item.isOnItsBranch() && readBranch(workspace) !== DETACHED && isRecorded());
}
