import { posix } from 'node:path';
import { todo, type Finding } from '../../core/documents/finding.ts';
import { keyOf } from '../../core/hash.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { digestBeside } from '../../core/process/capabilities.ts';
import { isOfSecurity, listTested, stillFails, trialOf } from '../../core/process/record/experiments.ts';
import { entriesOf, landingAuthority, latest } from '../../core/process/record/record.ts';
import { roundsOf, witnessedRound } from '../../core/process/record/witness.ts';
import { placeIn, type Item } from '../../core/process/snapshot.ts';
import { resultBrief } from '../../core/process/tweak.ts';
import { code, plain } from '../../core/text/markdown.ts';
import { count, list, oneLine, shortened } from '../../core/text/words.ts';
import { shrunkCapabilities } from '../knowledge/index.ts';
import { activitiesOf, proofFlags, runsOf, suspicionsIn } from '../proof/index.ts';

function flakyRuns(item: Item): string[] {
  const flaky = runsOf(item).flatMap((run) => (run.flaky ? code(run.command ?? run.activity.id) : []));
  return flaky.length > 0 ? [`Flaky, having failed and then passed on the same content: ${list(flaky)}.`] : [];
}

/** An instruction doc steers every later item, so a change to one must not slip through with the code. */
function instructionChanges(item: Item): string[] {
  const registered = (item.config.customInstructions?.docs ?? []).map((entry) =>
    posix.normalize((typeof entry === 'string' ? entry : entry?.path) ?? ''),
  );
  const changed = item.diff().changes.flatMap(({ path }) => (registered.includes(path) ? [code(path)] : []));
  return changed.length > 0 ? [`This changes the agent's own instructions: ${list(changed)}.`] : [];
}

function editsDuringPause({ record, diff }: Item): string[] {
  const edited = entriesOf(record, 'resumed').flatMap(({ edited: paths = [] }) => paths);
  const paths = diff().changes.flatMap(({ path }) => (edited.includes(path) ? code(path) : []));
  return paths.length > 0 ? [`The change includes edits made during a pause, in ${list(paths, 5)}.`] : [];
}

function earlierWork({ extras, record }: Item): string[] {
  if (latest(record, 'shipped')) return [];
  const commits = extras.commits().map((subject) => `"${plain(subject)}"`);
  const edits = extras.edits().map(code);
  return [
    commits.length > 0 &&
      `The change includes ${count(commits.length, 'commit')} from before the item: ${list(commits, 3)}.`,
    edits.length > 0 && `The change includes edits from before the item, in ${list(edits, 5)}.`,
  ].filter((line) => line !== false);
}

/** An authority to land covers the files that its giver had been shown, and those that the agent was seen to write. */
function unseenFiles(item: Item): string[] {
  const { record, extras } = item;
  const authority = landingAuthority(record);
  const earlier = authority ? record.slice(0, record.indexOf(authority)) : [];
  const shown = latest(earlier, 'sealed');
  const wasShown = (path: string): boolean =>
    extras.documents().includes(path)
      ? latest(earlier, 'approved', 'sealed')?.beside === digestBeside(item)
      : authority?.diff !== undefined ||
        latest(earlier, 'approved')?.diff === item.diff().digest ||
        Object.hasOwn(shown?.files ?? {}, path);
  const unseen = authority ? extras.unseen().filter((path) => !wasShown(path)) : [];
  return unseen.length > 0 ? [`New, and the agent was not seen to write them: ${list(unseen.map(code), 30)}.`] : [];
}

/** A reviewer's other findings may be declined with nobody asked. */
function standingFindings({ record }: Item): string[] {
  return listTested(record).flatMap((comment) => {
    const trial = trialOf(record, comment);
    const kind = trial?.state === 'regression' ? 'regression' : isOfSecurity(record, comment) && 'security finding';
    if (!kind || !stillFails(trial)) return [];
    return `${comment.ref} is a ${kind}, and still fails: ${plain(shortened(oneLine(comment.text), 200))}`;
  });
}

/** What a person must have seen before the item lands, however low its tier. */
export function listFlags(item: Item): string[] {
  const commands = activitiesOf(item).flatMap((activity) => activity.commands);
  const shrunk = shrunkCapabilities(item).map(code);
  return [
    ...standingFindings(item),
    ...(shrunk.length > 0 ? [`Its deltas remove text from ${list(shrunk)}.`] : []),
    ...suspicionsIn(item.diff().changes, commands),
    ...proofFlags(item),
    ...flakyRuns(item),
    ...instructionChanges(item),
    ...earlierWork(item),
    ...editsDuringPause(item),
    ...unseenFiles(item),
  ];
}

/** A tweak moves lines, so a flag is known by its words, and by how many like it come before. */
export function flagKeys(flags: readonly string[]): string[] {
  const words = flags.map((flag) => flag.replace(/:\d+(-\d+)?`/g, '`'));
  return words.map((each, at) =>
    keyOf(each + '+'.repeat(words.slice(0, at).filter((other) => other === each).length)).slice(0, 12),
  );
}

/** The flags that no approval of this diff covers, and that no brief showed before this time. */
export function unseenFlags(item: Item, before?: string): string[] {
  const { record } = item;
  const approval = latest(record, 'approved');
  if (approval?.diff === item.diff().digest && !approval.isEarly) return [];
  const shown = entriesOf(record, 'brief').findLast(({ at }) => before === undefined || at < before)?.flags;
  const flags = listFlags(item);
  const keys = flagKeys(flags);
  return flags.filter((_, at) => !shown?.includes(keys[at] ?? ''));
}

/** A tweak was approved before its proof and its reviews. Whatever those have found since brings the gate back. */
export function nothingNew(item: Item): Finding[] {
  const approval = latest(item.record, 'approved');
  if (!approval?.isEarly) return [];
  const shownAt = resultBrief(item.record.slice(0, item.record.indexOf(approval)))?.at ?? '';
  const isFound = entriesOf(item.record, 'comment').some(({ origin, at }) => origin === 'reviewer' && at > shownAt);
  const isUnwitnessed = item.graph.nodes.some((node) => roundsOf(item, node).length > 0 && !witnessedRound(item, node));
  if (!isFound && !isUnwitnessed && unseenFlags(item, approval.at).length === 0) return [];
  const fix = `A person reads the brief, and types ${slashFor(item, 'approve')}.`;
  return [todo('ask', 'approval-needed', placeIn(item), 'Something was found after the tweak was approved.', fix)];
}
