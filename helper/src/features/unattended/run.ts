import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { explain, Failure, misuse, refusal } from '../../core/failure.ts';
import { onceEach } from '../../core/once.ts';
import type { Permissions } from '../../core/ports/host.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { assertTarget } from '../../core/process/graph/targets.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Remark } from '../../core/process/pull-requests.ts';
import { entriesOf, latest, startOf } from '../../core/process/record/record.ts';
import { gatesAhead } from '../../core/process/unattended.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { readCache } from '../../repo/files/disk.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { mainCheckout } from '../../repo/git/branches.ts';
import { lineageOf } from '../../repo/kinds/parent.ts';
import { port } from '../../repo/ports.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { findRecord } from '../../repo/store/find-record.ts';
import { readPosition, type Call } from '../../repo/store/locate.ts';
import { withLock } from '../../repo/store/lock.ts';
import { isAgent } from '../../repo/store/person.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { exhaustion, withBudget, type Caps } from './budget.ts';
import { runItem, type Ran, type Runner } from './run-item.ts';
import { allCandidates, candidateNamed, enterApart, enterHere, type Candidate } from './run-items.ts';

/** Why an item cannot be worked on yet, given how the run of its parent ended. It needs its parent's code to build on. */
function parentObstacle(workspace: Workspace, after: string, ran: Ran | undefined): string | undefined {
  if (ran?.stopped === 'done') return undefined;
  if (ran && !ran.ok) return `It waits for ${after}, whose run was cut short.`;
  const record = findRecord(workspace, after);
  const isProved = entriesOf(record, 'receipt').some(({ purpose, outcome }) => !purpose && outcome === 'passed');
  return isProved || latest(record, 'sealed', 'closed') ? undefined : `It waits for ${after}, which is not proved yet.`;
}

const ORPHAN_MS = 60_000;

/** Whether this process is still a session. Its id may have been reused by another program. */
function isSession(pid: number): boolean {
  const { stdout } = spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], {
    env: currentEnv(),
    encoding: 'utf8',
  });
  return port('hostProgram').isSession(stdout ?? '');
}

/** Waits for the session that a killed run may have left working, since two must never edit the item at once. */
async function outlast(pid: number | undefined, id: string): Promise<void> {
  for (const deadline = Date.now() + ORPHAN_MS; pid && isSession(pid); await sleep(250)) {
    if (Date.now() > deadline)
      throw refusal(`A session of an earlier run is still working on ${id}.`, `Wait for it, or end process ${pid}.`);
  }
}

/** Lets only one run at a time work on an item. `work` gets a callback to note each session that it starts. */
function withClaim<Result>(
  home: string,
  id: string,
  work: (noteSession: (pid: number) => void) => Promise<Result>,
): Promise<Result> {
  const file = join(home, RUN_DIR, 'sessions', `${id}.json`);
  const busy = refusal(`Another the-loop run is working on ${id}.`, 'Wait for it to end, or stop it with Ctrl-C.');
  const claimed = async (): Promise<Result> => {
    await outlast(readCache<{ pid: number }>(file)?.pid, id);
    return work((pid) => writeRunFile(home, file, { pid })).finally(() => rmSync(file, { force: true }));
  };
  return withLock(home, `.run-${id}`, claimed, busy);
}

export interface RunOptions
  extends Partial<Caps>, Permissions, Pick<Runner, 'model' | 'through' | 'watch' | 'promptFor' | 'say'> {
  claude?: string;
  all?: boolean;
}

function capsOf({ maxSteps = 60, maxCost = 25, interval = 30, jobs = 2, ...options }: RunOptions): Caps {
  const maxMinutes = options.maxMinutes ?? (options.watch ? Infinity : 240);
  return { maxSteps, maxMinutes, maxCost, interval, jobs: options.all ? jobs : 1 };
}

function assertMayRun(call: Call, { through, permissionMode, allowedTools, all, model }: RunOptions): void {
  if (through) assertTarget(WORK_ITEM, through);
  if (call.env.THE_LOOP_WORK_ITEM)
    throw refusal('This is an unattended run already.', 'Do your step, and end your turn.');
  if (isAgent(call) && (permissionMode ?? allowedTools))
    throw refusal(
      "A run's permissions are a person's to give.",
      'Leave those flags out, or let them run it in a terminal.',
    );
  if (model?.trim() === '') throw misuse('--model is empty.', 'Name one, as in --model sonnet.');
  if (all && call.id !== undefined)
    throw misuse(`Both the item "${call.id}" and --all were given.`, 'Keep one of them.');
}

