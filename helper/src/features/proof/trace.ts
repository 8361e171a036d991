import { planIn } from '../../core/documents/chain.ts';
import { knownCriteria } from '../../core/documents/criteria.ts';
import type { Criterion } from '../../core/documents/facts.ts';
import { cellsOf, descendants } from '../../core/documents/markdown/blocks.ts';
import { pinnedBlocks } from '../../core/documents/markdown/sections.ts';
import { knownIds, readReferences } from '../../core/documents/references.ts';
import { once } from '../../core/once.ts';
import { listMapped } from '../../core/process/capabilities.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { NamedTest } from '../../core/process/record/challenge.ts';
import { latest } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { isProved, isProvedByRow, isVerifyActivity, runsOf, type Run } from './activities.ts';
import { freshChallenge, judgeCriteria, type Judgement } from './criteria/judge.ts';

export interface TracedCriterion extends Pick<Judgement, 'proof' | 'reason' | 'isReworded' | 'shownBy'> {
  id: string;
  text: string;
  tasks: string[];
  rows: string[];
  /** `passed` only for a criterion that is shown or kept. */
  result: string;
  tests: NamedTest[];
}

export interface Trace {
  workItem: string;
  criteria: TracedCriterion[];
  abuseCases: TracedCriterion[];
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
  const runs = runsOf(landed ? asSealed(item) : item);
  if (waiver) return runs.map((run) => ({ ...run, result: 'waived', waiver }));
  if (!landed) return runs;
  // A verify command that the config got later was never this item's to run.
  const own = runs.filter(({ receipt, activity }) => receipt || !isVerifyActivity(item, activity));
  return own.map((run) => (run.waiver ? run : { ...run, result: run.receipt?.outcome ?? 'not run' }));
}

/** A landed item, read on the content that it was sealed with. */
function asSealed(item: Item): Item {
  return { ...item, tree: () => latest(item.record, 'sealed')?.tree ?? '' };
}

/** The word for each criterion and abuse case, by id. */
export function judgementsAt(position: Position): Map<string, Judgement> {
  const { item, landed } = position;
  const runs = runsAt(position);
  const judged = judgeCriteria(
    landed ? asSealed(item) : item,
    landed ? latest(item.record, 'challenged') : freshChallenge(item),
    runs,
  );
  const waiver = waiverAt(position);
  const instead = waiver ?? (isProvedByRow(item) ? BY_ROW : undefined);
  const isClosed = latest(item.record, 'closed') !== undefined;
  for (const [id, { proof }] of instead ? judged : [])
    if (proof === 'unshown' || isClosed) judged.set(id, { proof: 'untested', reason: instead, tests: [] });
  return judged;
}

export const BY_ROW = 'proved by row';

export function resultWord({ result, waiver, receipt }: Run): string {
  if (result === 'failed' && receipt?.failedBefore) return 'failed before this item';
  if (result === 'could-not-run') return 'could not run';
  return (
    waiver ??
    (result === 'evidence-changed' || result === 'changed-files' || result === 'old screenshot' ? 'stale' : result)
  );
}

function worstOf(runs: readonly Run[]): string {
  const worst =
    runs.find(({ result }) => result === 'failed') ??
    runs.find((run) => !isProved(run)) ??
    runs.find(({ result }) => result === 'attested') ??
    runs[0];
  return worst ? resultWord(worst) : 'not run';
}

const CITATION = /\b(?:R|AC|A)\d+(?:\.\d+)*(?: ?[–-] ?(?:R|AC|A)?\d+(?:\.\d+)*)?/g;

/** The lines of the testing plan's tables that start with rows which apply, each with the criteria that it cites. */
function plannedPairs({ chain }: Item): { rows: string[]; cited: string[] }[] {
  const applying = chain.rows.filter(({ applies }) => applies).map(({ id }) => id);
  const [rows, criteria] = [knownIds(applying), knownCriteria([...chain.criteria, ...chain.abuseCases])];
  return descendants(pinnedBlocks(planIn(chain.documents)?.blocks ?? []))
    .filter(({ kind }) => kind === 'row')
    .map(cellsOf)
    .map(([first = '', ...others]) => ({
      rows: readReferences(first, rows).filter((id) => applying.includes(id)),
      cited: readReferences(others.join(' ').match(CITATION)?.join() ?? '', criteria),
    }));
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
  const judgements = judgementsAt(position);
  const pairs = once(() => plannedPairs(position.item));
  const planned = (id: string): string[] => [
    ...new Set(pairs().flatMap(({ rows, cited }) => (cited.includes(id) ? rows : []))),
  ];
  const traced = ({ id, text }: Pick<Criterion, 'id' | 'text'>): TracedCriterion => {
    const delivering = citing.get(id) ?? [];
    const rows = [...new Set(delivering.flatMap((task) => task.rows))];
    const { proof = 'unshown', reason, tests = [], isReworded, shownBy } = judgements.get(id) ?? {};
    const byRow =
      chain.rows.length === 0 ? (waiverAt(position) ?? worstOf(runs)) : rows.length === 0 ? 'no test' : resultOf(rows);
    const isRowProved = byRow === 'passed' || byRow === 'attested';
    const words = {
      shown: 'passed',
      kept: 'passed',
      attested: 'attested',
      untested: reason === BY_ROW ? BY_ROW : (waiverAt(position) ?? 'untested'),
      unshown: isRowProved ? 'unshown' : byRow,
    };
    // Until a task ties a criterion to its rows, only the testing plan does.
    const shownRows = delivering.length > 0 ? rows : planned(id);
    return {
      id,
      text,
      tasks: delivering.map((task) => task.id),
      rows: shownRows,
      result: words[proof],
      proof,
      reason,
      tests,
      isReworded,
      shownBy,
    };
  };
  const rows = chain.rows.map(({ id, type, applies, reason }) => ({
    id,
    type,
    applies,
    reason,
    result: applies ? resultOf([id]) : 'n/a',
  }));
  return {
    workItem,
    criteria: [...chain.criteria, ...listMapped(position.item)].map(traced),
    abuseCases: chain.abuseCases.map(traced),
    tasks,
    rows,
  };
}
