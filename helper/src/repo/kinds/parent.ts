import { refusal } from '../../core/failure.ts';
import { once } from '../../core/once.ts';
import { isId } from '../../core/process/ids.ts';
import { BRANCH_PREFIX } from '../../core/process/layout.ts';
import { hasHadParent } from '../../core/process/parent.ts';
import { haltOf, latest, standingSeal, startOf, type Entry } from '../../core/process/record/record.ts';
import type { Parent, Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { listRefs } from '../git/branches.ts';
import { isAncestor } from '../git/git.ts';
import { isSettled, lastFollowed, newestTip } from '../git/parent-base.ts';
import { hasSealedChange, makeHasSeal } from '../git/seals.ts';
import { findRecord } from '../store/find-record.ts';

/** The commits of a base branch. Work with a pull request lands on the remote's, so that one comes first. */
export function baseTips(root: string, baseBranch: string, record: readonly Entry[]): string[] {
  const refs = listRefs(root, baseBranch);
  const remote = latest(record, 'linked') ? refs.filter(({ name }) => name.startsWith('refs/remotes/origin/')) : [];
  return [...new Set([...remote, ...refs].map(({ commit }) => commit))];
}

/** How an item stands for one that builds on it, and that lands on `baseBranch`, whose commits are `tips`. */
export function readParent(
  workspace: Workspace,
  id: string,
  baseBranch: string,
  tips: readonly string[],
  record = findRecord(workspace, id),
): Parent {
  const [origin, seal] = [startOf(record), standingSeal(record)];
  const hasLanded = (tip: string): boolean =>
    seal !== undefined &&
    (origin?.private ? hasSealedChange(workspace, [tip], seal) : makeHasSeal(workspace, [tip], true, id)(id, seal));
  const landing = tips.find(hasLanded) ?? (latest(record, 'closed', 'landed') && tips[0]);
  if (landing) return { id, state: 'landed', branch: baseBranch, tip: landing };
  const branch = origin?.branch ?? BRANCH_PREFIX + id;
  const tip = newestTip(workspace.root, branch);
  return { id, state: haltOf(record)?.type === 'abandoned' ? 'abandoned' : tip ? 'open' : 'missing', branch, tip };
}

/** The items that this one would build on, nearest first, if its parent were `after`. Refuses a cycle. */
export function lineageOf(workspace: Workspace, id: string, after: string | undefined): string[] {
  const chain = [id];
  for (let next = after; next && isId(next); next = startOf(findRecord(workspace, next))?.after) {
    if (chain.includes(next)) {
      const cycle = [...chain.slice(chain.indexOf(next)), next];
      throw refusal(
        `These items would wait for each other in a cycle: ${cycle.join(' after ')}.`,
        cycle.length > 2
          ? `Name another parent, or free one of them first: the-loop start ${chain.at(-1)} --no-after`
          : 'Name another item as its parent.',
      );
    }
    chain.push(next);
  }
  return chain.slice(1);
}

export function parentFacts(
  workspace: Workspace,
  record: readonly Entry[],
  diff: Snapshot['diff'],
): Pick<Snapshot, 'parent' | 'isOffItsBase'> {
  const { root } = workspace;
  const { after, baseBranch = '' } = startOf(record) ?? {};
  const isDependent = once(() => hasHadParent(record) && !isSettled(record, lastFollowed(root, record, 'HEAD')));
  const tips = once(() => baseTips(root, baseBranch, record));
  return {
    parent: once(() => (after && isDependent() ? readParent(workspace, after, baseBranch, tips()) : undefined)),
    isOffItsBase: once(() => isDependent() && !tips().some((tip) => isAncestor(root, diff().base, tip))),
  };
}
