import type { Permissions, SessionEnd } from '../../core/ports/host.ts';
import { isAgents, progressKey, type Action } from '../../core/process/coordinator.ts';
import type { Remark } from '../../core/process/pull-requests.ts';
import { isDecision, latest } from '../../core/process/record/record.ts';
import { stepOf } from '../../core/process/unattended.ts';
import { blocks } from '../../core/text/markdown.ts';
import { count, list } from '../../core/text/words.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { unattendedRules } from '../../repo/files/plugin.ts';
import { configuredCheckouts } from '../../repo/kinds/linked-checkouts.ts';
import { port } from '../../repo/ports.ts';
import { locate, readPosition, withItem, type Call } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { itemFolder } from '../../repo/store/workspace.ts';
import { advance, publishTicket, reconcile } from '../item/index.ts';
import { backOff, exhaustion, inTurn, rest, shareOf, type Budget, type Exhausted } from './budget.ts';

export interface Runner extends Permissions {
  host: string;
  /** The checkout that the run was started in. */
  home: string;
  budget: Budget;
  through?: string;
  watch?: boolean;
  model?: string;
  promptFor: (action: Action) => string;
  say: (id: string, line: string) => void;
}

export interface Ran {
  workItem: string;
  /**
   * True if the item finished, or stopped to wait for a person or something outside. False if the run was cut short.
   */
  ok: boolean;
  stopped: 'done' | 'gate' | 'waiting' | 'question' | 'no-progress' | 'steps' | 'rate-limit' | 'failed' | Exhausted;
  node: string;
  steps: number;
  costUsd: number;
  seconds: number;
  summary: string;
  brief?: string;
}

type Stop = Pick<Ran, 'stopped' | 'summary' | 'brief'>;

/** The state of one item during a run. */
interface ItemRun {
  call: Call & { id: string };
  noteSession: (pid: number) => void;
  node: string;
  steps: string[];
  cost: number;
  /** The issue's own words, which every session gets. */
  described: Remark[];
  /** What people said on the ticket that no session has seen yet. */
  remarks: Remark[];
}

const MOST_IDLE = 2;
const MOST_LIMITED = 6;

const CUT_SHORT: Record<Exhausted | 'steps', string> = {
  interrupted: 'It was interrupted.',
  time: 'It reached --max-minutes.',
  cost: 'It reached --max-cost.',
  steps: 'It reached --max-steps.',
};

function cutShort(stopped: keyof typeof CUT_SHORT): Stop {
  return { stopped, summary: `${CUT_SHORT[stopped]} Run it again to go on.` };
}

async function takeStep(runner: Runner, itemRun: ItemRun, action: Action): Promise<SessionEnd> {
  const { host, home, budget, permissionMode, allowedTools, promptFor, say } = runner;
  const { call } = itemRun;
  const { workspace } = locate(call);
  say(call.id, `step ${itemRun.steps.length + 1}, ${action.node}: ${action.summary}`);
  const end = await port('hostProgram').runSession(host, {
    cwd: workspace.root,
    home,
    folders: Object.values(configuredCheckouts(home, workspace.config)),
    env: { ...call.env, THE_LOOP_STEP: stepOf(action) },
    model: runner.model,
    permissionMode,
    allowedTools,
    maxCost: shareOf(budget),
    maxMinutes: budget.maxMinutes,
    isProving: action.action === 'RUN_EXTERNAL' || action.node === 'verification',
    prompt: blocks(
      unattendedRules(),
      `The item's folder: ${itemFolder(workspace, call.id)}/`,
      promptFor({
        ...action,
        shortcut: undefined,
        tasks: action.tasks?.slice(0, 1),
        remarks: [...itemRun.described, ...itemRun.remarks],
      }),
    ),
    signal: budget.signal,
    onStart: itemRun.noteSession,
    onProgress: (line) => say(call.id, `  ${line}`),
  });
  budget.spent += end.cost;
  itemRun.cost += end.cost;
  return end;
}

/** The question that the agent parked after `since`, if nobody has answered it yet. */
function openQuestion({ call, remarks }: ItemRun, since: string): string | undefined {
  const { entries } = readRecord(locate(call).workspace, call.id);
  const question = latest(entries, 'question');
  if (!question || question.at < since || remarks.some(({ authorized }) => authorized)) return undefined;
  const isAnswered = entries.some((entry) => entry.at > question.at && (entry.type === 'note' || isDecision(entry)));
  return isAnswered ? undefined : question.text;
}

