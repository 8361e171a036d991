import { join } from 'node:path';
import { messageOf, misuse } from '../../core/failure.ts';
import { keyOf } from '../../core/hash.ts';
import { once } from '../../core/once.ts';
import { declaredRepositories, inherited, type ChildItem } from '../../core/process/child-items.ts';
import { isAgents, nextAction } from '../../core/process/coordinator.ts';
import { evaluate, evaluateUntilCode } from '../../core/process/evaluate.ts';
import { RECORD } from '../../core/process/layout.ts';
import { ownPullRequest } from '../../core/process/pull-requests.ts';
import { latest, startOf } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readText } from '../files/disk.ts';
import { readBranch } from '../git/checkout.ts';
import { parseRecord, union } from '../store/record-file.ts';
import { childFolder, openWorkspace } from '../store/workspace.ts';
import { findLinkedCheckout, findOtherCheckout } from './linked-checkouts.ts';

type Load = (workspace: Workspace, id: string) => Snapshot;

/**
 * Reads a child item. If its checkout is on its branch, its content is judged. Otherwise, as in CI, only its record is
 * available.
 */
function readChildItem(
  origin: Workspace,
  id: string,
  repository: string,
  load: Load,
): Omit<ChildItem, 'repository' | 'folder'> {
  const file = `${childFolder(origin, id, repository)}/${RECORD}`;
  const text = readText(join(origin.root, file));
  const { entries } = parseRecord(text ?? '', file);
  if (text !== undefined && !startOf(entries)) throw misuse(`${file} has no entry that starts it.`, '');
  const found = findOtherCheckout(origin, id, repository);
  const isOnBranch = found && readBranch(found) === startOf(entries)?.branch;
  const linked = isOnBranch ? findLinkedCheckout(openWorkspace(found.root), id) : undefined;
  const position = linked && evaluate(load(linked.workspace, id));
  const record = position?.item.record ?? entries;
  const known = { checkout: found?.root, pull: ownPullRequest(record) };
  const last = latest(record, 'sealed', 'changes-requested', 'receipt', 'brief');
  const seal = position ? position.landed && latest(record, 'sealed') : !isOnBranch && last?.type === 'sealed' && last;
  if (seal) return { ...known, state: 'done', tree: seal.tree, diff: seal.diff };
  if (!position) return { ...known, state: found ? 'unstarted' : 'no-checkout', tree: '' };
  const state = isAgents(nextAction(position)) ? 'working' : 'waiting';
  return { ...known, state, detail: position.current.id, tree: position.item.tree() };
}

/** An item that spans repositories is proved and approved on the content of them all. */
export function withChildItems(own: Snapshot, origin: Workspace, load: Load): Snapshot {
  const { id, record } = own;
  const repositories = declaredRepositories(record);
  if (repositories.length === 0) return own;
  const childItems = once(() =>
    repositories.map((repository): ChildItem => {
      const place = { repository, folder: childFolder(origin, id, repository) };
      try {
        return { ...place, ...readChildItem(origin, id, repository, load) };
      } catch (thrown) {
        return { ...place, state: 'unreadable', detail: messageOf(thrown), tree: '' };
      }
    }),
  );
  const combined = (digest: string, part: 'tree' | 'diff'): string =>
    keyOf([digest, childItems().map((child) => [child.repository, child[part]])]);
  return {
    ...own,
    childItems,
    tree: (inputs) => combined(own.tree(inputs), 'tree'),
    diff: once(() => ({ ...own.diff(), digest: combined(own.diff().digest, 'diff') })),
  };
}

/**
 * Adds the parent's state to a child item's snapshot. Once the child is merged and fetched its diff is empty, so only
 * the sealed tree tells a merge from work that was undone.
 */
export function asChildItem(own: Snapshot, outer: Snapshot, repository: string): Snapshot {
  const { current, codeLocked, item } = evaluateUntilCode(outer);
  const seal = latest(own.record, 'sealed');
  const isMerged = (): boolean => own.diff().changes.length === 0 && own.tree() === seal?.tree;
  return {
    ...own,
    record: union([...inherited(outer.record, own.record), ...own.record]),
    outer: { repository, node: current.id, isAgreed: !codeLocked, risk: item.risk },
    isLanded: once(() => outer.isLanded() || (seal !== undefined && isMerged())),
  };
}
