import { basename, join } from 'node:path';
import { pathFrom, writesTo, type Disk, type ShellCall, type Write, type Writer } from './call.ts';
import { readOptions, type Options } from './options.ts';
import { isKnown } from './syntax.ts';

const MOST_ENTRIES = 200;

/** Stands for the files of a large folder that were not listed, and is judged as one more file in it. */
export const THE_REST = '*';

/** The files below a folder, relative to it. */
export function filesBelow(folder: string, disk: Pick<Disk, 'kindOf' | 'list'>): string[] {
  const files: string[] = [];
  const queue = disk.list(folder);
  for (const [at, name] of queue.entries()) {
    if (at >= MOST_ENTRIES) return [...files, THE_REST];
    if (disk.kindOf(join(folder, name)) !== 'folder') files.push(name);
    else for (const child of disk.list(join(folder, name))) queue.push(join(name, child));
  }
  return files;
}

interface Move {
  from: string;
  to: string;
}

/** Pairs each source with where it arrives: the last operand, or a name inside it if it is a folder. */
function listMoves(cwd: string, { operands, values, has }: Options, disk: Disk): Move[] {
  const [folder] = values('t target-directory');
  const sources = folder ? operands : operands.slice(0, -1);
  const target = folder ?? operands.at(-1) ?? '';
  const path = pathFrom(cwd, target);
  const isFolder = sources.length > 1 || target.endsWith('/') || disk.kindOf(path) === 'folder';
  const goesInside = folder !== undefined || (isFolder && !has('T no-target-directory'));
  return sources
    .map((source) => ({
      from: pathFrom(cwd, source),
      to: goesInside ? pathFrom(path, has('parents') ? `./${source}` : `./${basename(source)}`) : path,
    }))
    .filter(({ to }) => !(has('n no-clobber') && disk.kindOf(to)));
}

function arrivals({ from, to }: Move, how: Write['how'], disk: Disk): Write[] {
  if (disk.kindOf(from) === 'folder') return writesTo(to, filesBelow(from, disk), how);
  const text = disk.read(from);
  return [{ path: to, how, after: () => text }];
}

const VALUED = 't target-directory S suffix';

export const copy: Writer = ({ args, cwd }, disk) => {
  const options = readOptions(args, { valued: VALUED });
  const isDeep = options.has('r R a recursive archive');
  return listMoves(cwd, options, disk)
    .filter(({ from }) => isDeep || disk.kindOf(from) !== 'folder')
    .flatMap((move) => arrivals(move, 'write', disk));
};

export const move: Writer = ({ args, cwd }, disk) =>
  listMoves(cwd, readOptions(args, { valued: VALUED }), disk).flatMap((each): Write[] => [
    { path: each.from, how: 'remove' },
    ...arrivals(each, 'replace', disk),
  ]);

export const link: Writer = ({ args, cwd }, disk) => {
  const options = readOptions(args, { valued: VALUED });
  const { operands } = options;
  if (operands.length === 1 && !options.has('t target-directory')) operands.push('.');
  // Here -n means that a link to a folder is replaced, not entered.
  if (options.has('n no-dereference') && options.has('f force')) return writesTo(cwd, operands.slice(-1), 'replace');
  return listMoves(cwd, options, disk).map(({ to }) => ({ path: to, how: 'replace' }));
};

export const install: Writer = ({ args, cwd }, disk) => {
  const options = readOptions(args, { valued: `${VALUED} m mode o owner g group` });
  return options.has('d directory')
    ? []
    : listMoves(cwd, options, disk).flatMap((each) => arrivals(each, 'replace', disk));
};

export function rsync({ args, cwd }: ShellCall, disk: Disk): Write[] {
  const { operands, has } = readOptions(args, {
    valued: 'e rsh f filter exclude include exclude-from files-from chmod',
  });
  const target = operands.at(-1) ?? '';
  const isChoosy = has('f filter exclude include exclude-from files-from R relative');
  if (isChoosy || has('n dry-run list-only') || /^[^/]{2,}:/.test(target)) return [];
  const path = pathFrom(cwd, target);
  return operands.slice(0, -1).flatMap((source) => {
    const from = pathFrom(cwd, source);
    const goesInside = disk.kindOf(from) === 'folder' || target.endsWith('/') || disk.kindOf(path) === 'folder';
    const to = goesInside && !source.endsWith('/') ? pathFrom(path, basename(from)) : path;
    return disk.kindOf(from) || !isKnown(from) ? arrivals({ from, to }, 'replace', disk) : [];
  });
}
