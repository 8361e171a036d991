import { posix } from 'node:path';
import { once } from '../../core/once.ts';
import { fileOf } from '../../core/process/capabilities.ts';
import { documentNames } from '../../core/process/graph/graph.ts';
import { graphOf } from '../../core/process/graph/loops.ts';
import {
  CAPABILITIES_DIR,
  CAPABILITY_INDEX,
  LEARNINGS_DIR,
  RECORD,
  STATE,
  TICKET,
  EXPLAINERS,
} from '../../core/process/layout.ts';
import { hasHadParent } from '../../core/process/parent.ts';
import { entriesOf, startOf, type Entry } from '../../core/process/record/record.ts';
import type { Diff, ExtraContent } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { isSharedMark, MARK_NAMES } from '../files/folder-marks.ts';
import { LINT_SETTINGS } from '../files/lint-settings.ts';
import type { ActiveItem } from '../store/active-item-file.ts';
import { listActiveItems, readActiveId } from '../store/active.ts';
import { readRecord, readRecordBackup } from '../store/record-file.ts';
import { readBaseline } from '../store/run/ownership.ts';
import { readWritten } from '../store/run/written.ts';
import { startCommit } from './base.ts';
import { askGit, isAncestor } from './git.ts';
import type { Repository } from './repository.ts';

/** The names that `learn` writes. Any other file among the learnings is a person's. */
const LEARNED = new RegExp(`^${LEARNINGS_DIR}/(learnings|learning-\\d+|topics/[^/]+)\\.md$`);

function isShield(path: string): boolean {
  return (
    [CAPABILITIES_DIR, LEARNINGS_DIR].includes(posix.dirname(path)) &&
    Object.hasOwn(LINT_SETTINGS, posix.basename(path))
  );
}

const OF_THE_PROCESS = new Set([RECORD, STATE, TICKET, 'review.html', EXPLAINERS, ...MARK_NAMES]);

/** A file in the item's folder that no step of the process reads or writes, such as a sketch. */
export function isAttachment({ specDir }: Workspace, id: string, record: readonly Entry[], path: string): boolean {
  if (!path.startsWith(`${specDir}/${id}/`)) return false;
  const name = path.slice(`${specDir}/${id}/`.length);
  const isKnown = OF_THE_PROCESS.has(name) || documentNames(graphOf(record)).includes(name);
  return !isKnown && !/^(evidence\/|pr-loops\/|specs\/[^/]+\.md$)/.test(name);
}

function isWrittenByHelper(record: readonly Entry[], path: string): boolean {
  const isApplied = entriesOf(record, 'delta-folded').some(({ capability }) => path === fileOf(capability));
  return isShield(path) || LEARNED.test(path) || path === CAPABILITY_INDEX || isApplied;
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

/** The items whose folders the change adds. */
function listAddedItems(specDir: string, { documents }: Diff): Set<string> {
  const records = documents.filter(({ path, isNew }) => isNew && posix.dirname(posix.dirname(path)) === specDir);
  return new Set(
    records.flatMap(({ path }) => (posix.basename(path) === RECORD ? posix.basename(posix.dirname(path)) : [])),
  );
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
    return isMerging && repository.status().head !== diff().base ? repository.status().head : undefined;
  };
  // `check --all` asks once for every item.
  const added = (): Set<string> =>
    head() ? repository.shared(['items', diff().base, diff().tree], () => listAddedItems(specDir, diff())) : new Set();
  const documents = once(() =>
    diff().documents.filter(({ path }) =>
      path.startsWith(`${specDir}/${id}/`)
        ? isAttachment(workspace, id, record, path)
        : !isShield(path) && !isSharedMark(specDir, path),
    ),
  );
  return {
    items: once(() => {
      if (!head()) return [];
      const byCommits = listActiveItems(root).filter(
        (other) =>
          other.id !== id &&
          other.branch !== origin?.branch &&
          !added().has(other.id) &&
          sharesCommits(workspace, other, [diff().base, ...followed]),
      );
      return [...added(), ...byCommits.map((other) => other.id)].filter((other) => other !== id);
    }),
    dependent: () =>
      [...added(), readActiveId(workspace)].find(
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
      const baseline = readBaseline(workspace, id);
      return [...diff().changes, ...documents()].flatMap(({ path }) => (Object.hasOwn(baseline, path) ? path : []));
    }),
    documents: once(() => documents().map(({ path }) => path)),
    unseen: once(() => {
      const written = readWritten(root, id);
      const fresh = [
        ...diff().changes.filter(({ kind }) => kind === 'added'),
        ...documents().filter(({ isNew }) => isNew),
      ];
      return fresh.map(({ path }) => path).filter((path) => !written.has(path) && !isWrittenByHelper(record, path));
    }),
  };
}
