import { lstatSync } from 'node:fs';
import { basename, dirname, join, normalize, resolve } from 'node:path';
import { isInside } from '../../core/paths.ts';
import { CONFIG_FILES, RUN_DIR, WORKTREES_SUFFIX } from '../../core/process/layout.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { realPath } from '../../repo/files/paths.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { currentEnv, currentFolder, tempFolder } from '../../repo/processes/invocation.ts';
import { judgeGit, judgeGitElsewhere } from './guard-git.ts';
import {
  guardWrite,
  noteAsWritten,
  strictest,
  watchedAround,
  type GuardedCheckout,
  type GuardStateReader,
} from './guard-write.ts';
import { decisionByTool, writesOfTool } from './mcp-tools.ts';
import { isPlainPowerShell, parsePowerShell } from './powershell/parse.ts';
import { denyUnjudged, timeLimitMs } from './refusals.ts';
import { shellDisk } from './shell-disk.ts';
import type { Disk, ShellCall, Write } from './shell/call.ts';
import { filesBelow, THE_REST } from './shell/copies.ts';
import { decisionBy, judgeDecision } from './shell/decisions.ts';
import { effectsOf, onlyRedirects } from './shell/effects.ts';
import { gitVerb } from './shell/git.ts';
import { isSafeOwnCall } from './shell/own-cli.ts';
import { parseShell } from './shell/parse.ts';
import { isKnown, UNKNOWN } from './shell/syntax.ts';
import type { GuardState, Permission } from './state.ts';
import { readTextOrEmpty, targetIn } from './target-facts.ts';
import { judgeTarget } from './targets.ts';
import { guardUnnamed } from './unnamed-targets.ts';

/** Judging a write may cost a call to git. A command with more than this many in locked code is denied. */
const MOST_WRITES = 200;

/** The agent's shell has these as the hook has them. */
const FOLDER_VARIABLES = ['HOME', 'TEMP', 'TMP'];

