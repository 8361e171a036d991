import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { fields, git } from '../../repo/git/git.ts';
import type { Disk } from './shell/call.ts';

const LARGEST_TEXT = 2 ** 20;

/** A command may name any path at all, and one that cannot be read tells the guard nothing. */
function statQuietly(path: string): Stats | undefined {
  return unlessUnreadable(() => statSync(path, { throwIfNoEntry: false }));
}

export const shellDisk: Disk = {
  kindOf(path) {
    const stats = statQuietly(path);
    return stats && (stats.isDirectory() ? 'folder' : 'file');
  },
  list: (folder) => unlessUnreadable(() => readdirSync(folder).sort()) ?? [],
  read(path) {
    const stats = statQuietly(path);
    // Reading a pipe or a device would hang the hook.
    return stats?.isFile() && stats.size <= LARGEST_TEXT
      ? unlessUnreadable(() => readFileSync(path, 'utf8'))
      : undefined;
  },
  tracked: (cwd, paths) =>
    unlessUnreadable(() => fields(git(cwd, ['--no-literal-pathspecs', 'ls-files', '-z', '--', ...paths]))) ?? [],
};
