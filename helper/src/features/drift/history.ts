// What became of the tests after each item landed, by the first parents of a commit or of the checkout.
import { onceEach } from '../../core/once.ts';
import { classifyFile } from '../../core/process/change/file-kinds.ts';
import { RECORD } from '../../core/process/layout.ts';
import { entriesOf, latest } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { readTyped, unlessUnreadable } from '../../repo/files/disk.ts';
import { readBlobs } from '../../repo/git/diff.ts';
import { askGit, fields, findObjects, git } from '../../repo/git/git.ts';
import { recordPathspec, SEAL_LINE } from '../../repo/git/seals.ts';
import type { SealedItem } from '../../repo/store/sealed-items.ts';
import { readSource, type Source, LARGEST_PARSED } from '../../testing/syntax/source.ts';
import { readAt } from '../challenge/index.ts';

/** A moment is the number of steps back from the newest state, which is 0. */
export interface History {
  /** When a criterion's present links were committed. */
  landingOf: (item: SealedItem, criterion: string) => number;
  commitAt: (moment: number) => string | undefined;
  /** The tests, their helpers and the Rust files that differ between an older moment and a newer one. */
  changedBetween: (older: number, newer: number) => string[];
  isChanged: (path: string, older: number, newer: number) => boolean;
  /** Those of them that were ever edited or deleted, and not only added. */
  edited: string[];
  sourceAt: (moment: number, path: string) => Promise<Source | undefined>;
  /** A key that all the moments share at which a file is the same. */
  versionAt: (moment: number, path: string) => string;
  /** Each committed version of a file by its key, read all at once. The text is absent where the file was. */
  versionsOf: (path: string) => [key: string, text: string | undefined][];
  /** Whether a shallow clone begins after this file was last as the item sealed it. */
  lacks: (item: SealedItem, moment: number, path: string) => boolean;
}

interface Step {
  commit?: string;
  /** In milliseconds. */
  time: number;
  /** A letter for what was done, then the path, and so on. */
  changes: string[];
}

function readLog(root: string, ...args: string[]): Step[] {
  const log = [
    '--no-literal-pathspecs',
    'log',
    '--no-show-signature',
    '--first-parent',
    '-m',
    '--root',
    '--no-renames',
  ];
  const output = git(root, [...log, '--name-status', '-z', '--format=%x01%H %ct', ...args]);
  return output
    .split('\x01')
    .slice(1)
    .map((entry) => {
      const [head = '', ...changes] = fields(entry.replace('\0\n', '\0'));
      return { commit: head.split(' ')[0], time: Number(head.split(' ')[1]) * 1000, changes };
    });
}

/** Without a commit, the newest state is the checkout as it is. */
export function readHistory({ root, specDir }: Workspace, items: readonly SealedItem[], commit?: string): History {
  const tip = commit ?? 'HEAD';
  const sealings = readLog(root, `-G${SEAL_LINE}`, tip, '--', recordPathspec(specDir));
  const since = items.some(({ started }) => started.private) ? undefined : sealings.at(-1)?.commit;
  const uncommitted = (): string[] => [
    ...fields(git(root, ['diff', '--name-status', '--no-renames', '-z', 'HEAD', '--'])),
    ...fields(git(root, ['ls-files', '--others', '--exclude-standard', '-z'])).flatMap((path) => ['A', path]),
  ];
  const earliest = new Date(Math.min(...items.map(({ started }) => Date.parse(started.at) - 1000)));
  const steps: Step[] = [
    ...(commit ? [] : [{ time: Infinity, changes: uncommitted() }]),
    ...readLog(root, tip, ...(since ? ['--not', `${since}^@`] : [`--since=${earliest.toISOString()}`]), '--'),
  ];
  const momentOf = new Map(steps.map((step, moment) => [step.commit, moment]));
  const sealedAt = new Map(sealings.toReversed().flatMap((step) => step.changes.map((path) => [path, step.commit])));
  const [changedAt, edited] = [new Map<string, number[]>(), new Set<string>()];
  steps.forEach(({ changes }, moment) => {
    for (let at = 0; at < changes.length; at += 2) {
      const path = changes[at + 1] ?? '';
      if (path.startsWith(`${specDir}/`) || (classifyFile(path) !== 'test' && !/\.rs$|(^|\/)fixtures?\//.test(path)))
        continue;
      if (!changedAt.get(path)?.push(moment)) changedAt.set(path, [moment]);
      if (changes[at] !== 'A') edited.add(path);
    }
  });
  const isChanged: History['isChanged'] = (path, older, newer) =>
    changedAt.get(path)?.some((moment) => newer <= moment && moment < older) ?? false;
  const parse = onceEach((key): Promise<Source | undefined> => {
    const [at = '', path = ''] = key.split('\0');
    const text = at ? readAt(root, at, path) : unlessUnreadable(() => readTyped(`${root}/${path}`));
    return text === undefined ? Promise.resolve(undefined) : readSource(path, text);
  });
  const versionAt: History['versionAt'] = (moment, path) => {
    const first = changedAt.get(path)?.find((each) => each >= moment) ?? steps.length - 1;
    return `${steps[isChanged(path, moment, 0) ? first : 0]?.commit ?? ''}\0${path}`;
  };
  const versionsOf: History['versionsOf'] = (path) => {
    const moments = [...(changedAt.get(path) ?? []), steps.length - 1];
    const keys = moments.map((moment) => versionAt(moment, path)).filter((key) => /^\w+\0.*$/.test(key));
    const names = keys.map((key) => key.replace('\0', ':'));
    const objects = findObjects(root, names);
    const blobs = readBlobs(root, objects.filter(Boolean), LARGEST_PARSED);
    return keys.map((key, at) => [key, objects[at] ? (blobs.get(objects[at])?.toString() ?? '\0') : undefined]);
  };
  const isShallow = askGit(root, 'rev-parse', '--is-shallow-repository') === 'true';
  return {
    landingOf({ id, started, later }, criterion) {
      const relink = entriesOf(later, 'relinked').findLast((entry) => entry.criterion === criterion);
      const record = `${specDir}/${id}/${RECORD}`;
      const time = Date.parse((relink ?? latest(later, 'landed'))?.at ?? '');
      if (started.private)
        return Math.max(
          0,
          steps.findIndex((step) => step.time <= time),
        );
      return (
        momentOf.get(
          relink ? readLog(root, `-S${relink.id}`, tip, '--', record).at(-1)?.commit : sealedAt.get(record),
        ) ?? 0
      );
    },
    commitAt: (moment) => steps[moment]?.commit,
    changedBetween: (older, newer) => [...changedAt.keys()].filter((path) => isChanged(path, older, newer)),
    isChanged,
    edited: [...edited],
    versionAt,
    versionsOf,
    sourceAt: (moment, path) => parse(versionAt(moment, path)),
    lacks({ seal }, moment, path) {
      const sealed = isShallow && moment === steps.length - 1 ? seal.files?.[path]?.split(':')[0] : undefined;
      return Boolean(sealed && !askGit(root, 'rev-parse', `${steps[moment]?.commit}:${path}`)?.startsWith(sealed));
    },
  };
}
