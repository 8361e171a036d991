import { errorsIn, type Finding } from '../../core/documents/finding.ts';
import { misuse, refusal } from '../../core/failure.ts';
import { evaluate, evaluateUntilCode, type Position } from '../../core/process/evaluate.ts';
import { howToPort } from '../../core/process/graph/targets.ts';
import { wholeLogPath } from '../../core/process/layout.ts';
import { areExperimentsDue } from '../../core/process/record/experiments.ts';
import type { Preview } from '../../core/process/record/preview-entries.ts';
import { freshPreviews, needsPreview } from '../../core/process/record/previews.ts';
import { latest, startOf, type TestCounts } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { dueBesideMutants } from '../../core/process/together.ts';
import { list } from '../../core/text/words.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { lockItem, withItem, type Call, type LockedItem } from '../../repo/store/locate.ts';
import { isDue, isProved, runKey, type Run } from './activities.ts';
import { criteriaShown, isChallengeDue } from './checks/criteria.ts';
import { receipts } from './checks/receipts.ts';
import { doubtFindings } from './criteria/doubts.ts';
import { freshChallenge } from './criteria/judge.ts';
import { scaffoldTestsList } from './criteria/scaffold.ts';
import { previewsTaken } from './previews/judge.ts';
import { previewReport } from './previews/report.ts';
import { promisesKept } from './promises/kept.ts';
import type { ProofContext } from './prove-run.ts';
import { removeDroppedLogs, writeResults } from './results.ts';
import { resultWord, runsAt, traceOf, waiverAt, type TracedCriterion } from './trace.ts';

/** A week, well within what a timer can hold. */
const MOST_SECONDS = 604_800;

export interface ProveOptions {
  row?: string;
  /** In seconds, for each command. */
  timeout?: number;
  /** Why the activities of `row` cannot run here. */
  couldNotRun?: string;
  red?: boolean;
  /** The words of the red run's command. */
  command?: string[];
  /** Ends once the tests pass, if reviewers can start then. The next call runs the mutants beside them. */
  pausesForReviewers?: boolean;
  onProgress?: (line: string) => void;
}

export interface Proof {
  workItem: string;
  ok: boolean;
  activities: {
    id: string;
    command: string | null;
    result: string;
    reason?: string;
    /** Absent when the count is unknown. */
    tests?: TestCounts;
    flaky: boolean;
    reused: boolean;
    evidence: string;
  }[];
  /** Each criterion and abuse case, once the commands have passed. */
  criteria?: TracedCriterion[];
  previews?: Preview[];
  /** Whether an earlier call took them. */
  arePreviewsReused?: boolean;
  findings: Finding[];
  /** Who waived verification, and why. Then `ok` holds without proof. */
  waiver?: string;
}

function assertOptions({ row, timeout, couldNotRun, red, command = [] }: ProveOptions): void {
  if (timeout !== undefined && (timeout < 1 || timeout > MOST_SECONDS))
    throw misuse(`--timeout takes 1 to ${MOST_SECONDS} seconds.`, 'Give one such as --timeout 600.');
  if (couldNotRun !== undefined && (!row || red || !couldNotRun.trim())) {
    const fix = 'Run: the-loop prove --row T1 --could-not-run "what is missing"';
    throw misuse('--could-not-run needs a reason and --row, and does not go with --red.', fix);
  }
  if (!red && command.length > 0)
    throw misuse('prove runs only the approved commands.', 'Leave the command out, or add --red to show a bug.');
  if (red && Boolean(row) === Boolean(commandLine(command)))
    throw misuse('--red needs either a command or --row.', 'Run: the-loop prove --red -- COMMAND');
}

/** Receipts need the tree alone. The diff costs more calls to git, and only a waiver is bound to it. */
function positionOf(snapshot: Snapshot): Position {
  return snapshot.isLanded() || latest(snapshot.record, 'waived') ? evaluate(snapshot) : evaluateUntilCode(snapshot);
}

function assertProvable({ item, current, codeLocked, landed }: Position, { red, row }: ProveOptions): void {
  if (landed)
    throw refusal(
      `${item.id} is complete, and is not proved again: it is on ${startOf(item.record)?.baseBranch}.`,
      `Start a new item for more work. ${howToPort(item)}`,
    );
  if (codeLocked && (!red || row)) {
    const fix = red ? 'Give the command itself: the-loop prove --red -- COMMAND' : 'Run: the-loop advance';
    throw refusal(`prove runs only approved commands, and ${item.id} is still at ${current.id}.`, fix);
  }
}

function chosenRuns(position: Position, row: string | undefined): Run[] {
  const all = runsAt(position);
  const runs = all.filter(({ activity }) => !row || activity.id === row || activity.rows.includes(row));
  if (!row || runs.length > 0) return runs;
  const ids = [...new Set(all.map(({ activity }) => activity.id))];
  throw misuse(`No activity covers "${row}".`, ids.length > 0 ? `Use one of ${list(ids)}.` : 'Leave --row out.');
}

