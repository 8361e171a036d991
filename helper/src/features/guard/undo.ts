// Puts back what one command changed while the code was locked.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { list } from '../../core/text/words.ts';
import { readCache, unlessAbsent } from '../../repo/files/disk.ts';
import { move } from '../../repo/files/move.ts';
import { realPath, relativeTo } from '../../repo/files/paths.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { listFiles, type FileChange } from '../../repo/git/diff.ts';
import { git } from '../../repo/git/git.ts';
import { writeLockedTree } from '../../repo/git/locked-tree.ts';
import { objectOf, readStatus } from '../../repo/git/status.ts';
import { seeingTrees } from '../../repo/git/tree.ts';
import { snapshotFile } from '../../repo/store/run/run-files.ts';
import type { CallSnapshot } from './snapshot-files.ts';

export interface Undone {
  restored: string[];
  /** The files that have changed since the command, and are left as they are. */
  left: string[];
  /** The folder that has the replaced files, in case one held a person's edit. */
  replaced: string;
}

function readBefore(root: string, { bytes }: CallSnapshot, path: string, before: string): Buffer {
  const exact = Object.hasOwn(bytes, path) ? bytes[path] : undefined;
  const how = exact || before.startsWith('120') ? ['blob'] : ['--filters', `--path=${path}`];
  const options = { env: seeingTrees(root), encoding: 'latin1' } as const;
  return Buffer.from(git(root, ['cat-file', ...how, exact ?? objectOf(before)], options), 'latin1');
}

function putBack(root: string, snapshot: CallSnapshot, { path, before }: FileChange, replaced: string): void {
  const [file, aside] = [join(root, path), join(replaced, path)];
  const content = before && readBefore(root, snapshot, path, before);
  mkdirSync(dirname(aside), { recursive: true });
  unlessAbsent(() => move(file, aside));
  if (!content) return;
  mkdirSync(dirname(file), { recursive: true });
  if (before.startsWith('120')) symlinkSync(content, file);
  else writeFileSync(file, content, { mode: before.startsWith('100755') ? 0o777 : 0o666 });
}

function findSnapshot(cwd: string, name: string): { root: string; snapshot: CallSnapshot; changes: FileChange[] } {
  for (const { root } of checkoutsAround(cwd)) {
    const snapshot = readCache<CallSnapshot>(snapshotFile(root, name));
    if (snapshot?.changes) return { root, snapshot, changes: snapshot.changes };
  }
  throw misuse(
    `No snapshot named ${name} is kept in the checkout around ${cwd}. Each is kept for a day.`,
    'Run this in the checkout that the command changed, with the name that the guard gave after it.',
  );
}

/** With `files`, only those are put back. */
export function undo(cwd: string, name: string, files: readonly string[]): Undone {
  const here = realPath(cwd);
  const { root, snapshot, changes } = findSnapshot(here, name);
  const known = changes.map(({ path }) => path);
  // The guard's message names files from the root.
  const asked = files.map((file) => (known.includes(file) ? file : relativeTo(root, resolve(here, file))));
  const others = asked.filter((path) => !known.includes(path));
  if (others.length > 0)
    throw misuse(`The snapshot ${name} cannot put back ${list(others)}.`, `Name only these: ${list(known, 30)}.`);
  const { tree } = writeLockedTree({ root, specDir: snapshot.specDir }, readStatus(root), 'ids-only');
  const present = new Map(listFiles(root, tree));
  const open = changes.filter(
    ({ path, before }) => (asked.length === 0 || asked.includes(path)) && present.get(path) !== before,
  );
  const due = open.filter(({ path, now }) => present.get(path) === now);
  const replaced = snapshotFile(root, name).replace(/\.json$/, `-${Date.now()}`);
  // New files go first, since one may stand where a folder was.
  for (const change of due.toSorted((a, b) => Number(Boolean(a.before)) - Number(Boolean(b.before))))
    putBack(root, snapshot, change, replaced);
  return {
    restored: due.map(({ path }) => path),
    left: open.filter((change) => !due.includes(change)).map(({ path }) => path),
    replaced: relativeTo(root, replaced),
  };
}

export function undoneText({ restored, left, replaced }: Undone): string {
  const done =
    restored.length > 0
      ? `Put back: ${list(restored, 30)}. What they held is in ${replaced} for a day.`
      : 'Nothing was put back.';
  if (left.length === 0) return done;
  return `${done}\nLeft alone: ${list(left, 30)}, changed since that command.\nNext: undo any later command first, or tell the person.`;
}