function stopAt({ action, node, summary, brief }: Action, question: string | undefined): Stop {
  if (question !== undefined) return { stopped: 'question', summary: 'The agent has a question.', brief: question };
  if (action === 'ASK_USER') return { stopped: 'gate', summary: `It waits for a person at ${node}.`, brief };
  return { stopped: action === 'DONE' ? 'done' : 'waiting', summary };
}

function stalled({ failure, denied }: SessionEnd, { node }: Action): Stop {
  if (failure) return { stopped: 'failed', summary: `${port('hostProgram').name} failed at ${node}: ${failure}` };
  const why = denied.length > 0 ? ` They were not permitted: ${list([...new Set(denied)], 3)}.` : '';
  return { stopped: 'no-progress', summary: `${MOST_IDLE} sessions in a row changed nothing at ${node}.${why}` };
}

/**
 * Takes steps until the item stops. Each action is read from the files, so nothing is kept from earlier steps or runs.
 */
async function drive(runner: Runner, itemRun: ItemRun): Promise<Stop> {
  const { budget, through, watch, say } = runner;
  const { call } = itemRun;
  const since = new Date().toISOString();
  let last: { key: string; end: SessionEnd } | undefined;
  let [idle, limited, awaited] = [0, 0, ''];
  for (;;) {
    const action = await advance(call, { through });
    itemRun.node = action.node;
    itemRun.remarks.push(...(action.remarks ?? []));
    const question = action.action === 'DONE' ? undefined : openQuestion(itemRun, since);
    const key = progressKey(readPosition({ ...call, repository: action.repository }), action);
    idle = last?.key === key && question === undefined ? idle + 1 : last ? 0 : idle;
    const stop = question !== undefined || !isAgents(action) ? stopAt(action, question) : undefined;
    const exhausted = exhaustion(budget);
    if (last && idle >= MOST_IDLE && !exhausted) return stalled(last.end, action);
    last = undefined;
    if (stop && (!watch || stop.stopped === 'done' || exhausted)) return stop;
    if (exhausted) return cutShort(exhausted);
    if (stop) {
      if (awaited !== key) say(call.id, `${stop.brief ?? stop.summary}\nWatching the ticket.`);
      awaited = key;
      await rest(budget, budget.interval * 1000);
      continue;
    }
    if (itemRun.steps.length >= budget.maxSteps) return cutShort('steps');
    const end = await inTurn(budget, () => takeStep(runner, itemRun, action));
    if (!end) continue;
    limited = end.limitedUntil === undefined ? 0 : limited + 1;
    if (limited >= MOST_LIMITED)
      return { stopped: 'rate-limit', summary: `The rate limit did not lift: ${end.failure}` };
    if (limited > 0) {
      backOff(budget, limited, end.limitedUntil ?? 0);
      say(call.id, `Rate limited. Trying again in ${Math.ceil((budget.restUntil - Date.now()) / 1000)} s.`);
      continue;
    }
    last = { key, end };
    itemRun.steps.push(stepOf(action));
    itemRun.remarks = [];
  }
}

/** Notes the end of the run on the ticket, unless it took no step, or the item has landed and its record is closed. */
async function report({ call, steps }: ItemRun, text: string): Promise<void> {
  if (steps.length === 0 || unlessUnreadable(() => readPosition(call).landed) !== false) return;
  await withItem(call, async (locked) => {
    locked.record({ type: 'run-ended', text: `${text}\nSteps: ${list([...new Set(steps)], 30)}.` });
    reconcile(locked);
    await publishTicket(locked);
  });
}

export async function runItem(
  runner: Runner,
  given: Call,
  id: string,
  outset: Pick<ItemRun, 'noteSession' | 'described' | 'remarks'>,
): Promise<Ran> {
  const call = { ...given, id, env: { ...given.env, THE_LOOP_WORK_ITEM: id } };
  const itemRun: ItemRun = { ...outset, call, node: '', steps: [], cost: 0 };
  const started = Date.now();
  const { stopped, summary: why, brief } = await drive(runner, itemRun);
  const seconds = Math.round((Date.now() - started) / 1000);
  const took = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  const summary = `${count(itemRun.steps.length, 'step')} in ${took}, for $${itemRun.cost.toFixed(2)}. ${why}`;
  await report(itemRun, summary);
  const ok = ['done', 'gate', 'waiting', 'question'].includes(stopped);
  return {
    workItem: id,
    ok,
    stopped,
    node: itemRun.node,
    steps: itemRun.steps.length,
    costUsd: itemRun.cost,
    seconds,
    summary,
    brief,
  };
}
