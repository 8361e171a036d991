// Tells what one call of unknown effect changed while the code was locked, by a tree before it and a tree after it.
import { lstatSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../core/failure.ts';
import { keyOf } from '../../core/hash.ts';
import { isTestFile } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import { readCache, unlessAbsent, unlessUnreadable } from '../../repo/files/disk.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { operationInProgress } from '../../repo/git/checkout.ts';
import type { FileChange } from '../../repo/git/diff.ts';
import { fields, git, runGit, withDeadline } from '../../repo/git/git.ts';
import {
  compareLockedTrees,
  isCopied,
  listUncommittedProduct,
  writeLockedTree,
  type Place,
} from '../../repo/git/locked-tree.ts';
import { objectOf, readStatus, type Status } from '../../repo/git/status.ts';
import { seeingTrees } from '../../repo/git/tree.ts';
import { snapshotFile } from '../../repo/store/run/run-files.ts';
import { timeLimitMs } from './refusals.ts';
import { sweepSnapshots, type CallSnapshot } from './snapshot-files.ts';
import type { ItemGuardState } from './state.ts';

function storeBytes(place: Place, status: Status): CallSnapshot['bytes'] {
  const { root } = place;
  const paths = listUncommittedProduct(place, status).filter(
    (path) => isCopied(root, status, path) && lstatSync(join(root, path)).isFile(),
  );
  if (paths.length === 0) return {};
  const input = paths.map((path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`).join('');
  const env = seeingTrees(root, 'for-later');
  const ids = git(root, ['hash-object', '-w', '--no-filters', '--stdin-paths'], { input, env }).split('\n');
  return Object.fromEntries(paths.map((path, at) => [path, ids[at] ?? '']));
}

/** `call` names the tool call, so that calls which run at once each have their own snapshot. */
export function beforeCommand(checkout: Checkout, { specDir }: ItemGuardState, call: string): void {
  const { root } = checkout;
  const place = { root, specDir };
  unlessUnreadable(() => sweepSnapshots(root));
  const snapshot = withDeadline(timeLimitMs(), (): CallSnapshot => {
    const status = readStatus(root);
    const conflicts = operationInProgress(checkout) ? fields(git(root, ['ls-files', '--unmerged', '-z'])) : [];
    const unmerged = conflicts.map((line) => line.slice(line.indexOf('\t') + 1));
    return { ...writeLockedTree(place, status, 'for-later'), specDir, bytes: storeBytes(place, status), unmerged };
  });
  // The time of this file is when the call began, so one from an earlier call must not stand in for it.
  rmSync(snapshotFile(root, call), { force: true });
  writeRunFile(root, snapshotFile(root, call), snapshot);
}

/** The changes that have no way back: no copy was kept, or the file is no new one and was only ignored before. */
function findLasting(root: string, changes: FileChange[], startedMs: number): FileChange[] {
  const input = changes.flatMap(({ before }) => (before ? `${objectOf(before)}\n` : [])).join('');
  const { stdout } = runGit(root, ['cat-file', '--batch-check'], { input, env: seeingTrees(root, 'for-later') });
  const stored = new Set(stdout.match(/^\w+(?= blob )/gm));
  const moved = new Set(changes.flatMap(({ before, now }) => (now ? [] : before)));
  const isOlder = (path: string): boolean =>
    (unlessAbsent(() => lstatSync(join(root, path)))?.ctimeMs ?? Infinity) < startedMs;
  return changes.filter(({ path, before, now }) =>
    before ? !stored.has(objectOf(before)) : isOlder(path) && !moved.has(now),
  );
}

function compare(
  root: string,
  { id, node, bug }: ItemGuardState,
  file: string,
  before: CallSnapshot,
): string | undefined {
  const place = { root, specDir: before.specDir };
  const all = compareLockedTrees(place, before, writeLockedTree(place, readStatus(root), 'for-now')).filter(
    ({ path }) => !(bug && isTestFile(path)) && !before.unmerged.includes(path),
  );
  if (all.length === 0) return undefined;
  const lasting = findLasting(root, all, statSync(file).mtimeMs);
  const changes = all.filter((change) => !lasting.includes(change));
  const name = keyOf([file, all]).slice(0, 8);
  writeRunFile(root, snapshotFile(root, name), { ...before, changes } satisfies CallSnapshot);
  const names = (some: FileChange[]): string =>
    list(
      some.map(({ path }) => path),
      30,
    );
  return [
    `the-loop: code is locked (${id} is at ${node}), and these product files changed while this command ran: ${names(all)}.`,
    changes.length > 0 &&
      `Next: run the-loop undo ${name}, which puts them back as they were just before it. If the person or another command may have changed some, add the names of only your own.`,
    lasting.length > 0 && `Tell the person that these cannot be put back: ${names(lasting)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Nothing is reverted. A call with no snapshot is blamed for nothing: the gate lists what still differs. */
export function afterCommand({ root }: Checkout, guardState: ItemGuardState, call: string): string | undefined {
  const file = snapshotFile(root, call);
  const before = readCache<CallSnapshot>(file);
  try {
    return before && withDeadline(timeLimitMs(), () => compare(root, guardState, file, before));
  } catch (thrown) {
    return `the-loop: product files were not compared after this command. ${messageOf(thrown)} They are compared again at the gate.`;
  } finally {
    rmSync(file, { force: true });
  }
}
