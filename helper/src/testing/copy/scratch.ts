import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, unlessAbsent, unlessUnreadable } from '../../repo/files/disk.ts';
import { move } from '../../repo/files/move.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { git, resolveCommit } from '../../repo/git/git.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import { tempFolder } from '../../repo/processes/invocation.ts';
import { makeTempFolder, removeFolder } from '../../repo/processes/temp-folders.ts';
import { isSandboxError, type Sandbox } from '../../repo/sandbox/sandbox.ts';
import { listRefusedWrites } from '../running/errors.ts';
import { CannotRun, type Project } from '../running/project.ts';
import { runCommand, type Ran, type RunOptions } from '../running/run-command.ts';
import type { Served } from '../running/services.ts';
import { removeInBackground, tidyIfKilled } from '../running/watchdog.ts';
import { applyEdits, ownFolders, type Edit } from './edits.ts';
import { borrowGoCache, environmentIn, withoutRepository } from './environment.ts';
import { COPY_MODE, fillCopy } from './fill.ts';
import { layOut } from './lay-out.ts';
import { intoCopy, isWithin, type Places } from './places.ts';
import { markChanged, readState, remove, restoreState, type State } from './state.ts';

export type { Edit };

/** Removing more files than this takes long enough to be felt. */
const MANY_FILES = 5000;
/** A sandbox can fail to start because a socket that it meant to cover has just gone. */
const MOST_STARTS = 3;

/** A command that was meant for the checkout. */
export interface Step {
  command: string;
  env: NodeJS.ProcessEnv;
  /** A command that must pass first, in the copy's root. */
  prepare?: string;
  /** A folder of the copy; its root by default. */
  cwd?: string;
}

/** A copy of a checkout in the temporary folder, in which anything may be changed and run. */
export interface Scratch {
  root: string;
  /** How many files it has. */
  size: number;
  /** A file that every run may write to. */
  log: string;
  /** Undoes all that earlier edits and runs did, and makes these edits. */
  reset: (edits: readonly Edit[]) => void;
  /** Runs a command in the sandbox, and ends whatever it leaves running. */
  run: (step: Step, served: Served, options: Omit<RunOptions, 'env'>) => Promise<Ran & { isPrepared: boolean }>;
  /** After a failure with this output, gives runs something that they may have lacked. Returns the way to take it back. */
  loosen: (output: string) => (() => void) | undefined;
  remove: () => void;
}

/** What lies beside the copy. A run may write to `temp`, `home` and `caches`, of which only the last outlives it. */
const BESIDE = { temp: '.temp', home: '.home', caches: '.caches', spare: '.spare' };

function beside({ copy }: Places, name: keyof typeof BESIDE): string {
  return join(dirname(copy), BESIDE[name]);
}

/** Under its new name, the next run's sweep does not wait for the folder either. */
function handOver(folder: string, pid: number | undefined): string {
  const renamed = join(dirname(folder), basename(folder).replace(/\d+/, String(pid ?? process.pid)));
  try {
    move(folder, renamed);
    return renamed;
  } catch {
    return folder;
  }
}

/** The copy is a repository of its own on the same commit, so that a command which asks git gets the same answers. */
function cloneRepository(places: Places, given: NodeJS.ProcessEnv): void {
  const { root, copy } = places;
  const env = withoutRepository(given);
  const clone = ['clone', '--quiet', '--shared', '--no-checkout', '--template=', '--origin=origin'];
  git(dirname(copy), [...clone, root, copy], { env });
  // With a remote, a push from the copy would arrive in the person's repository.
  git(copy, ['config', '--remove-section', 'remote.origin'], { env });
  if (resolveCommit(root, 'HEAD')) git(copy, ['read-tree', 'HEAD'], { env });
  cpSync(join(copy, '.git'), join(beside(places, 'spare'), '.git'), { recursive: true });
}

function restoreFile(places: Places, path: string, written: Date): void {
  const to = join(places.copy, path);
  if (path.startsWith('.git/')) copyFileSync(join(beside(places, 'spare'), path), to);
  else for (const file of layOut(places, [path], true)) copyFileSync(join(places.root, file), to, COPY_MODE);
  unlessAbsent(() => utimesSync(to, written, written));
}

/** The folders outside the copy that it needs: where its links lead, and where git finds its objects. */
function listBorrowed(places: Places, state: State): string[] {
  const { root, copy } = places;
  const modules = unlessUnreadable(() => realpathSync.native(join(dirname(copy), 'node_modules')));
  const targets = [...state.values()].flatMap(({ target }) => (target?.startsWith('/') ? target : []));
  const objects = git(root, ['rev-parse', '--git-common-dir']).trim();
  const elsewhere = [...targets, modules ?? root, objects.startsWith('/') ? objects : root];
  return [
    root,
    dirname(copy),
    PLUGIN_ROOT,
    ...elsewhere.filter((path) => !isWithin(root, path) && !isWithin(copy, path)),
  ];
}

