import { once, onceEach } from '../../core/once.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { isProductPath, RECORD } from '../../core/process/layout.ts';
import { latest, startOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import type { Blamed } from '../../repo/git/blame.ts';
import { askGit, fields, git, resolveCommit } from '../../repo/git/git.ts';
import { isSealedBetween } from '../../repo/git/seals.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { readSealedItems, type SealedItem } from '../../repo/store/sealed-items.ts';
import { itemIds } from '../../repo/store/workspace.ts';

// No commit message names an item, and a squash or a rebase rewrites every hash. So a commit is traced to its item by
// the seal that it adds, by the content that it leaves, or by the branch that it was on.

/** A line that is the same after a formatter. */
const squeezed = (text: string): string => text.replace(/\s|;|,(?=\s*[)\]}])/g, '').replace(/["`]/g, "'");

const MOST_BRANCHES = 3;
const MOST_COMMITS = 40;
/** Git keeps whole seconds. */
const SLACK_MS = 1000;

/** The ids of the items whose records each commit changed. */
function recordsChangedBy({ root, specDir }: Workspace, commits: readonly string[]): Map<string, string[]> {
  const list = ['diff-tree', '--stdin', '--root', '-r', '-z', '--name-only', '--format=%x01%H', '--', specDir];
  const output = git(root, list, { input: commits.map((commit) => `${commit}\n`).join('') });
  return new Map(
    output.split('\x01').map((entry) => {
      const [commit = '', ...paths] = fields(entry.replace('\0\n', '\0'));
      return [commit, paths.flatMap((path) => (path.endsWith(`/${RECORD}`) && path.split('/').at(-2)) || [])];
    }),
  );
}

/**
 * The item's own commits: the first-parent line back from the commit with its seal, as far as makes up the sealed
 * change. After a squash or a rebase, that is not as far as the base which the seal names.
 */
function listOwnCommits(workspace: Workspace, { id, seal }: SealedItem): string[] {
  const { root, specDir } = workspace;
  const lines = (...args: string[]): string[] => askGit(root, ...args)?.split('\n') ?? [];
  const record = `${specDir}/${id}/${RECORD}`;
  const end = lines('log', '--no-show-signature', '--format=%H', `-S${seal.id}`, 'HEAD', '--', record).at(-1);
  if (!end) return [];
  const parents = lines('rev-list', '--first-parent', '--parents', `-${MOST_COMMITS}`, end).flatMap((line) =>
    line.split(' ').slice(1),
  );
  const bases = [...(seal.base && resolveCommit(root, seal.base) ? [seal.base] : []), ...parents];
  const start = bases.find((from) => isSealedBetween(workspace, seal, from, end));
  return start ? lines('rev-list', '--first-parent', end, `^${start}`) : [];
}

/** Gives a function that finds the item which made a commit's change to a file. With `text`, it must have that line. */
export function makeAttribution(
  workspace: Workspace,
  items: readonly SealedItem[],
  origins: readonly Blamed[],
): (origin: Blamed, text?: string) => SealedItem | undefined {
  const { root, specDir } = workspace;
  const changedBy = recordsChangedBy(workspace, [...new Set(origins.flatMap(({ commit }) => commit ?? []))]);
  const commitsOf = onceEach((id) => items.flatMap((item) => (item.id === id ? listOwnCommits(workspace, item) : [])));
  const read = onceEach((object) => askGit(root, 'cat-file', 'blob', object));
  return ({ commit = '', path, authoredAt }, text) => {
    const objectOf = ({ seal }: SealedItem): string | undefined =>
      seal.files && Object.hasOwn(seal.files, path) ? seal.files[path]?.split(':')[0] : undefined;
    const times = (object: string): number | undefined =>
      read(object)
        ?.split('\n')
        .filter((line) => squeezed(line) === squeezed(text ?? '')).length;
    /** Undefined where it cannot be told, since this clone lacks the sealed file. */
    const added = (item: SealedItem): number | undefined => {
      const after = text !== undefined && objectOf(item) ? times(objectOf(item) ?? '') : undefined;
      return after && after - (times(`${item.seal.base}:${path}`) ?? 0);
    };
    const hasLine = (item: SealedItem): boolean =>
      text === undefined || !objectOf(item) || times(objectOf(item) ?? '') !== 0;
    const isInherited = (item: SealedItem): boolean =>
      added(item) === 0 && read(`${item.seal.base}:${path}`) !== read(`${commit}^:${path}`);
    const candidates = items.filter((item) => !item.seal.files || objectOf(item) || !isProductPath(path, specDir));

    const together = candidates.filter(({ id }) => changedBy.get(commit)?.includes(id));
    const sealedHere = together.filter(
      ({ id, seal }) => !read(`${commit}^:${specDir}/${id}/${RECORD}`)?.includes(seal.id),
    );
    // A squash of a dependent item's branch may carry its parent's lines too.
    const fitting = sealedHere.filter((item) => hasLine(item) && !(item.started.after && isInherited(item)));
    if (fitting.length > 0) return (fitting.length > 1 && fitting.find((item) => (added(item) ?? 0) > 0)) || fitting[0];

    const left = once(() => askGit(root, 'rev-parse', '--verify', '--quiet', `${commit}:${path}`)?.slice(0, 12));
    const byContent = candidates.find((item) => objectOf(item) && objectOf(item) === left() && (added(item) ?? 1) > 0);
    if (byContent) return byContent;

    const isInTime = ({ seal, started }: SealedItem): boolean =>
      authoredAt <= Date.parse(seal.at) && (Boolean(seal.files) || authoredAt + SLACK_MS >= Date.parse(started.at));
    return candidates
      .filter(isInTime)
      .slice(0, MOST_BRANCHES)
      .find((item) => commitsOf(item.id).includes(commit));
  };
}

/** The items that changed a file, whose present name is the first of `names`. */
export function itemsOfFile(
  workspace: Workspace,
  items: readonly SealedItem[],
  names: readonly string[],
  origins: readonly Blamed[],
): SealedItem[] {
  const [path = ''] = names;
  const unlisted = items.filter(({ seal }) => !seal.files || !isProductPath(path, workspace.specDir));
  const committed = unlisted.length > 0 ? origins.filter(({ commit }) => commit) : [];
  const attribute = committed.length > 0 ? makeAttribution(workspace, unlisted, committed) : undefined;
  const traced = new Set(committed.map((origin) => attribute?.(origin)));
  return items.filter((item) => traced.has(item) || names.some((name) => Object.hasOwn(item.seal.files ?? {}, name)));
}

/** The item that brought one of these commits to its base branch with no seal. */
export function findUnapproved(workspace: Workspace, origins: readonly Blamed[]): string | undefined {
  const { root, specDir } = workspace;
  const sealed = new Set(readSealedItems(workspace).map(({ id }) => id));
  const isUnapproved = (id: string): boolean => {
    const position = evaluate(loadSnapshot(workspace, id));
    const { record } = position.item;
    if (!position.merged && !latest(record, 'closed')) return false;
    const log = ['log', '--no-show-signature', '--first-parent', '-m', '-s', '--format=%H %P'];
    const arrivals = askGit(
      root,
      ...log,
      `-S${latest(record, 'receipt')?.id}`,
      'HEAD',
      '--',
      `${specDir}/${id}/${RECORD}`,
    );
    const [end = '', parent = '', merged] = arrivals?.split('\n').at(-1)?.split(' ') ?? [];
    const own = askGit(root, 'rev-list', end, `^${(!merged && startOf(record)?.commit) || parent}`)?.split('\n') ?? [];
    const began = Date.parse(startOf(record)?.at ?? '') - SLACK_MS;
    return origins.some(({ commit = '', authoredAt }) => own.includes(commit) && authoredAt >= began);
  };
  return itemIds(workspace).find((id) => !sealed.has(id) && unlessUnreadable(() => isUnapproved(id)));
}