function redCommand(position: Position, { row, command = [] }: ProveOptions): string {
  if (!row) return commandLine(command);
  const [only, ...others] = new Set(chosenRuns(position, row).flatMap((run) => run.command ?? []));
  if (only && others.length === 0) return only;
  throw misuse(`${row} does not have exactly one command.`, 'Name the command: the-loop prove --red -- COMMAND');
}

async function conclude(
  locked: LockedItem,
  position: Position,
  row: string | undefined,
  ran: readonly Run[],
  before: Position = position,
): Promise<Proof> {
  writeResults(locked, position);
  const { item } = position;
  removeDroppedLogs(locked, item);
  const runs = chosenRuns(position, row);
  const waiver = waiverAt(position);
  const isChosen = ({ file, line }: Finding): boolean =>
    !row || runs.some(({ activity: { at } }) => at.file === file && at.line === line);
  const ofRuns = waiver ? [] : receipts(item, row ? runs : undefined).filter(isChosen);
  const isChallenged = !waiver && !row && freshChallenge(item) !== undefined;
  const ofCriteria = isChallenged ? criteriaShown(item) : [];
  if (ofCriteria.length > 0) await scaffoldTestsList(locked.workspace, item);
  const taken = waiver || row ? undefined : freshPreviews(item);
  const findings = [
    ...ofRuns,
    ...(taken ? previewsTaken(item) : []),
    ...ofCriteria,
    ...(isChallenged ? [...promisesKept(item), ...doubtFindings(item)] : []),
  ];
  const trace = isChallenged ? traceOf(position) : undefined;
  const criteria = trace && [...trace.criteria, ...trace.abuseCases];
  const activities = runs.map((run) => ({
    id: run.activity.id,
    command: run.command ?? null,
    result: resultWord(run),
    reason: run.result === run.receipt?.outcome ? run.receipt.reason : undefined,
    tests: run.receipt?.tests,
    flaky: run.flaky,
    reused: isProved(run) && !ran.some((other) => runKey(other) === runKey(run)),
    evidence:
      run.receipt?.evidence === ''
        ? wholeLogPath(item.id, run.evidence)
        : `${item.folder}/${run.receipt?.evidence ?? run.evidence}`,
  }));
  return {
    workItem: item.id,
    ok: errorsIn(findings).length === 0,
    activities,
    criteria,
    previews: taken && previewReport(taken, item.id).previews,
    arePreviewsReused: taken && taken.id === latest(before.item.record, 'previewed')?.id,
    findings,
    waiver,
  };
}

function dueRuns(position: Position, { row, couldNotRun }: ProveOptions): Run[] {
  const runs = chosenRuns(position, row).filter((run) => (couldNotRun ? !isProved(run) : isDue(position.item, run)));
  if (couldNotRun && runs.length === 0) throw refusal(`${row} is proved on this content.`, 'Run: the-loop advance');
  return runs.filter((run, index) => runs.findIndex((other) => runKey(other) === runKey(run)) === index);
}

export async function prove(call: Call, options: ProveOptions = {}): Promise<Proof> {
  assertOptions(options);
  const { row, red, couldNotRun } = options;
  const { workspace, id, position, due, proof } = await withItem(call, async (locked) => {
    const now = positionOf(locked.load());
    assertProvable(now, options);
    const runs = red ? [] : dueRuns(now, options);
    // Runs that could not be made are tried again, since what stopped them lies outside the content.
    const isChallenged = (): boolean => !isChallengeDue(now.item) && !freshChallenge(now.item)?.unchecked;
    const isDone =
      !red &&
      runs.length === 0 &&
      !areExperimentsDue(now.item) &&
      (waiverAt(now) !== undefined || (isChallenged() && !needsPreview(now.item)));
    return { ...locked, position: now, due: runs, proof: isDone && (await conclude(locked, now, row, [])) };
  });
  if (proof) return proof;
  const project = await (await import('../../testing/running/runs.ts')).openProject(workspace, call.env, options);
  const context: ProofContext = { call, workspace, id, project, results: new Map() };
  if (red) return (await import('./prove-red.ts')).proveRed(context, position, redCommand(position, options));
  const { carryOut, recordUnrun } = await import('./prove-activities.ts');
  if (couldNotRun) await recordUnrun(context, due, couldNotRun);
  else {
    const now = (): Position => positionOf(loadSnapshot(workspace, id));
    let current = position;
    // They come first, since a test that joins the project makes the content to prove new.
    if (!row && areExperimentsDue(position.item)) {
      await (await import('./prove-experiments.ts')).proveExperiments(context, position.item);
      current = now();
      due.push(...dueRuns(current, options));
    }
    const mayPause = (): boolean =>
      Boolean(options.pausesForReviewers) && dueBesideMutants(evaluate(loadSnapshot(workspace, id))).length > 0;
    await carryOut(context, current.item, () => dueRuns(now(), options), mayPause);
  }
  return lockItem(call, workspace, id, (locked) => conclude(locked, positionOf(locked.load()), row, due, position));
}
