import { posix } from 'node:path';
import { once } from '../../core/once.ts';
import { CAPABILITIES_DIR, CAPABILITY_INDEX, isKnowledge, LEARNINGS_DIR, RECORD } from '../../core/process/layout.ts';
import { hasHadParent } from '../../core/process/parent.ts';
import { entriesOf, startOf, type Entry } from '../../core/process/record.ts';
import type { Diff, ExtraContent } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { SHIELDS } from '../files/shields.ts';
import type { ActiveItem } from '../store/active-item-file.ts';
import { listActiveItems, readActiveId } from '../store/active.ts';
import { readRecord, readRecordBackup } from '../store/record-file.ts';
import { startCommit } from './base.ts';
import { readBaseline, untouchedFiles } from './baseline.ts';
import { askGit, fields, git, isAncestor } from './git.ts';
import type { Repository } from './repository.ts';
import { scan, type Scan } from './scan.ts';

/** The names that `learn` writes. Any other file among the learnings is a person's. */
const LEARNED = new RegExp(`^${LEARNINGS_DIR}/(learnings|learning-\\d+|topics/[^/]+)\\.md$`);

function isShield(path: string): boolean {
  return (
    [CAPABILITIES_DIR, LEARNINGS_DIR].includes(posix.dirname(path)) && Object.hasOwn(SHIELDS, posix.basename(path))
  );
}

/** The uncommitted capability docs and learnings that the item wrote. */
export function ownKnowledge(root: string, id: string, record: readonly Entry[], now: Scan): string[] {
  const baseline = readBaseline(root, id);
  const untouched = untouchedFiles(baseline, now);
  const appliedDocs = entriesOf(record, 'delta-folded').map(({ capability }) => `${CAPABILITIES_DIR}/${capability}.md`);
  const isOwn = (path: string): boolean => {
    if (untouched.includes(path)) return false;
    if (isShield(path) || LEARNED.test(path) || appliedDocs.includes(path) || path === CAPABILITY_INDEX) return true;
    return path.startsWith(`${CAPABILITIES_DIR}/`) && path.endsWith('.md') && !Object.hasOwn(baseline, path);
  };
  return [...now.dirty.keys()].filter(isOwn);
}

/** Whether HEAD has commits that this other item made on its own branch, and that none of `bases` has. */
function sharesCommits(workspace: Workspace, { id, branch }: ActiveItem, bases: readonly string[]): boolean {
  const { root } = workspace;
  const record = readRecordBackup(workspace, id);
  // A dependent item shares its parent's commits by design. Its folder shows where its own have gone.
  const start = hasHadParent(record) ? undefined : startOf(record)?.commit;
  const met = start && askGit(root, 'merge-base', 'HEAD', `refs/heads/${branch}`);
  return Boolean(
    met && met !== start && isAncestor(root, start, met) && !bases.some((base) => isAncestor(root, met, base)),
  );
}

/** The documents that some commits changed, and the items whose folders they added. */
interface Committed {
  paths: string[];
  items: string[];
  /** Where each is in `items`. `check --all` asks once for every item, so a search would take quadratic time. */
  positions: Map<string, number>;
}

function readCommitted({ root, specDir }: Workspace, base: string, to: string): Committed {
  const folders = [specDir, CAPABILITIES_DIR, LEARNINGS_DIR];
  const raw = fields(git(root, ['diff-tree', '-r', '-z', '--name-status', base, to, '--', ...folders]));
  const items = raw.flatMap((path, at) => {
    const [item = '', name] = path.slice(specDir.length + 1).split('/');
    return at % 2 === 1 && raw[at - 1] === 'A' && name === RECORD && path.startsWith(`${specDir}/`) ? item : [];
  });
  return { paths: raw.filter((_, at) => at % 2 === 1), items, positions: new Map(items.map((item, at) => [item, at])) };
}

export function findExtraContent(
  workspace: Workspace,
  repository: Repository,
  id: string,
  record: readonly Entry[],
  diff: () => Diff,
): ExtraContent {
  const { root, specDir } = workspace;
  const origin = startOf(record);
  // A parent's commits stay in the item's history after a squash, and are none of its work.
  const followed = entriesOf(record, 'followed').map(({ commit }) => commit);
  const head = (): string | undefined => {
    const isMerging = origin && !origin.loop && origin.branch !== origin.baseBranch;
    return isMerging && repository.scan().head !== diff().base ? repository.scan().head : undefined;
  };
  const committed = (): Committed => {
    const [to, { base }] = [head(), diff()];
    if (!to) return { paths: [], items: [], positions: new Map() };
    return repository.shared(['documents', base, to], () => readCommitted(workspace, base, to));
  };
  return {
    items: once(() => {
      if (!head()) return [];
      const { items, positions } = committed();
      const byFolder = items.toSpliced(positions.get(id) ?? items.length, 1);
      const byCommits = listActiveItems(root).filter(
        (other) =>
          other.id !== id &&
          other.branch !== origin?.branch &&
          !positions.has(other.id) &&
          sharesCommits(workspace, other, [diff().base, ...followed]),
      );
      return byFolder.concat(byCommits.map((other) => other.id));
    }),
    dependent: () =>
      [...committed().items, readActiveId(workspace)].find(
        (other) => other && startOf(readRecord(workspace, other).entries)?.after === id,
      ),
    commits: once(() => {
      const [to, { base }] = [head(), diff()];
      const start = to && origin && origin.commit !== base && startCommit(root, origin, to, base);
      const range = ['--ignore-missing', `${base}..${start}`, ...followed.map((commit) => `^${commit}`)];
      const log = start && askGit(root, 'log', '--no-show-signature', '--no-merges', '--format=%s', ...range);
      return log ? log.split('\n') : [];
    }),
    edits: once(() => {
      const baseline = readBaseline(root, id);
      return diff().changes.flatMap(({ path }) => (Object.hasOwn(baseline, path) ? path : []));
    }),
    documents: once(() => {
      const uncommitted = origin?.loop ? [] : ownKnowledge(root, id, record, scan(root, isKnowledge, specDir));
      const others = committed().paths.filter((path) => !path.startsWith(`${specDir}/${id}/`));
      return [...new Set([...others, ...uncommitted])].filter((path) => !isShield(path)).sort();
    }),
  };
}