/** Says what lies ahead, and reads the item's issue, which also shows that GitHub can be reached. */
async function announce(runner: Runner, call: Call, id: string): Promise<Remark[]> {
  const position = readPosition({ ...call, id });
  const link = latest(position.item.record, 'linked');
  const issue = link && (await port('tracker').connect(runner.home, call.env, link).readIssue(link.number));
  const gates = gatesAhead(position);
  const ahead = gates.length > 0 ? `A person is needed at ${list(gates, 20)}.` : 'No gate lies ahead.';
  runner.say(id, `At ${position.current.id}. ${ahead}`);
  const missing = port('hostProgram').missingPermissions(runner.home, call.env, runner, link !== undefined);
  if (missing.length > 0)
    runner.say(
      id,
      `Warning: nobody can answer a permission prompt, and no setting allows ${list(missing)}. Allow them in ${port('hostProgram').name}, or with --allowed-tools.`,
    );
  return issue ? [await issue.describe(position.item.config)] : [];
}

function takeUp(
  runner: Runner,
  call: Call,
  workspace: Workspace,
  candidate: Candidate,
  apart: boolean,
): Promise<Ran | undefined> {
  const { id } = candidate;
  return withClaim(mainCheckout(workspace.root), id, async (noteSession) => {
    const entered = apart
      ? await enterApart(call, workspace, candidate, runner)
      : { cwd: workspace.root, remarks: await enterHere(call, workspace, candidate) };
    if (!entered) return undefined;
    const there = { ...call, cwd: entered.cwd };
    const described = await announce(runner, there, id);
    const remarks = (entered.remarks ?? []).filter(({ url }) => url !== described[0]?.url);
    return runItem(runner, there, id, { noteSession, described, remarks });
  });
}

function notRun(workItem: string, stopped: 'failed' | 'waiting', summary: string): Ran {
  return { workItem, ok: stopped === 'waiting', stopped, node: '', steps: 0, costUsd: 0, seconds: 0, summary };
}

/** An item is taken up once the run of its parent has ended. One item's failure stops only those that build on it. */
async function runAll(runner: Runner, call: Call, workspace: Workspace): Promise<Ran[]> {
  const { budget } = runner;
  // An item that only watches its ticket takes no turn, so all of them may be taken up at once.
  const limit = pLimit(runner.watch ? Infinity : budget.jobs);
  const candidates = await allCandidates(call, workspace);
  const work = async (next: Candidate): Promise<Ran | undefined> => {
    const [after] = lineageOf(workspace, next.id, startOf(findRecord(workspace, next.id))?.after);
    const obstacle = after && parentObstacle(workspace, after, await runOf(after));
    if (obstacle) return notRun(next.id, 'waiting', obstacle);
    return limit(() => (exhaustion(budget) ? undefined : takeUp(runner, call, workspace, next, true)));
  };
  const runOf: (id: string) => Promise<Ran | undefined> = onceEach(async (id) => {
    const next = candidates.find((candidate) => candidate.id === id);
    return (
      next &&
      work(next).catch((thrown: unknown) => {
        if (!(thrown instanceof Failure)) throw thrown;
        return notRun(id, 'failed', explain(thrown));
      })
    );
  });
  const results = await Promise.all(candidates.map(({ id }) => runOf(id)));
  return results.filter((ran) => ran !== undefined).sort((a, b) => a.workItem.localeCompare(b.workItem));
}

/** Takes one item, or all that are ready, as far as they go without a person. */
export async function run(call: Call, options: RunOptions): Promise<Ran[]> {
  assertMayRun(call, options);
  const workspace = openWorkspace(call.cwd, call.specDir);
  const named = options.all ? undefined : candidateNamed(call, workspace);
  const host = port('hostProgram').prepare(options.claude, workspace.root, call.env);
  return withBudget(capsOf(options), async (budget) => {
    const runner: Runner = { ...options, host, home: workspace.root, budget };
    if (!named) return runAll(runner, call, workspace);
    return [(await takeUp(runner, call, workspace, named, false)) ?? []].flat();
  });
}
