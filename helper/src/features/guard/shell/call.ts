import { isAbsolute, resolve, sep } from 'node:path';
import { UNKNOWN } from './syntax.ts';

/** What the guard may look at while it reads a command. Paths are absolute. */
export interface Disk {
  /** Follows links. */
  kindOf: (path: string) => 'file' | 'folder' | undefined;
  list: (folder: string) => string[];
  read: (path: string) => string | undefined;
  /** The files that git tracks at these pathspecs. */
  tracked: (cwd: string, paths: string[]) => string[];
}

/** One run of a program, with its words expanded and its wrappers taken off. */
export interface ShellCall {
  program: string;
  args: string[];
  cwd: string;
  input: string;
}

export interface Write {
  path: string;
  /** `write` goes through a link. `replace` and `remove` act on the link itself, and `remove` on all that a folder holds. */
  how: 'write' | 'replace' | 'remove';
  after?: (before: string) => string | undefined;
}

export type Writer = (call: ShellCall, disk: Disk) => Write[];

/** The absolute path of `name`. If the start of it cannot be told, the path starts with UNKNOWN. */
export function pathFrom(cwd: string, name: string | undefined): string {
  if (!name || name.startsWith(UNKNOWN)) return name || UNKNOWN;
  // Git Bash spells C:\ as /c/.
  const path = sep === '\\' ? name.replace(/^\/([a-z])(\/|$)/i, '$1:/') : name;
  return isAbsolute(path) ? resolve(path) : cwd.startsWith(UNKNOWN) ? cwd + sep + path : resolve(cwd, path);
}

export function writesTo(cwd: string, names: string[], how: Write['how'] = 'write', after?: Write['after']): Write[] {
  return names.map((name) => ({ path: pathFrom(cwd, name), how, after }));
}

/** The text of a file argument, where `-` is standard input. */
export function textFrom({ cwd, input }: ShellCall, name: string, disk: Disk): string {
  return name === '-' || name === '/dev/stdin' ? input : (disk.read(pathFrom(cwd, name)) ?? UNKNOWN);
}

export function baseName(program: string): string {
  return program
    .slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1)
    .replace(/\.(exe|cmd|ps1)$/i, '');
}
