import { readEnvironment, type Environment } from '../../core/documents/activities.ts';
import { planIn } from '../../core/documents/chain.ts';
import type { Activity } from '../../core/documents/facts.ts';
import { TEST_TYPES } from '../../core/documents/matrix.ts';
import { readClaims } from '../../core/documents/test-claims.ts';
import { MEDIA_NAME } from '../../core/media.ts';
import { verifyCommands } from '../../core/process/graph/proposal.ts';
import { mayRunTests } from '../../core/process/project-commands.ts';
import { entriesOf, latest, type EntryOf } from '../../core/process/record/record.ts';
import { placeIn, type Item } from '../../core/process/snapshot.ts';

type ReceiptEntry = EntryOf<'receipt'>;

export type Result =
  ReceiptEntry['outcome'] | 'not run' | 'stale' | 'evidence-changed' | 'no screenshot' | 'old screenshot' | 'waived';

/** One command of an activity, or the whole of a manual one, and what its receipt says of the present content. */
export interface Run {
  activity: Activity;
  command?: string;
  /** Where its log or evidence goes, relative to the item's folder. */
  evidence: string;
  receipt?: ReceiptEntry;
  result: Result;
  /** It passed, on content on which it had failed. */
  flaky: boolean;
  /** Of a run that reads as waived: by whom, and why. */
  waiver?: string;
}

export function hasPlan({ chain }: Item): boolean {
  return planIn(chain.documents) !== undefined;
}

export function environmentOf({ chain }: Item): Environment {
  return readEnvironment(chain.documents.get('testing-plan.md'));
}

/** The latest run that showed the bug. */
export function redOf({ record }: Item): ReceiptEntry | undefined {
  return entriesOf(record, 'receipt').findLast(({ purpose, outcome }) => purpose === 'red' && outcome === 'failed');
}

function unplanned(item: Item, id: string, command: string): Activity {
  const at = placeIn(item, planIn(item.chain.documents)?.name);
  return { id, rows: [], commands: [command], inputs: [], text: command, ticked: false, at };
}

/** Whether it was sealed by the first release, which proved by row alone. That proof stands while the content does. */
export function isProvedByRow(item: Item): boolean {
  const seal = latest(item.record, 'sealed');
  return seal !== undefined && !seal.files && (item.isLanded() || seal.tree === item.tree());
}

/** One activity for each of the project's `verify` commands, numbered past any V ids that the plan uses itself. */
function verifyActivities(item: Item): Activity[] {
  if (hasPlan(item) && isProvedByRow(item)) return [];
  const taken = Math.max(0, ...item.chain.activities.map(({ id }) => Number(/^V(\d+)/.exec(id)?.[1] ?? 0)));
  return verifyCommands(item).map((command, index) => unplanned(item, `V${taken + index + 1}`, command));
}

export function isVerifyActivity({ chain }: Item, activity: Activity): boolean {
  return activity.id.startsWith('V') && !chain.activities.some(({ id }) => id === activity.id);
}

/** The key under which a person's waiver of one activity is recorded. */
export function waivedRowKey(id: string): string {
  return `verification of ${id}`;
}

/** The file under `evidence/` that an `attested` line names, if it names a picture or a recording. */
export function pictureNamed(text: string): string | undefined {
  const [, name = ''] =
    /(?:^|evidence\/|\()((?:[\w-]+\/)*[^\s/\\()]+)\)?$/.exec(text.replace(/.*(?=evidence\/)/, '')) ?? [];
  return MEDIA_NAME.test(name) ? `evidence/${name.replace(/^evidence\//, '')}` : undefined;
}

/** A picture that the agent took for a criterion is attested like a manual activity, and so for one content alone. */
function pictureActivities(item: Item): Activity[] {
  const named = new Map<string, Activity>();
  for (const { mark, text, at } of readClaims(item.testsList()).claims) {
    const id = mark === 'attested' && pictureNamed(text);
    if (id) named.set(id, { id, rows: [], commands: [], inputs: [], text, ticked: false, at });
  }
  return [...named.values()];
}

/** The testing plan's activities, then the project's `verify` commands, then the red run's command. */
export function activitiesOf(item: Item): Activity[] {
  const agreed = [...item.chain.activities, ...verifyActivities(item), ...pictureActivities(item)];
  const red = redOf(item)?.command;
  const isCovered = red === undefined || agreed.some(({ commands }) => commands.includes(red));
  return isCovered ? agreed : [...agreed, unplanned(item, 'regression', red)];
}

export const isPicture = ({ id }: Activity): boolean => id.startsWith('evidence/');

function stemOf({ id }: Activity): string {
  return `evidence/${id.replace(/[^\p{L}\p{N}]+/gu, '-')}`;
}

/** Each applying UI row of the activity, with its screenshots. */
export function screenshotsOf(item: Item, activity: Activity): { row: string; names: string[] }[] {
  if (isPicture(activity)) return [{ row: activity.id, names: item.screenshots(activity.id, activity.id) }];
  return item.chain.rows
    .filter(({ id, type, applies }) => applies && activity.rows.includes(id) && TEST_TYPES['UI/visual']?.test(type))
    .map(({ id }) => ({ row: id, names: item.screenshots(id, `${stemOf(activity)}.md`) }));
}

