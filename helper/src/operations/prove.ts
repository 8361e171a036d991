import { withResults, withTicks } from '../documents/edits.ts';
import { effectsOf } from '../proof/effects.ts';
import { runCommand } from '../proof/run-command.ts';
import { activitiesOf, hasPlan, isProved, runsOf, type Run } from '../process/activities.ts';
import { receipts } from '../process/checks/receipts.ts';
import { resultsTable } from '../process/derived.ts';
import { evaluate, type Position } from '../process/evaluate.ts';
import { misuse, refusal } from '../process/failure.ts';
import type { Receipt } from '../process/record.ts';
import { resultWord } from '../process/trace.ts';
import { list } from '../process/words.ts';
import { errorsIn, type Finding } from '../documents/finding.ts';
import { editDocument, evidenceDigestOf } from '../workspace/item-files.ts';
import { loadSnapshot } from '../workspace/load.ts';
import { outputTest } from '../workspace/product.ts';
import { viewRepository } from '../workspace/repository.ts';
import { itemPath, type Workspace } from '../workspace/workspace.ts';
import { writeFile } from '../workspace/write.ts';
import { hold, withItem, type Call, type Held } from './call.ts';
import { writeDerived } from './settle.ts';

export interface ProveOptions {
  row?: string;
  onProgress?: (line: string) => void;
}

export interface Proof {
  workItem: string;
  ok: boolean;
  activities: { id: string; command: string | null; result: string; reused: boolean; evidence: string }[];
  findings: Finding[];
}

function assertProvable({ item, current, codeLocked, landed }: Position): void {
  if (landed) throw refusal(`${item.id} is complete, and is not proved again.`, 'Start a new item for more work.');
  if (codeLocked)
    throw refusal(
      `prove runs only approved commands, and ${item.id} is still at ${current.id}.`,
      'Run: the-loop advance',
    );
}

function chosenRuns({ item }: Position, row: string | undefined): Run[] {
  const runs = runsOf(item).filter(({ activity }) => !row || activity.id === row || activity.rows.includes(row));
  if (row && runs.length === 0) {
    throw misuse(`No activity covers "${row}".`, `Use one of ${list(activitiesOf(item).map(({ id }) => id))}.`);
  }
  return runs;
}

/** No lock is held while the command runs, so that a person can still decide meanwhile. */
async function execute(
  call: Call,
  workspace: Workspace,
  id: string,
  { activity, command, evidence }: Run,
): Promise<void> {
  const before = viewRepository(workspace, id);
  const snapshot = loadSnapshot(workspace, id, before);
  const common = {
    type: 'receipt',
    activity: activity.id,
    inputs: activity.inputs,
    evidence,
    tree: snapshot.tree(activity.inputs),
  } as const;
  if (command === undefined) {
    const evidenceDigest = snapshot.evidenceDigest(evidence) ?? '';
    return hold(call, workspace, id, ({ record }) => record({ ...common, outcome: 'attested', evidenceDigest }));
  }
  const { exit, output } = await runCommand(workspace.root, command, call.env);
  const { changed, outputs } = effectsOf(
    before.scan(),
    viewRepository(workspace, id).scan(),
    outputTest(snapshot.record, before),
  );
  const log = Buffer.from(`$ ${command}\n${output.trimEnd()}\n[exit ${exit}]\n`);
  const verdict: Pick<Receipt, 'outcome' | 'reason'> =
    exit !== 0
      ? { outcome: 'failed', reason: `exit ${exit}` }
      : changed.length > 0
        ? { outcome: 'changed-files', reason: `changed ${list(changed, 3)}` }
        : { outcome: 'passed' };
  return hold(call, workspace, id, ({ record }) => {
    writeFile(itemPath(workspace, id, evidence), log);
    record({ ...common, ...verdict, command, exit, outputs, evidenceDigest: evidenceDigestOf(log) });
  });
}

function writeResults(held: Held, position: Position): void {
  const runs = runsOf(position.item);
  if (runs.length === 0) return;
  if (!hasPlan(position.item)) return void writeDerived(held, position, 'evidence/verification.md');
  const ticks = new Map(
    runs.map(({ activity }) => [activity.at.line, runs.every((run) => run.activity !== activity || isProved(run))]),
  );
  editDocument(held.workspace, held.id, 'testing-plan.md', (plan) => withTicks(plan, ticks));
  editDocument(held.workspace, held.id, 'testing-plan.md', (plan) => withResults(plan, resultsTable(runs, '')));
}

/** A manual activity is attested by new evidence only: the old file says nothing of new code. */
function isDue({ item }: Position, run: Run): boolean {
  if (run.command !== undefined) return !isProved(run);
  const written = item.evidenceDigest(run.evidence);
  return written !== undefined && written !== run.receipt?.evidenceDigest;
}

export async function prove(call: Call, { row, onProgress }: ProveOptions = {}): Promise<Proof> {
  const { workspace, id, position } = await withItem(call, (held) => ({ ...held, position: evaluate(held.load()) }));
  assertProvable(position);
  const due = chosenRuns(position, row).filter((run) => isDue(position, run));
  const ran = new Set<string>();
  const keyOf = ({ activity, command }: Run): string => [command ?? activity.id, ...activity.inputs].join('\n');
  for (const run of due) {
    if (ran.has(keyOf(run))) continue;
    ran.add(keyOf(run));
    onProgress?.(`${run.activity.id}: ${run.command ?? 'attesting'}`);
    await execute(call, workspace, id, run);
  }
  return hold(call, workspace, id, (held) => {
    const after = due.length > 0 ? evaluate(held.load()) : position;
    writeResults(held, after);
    const runs = chosenRuns(after, row);
    const findings = receipts(after.item).filter(
      ({ line }) => !row || runs.some(({ activity }) => activity.at.line === line),
    );
    const activities = runs.map((run) => ({
      id: run.activity.id,
      command: run.command ?? null,
      result: resultWord(run),
      reused: isProved(run) && !ran.has(keyOf(run)),
      evidence: `${after.item.folder}/${run.receipt?.evidence ?? run.evidence}`,
    }));
    return { workItem: id, ok: errorsIn(findings).length === 0, activities, findings };
  });
}
