import { todo, type Finding } from '../../core/documents/finding.ts';
import type { Item } from '../../core/process/item.ts';
import { startOf } from '../../core/process/record.ts';
import { placeIn } from '../../core/process/snapshot.ts';
import { list } from '../../core/text/words.ts';

/** Landing a branch that holds another item's work would take that work past its own gates. */
export function standsAlone(item: Item): Finding[] {
  const others = item.extras.items();
  const { branch, baseBranch, commit } = startOf(item.record) ?? {};
  if (others.length === 0) return [];
  const message = `${branch} also holds work of ${list(others)}, which has not landed on ${baseBranch}.`;
  const fix = `Land ${list(others)} first. Or take it off this branch: git rebase --autostash --onto ${baseBranch} ${commit?.slice(0, 10)}, and git rm -r --cached for a folder of it that is still committed.`;
  return [todo('ask', 'carries-other-item', placeIn(item), message, fix)];
}