function resultOf(item: Item, activity: Activity, receipt: ReceiptEntry | undefined): Result {
  if (!receipt) return 'not run';
  const { outcome, screenshots: bound = {} } = receipt;
  if (outcome === 'changed-files') return outcome;
  if (receipt.tree !== item.tree(receipt.inputs)) return 'stale';
  if (receipt.evidence && item.evidenceDigest(receipt.evidence) !== receipt.evidenceDigest) return 'evidence-changed';
  const rows = outcome === 'passed' || outcome === 'attested' ? screenshotsOf(item, activity) : [];
  if (rows.length === 0) return outcome;
  if (rows.some(({ names }) => names.length === 0)) return 'no screenshot';
  const names = [...Object.keys(bound), ...rows.flatMap((row) => row.names)];
  if (names.some((name) => item.evidenceDigest(name) !== bound[name])) return 'evidence-changed';
  return receipt.oldScreenshots ? 'old screenshot' : outcome;
}

/** Activities with the same command and inputs share their receipts. */
export function runKey({ activity, command }: Pick<Run, 'activity' | 'command'>): string {
  return JSON.stringify([command ?? [activity.id], activity.inputs]);
}

function receiptsOf(item: Item, run: Pick<Run, 'activity' | 'command'>): ReceiptEntry[] {
  const key = runKey(run);
  return entriesOf(item.record, 'receipt').filter(
    ({ purpose, command, activity, inputs }) => !purpose && JSON.stringify([command ?? [activity], inputs]) === key,
  );
}

export function runsOf(item: Item): Run[] {
  return activitiesOf(item).flatMap((activity) => {
    const commands = activity.commands.length > 0 ? activity.commands : [undefined];
    const stem = stemOf(activity);
    return commands.map((command, index) => {
      const receipts = receiptsOf(item, { activity, command });
      const receipt = receipts.at(-1);
      const manual = isPicture(activity) ? activity.id : `${stem}.md`;
      const evidence = command === undefined ? manual : `${stem}${index > 0 ? `.${index + 1}` : ''}.txt`;
      const flaky =
        receipt?.outcome === 'passed' &&
        receipts.some(({ outcome, tree }) => outcome === 'failed' && tree === receipt.tree);
      const run = { activity, command, evidence, receipt, result: resultOf(item, activity, receipt), flaky };
      const key = waivedRowKey(activity.id);
      const waiver = entriesOf(item.record, 'waived').findLast(
        ({ nodes }) => key in nodes && nodes[key] === item.tree(),
      );
      return waiver ? { ...run, result: 'waived', waiver: `waived by ${waiver.by}: ${waiver.reason}` } : run;
    });
  });
}

export function isProved({ result }: Run): boolean {
  return result === 'passed' || result === 'attested';
}

/** Whether the evidence file is the one that was attested for other content, and so says nothing of this. */
export function isOutdated(item: Item, run: Run): boolean {
  const last = receiptsOf(item, run).findLast(({ outcome }) => outcome === 'attested');
  return Boolean(
    last && last.evidenceDigest === item.evidenceDigest(run.evidence) && last.tree !== item.tree(last.inputs),
  );
}

/** A run of CI expires, and a temporary file is on one machine alone. */
const ELSEWHERE =
  /https?:\/\/\S+\/(?:runs|jobs?|pipelines?|builds?)\/\S+|(?<![\w.])(?:file:\/\/)?(?:\/private|\/var)?\/tmp\/\S+/;

/** Where manual evidence points, if it holds neither output nor a picture of its own. */
export function pointerIn(item: Item, { evidence, activity }: Run): string | undefined {
  const text = item.evidence().files.find(({ file }) => file === `${item.folder}/${evidence}`)?.text ?? '';
  const hasItsOwn = (): boolean => /^\s*(```|~~~)/m.test(text) || item.screenshots(activity.id, evidence).length > 0;
  // A command that was run may name such a place.
  const pointer = ELSEWHERE.exec(text.replace(/`[^`\n]*`/g, (span) => (span.includes(' ') ? '' : span)))?.[0];
  return pointer && !hasItsOwn() ? pointer : undefined;
}

export function isDue(item: Item, run: Run): boolean {
  if (isProved(run) || run.result === 'waived') return false;
  if (run.command !== undefined) return true;
  if (pointerIn(item, run)) return false;
  return run.result !== 'no screenshot' && item.evidenceDigest(run.evidence) !== undefined && !isOutdated(item, run);
}

export function testsWord({ tests }: Pick<ReceiptEntry, 'tests'>): string {
  if (!tests) return 'unknown';
  const { passed, failed, skipped } = tests;
  return [`${passed + failed} run`, failed > 0 && `${failed} failed`, skipped > 0 && `${skipped} skipped`]
    .filter(Boolean)
    .join(', ');
}

export function testCommands(item: Item): string[] {
  const commands = activitiesOf(item).flatMap((activity) => activity.commands);
  const counted = entriesOf(item.record, 'receipt').flatMap(({ command, tests }) => (tests ? command : []));
  return [...new Set(commands)].filter((command) => mayRunTests(command) || counted.includes(command));
}

/** Whether every command has passed on this content, or was waived. Only then is the change taken apart. */
export function areCommandsProved(runs: readonly Run[]): boolean {
  const commands = runs.filter(({ command }) => command !== undefined);
  return commands.every(
    ({ result, receipt }) => result === 'waived' || (result !== 'stale' && receipt?.outcome === 'passed'),
  );
}
