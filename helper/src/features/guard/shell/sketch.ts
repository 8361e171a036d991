import { dirname } from 'node:path';
import type { Disk, Write } from './call.ts';
import { isKnown } from './syntax.ts';

/** The disk as the command has left it so far: `mkdir out && cp a out` copies into a folder. */
export interface Sketch extends Disk {
  makeFolder: (path: string) => void;
  apply: (write: Write) => void;
}

export function sketchOver(disk: Disk): Sketch {
  const kinds = new Map<string, 'file' | 'folder' | undefined>();
  const texts = new Map<string, () => string | undefined>();
  const kindOf: Disk['kindOf'] = (path) =>
    kinds.has(path) ? kinds.get(path) : isKnown(path) ? disk.kindOf(path) : undefined;
  const readerOf = (path: string): (() => string | undefined) =>
    texts.get(path) ?? (() => (isKnown(path) ? disk.read(path) : undefined));
  const makeFolder = (path: string): void => {
    for (let folder = path; isKnown(folder) && !kindOf(folder); folder = dirname(folder)) kinds.set(folder, 'folder');
  };
  return {
    kindOf,
    makeFolder,
    read: (path) => readerOf(path)(),
    list: (folder) => (isKnown(folder) ? disk.list(folder) : []),
    tracked: (cwd, paths) => ([cwd, ...paths].every(isKnown) ? disk.tracked(cwd, paths) : []),
    apply({ path, how, after }) {
      if (!isKnown(path)) return;
      const before = readerOf(path);
      makeFolder(dirname(path));
      kinds.set(path, how === 'remove' ? undefined : 'file');
      texts.set(path, () => after?.(before() ?? ''));
    },
  };
}
