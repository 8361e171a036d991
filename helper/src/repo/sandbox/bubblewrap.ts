import { existsSync, realpathSync, statfsSync, statSync } from 'node:fs';
import { delimiter } from 'node:path';
import { isInside } from '../../core/paths.ts';
import { escapePattern } from '../../core/text/words.ts';
import { unlessUnreadable } from '../files/disk.ts';
import { homeFolder } from '../processes/invocation.ts';
import { listCredentials } from './credentials.ts';
import { listSockets, readMounts } from './linux.ts';
import { relayingPorts } from './relay.ts';
import type { Launch, Policy, Sandbox } from './sandbox.ts';

/** What the program finds at a path. A `layer` shows the real folder, and takes writes that are thrown away. */
interface Mount {
  path: string;
  kind: 'read-only' | 'layer' | 'empty' | 'writable' | 'blank';
}

/** Programs write to these whatever TMPDIR says, and servers keep their sockets there. */
const SHARED = ['/tmp', '/var/tmp'];
/** Short, because the path of a Unix socket below it may have only 107 bytes. */
const TEMP = '/run/tmp';
const MACHINE = ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'];
const APART = ['--unshare-net', '--unshare-pid', '--unshare-ipc', '--die-with-parent'];
/** Root keeps what lets it act as root on files and processes, and loses what could undo a mount. */
const OF_ROOT = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'KILL', 'SETGID', 'SETUID', 'NET_BIND_SERVICE'];

function existing(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => unlessUnreadable(() => realpathSync.native(path)) ?? []))];
}

function coverOf(mounts: readonly Mount[], path: string): Mount['kind'] {
  const around = mounts.filter((mount) => isInside(path, mount.path));
  return around.toSorted((a, b) => a.path.length - b.path.length).at(-1)?.kind ?? 'read-only';
}

/** The entries of a folder that these texts lead into, such as a tool's folder on the PATH. */
function namedIn(folder: string, texts: readonly string[]): string[] {
  const entry = new RegExp(`(?<![\\w.-])${escapePattern(folder)}/[^/\\s"':;]+`, 'g');
  return texts.flatMap((text) => text.match(entry) ?? []).filter((path) => existsSync(path));
}

function planMounts({ argv, env }: Launch, { writable, borrowed }: Policy, hasLayers: boolean): Mount[] {
  const mounts: Mount[] = [{ path: '/run', kind: 'empty' }];
  const shared = existing(SHARED);
  const points = hasLayers ? readMounts('self').map(({ point }) => point) : [];
  // The kernel lays nothing over a folder that holds a mount.
  const takesLayer = (path: string): boolean =>
    hasLayers && statSync(path).isDirectory() && !points.some((point) => point !== path && isInside(point, path));
  for (const path of shared) mounts.push({ path, kind: takesLayer(path) ? 'layer' : 'empty' });

  const folders = existing([homeFolder(env), ...borrowed]).filter((path) => !shared.includes(path));
  for (const path of folders.sort()) {
    const cover = coverOf(mounts, path);
    if (cover !== 'layer' && takesLayer(path)) mounts.push({ path, kind: 'layer' });
    else if (cover === 'empty') mounts.push({ path, kind: 'read-only' });
  }

  const texts = [...argv, ...Object.values(env).map((value) => value ?? '')];
  const named = [
    ...shared.flatMap((path) => namedIn(path, texts)),
    ...namedIn('/run', (env.PATH ?? '').split(delimiter)),
  ];
  for (const path of named) if (coverOf(mounts, path) === 'empty') mounts.push({ path, kind: 'read-only' });
  for (const path of writable) mounts.push({ path, kind: 'writable' });

  // A socket takes connections on a read-only disk too. Through a layer it takes none.
  for (const path of existing(listSockets(borrowed)))
    if (coverOf(mounts, path) === 'read-only') mounts.push({ path, kind: 'blank' });
  for (const path of listCredentials(env))
    if (coverOf(mounts, path) !== 'empty')
      mounts.push({ path, kind: statSync(path).isDirectory() ? 'empty' : 'blank' });
  return mounts.sort((a, b) => a.path.length - b.path.length);
}

function flagsOf({ path, kind }: Mount): string[] {
  return {
    'read-only': ['--ro-bind-try', path, path],
    layer: ['--overlay-src', path, '--tmp-overlay', path],
    empty: ['--tmpfs', path],
    writable: ['--bind', path, path],
    blank: ['--dev-bind', '/dev/null', path],
  }[kind];
}

/** All layers keep their writes in one disk in memory. Only the first process is outside, and sees the real /tmp. */
function measureFiles([, ...inside]: number[]): number {
  const disk = unlessUnreadable(() => statfsSync(`/proc/${inside.at(-1)}/root/tmp`));
  return disk ? (disk.blocks - disk.bfree) * disk.bsize : 0;
}

/** Linux's sandbox. Layers need bubblewrap 0.11. Every path is an argument of its own, so none can be read as a flag. */
export function bubblewrap(program: string, hasLayers: boolean): Sandbox {
  const powers =
    process.getuid?.() === 0 ? ['--cap-drop', 'ALL', ...OF_ROOT.flatMap((name) => ['--cap-add', `CAP_${name}`])] : [];
  return {
    name: 'bubblewrap',
    hasLayers,
    confine(launch, policy) {
      const inner = relayingPorts(launch, policy.ports);
      const files = [...MACHINE, ...planMounts(inner, policy, hasLayers).flatMap(flagsOf)];
      const own = ['--bind', policy.temp, TEMP, '--chdir', launch.cwd];
      return {
        ...inner,
        endsWhole: true,
        measureFiles,
        argv: [program, ...APART, ...powers, ...files, ...own, '--', ...inner.argv],
        env: { ...inner.env, TMPDIR: TEMP, XDG_RUNTIME_DIR: undefined },
      };
    },
  };
}
