import { join } from 'node:path';
import { misuse } from '../../../core/failure.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { evaluate } from '../../../core/process/evaluate.ts';
import { expand } from '../../../core/process/graph/graph.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { amendSelection, assertSelectable, keptTier, propose } from '../../../core/process/graph/proposal.ts';
import { declaredRisk } from '../../../core/process/graph/risk.ts';
import { skipsOf } from '../../../core/process/graph/walk.ts';
import { ratification } from '../../../core/process/handoff.ts';
import { CONFIG_FILES } from '../../../core/process/layout.ts';
import type { Decided } from '../../../core/process/opened.ts';
import { latest, type Fact, type Selection } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { list } from '../../../core/text/words.ts';
import { editTyped } from '../../../repo/files/write.ts';
import { listDirty } from '../../../repo/git/status.ts';
import { port } from '../../../repo/ports.ts';
import { withSetting } from '../../../repo/store/config-file.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { withFacts } from '../../../repo/store/record-file.ts';
import { addToBaseline, readBaseline } from '../../../repo/store/run/ownership.ts';
import { findConfigFile } from '../../../repo/store/workspace.ts';
import { ARTIFACT } from '../../review/index.ts';
import { assertLandFlags, authorityFacts, decide, type DecisionContext, type LandFlags } from './decision.ts';

export interface SelectOptions extends Partial<Selection>, LandFlags {
  /** Also writes `verify` to the config, for later items. */
  save?: boolean;
}

export function selectionFacts({ position: { item }, person }: DecisionContext, choice: SelectOptions): Fact[] {
  const selection = amendSelection(item.graph, latest(item.record, 'selected') ?? propose(item), choice);
  const selected: Fact = { type: 'selected', ...person, ...selection };
  const chosen = { ...item, record: withFacts(item.record, [selected]) };
  const ratified = ratification(item, skipsOf(chosen, declaredRisk(chosen).tier), person);
  const facts = [selected, ...keptTier(item, selection), ...(ratified ? [ratified] : [])];
  return [...facts, ...authorityFacts(person, choice)];
}

export function recordSelection(context: DecisionContext, choice: SelectOptions): Fact[] {
  const facts = selectionFacts(context, choice);
  context.record(...facts);
  return facts;
}

export function assertChoice(choice: SelectOptions): void {
  assertSelectable(WORK_ITEM, choice);
  assertLandFlags(choice);
  if (choice.save && !choice.verify)
    throw misuse('--save keeps the verify commands, and none was given.', 'Add --verify "COMMAND".');
  const both = choice.skip?.filter((name) => choice.with?.includes(name)) ?? [];
  if (both.length > 0) throw misuse(`${list(both)} is given to both --skip and --with.`, 'Keep one of them.');
}

/** The edit is the person's own, so it is kept out of the item's diff, where it would raise the tier. Gives what to tell them. */
function saveVerify({ workspace, id }: DecisionContext, verify: string[]): string {
  const file = findConfigFile(workspace.root) ?? CONFIG_FILES[0];
  const wasClean = !listDirty(workspace.root).includes(file);
  editTyped(join(workspace.root, file), (text = '') => withSetting(text, 'verify', verify));
  if (wasClean || Object.hasOwn(readBaseline(workspace, id), file))
    addToBaseline(workspace, id, (path) => path === file);
  return `\nSaved them in ${file}. Commit that file when you like: it is not part of the item.`;
}

/** Naming a lane starts from that lane's own steps, which would otherwise undo an earlier choice unnoticed. */
function droppedNote(item: Item, choice: SelectOptions): string {
  const before = latest(item.record, 'selected');
  if (!before || choice.lane === undefined) return '';
  const named = expand(item.graph, [...(choice.skip ?? []), ...(choice.with ?? [])]);
  const isDropped = (name: string): boolean => expand(item.graph, [name]).some((id) => !named.includes(id));
  const flags = [
    ...before.skip.filter(isDropped).map((name) => `--skip ${name}`),
    ...before.with.filter(isDropped).map((name) => `--with ${name}`),
  ].join(' ');
  return (
    flags &&
    `\nNaming a lane dropped the earlier ${flags}. To have that back, type: ${slashFor(item, 'select')} ${flags}`
  );
}

export async function select(call: Call, given: SelectOptions): Promise<Decided> {
  assertChoice(given);
  const { hasArtifacts, name } = port('host');
  const isUnapplied = !hasArtifacts && given.with?.includes(ARTIFACT);
  const choice = isUnapplied ? { ...given, with: given.with?.filter((option) => option !== ARTIFACT) } : given;
  const unapplied = isUnapplied ? ` ${ARTIFACT} is not applied, since ${name} cannot publish one.` : '';
  let [floor, dropped, saved] = ['', '', ''];
  const decided = await decide(call, 'select', (context) => {
    const facts = recordSelection(context, choice);
    dropped = droppedNote(context.position.item, choice);
    if (choice.save && choice.verify) saved = saveVerify(context, choice.verify);
    const { graph, skips, risk } = evaluate(context.load()).item;
    const kept = expand(graph, choice.skip ?? []).filter((id) => !skips.has(id) && !graph.options.includes(id));
    if (kept.length > 0) floor = ` Tier ${risk.tier} keeps ${list(kept)} all the same.`;
    return facts;
  });
  return { ...decided, summary: decided.summary + unapplied + floor + dropped + saved };
}