function withClearError(thrown: unknown, root: string): unknown {
  if (!/^(ENOSPC|EDQUOT)$/.test(codeOf(thrown)) && !/No space left/.test(String(thrown))) return thrown;
  return new CannotRun(
    `${tempFolder()} has no room for a copy of ${root}`,
    'Set TMPDIR to a folder on a larger disk, and run this again.',
  );
}

function openScratch(
  places: Places,
  temp: string,
  project: Project,
  sandbox: Sandbox | undefined,
): Omit<Scratch, 'remove' | 'size'> {
  const { root, copy } = places;
  const [home, caches] = [beside(places, 'home'), beside(places, 'caches')];
  mkdirSync(caches);
  let state = readState(copy);
  let edited = new Set<string>();
  let isUsed = false;
  // A sandbox guards the real home folder, in which most tools keep what they need.
  let hasOwnHome = !sandbox;
  const borrowed = sandbox ? listBorrowed(places, state) : [];
  const goCache = [...state.keys()].some((path) => path.endsWith('go.mod')) ? join(caches, 'go') : undefined;
  if (goCache) borrowGoCache(goCache, project.env);

  function reset(edits: readonly Edit[]): void {
    // A build that goes by time would otherwise go on using the mutant.
    const restore = (path: string, written: Date): void =>
      restoreFile(places, path, edited.has(path) ? new Date() : written);
    if (isUsed) restoreState(copy, state, restore);
    for (const folder of [temp, home]) {
      remove(folder);
      mkdirSync(folder);
    }
    isUsed = true;
    edited = new Set(edits.map(({ path }) => path));
    for (const path of edited) markChanged(state, path);
    applyEdits(places, edits);
  }

  /** Where a write to a borrowed package is refused, as when a client is generated into it, the copy gets its own. */
  function ownRefusedPackages(output: string): boolean {
    const refused = listRefusedWrites(output).join('\n');
    const links = [...state].filter(
      ([path, { target }]) => target === join(root, path) && refused.includes(`${path}/`),
    );
    if (links.length === 0) return false;
    reset([]);
    for (const [path] of links) ownFolders(copy, `${path}/`);
    state = readState(copy);
    return true;
  }

  return {
    root: copy,
    log: join(caches, 'log'),
    reset,
    async run({ command, env: given, prepare, cwd = copy }, served, options) {
      const env = {
        ...environmentIn(places, { ...given, ...served.env }),
        ...(goCache && { GOCACHE: goCache }),
        ...(hasOwnHome && { HOME: home, USERPROFILE: home }),
        ...(!sandbox && { TMPDIR: temp, TEMP: temp, TMP: temp }),
        PWD: cwd,
      };
      const confine: RunOptions['confine'] = (launch, reports) =>
        sandbox?.confine(launch, { writable: [copy, caches, reports], temp, borrowed, ports: served.ports }) ?? launch;
      const mark = join(caches, 'prepared');
      remove(mark);
      const inRoot = `${commandLine(['cd', copy])} && ${intoCopy(places, prepare ?? '')}`;
      const first = prepare ? [inRoot, commandLine(['mkdir', mark])] : [];
      for (let start = 1; ; start++) {
        const ran = await runCommand(cwd, intoCopy(places, command), { ...options, env, root: copy, first, confine });
        await ran.release();
        if (!sandbox || ran.exit === 0 || !isSandboxError(ran.output)) return { ...ran, isPrepared: existsSync(mark) };
        if (start === MOST_STARTS)
          throw new CannotRun(`the sandbox did not start: ${ran.output.trim()}`, 'Run: the-loop sandbox');
      }
    },
    loosen(output) {
      if (!hasOwnHome) return ownRefusedPackages(output) ? () => {} : undefined;
      hasOwnHome = false;
      return () => void (hasOwnHome = true);
    },
  };
}

/** Refuses where there is no sandbox, unless a person has turned it off. */
export async function makeScratch(project: Project): Promise<Scratch> {
  const confinement = await project.confinement();
  if (confinement.state === 'none')
    throw new CannotRun(`there is no sandbox to try it in, because ${confinement.why}`, confinement.fix);
  const sandbox = confinement.state === 'on' ? confinement.sandbox : undefined;
  const root = realpathSync.native(project.root);
  const folder = makeTempFolder('copy');
  const places = { root, copy: join(folder, basename(root)) };
  // The usual temporary folder of macOS has so long a path that no Unix socket fits below the copy's.
  const temp = process.platform === 'darwin' ? mkdtempSync('/private/tmp/the-loop-') : beside(places, 'temp');
  const callOffs = [tidyIfKilled({ folder }), tidyIfKilled({ folder: temp })];
  let size = 0;
  const removeCopy = (): void => {
    removeFolder(temp);
    if (size > MANY_FILES) removeInBackground((pid) => handOver(folder, pid));
    else removeFolder(folder);
    for (const callOff of callOffs) callOff();
  };
  try {
    cloneRepository(places, project.env);
    size = await fillCopy(places, Boolean(sandbox));
    return { ...openScratch(places, temp, project, sandbox), size, remove: removeCopy };
  } catch (thrown) {
    removeCopy();
    throw withClearError(thrown, root);
  }
}
