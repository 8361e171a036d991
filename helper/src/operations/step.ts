import { errorsIn, type Finding } from '../documents/finding.ts';
import { gateBrief, stopBrief } from '../process/briefs/brief.ts';
import { isAgents, nextAction, progressKey, unlessStuck, type Action } from '../process/coordinator.ts';
import { evaluate, type Position } from '../process/evaluate.ts';
import { keyOf } from '../process/hash.ts';
import { documentNameOf, titleOf } from '../process/item.ts';
import { blocks, bullets, plain } from '../process/markdown.ts';
import { haltOf, latest } from '../process/record.ts';
import { openRequest } from '../process/request.ts';
import { countAttempt } from '../workspace/attempts.ts';
import { scaffold } from '../workspace/item-files.ts';
import { guidanceFor } from '../workspace/plugin.ts';
import { updateWindow } from '../workspace/windows.ts';
import { keeperOf } from '../workspace/workspace.ts';
import type { Held } from './call.ts';
import { houseRules, knowledgeFor } from './house-rules.ts';
import { settle } from './settle.ts';

/** Puts the brief on the ticket, once. From then on a decision is bound to what it showed. */
export function showBrief(held: Held, position: Position, action: Action): string {
  const request = openRequest(position);
  const asksGate = request && (position.sentBack || position.current.gate) && !haltOf(position.item.record);
  const text = asksGate ? gateBrief(position, request) : stopBrief(position, action);
  const shown = asksGate ? request.key : keyOf([action.node, text]);
  if (haltOf(position.item.record) || position.merged) return text;
  updateWindow(held.workspace.root, held.window, { shown: { item: held.id, key: shown } });
  const last = latest(position.item.record, 'brief');
  if (last?.shown !== shown || last.text !== text) {
    held.record({ type: 'brief', node: action.node, shown, text });
    settle(held);
  }
  return text;
}

function halted({ workItem, node, resume }: Action, findings: Finding[]): Action {
  const summary = 'The work is halted: an instruction doc cannot be read, and onMissing is error.';
  const brief = blocks(summary, bullets(findings.map(({ message }) => plain(message))), findings[0]?.fix);
  return { action: 'ASK_USER', workItem, node, summary, findings, resume, brief };
}

/** The one action that comes next, with its template in place and its brief shown. */
export function step(held: Held, settled: Position, target: string, shipping: readonly Finding[] = []): Action {
  let position = settled;
  let action = nextAction(position, target, shipping);
  const team = keeperOf(held.workspace);
  const { findings: unread } = houseRules(team);
  if (errorsIn(unread).length > 0 && isAgents(action)) return halted(action, unread);
  const name = documentNameOf(position.item, position.current);
  if (action.action === 'EDIT' && name && !position.item.documents.has(name)) {
    scaffold(held.workspace, held.id, name, titleOf(position.item));
    position = evaluate(held.load());
    action = nextAction(position, target);
  }
  const repair = action.action === 'REPAIR' ? progressKey(position, action) : undefined;
  const { count, streak } = countAttempt(held.workspace.root, held.id, repair);
  action = { ...unlessStuck(action, count), findings: [...action.findings, ...unread] };
  if (action.action === 'EDIT' || action.action === 'REPAIR')
    action = { ...action, ...knowledgeFor(team, position, action, streak) };
  if (action.action === 'EDIT') return { ...action, guidance: guidanceFor(position.current.step) };
  return action.action === 'ASK_USER' ? { ...action, brief: showBrief(held, position, action) } : action;
}
