import { errorsIn, saysUnwritten, type Finding, type Remedy } from '../documents/finding.ts';
import { keyOf } from '../hash.ts';
import { count, list } from '../text/words.ts';
import { renumberingWarnings } from './change/revision.ts';
import { dueImport } from './checks/handoff.ts';
import { readyTasks } from './checks/implementation.ts';
import { digestsOf } from './content.ts';
import { MERGED_EARLY, type Position } from './evaluate.ts';
import { indexOf } from './graph/graph.ts';
import { hasReached, isSealed } from './graph/targets.ts';
import { documentNameOf, titleOf } from './item.ts';
import type { Remark } from './pull-requests.ts';
import { openComments } from './record/comments.ts';
import type { PromiseRef } from './record/promises.ts';
import { haltOf, latest, startOf } from './record/record.ts';
import { openRequest } from './request.ts';

export interface Action {
  action: 'EDIT' | 'REPAIR' | 'RUN_EXTERNAL' | 'WAIT' | 'ASK_USER' | 'DONE';
  workItem: string;
  node: string;
  /** The other repository that the action is about, and where it is checked out. */
  repository?: string;
  checkout?: string;
  summary: string;
  findings: Finding[];
  /** The command that carries on once this action is done. */
  resume: string;
  /** EDIT: the document to write. */
  file?: string;
  /** EDIT: that document, and those to write along with it. */
  files?: string[];
  /** EDIT: the reviewer agents to start, side by side. */
  reviewers?: string[];
  /** EDIT: a command that does what `resume` would ask for next, and so saves a step. */
  shortcut?: string;
  /** What the person may do to the session's context now, and lose nothing. */
  context?: 'clear' | 'compact';
  /** EDIT: the tasks that can be done now. */
  tasks?: { id: string; title: string }[];
  /** EDIT: how to do this step well. */
  guidance?: string;
  /** EDIT and REPAIR: the team's instruction docs, in order, and what earlier work taught. */
  instructions?: { path: string; resolved: string; notes: string }[];
  learnings?: { file: string; lesson: string; action: string }[];
  /** While the agent plans: the landed criteria of the files that it has named, and how many more there are. */
  promises?: { criteria: (PromiseRef & { text: string })[]; more: number };
  /** Why the agent may have a lesson to note now, and the keys of the lessons that have come up before. */
  learn?: { why: string; pending: string[] };
  /** RUN_EXTERNAL. */
  command?: string;
  /** ASK_USER: what to show the person. */
  brief?: string;
  /** What others have said on the ticket since the last action. */
  remarks?: Remark[];
}

type Move = Pick<Action, 'action' | 'summary'> & Partial<Action>;

export const DEFAULT_TARGET = 'landed';
const MOST_ATTEMPTS = 3;

/** In order of priority, so that the agent does all that it can before anyone else is asked. */
const REMEDIES: Remedy[] = ['repair', 'edit', 'advance', 'run', 'ask', 'wait'];

export function isAgents({ action }: Action): boolean {
  return action === 'EDIT' || action === 'REPAIR' || action === 'RUN_EXTERNAL';
}

function rank({ severity, remedy = 'repair' }: Finding): number {
  return severity === 'warning' ? REMEDIES.length : REMEDIES.indexOf(remedy);
}

function edit({ item, current }: Position, first: Finding): Move {
  const open = openComments(item.record).map(({ ref }) => ref);
  if (first.code === 'comment-unanswered') return { action: 'EDIT', summary: `Answer ${list(open, 20)}.` };
  const name = documentNameOf(item, current);
  const file = name && `${item.folder}/${name}`;
  if (saysUnwritten(first)) {
    return { action: 'EDIT', summary: `Write ${file}.`, file };
  }
  const tasks = readyTasks(item).map(({ id, title }) => ({ id, title }));
  if (first.code === 'task-open' && tasks[0]) {
    return { action: 'EDIT', summary: `Do task ${tasks[0].id}: ${tasks[0].title}`, file: first.file, tasks };
  }
  const unplanned = first.code === 'diff-empty' && item.chain.tasks.length === 0;
  return { action: 'EDIT', summary: unplanned ? `Make the change: ${titleOf(item)}` : first.message, file };
}

