import { posix } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { withNewRequirements } from '../../core/documents/capabilities/additions.ts';
import {
  blankCapability,
  findRequirement,
  nameIn,
  nameKey,
  repeatedRequirement,
  requirementsOf,
  withRequirement,
  type Requirement,
} from '../../core/documents/capabilities/capability.ts';
import type { Delta, Statement } from '../../core/documents/capabilities/delta.ts';
import { mergeText } from '../../core/documents/capabilities/merge.ts';
import { error, todo, type Finding, type Place } from '../../core/documents/finding.ts';
import { differsOnlyInLayout, saysTheSame } from '../../core/documents/sameness.ts';
import { deltasOf, fileOf, lastOf } from '../../core/process/capabilities.ts';
import { isId } from '../../core/process/ids.ts';
import { titleOf } from '../../core/process/item.ts';
import { CAPABILITIES_DIR, CAPABILITY_INDEX } from '../../core/process/layout.ts';
import { entriesOf, type DeltaBased, type DeltaFolded } from '../../core/process/record/record.ts';
import { placeIn, type Checks, type Item, type Snapshot } from '../../core/process/snapshot.ts';
import { link, plain } from '../../core/text/markdown.ts';

/** What applying the item's deltas to the capability docs would do now. */
export interface DeltaPlan {
  findings: Finding[];
  /** File -> its new text. */
  files: Map<string, string>;
  /** The texts that new statements were written against. */
  bases: DeltaBased[];
  folded: DeltaFolded[];
}

/** One requirement: as it was, and as the item wants it. An empty text stands for none. */
interface Wish {
  name: string;
  base: string;
  stated: string;
  at: Place;
}

function misfit(statement: Statement, base: string | undefined, present: Requirement[], file: string): Finding[] {
  const { kind, name, text, at } = statement;
  const now = findRequirement(present, name)?.text;
  const before = base ?? now;
  if (kind === 'added' && before && !differsOnlyInLayout(before, text ?? ''))
    return [
      error('delta-exists', at, `${file} has "${name}" already.`, 'Move it under MODIFIED, with its whole text.'),
    ];
  if (kind === 'added' || base || now) return [];
  const names = present.map((each) => each.name);
  const fix =
    names.length > 0
      ? `Did you mean "${closest(name, names)}"? A new one goes under ADDED.`
      : 'Move it under ADDED, or first write its present text in that file.';
  const lack = names.length > 0 ? `has no requirement "${name}"` : `is absent or empty, so it has no "${name}"`;
  return [error('delta-unknown', at, `${file} ${lack}.`, fix)];
}

function statedBy({ kind, text, renamedTo }: Statement, base: string): string {
  return kind === 'removed' ? '' : (text ?? base.replace(/^.*/, () => `### Requirement: ${renamedTo}`));
}

/**
 * Merges one requirement into the saved text; undefined means a conflict. A delta that was revised after it was applied
 * is first undone. Reformatting of the doc does not count as a change.
 */
function mergeWish({ base, stated }: Wish, saved: string, last: DeltaFolded | undefined): string | undefined {
  if (saysTheSame(saved, stated)) return saved;
  const now = [last?.result ?? base, base].find((known) => differsOnlyInLayout(known, saved)) ?? saved;
  const isApplied = last !== undefined && saysTheSame(last.stated, stated);
  if (isApplied && last.result === now) return saved;
  const undone = last && !isApplied ? mergeText(now, last.stated, base) : now;
  const merged = undone === undefined ? undefined : mergeText(undone, base, isApplied ? last.stated : stated);
  return merged === now ? saved : merged;
}

function conflict({ name, at }: Wish, file: string, now: string): Finding {
  return error(
    'delta-conflict',
    at,
    `"${name}" was ${now ? 'changed' : 'removed or renamed'} in ${file} after this delta was written, and the two changes conflict.`,
    'Work out the text that keeps both, and write it in the delta and in that file. If they contradict each other, ask the person.',
  );
}

