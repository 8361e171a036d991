import { existsSync, rmSync } from 'node:fs';
import { errorsIn } from '../documents/finding.ts';
import { dropJournal, journalsIn, saveJournal, type Journal } from '../landing/journal.ts';
import { assertOverwritesNothing, describePlan, planLanding } from '../landing/plan.ts';
import { abortMerge, commitOwnFiles, forwardBase, leaveBranch, mergeBase } from '../landing/steps.ts';
import { mayLand } from '../process/checks/seal.ts';
import { evaluate, type Position } from '../process/evaluate.ts';
import { Failure, refusal } from '../process/failure.ts';
import { titleOf } from '../process/item.ts';
import { entriesOf, haltOf, startOf } from '../process/record.ts';
import { isSealed } from '../process/targets.ts';
import { activeId, unbind } from '../workspace/active.ts';
import { mainCheckout } from '../workspace/branches.ts';
import { branchOf } from '../workspace/checkout.ts';
import { loadSnapshot } from '../workspace/load.ts';
import { withLock } from '../workspace/lock.ts';
import { personBehind } from '../workspace/person.ts';
import { itemRunFolder } from '../workspace/run-files.ts';
import { openWorkspace } from '../workspace/workspace.ts';
import { locate, withItem, type Call } from './call.ts';
import { prove } from './prove.ts';
import { settle } from './settle.ts';

export interface Landing {
  workItem: string;
  landed: boolean;
  /** What it set out to do. */
  plan: string[];
  summary: string;
}

export interface LandOptions {
  onProgress?: (line: string) => void;
}

function assertSealed(position: Position, after = ''): void {
  const { item, current, findings } = position;
  const halt = haltOf(item.record);
  if (halt) throw refusal(`${item.id} was ${halt.type} by ${halt.by}.`, `Resume it first: the-loop start ${item.id}`);
  if (isSealed(position) || position.landed) return;
  const [first] = errorsIn(findings);
  throw refusal(
    `${after}${item.id} is not ready to land: it is at ${current.id}. ${first?.message}`,
    `${first?.fix}\nThen land again.`,
  );
}

/** Checks everything, then records the authority, so that a refusal changes nothing. */
function prepare(call: Call): Promise<{ journal: Journal; plan: string[] }> {
  return withItem(call, (held) => {
    const { workspace, id } = held;
    const { root, specDir } = workspace;
    const snapshot = held.load();
    const person = mayLand(snapshot.record) || snapshot.isLanded() ? undefined : personBehind(call, root, 'land');
    const position = settle(held);
    const { record } = position.item;
    const origin = startOf(record);
    const outputs = entriesOf(record, 'receipt').flatMap((receipt) => Object.keys(receipt.outputs ?? {}));
    const journal: Journal = {
      id,
      specDir,
      root,
      branch: branchOf(workspace),
      base: origin?.baseBranch ?? '',
      step: 'committing',
      outputs,
    };
    if (position.landed) return { journal: { ...journal, branch: origin?.branch ?? '', step: 'landed' }, plan: [] };
    assertSealed(position);
    const plan = planLanding(journal, position.item);
    assertOverwritesNothing(journal, plan);
    if (person) held.record({ type: 'land-authorized', ...person });
    return { journal, plan: describePlan(journal, plan) };
  });
}

/** Commits the sealed item. Gives the base's tip if that has moved. */
function commitSealed(call: Call, journal: Journal, after?: string): Promise<string | undefined> {
  return withItem(call, (held) => {
    const position = settle(held);
    assertSealed(position, after);
    const plan = planLanding(journal, position.item);
    commitOwnFiles(journal.root, plan, titleOf(position.item));
    // A commit hook may have rewritten files, and what lands must be what was proved.
    if (plan.uncommitted.length > 0)
      assertSealed(evaluate(loadSnapshot(held.workspace, held.id)), 'After the commit, ');
    return plan.baseMoved ? plan.tip : undefined;
  });
}

/** False when the proof has to wait for the shell: a hook never runs the project's commands. */
async function carryOut(
  call: Call,
  journal: Journal,
  mark: (step: Journal['step']) => void,
  options: LandOptions,
): Promise<boolean> {
  mark('committing');
  const tip = await commitSealed(call, journal);
  if (tip) {
    mark('merging');
    mergeBase(journal, tip);
    mark('proving');
    if (!(await proveIfDue(call, options))) return false;
    await commitSealed(call, journal, `With ${journal.base} merged in, `);
  }
  mark('forwarding');
  forwardBase(journal);
  return true;
}

async function proveIfDue(call: Call, options: LandOptions): Promise<boolean> {
  const { findings } = await withItem(call, settle);
  if (!findings.some(({ remedy, code }) => remedy === 'run' && code !== 'unlanded')) return true;
  if (call.route === 'typed') return false;
  await prove(call, options);
  return true;
}

function tidy(home: string, journal: Journal, plan: string[]): Landing {
  const { id, root, base } = journal;
  saveJournal(home, { ...journal, step: 'landed' });
  const remark = leaveBranch(home, journal);
  if (existsSync(root)) unbind(root, id);
  rmSync(itemRunFolder(root, id), { recursive: true, force: true });
  dropJournal(home, id);
  return {
    workItem: id,
    landed: true,
    plan,
    summary: [`${id} is complete: it is on ${base}. Nothing was pushed.`, remark].filter(Boolean).join(' '),
  };
}

async function landFrom(home: string, call: Call, left: Journal | undefined, options: LandOptions): Promise<Landing> {
  if (left?.step === 'landed') return tidy(home, left, []);
  if (left?.step === 'merging') abortMerge(left.root);
  const waiting = (workItem: string, plan: string[]): Landing => ({
    workItem,
    landed: false,
    plan,
    summary: 'The base branch had moved and is merged in. The item must be proved again before it lands.',
  });
  if (left && left.step !== 'committing' && !(await proveIfDue(call, options))) return waiting(left.id, []);
  const { journal, plan } = await prepare(call);
  if (journal.step === 'landed') return tidy(home, journal, plan);
  for (const line of plan) options.onProgress?.(line);
  const mark = (step: Journal['step']): void => saveJournal(home, { ...journal, step });
  return (await carryOut(call, journal, mark, options)) ? tidy(home, journal, plan) : waiting(journal.id, plan);
}

/** Runs from a journal, so after a crash it is simply run again. */
export async function land(given: Call, options: LandOptions = {}): Promise<Landing> {
  const here = openWorkspace(given.cwd, given.specDir);
  const home = mainCheckout(here.root);
  const wanted = given.id ?? activeId(here);
  const left = journalsIn(home).find(
    ({ id, root, step }) => (wanted ?? id) === id && (step === 'landed' || existsSync(root)),
  );
  const { workspace, id } = left ? { workspace: left, id: left.id } : locate(given);
  const call = { ...given, id, cwd: workspace.root, specDir: workspace.specDir };
  // One landing at a time in a repository: two would race for the base branch.
  return withLock(home, '.landing', async () => {
    try {
      return await landFrom(home, call, left, options);
    } catch (thrown) {
      if (thrown instanceof Failure && thrown.exitCode === 1 && left?.step !== 'landed') dropJournal(home, id);
      throw thrown;
    }
  });
}