function repair(findings: Finding[]): Move {
  return { action: 'REPAIR', summary: `Mend ${count(errorsIn(findings).length, 'finding')}.`, findings };
}

function move(position: Position, target: string, toPublish: readonly Finding[]): Move {
  const { item } = position;
  if (position.landed) {
    const { loop, baseBranch } = startOf(item.record) ?? {};
    const outcome = loop
      ? 'is proved and approved. Merging it is left to its people'
      : `is ${latest(item.record, 'closed') ? `closed as ${MERGED_EARLY}` : 'complete'}: it is on ${baseBranch}`;
    return { action: 'DONE', summary: `${item.outer?.repository ?? item.id} ${outcome}.` };
  }
  const halt = haltOf(item.record);
  if (halt) {
    const summary = `${item.id} was ${halt.type} by ${halt.by}. To resume it, a person types ${item.slash('work-on')} ${item.id}`;
    return { action: 'ASK_USER', summary };
  }
  if (hasReached(position, target) && !(target === 'ready' && isSealed(position) && toPublish.length > 0))
    return { action: 'DONE', summary: `${item.id} has reached its target, ${target}.` };
  // Import the handoff before asking for the lane, so that the brief can say which chat approvals the answer confirms.
  const due = position.verdicts.length <= indexOf(item.graph, 'import-handoff') + 1 ? dueImport(item) : undefined;
  if (due)
    return { action: 'RUN_EXTERNAL', summary: due.finding.message, findings: [due.finding], command: due.command };
  const repairFirst = position.sentBack ? [] : (openRequest(position)?.repairFirst ?? []);
  if (repairFirst.length > 0) return repair(repairFirst);
  const findings = (toPublish.length > 0 ? toPublish : position.findings).toSorted((a, b) => rank(a) - rank(b));
  const first = findings[0] as Finding;
  switch (first.remedy ?? 'repair') {
    case 'repair':
      return repair(findings);
    case 'edit':
      return { ...edit(position, first), findings };
    case 'advance':
      return { action: 'RUN_EXTERNAL', summary: first.message, findings, command: `the-loop advance ${item.id}` };
    case 'run': {
      const { command = 'the-loop prove' } = first;
      return { action: 'RUN_EXTERNAL', summary: `Run ${command}.`, findings, command };
    }
    case 'ask':
      return { action: 'ASK_USER', summary: first.message, findings };
    case 'wait':
      return { action: 'WAIT', summary: first.message, findings };
  }
}

/** `toPublish` lists what must be published or pushed first. Only `advance` passes it, and no verdict depends on it. */
export function nextAction(
  position: Position,
  target: string = DEFAULT_TARGET,
  toPublish: readonly Finding[] = [],
): Action {
  const { item, current } = position;
  const { action, summary, findings = [], ...details } = move(position, target, toPublish);
  const resume = `the-loop advance ${item.id}${target === DEFAULT_TARGET ? '' : ` --through ${target}`}`;
  return {
    action,
    workItem: item.id,
    node: current.id,
    summary,
    findings: [...findings, ...(position.landed ? [] : renumberingWarnings(item)), ...item.warnings],
    resume,
    ...details,
  };
}

/** Two equal keys mean that no progress was made: the same errors, on the same content. */
export function progressKey({ item, codeLocked }: Position, { node, findings }: Action): string {
  const errors = errorsIn(findings).map(({ code, file, message }) => [code, file, message]);
  return keyOf([node, errors, digestsOf([...item.documents.values()]), codeLocked ? '' : item.diff().digest]);
}

/** Asks the person once the same repair has been requested too often. `attempts` counts those requests. */
export function unlessStuck(action: Action, attempts: number): Action {
  if (action.action !== 'REPAIR' || attempts < MOST_ATTEMPTS) return action;
  const summary = `${action.node} is stuck: the same findings came back on the same content.`;
  return { ...action, action: 'ASK_USER', summary };
}