function collectWishes(item: Snapshot, capability: string, delta: Delta | undefined, plan: DeltaPlan): Wish[] {
  const present = requirementsOf(item.knowledge(fileOf(capability)) ?? '');
  const bases = lastOf(entriesOf(item.record, 'delta-based'), capability);
  const stated = (delta?.statements ?? []).flatMap((statement): Wish[] => {
    const { name, at } = statement;
    const recorded = bases.get(nameKey(name))?.text;
    const findings = misfit(statement, recorded, present, fileOf(capability));
    plan.findings.push(...findings);
    if (findings.length > 0) return [];
    const base = recorded ?? findRequirement(present, name)?.text ?? '';
    if (recorded === undefined) plan.bases.push({ type: 'delta-based', capability, requirement: name, text: base });
    return [{ name, base, stated: statedBy(statement, base), at }];
  });
  const named = new Set(delta?.statements.map(({ name }) => nameKey(name)));
  const withdrawn = [...lastOf(entriesOf(item.record, 'delta-folded'), capability)].flatMap(([key, last]): Wish[] => {
    const base = bases.get(key)?.text ?? '';
    const at = placeIn(item, `specs/${capability}.md`);
    return named.has(key) || last.stated === base ? [] : [{ name: last.requirement, base, stated: base, at }];
  });
  return [...withdrawn, ...stated];
}

function applyToCapability(
  item: Snapshot,
  capability: string,
  delta: Delta | undefined,
  plan: DeltaPlan,
  rivals: Rivals,
): void {
  const file = fileOf(capability);
  const wishes = collectWishes(item, capability, delta, plan);
  if (wishes.length === 0) return;
  const toDesign = link(`The design of ${item.id}`, posix.relative(CAPABILITIES_DIR, `${item.folder}/design.md`));
  const design = item.documents.has('design.md') ? `- ${toDesign}` : '';
  const saved = item.knowledge(file);
  const applied = lastOf(entriesOf(item.record, 'delta-folded'), capability);
  let text = saved ?? blankCapability(capability, delta?.purpose ?? plain(titleOf(item)), design);
  const added: string[] = [];
  for (const wish of wishes) {
    const { name, stated } = wish;
    const last = applied.get(nameKey(name));
    const present = requirementsOf(text);
    const found = [nameIn(last?.result ?? ''), name].map((each) => findRequirement(present, each)).find(Boolean);
    const now = found ?? present.find((each) => each.text === stated);
    const result = mergeWish(wish, now?.text ?? '', last);
    if (result === undefined) plan.findings.push(conflict(wish, file, now?.text ?? ''));
    else if (!now && result) added.push(result);
    else if (now && result !== now.text) text = withRequirement(text, now.name, result);
    if (result !== undefined && !(last && saysTheSame(last.stated, stated)))
      plan.folded.push({ type: 'delta-folded', capability, requirement: name, stated, result });
  }
  if (added.length > 0) text = withNewRequirements(text, added, item.id, rivals(file));
  const twice = repeatedRequirement(requirementsOf(text));
  if (twice) {
    const message = `${file} would have two requirements named "${twice.name}".`;
    plan.findings.push(error('delta-repeated', { file, line: twice.line }, message, 'Merge them, or rename one.'));
  }
  if (text !== saved) plan.files.set(file, text);
}

function badName({ capability, document: { file } }: Delta): Finding[] {
  if (isId(capability) && fileOf(capability).toLowerCase() !== CAPABILITY_INDEX) return [];
  const fix = 'Name the file after its capability, as in specs/csv-export.md.';
  return [error('delta-name', { file, line: 1 }, `"${capability}" cannot name a capability.`, fix)];
}

/** The file of a capability doc -> its texts on other branches. They decide only where an addition goes. */
type Rivals = (file: string) => string[];

export function planDeltas(item: Snapshot, rivals: Rivals = () => []): DeltaPlan {
  const plan: DeltaPlan = { findings: [], files: new Map(), bases: [], folded: [] };
  const deltas = deltasOf(item);
  const earlier = entriesOf(item.record, 'delta-folded').map(({ capability }) => capability);
  for (const capability of new Set([...deltas.map((delta) => delta.capability), ...earlier.filter(isId)])) {
    const delta = deltas.find((each) => each.capability === capability);
    const faults = delta ? [...badName(delta), ...delta.faults] : [];
    plan.findings.push(...faults);
    if (faults.length === 0) applyToCapability(item, capability, delta, plan, rivals);
  }
  return plan;
}

/** Passes once the capability docs contain all of the item's deltas. */
function deltasApplied(item: Item): Finding[] {
  const { findings, files, folded } = planDeltas(item);
  if (findings.length > 0 || files.size + folded.length === 0) return findings;
  const message = 'The changes in specs/ are not applied to the capability docs yet.';
  return [todo('advance', 'delta-unfolded', placeIn(item), message, 'Run: the-loop advance')];
}

export const KNOWLEDGE_CHECKS: Checks = { 'deltas-folded': deltasApplied };
