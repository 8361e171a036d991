import { errorsIn, type Finding } from '../../core/documents/finding.ts';
import { gateBrief, stopBrief } from '../review/briefs/brief.ts';
import { isAgents, nextAction, progressKey, unlessStuck, type Action } from '../../core/process/coordinator.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import { keyOf } from '../../core/hash.ts';
import { documentNameOf, titleOf } from '../../core/process/item.ts';
import { blocks, bullets, plain } from '../../core/text/markdown.ts';
import { haltOf, latest } from '../../core/process/record.ts';
import { openRequest } from '../../core/process/request.ts';
import { countAttempt } from '../../repo/store/attempts.ts';
import { scaffold } from '../../repo/store/item-files.ts';
import { guidanceFor } from '../../repo/files/plugin.ts';
import { updateWindow } from '../../repo/store/sessions.ts';
import { keeperOf } from '../../repo/store/workspace.ts';
import type { Held } from '../../repo/store/locate.ts';
import { houseRules, knowledgeFor } from '../knowledge/house-rules.ts';
import { settle } from './reconcile.ts';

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
