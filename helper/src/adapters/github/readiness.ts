import type { Readiness } from '../../core/process/pull-requests.ts';
import { listAll, unlessStatus } from './api.ts';
import { readRequiredChecks } from './merge.ts';
import { readPullState } from './pull-state.ts';
import type { Connection } from './request.ts';

interface Run {
  id: number;
  name: string;
  status: string;
  conclusion: string | null;
}

type CheckRun = Run & { app: { id: number } | null; check_suite: { id: number } | null };
type WorkflowRun = Run & { workflow_id: number; event: string; check_suite_id?: number };

interface Check {
  name: string;
  state: string | null;
}

/** Undefined if the token may not read the list. */
function listIn<Each>(github: Connection, path: string, key: string): Promise<Each[] | undefined> {
  return unlessStatus(
    [403, 404],
    listAll(github, path, (body: Record<string, Each[]>) => body[key] ?? []),
  );
}

function latestOfEach<Each extends Run>(runs: readonly Each[], keyOf: (run: Each) => string): Check[] {
  const latest = new Map(runs.toSorted((a, b) => a.id - b.id).map((run) => [keyOf(run), run]));
  return [...latest.values()].map(({ name, status, conclusion }) => ({
    name,
    state: status === 'completed' ? conclusion : 'pending',
  }));
}

/**
 * Check runs and statuses are separate lists. A fine-grained token cannot read check runs, and then only the workflows'
 * own results are seen.
 */
async function readChecks(github: Connection, commit: string): Promise<{ checks: Check[]; isWhole: boolean }> {
  const runs = await listIn<CheckRun>(github, `/commits/${commit}/check-runs`, 'check_runs');
  const statuses = await listIn<{ context: string; state: string }>(github, `/commits/${commit}/status`, 'statuses');
  const workflows = (await listIn<WorkflowRun>(github, `/actions/runs?head_sha=${commit}`, 'workflow_runs')) ?? [];
  const workflowOf = (run?: WorkflowRun): string => `${run?.workflow_id} ${run?.event}`;
  // A later run replaces an earlier one of its name, but not a job of that name in another workflow.
  const ofRuns = latestOfEach(runs ?? [], ({ name, app, check_suite: suite }) =>
    [name, app?.id, workflowOf(workflows.find((run) => run.check_suite_id === suite?.id))].join('\n'),
  );
  // A workflow has no check runs while it awaits approval or its turn.
  const isBetweenJobs = !ofRuns.some(({ state }) => state === 'pending');
  const ofWorkflows = latestOfEach(workflows, workflowOf).flatMap(({ name, state }) => {
    if (state === 'action_required') return { name: `${name} (a maintainer must approve its run)`, state: 'pending' };
    return !runs || (state === 'pending' && isBetweenJobs) ? { name, state } : [];
  });
  const ofStatuses = (statuses ?? []).map(({ context, state }) => ({ name: context, state }));
  return { checks: [...ofRuns, ...ofWorkflows, ...ofStatuses], isWhole: Boolean(runs && statuses) };
}

export async function readReadiness(
  github: Connection,
  number: number,
  commit: string,
  base: string,
): Promise<Readiness> {
  const { checks, isWhole } = await readChecks(github, commit);
  const required = isWhole ? await readRequiredChecks(github, base) : [];
  const unreported = required.filter((name) => !checks.some((check) => check.name === name));
  const state = await readPullState(github, number);
  const open = state?.threads.filter(({ isResolved }) => !isResolved);
  return {
    failing: checks
      .filter((check) => !['success', 'neutral', 'skipped', 'pending'].includes(check.state ?? ''))
      .map(({ name }) => name),
    pending: [
      ...checks.filter((check) => check.state === 'pending').map(({ name }) => name),
      ...unreported.map((name) => `${name} (required, and not started)`),
    ],
    checks: checks.length,
    hasUnseenChecks: !isWhole,
    isQueued: state?.isQueued,
    openThreads: open?.length,
    openThreadIds: open?.map(({ id }) => id),
  };
}
