import { todo, toRun, type Finding } from '../../core/documents/finding.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { parentFindings } from '../../core/process/parent.ts';
import { landingAuthority, startOf } from '../../core/process/record/record.ts';
import { placeIn, type Checks, type Item } from '../../core/process/snapshot.ts';
import { list } from '../../core/text/words.ts';
import { unseenFlags } from '../review/index.ts';

/** Whether the agent may land. An authority given in advance does not cover a review flag that came later. */
export function mayLand(item: Item): boolean {
  const authority = landingAuthority(item.record);
  if (authority?.diff !== undefined && authority.diff !== item.diff().digest) return false;
  return authority !== undefined && unseenFlags(item, authority.at).length === 0;
}

export function landed(item: Item): Finding[] {
  if (item.isLanded()) return [];
  const ofParent = parentFindings(item);
  if (ofParent.length > 0) return ofParent;
  const message = `${item.id} is not on ${startOf(item.record)?.baseBranch} yet.`;
  return mayLand(item)
    ? [toRun('the-loop land', 'unlanded', placeIn(item), message)]
    : [
        todo(
          'ask',
          'unlanded',
          placeIn(item),
          message,
          `A person types ${slashFor(item, 'land')}, or merges the branch.`,
        ),
      ];
}

/** Landing a branch that holds another item's work would take that work past its own gates. */
export function standsAlone(item: Item): Finding[] {
  const others = item.extras.items();
  const { branch, baseBranch, commit } = startOf(item.record) ?? {};
  const dependent = item.isOnItsBranch() ? undefined : item.extras.dependent();
  if (dependent) {
    const copy = `${item.id} is on ${branch}. This branch has only a copy, which ${dependent} builds on.`;
    return [todo('wait', 'copy-of-parent', placeIn(item), copy, `Wake it with: the-loop start ${item.id}`)];
  }
  if (others.length === 0) return [];
  const message = `${branch} also holds work of ${list(others)}, which has not landed on ${baseBranch}.`;
  const fix = `Land ${list(others)} first. Or take it off this branch: git rebase --autostash --onto ${baseBranch} ${commit?.slice(0, 10)}, and git rm -r --cached for a folder of it that is still committed.`;
  return [todo('ask', 'carries-other-item', placeIn(item), message, fix)];
}

export const LANDING_CHECKS: Checks = { 'stands-alone': standsAlone, landed };
