import type { Position } from '../../core/process/evaluate.ts';
import { isProved, runsOf, type Run } from './activities.ts';

export interface Trace {
  workItem: string;
  criteria: { id: string; text: string; tasks: string[]; rows: string[]; result: string }[];
  tasks: { id: string; title: string; done: boolean; dependsOn: string[]; requirements: string[]; rows: string[] }[];
  rows: { id: string; type: string; applies: boolean; reason: string; result: string }[];
}

/** "waived by NAME: reason", while a person's waiver of verification holds. */
export function waiverAt({ verdicts }: Position): string | undefined {
  return verdicts.find(({ node, status }) => node === 'verification' && status === 'waived')?.note;
}

/** For a landed item, what each receipt said when it was sealed: later commits make nothing stale. */
export function runsAt(position: Position): Run[] {
  const { item, landed } = position;
  const waiver = waiverAt(position);
  const runs = runsOf(landed ? { ...item, tree: () => '' } : item);
  if (waiver) return runs.map((run) => ({ ...run, result: 'waived', waiver }));
  return landed ? runs.map((run) => ({ ...run, result: run.receipt?.outcome ?? 'not run' })) : runs;
}

export function resultWord({ result, waiver }: Run): string {
  if (result === 'could-not-run') return 'could not run';
  return waiver ?? (result === 'evidence-changed' || result === 'changed-files' ? 'stale' : result);
}

function worstOf(runs: readonly Run[]): string {
  const worst =
    runs.find(({ result }) => result === 'failed') ??
    runs.find((run) => !isProved(run)) ??
    runs.find(({ result }) => result === 'attested') ??
    runs[0];
  return worst ? resultWord(worst) : 'not run';
}

/** Criterion -> task -> test row -> result. */
export function traceOf(position: Position): Trace {
  const { chain, id: workItem } = position.item;
  const runs = runsAt(position);
  const resultOf = (rows: readonly string[]): string =>
    worstOf(runs.filter(({ activity }) => activity.rows.some((row) => rows.includes(row))));
  const citing = new Map<string, Trace['tasks']>();
  const tasks = chain.tasks.map(({ id, title, done, dependsOn, requirements, rows }) => {
    const task = { id, title, done, dependsOn, requirements, rows };
    for (const criterion of requirements) citing.set(criterion, [...(citing.get(criterion) ?? []), task]);
    return task;
  });
  const criteria = chain.criteria.map(({ id, text }) => {
    const delivering = citing.get(id) ?? [];
    const rows = [...new Set(delivering.flatMap((task) => task.rows))];
    const result =
      chain.rows.length === 0 ? (waiverAt(position) ?? worstOf(runs)) : rows.length === 0 ? 'no test' : resultOf(rows);
    return { id, text, tasks: delivering.map((task) => task.id), rows, result };
  });
  const rows = chain.rows.map(({ id, type, applies, reason }) => ({
    id,
    type,
    applies,
    reason,
    result: applies ? resultOf([id]) : 'n/a',
  }));
  return { workItem, criteria, tasks, rows };
}
