import { posix } from 'node:path';
import { activitiesOf, runsOf } from '../activities.ts';
import type { Position } from '../evaluate.ts';
import { declaredRepositories } from '../inner-loops.ts';
import { isBug } from '../item.ts';
import { isTestFile } from '../layout.ts';
import { code, plain } from '../markdown.ts';
import { entriesOf, latest } from '../record.ts';
import { suspicionsIn } from '../suspicions.ts';
import { list } from '../words.ts';

/** The result's brief tells of every pause; an earlier gate's, of those since the last approval. */
function pauses({ item: { record }, codeLocked }: Position): string[] {
  const since = codeLocked ? (latest(record, 'approved')?.at ?? '') : '';
  return entriesOf(record, 'paused', 'abandoned')
    .filter(({ at }) => at > since)
    .map(
      ({ type, by, at, reason }) =>
        `The guard was off for a while: ${type} by ${plain(by)} on ${at.slice(0, 10)}${reason ? ` (${plain(reason)})` : ''}.`,
    );
}

function strays({ item, codeLocked }: Position): string[] {
  const paths =
    codeLocked && item.isAwake() ? item.strays().all.filter((path) => !(isBug(item) && isTestFile(path))) : [];
  return paths.length > 0
    ? [`Product files changed while the code was locked: ${list(paths.map(code), 12)}. Nothing was reverted.`]
    : [];
}

function waivers({ verdicts }: Position): string[] {
  return verdicts
    .filter(({ status }) => status === 'waived')
    .map(({ node, note }) => `${node} was ${plain(note ?? '')}`);
}

function doubts({ item }: Position): string[] {
  const commands = activitiesOf(item).flatMap((activity) => activity.commands);
  const flaky = runsOf(item)
    .filter((run) => run.flaky)
    .map(({ activity }) => plain(activity.id));
  const outputs = [
    ...new Set(entriesOf(item.record, 'receipt').flatMap((receipt) => Object.keys(receipt.outputs ?? {}))),
  ];
  return [
    ...suspicionsIn(item.diff().changes, commands),
    ...(flaky.length > 0 ? [`Flaky, having failed and then passed on the same content: ${list(flaky)}.`] : []),
    ...(outputs.length > 0 ? [`Made by the runs, and so in no diff or review: ${list(outputs.map(code), 5)}.`] : []),
  ];
}

/** An instruction doc steers every later item, so a change to one must not slip through with the code. */
function instructionChanges({ item }: Position): string[] {
  const registered = (item.config.customInstructions?.docs ?? []).map((entry) =>
    posix.normalize((typeof entry === 'string' ? entry : entry?.path) ?? ''),
  );
  const changed = item.diff().changes.flatMap(({ path }) => (registered.includes(path) ? [code(path)] : []));
  return changed.length > 0 ? [`This changes the agent's own instructions: ${list(changed)}.`] : [];
}

function droppedRepositories({ item: { record } }: Position): string[] {
  const now = declaredRepositories(record);
  const ever = new Set(entriesOf(record, 'repositories').flatMap(({ repositories }) => repositories));
  const dropped = [...ever].filter((name) => !now.includes(name)).map(code);
  return dropped.length > 0 ? [`Declared and then dropped, so neither proved nor reviewed: ${list(dropped)}.`] : [];
}

/** What a person should know before they decide, whatever the gate. */
export function noticesAt(position: Position): string[] {
  return [
    ...strays(position),
    ...pauses(position),
    ...waivers(position),
    ...droppedRepositories(position),
    ...(position.codeLocked ? [] : [...doubts(position), ...instructionChanges(position)]),
  ];
}
