import { declaredRepositories } from '../../../core/process/child-items.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { nodeNamed } from '../../../core/process/graph/graph.ts';
import { importOf } from '../../../core/process/handoff.ts';
import { isBug } from '../../../core/process/item.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import { entriesOf, latest } from '../../../core/process/record/record.ts';
import { code, plain } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { listFlags } from '../flags.ts';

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

function changesWhileLocked({ item, codeLocked }: Position): string[] {
  const paths =
    codeLocked && item.isOnItsBranch()
      ? item.changesWhileLocked().filter((path) => !(isBug(item) && isTestFile(path)))
      : [];
  return paths.length > 0
    ? [`Product files changed while the code was locked: ${list(paths.map(code), 12)}. Nothing was reverted.`]
    : [];
}

/** An edit of any size ends a demotion, so the person who first approves such a document is told of it. */
function brokenPins({ item }: Position): string[] {
  const approved = entriesOf(item.record, 'approved').flatMap(({ documents }) => Object.keys(documents));
  return (importOf(item)?.faults ?? [])
    .filter(({ kind, name }) => kind === 'altered' && !approved.includes(name))
    .map(
      ({ name }) =>
        `${code(name)} did not match its pin when it was handed off, so it may not be what the chat settled.`,
    );
}

function waivers({ verdicts, item }: Position): string[] {
  const nameOf = (id: string): string => {
    const reviewer = nodeNamed(item.graph, id)?.reviewer;
    return reviewer ? `The ${reviewer} review` : id;
  };
  return verdicts
    .filter(({ status }) => status === 'waived')
    .map(({ node, note }) => `${nameOf(node)} was ${plain(note ?? '')}`);
}

function outsideTheDiff({ item }: Position): string[] {
  const { changes, prior, secret } = item.diff();
  const made = entriesOf(item.record, 'receipt').flatMap((receipt) => Object.keys(receipt.outputs ?? {}));
  const outputs = [...new Set(made)].filter((path) => !changes.some((change) => change.path === path));
  const kinds: [string, string[]][] = [
    ['These documents land with it', item.extras.documents()],
    ['Uncommitted and no part of the item, so they stay behind', prior],
    ['These hold secrets, so they never land', secret],
    ['Made by the runs, and so in no diff or review', outputs],
  ];
  return kinds.flatMap(([what, paths]) => (paths.length > 0 ? `${what}: ${list(paths.map(code), 12)}.` : []));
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
    ...changesWhileLocked(position),
    ...brokenPins(position),
    ...pauses(position),
    ...waivers(position),
    ...droppedRepositories(position),
    ...(position.codeLocked ? [] : [...listFlags(position.item), ...outsideTheDiff(position)]),
  ];
}
