import { diff3Merge } from 'node-diff3';
import { saysTheSame } from '../sameness.ts';
import { withNewRequirements, withoutSpacers } from './additions.ts';
import { findRequirement, nameKey, repeatedRequirement, requirementsOf, withRequirement } from './capability.ts';

/** Lines that both sides put in at one place are both kept. */
function bothOf(ours: string[], theirs: string[]): string[] {
  const holds = (whole: string[], part: string[]): boolean =>
    `\n${whole.join('\n')}\n`.includes(`\n${part.join('\n').trim()}\n`);
  if (holds(ours, theirs)) return ours;
  if (holds(theirs, ours)) return theirs;
  const isOneList = [ours.at(-1), theirs.find(Boolean)].every((line) => line?.startsWith('- '));
  return [...ours, ...(isOneList && theirs[0] === '' ? theirs.slice(1) : theirs)];
}

/** A three-way merge by lines, in which an empty text stands for none. Gives nothing on a conflict. */
export function mergeText(ours: string, base: string, theirs: string): string | undefined {
  if (ours === theirs || theirs === base) return ours;
  if (ours === base) return theirs;
  if (saysTheSame(theirs, base) || saysTheSame(ours, theirs)) return ours;
  if (saysTheSame(ours, base)) return theirs;
  if (!ours || !base || !theirs) return undefined;
  const regions = diff3Merge(ours.split('\n'), base.split('\n'), theirs.split('\n'));
  if (regions.some(({ conflict }) => conflict && conflict.o.length > 0)) return undefined;
  return regions.flatMap(({ ok = [], conflict }) => (conflict ? bothOf(conflict.a, conflict.b) : ok)).join('\n');
}

/**
 * Merges two versions of a capability doc one requirement at a time, so that changes to neighbouring ones never
 * conflict.
 */
export function mergeCapability(ours: string, base: string, theirs: string): string | undefined {
  const [own, old, other] = [requirementsOf(ours), requirementsOf(base), requirementsOf(theirs)];
  let [ancestor, rest, merged] = [base, ours, theirs];
  const added: string[] = [];
  for (const name of new Set([...old, ...own].map((each) => nameKey(each.name)))) {
    const [mine = '', before = '', their = ''] = [own, old, other].map((all) => findRequirement(all, name)?.text);
    if (mine === before) continue;
    const text = mergeText(their, before, mine);
    if (text === undefined) return undefined;
    if (!before && !their) added.push(mine);
    if (!before) rest = withRequirement(rest, name, '');
    ancestor = withRequirement(ancestor, name, mine);
    merged = withRequirement(merged, name, text);
  }
  const prose = mergeText(merged, withoutSpacers(ancestor), withoutSpacers(rest));
  const whole = prose && withNewRequirements(prose, added, added.join());
  return whole === undefined || repeatedRequirement(requirementsOf(whole)) ? undefined : whole;
}
