import { posix } from 'node:path';
import { keyOf } from '../../core/hash.ts';
import { digestBeside } from '../../core/process/capabilities.ts';
import { isOfSecurity, listTested, stillFails, trialOf } from '../../core/process/record/experiments.ts';
import { entriesOf, landingAuthority, latest } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { code, plain } from '../../core/text/markdown.ts';
import { count, list, oneLine, shortened } from '../../core/text/words.ts';
import { shrunkCapabilities } from '../knowledge/index.ts';
import { activitiesOf, proofFlags, runsOf, suspicionsIn } from '../proof/index.ts';

function flakyRuns(item: Item): string[] {
  const flaky = runsOf(item).flatMap((run) => (run.flaky ? plain(run.activity.id) : []));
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

function earlierWork({ extras }: Item): string[] {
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
    extras.documents().includes(path) ? shown?.beside === digestBeside(item) : Object.hasOwn(shown?.files ?? {}, path);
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
    ...unseenFiles(item),
  ];
}

export const flagKey = (flag: string): string => keyOf(flag).slice(0, 12);

/** The flags that no approval of this diff covers, and that no brief showed before this time. */
export function unseenFlags(item: Item, before?: string): string[] {
  const { record } = item;
  if (latest(record, 'approved')?.diff === item.diff().digest) return [];
  const briefs = entriesOf(record, 'brief').filter(({ at }) => before === undefined || at < before);
  return listFlags(item).filter((flag) => !briefs.at(-1)?.flags?.includes(flagKey(flag)));
}
