import { LARGEST_RECORD } from '../../core/documents/limits.ts';
import { onceEach } from '../../core/once.ts';
import { isId } from '../../core/process/ids.ts';
import { BRANCH_PREFIX, RECORD } from '../../core/process/layout.ts';
import { latest, standingSeal, startOf, type Entry } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { escapePattern } from '../../core/text/words.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { readBlobs } from '../git/diff.ts';
import { askGit, emptyTree, git } from '../git/git.ts';
import { branchName, listOtherBranches, type Branch } from '../git/item-branches.ts';
import { parseRecord, union } from './record-file.ts';

// Anyone who can push wrote what is read here. It informs the board, and no verdict.

/** An item as other branches have it. */
export interface BranchItem {
  id: string;
  /** Empty where no copy can be read. */
  record: Entry[];
  /** Its own branch or, failing that, another that holds its folder. */
  branch: Branch;
  /** Whether its base branch has its seal. */
  isLanded: boolean;
  /** A delta's name -> its git object. */
  deltas: Map<string, string>;
}

/** An item's folder on one branch. */
interface Copy {
  branch: Branch;
  record?: string;
  deltas: Map<string, string>;
}

/** Item -> its copies that differ from HEAD's. One call compares all the branches. */
function listCopies({ root, specDir }: Workspace): Map<string, Copy[]> {
  const branches = listOtherBranches(root);
  if (branches.length === 0) return new Map();
  const head = askGit(root, 'rev-parse', '--quiet', '--verify', 'HEAD^{tree}') ?? emptyTree(root);
  const input = [...new Set(branches.map(({ tree }) => `${head} ${tree}\n`))].join('');
  const args = ['diff-tree', '--stdin', '-r', '--no-renames', '--diff-filter=AM', '--', `${specDir}/`];
  // Git repeats each pair of trees above its files, and quotes a path that could be mistaken for a line.
  const listings = git(root, args, { input })
    .split(new RegExp(`^${head} `, 'm'))
    .slice(1);
  const byTree = new Map(listings.map((listing) => [listing.slice(0, head.length), listing]));
  const copies = new Map<string, Copy[]>();
  const file = new RegExp(
    `^:\\d+ 100\\d+ \\w+ (\\w+) \\w\\t${escapePattern(specDir)}/([^/\\n]+)/(${escapePattern(RECORD)}|specs/.+\\.md)$`,
    'gm',
  );
  for (const branch of branches) {
    const own = new Map<string, Copy>();
    for (const [, object = '', id = '', name = ''] of byTree.get(branch.tree)?.matchAll(file) ?? []) {
      const copy = own.get(id) ?? { branch, deltas: new Map<string, string>() };
      if (name === RECORD) copy.record = object;
      else copy.deltas.set(name, object);
      own.set(id, copy);
    }
    for (const [id, copy] of own) if (copy.record && isId(id)) copies.set(id, [...(copies.get(id) ?? []), copy]);
  }
  return copies;
}

function itemOf(id: string, copies: readonly Copy[], read: (object: string) => Entry[]): BranchItem {
  const recordOf = (copy: Copy): Entry[] => read(copy.record ?? '');
  const isOn = (copy: Copy, name: string | undefined): boolean => branchName(copy.branch.ref) === name;
  const own = copies.filter((copy) => isOn(copy, BRANCH_PREFIX + id) || isOn(copy, startOf(recordOf(copy))?.branch));
  const [newest] = (own.length > 0 ? own : copies).toSorted((a, b) => recordOf(b).length - recordOf(a).length);
  const { branch, deltas } = newest as Copy;
  const started = startOf(recordOf(newest as Copy));
  // Another person's item may have the same id, and its entries are not this one's.
  const same = copies.filter((copy) => startOf(recordOf(copy))?.id === started?.id);
  const onBase = same.filter((copy) => isOn(copy, started?.baseBranch));
  const record = union(
    same.filter((copy) => copy === newest || own.includes(copy) || onBase.includes(copy)).flatMap(recordOf),
  );
  const isLanded = Boolean(latest(record, 'closed', 'landed')) || onBase.some((copy) => standingSeal(recordOf(copy)));
  return { id, record: started ? record : [], branch, isLanded, deltas };
}

/** Reads the wanted items of local and fetched branches, with no network and no checkout, in five calls to git. */
export function readBranchItems(workspace: Workspace, isWanted: (id: string) => boolean): BranchItem[] {
  const copies = [...listCopies(workspace)].filter(([id]) => isWanted(id));
  const objects = copies.flatMap(([, each]) => each.flatMap(({ record }) => record ?? []));
  const blobs = readBlobs(workspace.root, objects, LARGEST_RECORD);
  const read = onceEach(
    (object) => unlessUnreadable(() => union(parseRecord(blobs.get(object)?.toString() ?? '', RECORD).entries)) ?? [],
  );
  return copies.map(([id, each]) => itemOf(id, each, read)).sort((a, b) => (a.id < b.id ? -1 : 1));
}
