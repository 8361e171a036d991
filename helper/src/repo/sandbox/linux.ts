// What Linux tells, under /proc, of mounts and of Unix sockets.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isInside } from '../../core/paths.ts';
import { unlessUnreadable } from '../files/disk.ts';

/** The folder `from` of a device, as it appears at `point`. */
interface MountedFolder {
  device: string;
  from: string;
  point: string;
}

/** A process may end at any moment. */
function readAbout(pid: string, name: string): string {
  return unlessUnreadable(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? '';
}

function unescaped(path: string): string {
  return path.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
}

export function readMounts(pid: string): MountedFolder[] {
  return [...readAbout(pid, 'mountinfo').matchAll(/^\d+ \d+ (\S+) (\S+) (\S+)/gm)].map(
    ([, device = '', from = '', point = '']) => ({ device, from: unescaped(from), point: unescaped(point) }),
  );
}

/** One process of each network, since each has a table of sockets of its own. A container has such a network. */
function listNetworks(): string[] {
  const pids = [...readdirSync('/proc').filter((name) => /^\d+$/.test(name)), 'self'];
  const tables = pids.map((pid) => [unlessUnreadable(() => statSync(`/proc/${pid}/net/unix`).ino), pid] as const);
  return [...new Map(tables).values()];
}

/** Where we would find a path of a process that has other mounts, as with a container's volume. */
function findHere(path: string, theirs: readonly MountedFolder[], ours: readonly MountedFolder[]): string[] {
  const mount = theirs.findLast(({ point }) => isInside(path, point));
  if (!mount) return [];
  const onDevice = join(mount.from, relative(mount.point, path));
  return ours
    .filter(({ device, from }) => device === mount.device && isInside(onDevice, from))
    .map(({ from, point }) => join(point, relative(from, onDevice)));
}

/** The Unix sockets that are open on this machine. One with a relative name is looked for in these folders. */
export function listSockets(folders: readonly string[]): string[] {
  const ours = readMounts('self');
  const paths = listNetworks().flatMap((pid) => {
    const names = new Set(readAbout(pid, 'net/unix').match(/(?<=^(?:\S+ +){6}\d+ )[^@\n].*/gm));
    const theirs = pid === 'self' || names.size === 0 ? [] : readMounts(pid);
    return [...names].flatMap((name) => [
      ...folders.map((folder) => resolve(folder, name)),
      // In most containers /var/run is a link to /run.
      ...findHere(name.replace(/^\/var\/run\//, '/run/'), theirs, ours),
    ]);
  });
  return [...new Set(paths)].filter((path) => unlessUnreadable(() => statSync(path).isSocket()));
}
