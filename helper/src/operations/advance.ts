import { error } from '../documents/finding.ts';
import { gateBrief, stopBrief } from '../process/briefs/brief.ts';
import { keyOf } from '../process/hash.ts';
import { DEFAULT_TARGET, nextAction, progressKey, unlessStuck, type Action } from '../process/coordinator.ts';
import { evaluate, evaluateUntilCode, type Position } from '../process/evaluate.ts';
import { misuse, refusal } from '../process/failure.ts';
import { documentNameOf, titleOf } from '../process/item.ts';
import { WORK_ITEM } from '../process/loops.ts';
import { haltOf, latest, type Fact } from '../process/record.ts';
import { openRequest } from '../process/request.ts';
import { recordedRisk } from '../process/risk.ts';
import { assertTier } from '../process/selection.ts';
import { placeIn } from '../process/snapshot.ts';
import { assertTarget } from '../process/targets.ts';
import { countAttempt } from '../workspace/attempts.ts';
import { operationInProgress } from '../workspace/checkout.ts';
import { scaffold } from '../workspace/item-files.ts';
import { loadSnapshot } from '../workspace/load.ts';
import { guidanceFor } from '../workspace/plugin.ts';
import { updateWindow } from '../workspace/windows.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { locate, withItem, type Call, type Held } from './call.ts';
import { render, settle } from './settle.ts';

export interface AdvanceOptions {
  through?: string;
  /** A question to park for the person. */
  ask?: string;
  /** Something for the ticket, such as the person's answer. */
  note?: string;
  tier?: number;
}

/** Puts the brief on the ticket, once. From then on a decision is bound to what it showed. */
export function showBrief(held: Held, position: Position, action: Action): string {
  const request = openRequest(position);
  const asksGate = request && (position.sentBack || position.current.gate) && !haltOf(position.item.record);
  const text = asksGate ? gateBrief(position, request) : stopBrief(position, action);
  const shown = asksGate ? request.key : keyOf([action.node, text]);
  if (haltOf(position.item.record)) return text;
  updateWindow(held.workspace.root, held.window, { shown: { item: held.id, key: shown } });
  const last = latest(position.item.record, 'brief');
  if (last?.shown !== shown || last.text !== text) {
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
  const repair = action.action === 'REPAIR' ? progressKey(position, action) : undefined;
  action = unlessStuck(action, countAttempt(held.workspace.root, held.id, repair));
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
  if (ask) facts.push({ type: 'question', text: ask });
  return facts;
}

/** While git is in the middle of something, the one action is to finish that, and nothing is written. */
export function finishGit(workspace: Workspace, id: string): Action | undefined {
  const operation = operationInProgress(workspace);
  if (!operation) return undefined;
  const summary = `A ${operation} is in progress.`;
  const fix = `Resolve its conflicts and run git ${operation} --continue, or git ${operation} --abort.`;
  const { current, item } = evaluateUntilCode(loadSnapshot(workspace, id));
  const findings = [error('git-in-progress', placeIn(item), summary, fix)];
  return { action: 'REPAIR', workItem: id, node: current.id, summary, findings, resume: `the-loop advance ${id}` };
}

export async function advance(call: Call, options: AdvanceOptions = {}): Promise<Action> {
  const { through = DEFAULT_TARGET, ask, tier } = options;
  assertTarget(WORK_ITEM, through);
  if (tier !== undefined) assertTier(tier);
  if (ask?.trim() === '') throw misuse('--ask got no question.', 'Give it in quotes: --ask "Which of the two ...?"');
  const { workspace, id } = locate(call);
  return (
    finishGit(workspace, id) ??
    withItem(call, (held) => {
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
    })
  );
}