/** Matches a config that names any tracker but the local one, however the YAML spells it. */
const NAMES_TRACKER = /^[^#\n]*\btracker["']?\s*:(?!\s*["']?local\b)/m;

export interface Verdict {
  /** Undefined leaves the call to the host's own permissions. */
  permission?: Permission;
  /** Whether the guard has judged all that the call can change, so that nothing need be compared after it. */
  isForeseen: boolean;
}

/** Judges a write to the directory entry itself, without following it if it is a link. */
async function guardEntry(
  { path, after = () => undefined }: Write,
  cwd: string,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  if (realPath(path) === path) return guardWrite(path, after, readGuardState, cwd);
  const watched = await watchedAround(dirname(path), readGuardState);
  return watched && judgeTarget(targetIn(watched.checkout, path, after), watched.guardState);
}

function isFolder(path: string): boolean | undefined {
  return unlessUnreadable(() => lstatSync(path).isDirectory());
}

/** Judges removing a folder by the files in it. Those of an ignored folder, which may be many, are not looked at. */
async function guardFolder(
  folder: string,
  cwd: string,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const worktrees = [folder, join(folder, 'worktrees')].find((each) => each.endsWith(normalize(WORKTREES_SUFFIX)));
  const ofWorktree =
    worktrees &&
    (await strictest(shellDisk.list(worktrees), (name) => guardFolder(join(worktrees, name), cwd, readGuardState)));
  if (ofWorktree) return ofWorktree;
  const watched = (await watchedAround(folder, readGuardState)) ?? (await watchedAround(cwd, readGuardState));
  if (!watched) return undefined;
  const { checkout, guardState } = watched;
  const places = [dirname(RUN_DIR), guardState.specDir]
    .map((name) => join(checkout.root, name))
    .flatMap((place) => (isInside(place, folder) ? [place] : isInside(folder, place) ? [folder] : []));
  if (await guardEntry({ path: folder, how: 'replace' }, cwd, readGuardState)) places.push(folder);
  const unlinked = { list: shellDisk.list, kindOf: (path: string) => (isFolder(path) ? 'folder' : 'file') } as const;
  const files = places.flatMap((place) => filesBelow(place, unlinked).map((name) => join(place, name)));
  return strictest(files, (path) => guardEntry({ path, how: 'remove' }, cwd, readGuardState));
}

function guardShellWrite(write: Write, cwd: string, readGuardState: GuardStateReader): Promise<Permission | undefined> {
  const { path, how, after } = write;
  if (!isKnown(path)) return guardUnnamed(write, cwd, readGuardState);
  const entry = join(realPath(dirname(path)), basename(path));
  const folder = isFolder(entry);
  if (how === 'remove' && folder) return guardFolder(entry, cwd, readGuardState);
  // There is nothing to remove, or a folder stands where a file was meant and the program will fail.
  if (folder || (how === 'remove' && folder === undefined)) return Promise.resolve(undefined);
  return how === 'write'
    ? guardWrite(path, after ?? (() => undefined), readGuardState, cwd)
    : guardEntry({ ...write, path: entry }, cwd, readGuardState);
}

async function guardCall(
  call: ShellCall,
  cwd: string,
  disk: Disk,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const around = async (folder: string): Promise<GuardedCheckout | undefined> =>
    isKnown(folder) ? watchedAround(realPath(folder), readGuardState) : undefined;
  const attempt = decisionBy(call, disk);
  if (attempt) {
    const watched = (await around(call.cwd)) ?? (await around(cwd));
    return watched && judgeDecision(attempt, watched.guardState);
  }
  const verb = gitVerb(call);
  if (!verb) return undefined;
  // A folder that cannot be told is most likely this checkout.
  const folder = realPath(isKnown(verb.cwd) ? verb.cwd : cwd);
  const watched = await around(folder);
  if (watched) return judgeGit({ ...verb, cwd: folder }, watched);
  const session = await around(cwd);
  return session && judgeGitElsewhere({ ...verb, cwd: folder }, session);
}

/** Judges the writes, and notes the new files if all are let through. */
async function guardWrites(
  writes: Write[],
  cwd: string,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const deadline = Date.now() + timeLimitMs();
  const permission = await strictest([...writes.entries()], async ([at, write]) => {
    if (at < MOST_WRITES && Date.now() < deadline) return guardShellWrite(write, realPath(cwd), readGuardState);
    const watched = await watchedAround(realPath(isKnown(write.path) ? dirname(write.path) : cwd), readGuardState);
    return denyUnjudged('It writes too many files.', watched?.guardState);
  });
  const made = writes
    .filter(({ path, how }) => isKnown(path) && how !== 'remove' && basename(path) !== THE_REST)
    .map(({ path }) => path);
  if (!permission) await noteAsWritten(made, readGuardState);
  return permission;
}

function askingOnce(readGuardState: GuardStateReader): GuardStateReader {
  const known = new Map<string, Promise<GuardState>>();
  return (checkout) => {
    const guardState = known.get(checkout.root) ?? readGuardState(checkout);
    known.set(checkout.root, guardState);
    return guardState;
  };
}

/** Judges a shell command. `guardState` is that of the session's checkout. */
export async function guardShell(
  command: string,
  cwd: string,
  guardState: GuardState | undefined,
  readCheckoutState: GuardStateReader,
  isPowerShell = false,
): Promise<Verdict> {
  if (guardState?.kind === 'item' && guardState.codeLocked && command.trim() === guardState.follows)
    return { isForeseen: true };
  const script = (isPowerShell ? parsePowerShell : parseShell)(command);
  const isOwnBundle = (path: string): boolean =>
    realPath(resolve(cwd, path)) === realPath(join(PLUGIN_ROOT, 'helper', 'dist', 'cli.cjs'));
  const opensIssues = (): boolean =>
    [...checkoutsAround(cwd)].some(({ root }) =>
      CONFIG_FILES.some((file) => NAMES_TRACKER.test(readTextOrEmpty(join(root, file)))),
    );
  if ((!isPowerShell || isPlainPowerShell(command)) && isSafeOwnCall(script, isOwnBundle, opensIssues)) {
    const reason = 'This verb of the-loop runs no project command and decides nothing.';
    return { permission: { decision: 'allow', reason }, isForeseen: true };
  }
  const readGuardState = askingOnce(readCheckoutState);
  const variables = new Map(FOLDER_VARIABLES.map((name) => [name, currentEnv()[name] || UNKNOWN]));
  variables.set('TMPDIR', tempFolder());
  const effects = effectsOf(script, { cwd, variables }, shellDisk);
  const { calls, writes, disk, gaveUp } = effects;
  const ofCalls = await strictest(calls, (call) => guardCall(call, cwd, disk, readGuardState));
  const ofLimit = gaveUp ? denyUnjudged(gaveUp, guardState) : undefined;
  const permission =
    ofCalls?.decision === 'deny' ? ofCalls : (ofLimit ?? (await guardWrites(writes, cwd, readGuardState)) ?? ofCalls);
  // Only bash is read well enough to be sure that a command changes nothing else.
  const isForeseen = !isPowerShell && onlyRedirects(effects);
  return { permission, isForeseen };
}

/** Judges the call of an MCP tool as the shell command with its effect would be. */
export async function guardTool(
  tool: string,
  input: Record<string, unknown>,
  cwd: string,
  { guardState }: GuardedCheckout,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const attempt = decisionByTool(tool, input);
  if (attempt) return judgeDecision(attempt, guardState, 'a tool of yours');
  const writes = writesOfTool(tool, input).map((write) => ({ ...write, path: resolve(currentFolder(), write.path) }));
  return guardWrites(writes, cwd, readGuardState);
}
