import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isId } from '../../core/process/ids.ts';
import { PRIVATE_DIR, RECORD } from '../../core/process/layout.ts';
import { latest, standingSeal, startOf, type Entry, type EntryOf } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessAbsent, unlessUnreadable } from '../files/disk.ts';
import { fields, git, runGit } from '../git/git.ts';
import { viewRepository } from '../git/repository.ts';
import { recordPathspec, SEAL_LINE } from '../git/seals.ts';
import { readFates, type Fate } from './fates.ts';
import { parseRecord, union } from './record-file.ts';

/** As much of a sealed item's record as is needed to go through thousands of them. */
export interface SealedItem {
  id: string;
  started: EntryOf<'started'>;
  seal: EntryOf<'sealed'>;
  /** The entries after the seal. */
  later: Entry[];
  fate?: Fate;
  /** Who last approved it or, in a lane with no gate, chose that lane. */
  approvedBy?: string;
}

const MOST_PATHS = 20;

/** The text from the start of the last line of this type, or nothing. Inside a string, its quotes would be escaped. */
function fromLast(bytes: Buffer, type: Entry['type'], isAlone: boolean): string {
  const at = bytes.lastIndexOf(`"type":"${type}"`);
  const end = isAlone ? bytes.indexOf('\n', at) : -1;
  return at < 0 ? '' : bytes.toString('utf8', bytes.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end);
}

function readSealedItem(
  id: string,
  file: string,
  bytes: Buffer | undefined,
  isWanted: (tail: string) => boolean,
): SealedItem | undefined {
  const tail = bytes && fromLast(bytes, 'sealed', false);
  if (!bytes || !tail || !isWanted(tail)) return undefined;
  const text = [fromLast(bytes, 'started', true), fromLast(bytes, 'base-changed', true), tail].join('\n');
  const record = union(parseRecord(text, file).entries);
  const [started, seal] = [startOf(record), standingSeal(record)];
  const decided = [bytes.lastIndexOf('"type":"approved"'), bytes.indexOf('"type":"selected"')].find((at) => at >= 0);
  const named = decided === undefined ? -1 : bytes.indexOf('"by":', decided);
  const by = named < 0 ? undefined : /^"by":("(?:[^"\\]|\\.)*")/.exec(bytes.toString('utf8', named, named + 300))?.[1];
  const approvedBy = by && (JSON.parse(by) as string);
  return started && seal && { id, started, seal, later: record.slice(record.indexOf(seal) + 1), approvedBy };
}

/**
 * The items whose seal stands in this checkout, or did until they were undone, in the order of their seals. With `paths`, most of the others are not
 * even parsed: it keeps those that may have changed such a file, or may have superseded a criterion.
 */
export function readSealedItems(workspace: Workspace, paths?: readonly string[]): SealedItem[] {
  const { root, specDir } = workspace;
  const signs = paths && ['"supersedes":', '"rewrites":', ...paths.map((path) => `${JSON.stringify(path).slice(1)}:`)];
  const isWanted = (tail: string): boolean =>
    !signs || !tail.includes('"files":') || signs.some((sign) => tail.includes(sign));
  const itemsIn = (folder: string): SealedItem[] =>
    (unlessAbsent(() => readdirSync(join(root, folder))) ?? []).filter(isId).flatMap((id) => {
      const file = `${folder}/${id}/${RECORD}`;
      return (
        readSealedItem(
          id,
          file,
          unlessAbsent(() => readFileSync(`${root}/${file}`)),
          isWanted,
        ) ?? []
      );
    });
  const { gone, revertOf } = readFates(workspace);
  const here = [specDir, PRIVATE_DIR]
    .flatMap(itemsIn)
    .map((item) => Object.assign(item, { fate: revertOf(item.id, item.seal) }));
  const undone = gone.flatMap(({ id, bytes, fateOf }) => {
    const item = unlessUnreadable(() => readSealedItem(id, RECORD, bytes, isWanted));
    return item && !here.some(({ seal }) => seal.id === item.seal.id) ? { ...item, fate: fateOf(item.seal) } : [];
  });
  return [...here, ...undone].sort((a, b) => (a.seal.at < b.seal.at ? -1 : 1));
}

/** The ids of the items whose records differ from a commit's. Git tells that much sooner than it searches them all. */
function differingFrom({ root, specDir }: Workspace, commit: string): Set<string> {
  const listed = (...args: string[]): string[] =>
    fields(git(root, ['--no-literal-pathspecs', ...args, '--', recordPathspec(specDir)]));
  const paths = [...listed('diff-index', '--name-only', '-z', commit), ...listed('ls-files', '--others', '-z')];
  return new Set(paths.map((path) => path.split('/').at(-2) ?? ''));
}

/** Those of these items whose seal is in one of these commits. A private item's record says itself that it has landed. */
export function sealedIn(workspace: Workspace, commits: string[], items: readonly SealedItem[]): SealedItem[] {
  const { root, specDir } = workspace;
  const shared = items.filter(({ started }) => !started.private);
  const differing = shared.length > MOST_PATHS ? differingFrom(workspace, commits[0] ?? '') : undefined;
  const unsure = shared.filter(({ id }) => differing?.has(id) ?? true);
  const records =
    unsure.length > MOST_PATHS ? [recordPathspec(specDir)] : unsure.map(({ id }) => recordPathspec(specDir, id));
  const search = [
    'grep',
    '-h',
    '-o',
    '--no-line-number',
    '--no-column',
    '--no-color',
    '-E',
    `${SEAL_LINE},"id":"[^"]+`,
  ];
  const found =
    records.length > 0 ? runGit(root, ['--no-literal-pathspecs', ...search, ...commits, '--', ...records]).stdout : '';
  const seals = new Set(found.split('\n').map((line) => line.slice(line.lastIndexOf('"') + 1)));
  return items.filter(({ id, started, seal, later }) =>
    started.private ? latest(later, 'landed') : seals.has(seal.id) || differing?.has(id) === false,
  );
}

/** Those of these items whose seal is on their base branch. Where a clone has no such branch, HEAD stands in. */
export function landedAmong(workspace: Workspace, items: readonly SealedItem[]): SealedItem[] {
  const { baseRefs } = viewRepository(workspace);
  const landed = [...new Set(items.map(({ started }) => started.baseBranch))].flatMap((branch) => {
    const tips = [...new Set(baseRefs(branch).map(({ commit }) => commit))];
    const own = items.filter(({ started }) => started.baseBranch === branch);
    return sealedIn(workspace, tips.length > 0 ? tips : ['HEAD'], own);
  });
  const isLanded = new Set(landed);
  return items.filter((item) => isLanded.has(item));
}
