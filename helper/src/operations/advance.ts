import { rmSync } from 'node:fs';
import { gateBrief, stopBrief } from '../process/briefs/brief.ts';
import { keyOf } from '../process/content.ts';
import { DEFAULT_TARGET, nextAction, progressKey, unlessStuck, type Action } from '../process/coordinator.ts';
import { evaluate, type Position } from '../process/evaluate.ts';
import { misuse, refusal } from '../process/failure.ts';
import { documentNameOf, titleOf } from '../process/item.ts';
import { WORK_ITEM } from '../process/loops.ts';
import { haltOf, latest, type Fact } from '../process/record.ts';
import { openRequest } from '../process/request.ts';
import { recordedRisk } from '../process/risk.ts';
import { assertTier } from '../process/selection.ts';
import { assertTarget } from '../process/targets.ts';
import { readCache } from '../workspace/disk.ts';
import { scaffold } from '../workspace/item-files.ts';
import { guidanceFor } from '../workspace/plugin.ts';
import { itemRunFile } from '../workspace/run-files.ts';
import { writeRunFile } from '../workspace/write.ts';
import { withItem, type Call, type Held } from './call.ts';
import { render, settle } from './settle.ts';

export interface AdvanceOptions {
  through?: string;
  /** A question to park for the person. */
  ask?: string;
  /** Something for the ticket, such as the person's answer. */
  note?: string;
  tier?: number;
}

function countAttempt({ workspace: { root }, id }: Held, position: Position, action: Action): number {
  const path = itemRunFile(root, id, 'attempts.json');
  if (action.action !== 'REPAIR') {
    rmSync(path, { force: true });
    return 0;
  }
  const key = progressKey(position, action);
  const before = readCache<{ key: string; count: number }>(path);
  const count = before?.key === key ? before.count + 1 : 1;
  writeRunFile(root, path, { key, count });
  return count;
}

/** Puts the brief on the ticket, once. From then on a decision is bound to what it showed. */
export function showBrief(held: Held, position: Position, action: Action): string {
  const request = openRequest(position);
  const asksGate = request && (position.sentBack || position.current.gate) && !haltOf(position.item.record);
  const text = asksGate ? gateBrief(position, request) : stopBrief(position, action);
  const shown = asksGate ? request.key : keyOf([action.node, text]);
  if (latest(position.item.record, 'brief')?.shown !== shown && !haltOf(position.item.record)) {
    held.record({ type: 'brief', node: action.node, shown, text });
    render(held, evaluate(held.load()));
  }
  return text;
}

/** The one action that comes next, with its template in place and its brief shown. */
export function step(held: Held, target: string = DEFAULT_TARGET): Action {
  let position = settle(held);
  let action = nextAction(position, target);
  const name = documentNameOf(position.item, position.current);
  if (action.action === 'EDIT' && name && !position.item.documents.has(name)) {
    scaffold(held.workspace, held.id, name, titleOf(position.item));
    position = evaluate(held.load());
    action = nextAction(position, target);
  }
  action = unlessStuck(action, countAttempt(held, position, action));
  if (action.action === 'EDIT') return { ...action, guidance: guidanceFor(position.current.step) };
  return action.action === 'ASK_USER' ? { ...action, brief: showBrief(held, position, action) } : action;
}

function agentFacts(held: Held, { ask, note, tier }: AdvanceOptions): Fact[] {
  if (ask === undefined && note === undefined && tier === undefined) return [];
  const { item, landed } = evaluate(held.load());
  if (landed) throw refusal(`${item.id} is complete, so its record is closed.`, 'Start a new item for more work.');
  if (tier !== undefined && tier < item.risk.tier) {
    throw refusal(
      `The tier is ${item.risk.tier}, and only a person lowers it.`,
      `A person types /the-loop:select --tier ${tier}.`,
    );
  }
  const facts: Fact[] = tier !== undefined && tier > recordedRisk(item).tier ? [{ type: 'tier-raised', tier }] : [];
  if (note && latest(item.record, 'note')?.text !== note) facts.push({ type: 'note', text: note });
  if (ask && latest(item.record, 'question')?.text !== ask) facts.push({ type: 'question', text: ask });
  return facts;
}

export function advance(call: Call, options: AdvanceOptions = {}): Promise<Action> {
  const { through = DEFAULT_TARGET, ask, tier } = options;
  assertTarget(WORK_ITEM, through);
  if (tier !== undefined) assertTier(tier);
  if (ask?.trim() === '') throw misuse('--ask got no question.', 'Give it in quotes: --ask "Which of the two ...?"');
  return withItem(call, (held) => {
    const facts = agentFacts(held, options);
    if (facts.length > 0) held.record(...facts);
    if (!ask) return step(held, through);
    const { workItem, node, resume } = nextAction(settle(held), through);
    return {
      action: 'ASK_USER',
      workItem,
      node,
      summary: 'The agent has a question.',
      findings: [],
      resume,
      brief: ask,
    };
  });
}
