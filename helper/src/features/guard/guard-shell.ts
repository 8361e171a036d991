import { lstatSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isInside } from '../../core/paths.ts';
import { CONFIG_FILES, RUN_DIR } from '../../core/process/layout.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { realPath, relativeTo } from '../../repo/files/paths.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { checkoutsAround, readBranch } from '../../repo/git/checkout.ts';
import { currentEnv, currentFolder } from '../../repo/processes/invocation.ts';
import { guardWrite, watchedAround, type GuardedCheckout, type GuardStateReader } from './guard-write.ts';
import { decisionByTool, writesOfTool } from './mcp-tools.ts';
import { isPlainPowerShell, parsePowerShell } from './powershell/parse.ts';
import { shellDisk } from './shell-disk.ts';
import type { Disk, ShellCall, Write } from './shell/call.ts';
import { filesBelow } from './shell/copies.ts';
import { decisionBy, judgeDecision } from './shell/decisions.ts';
import { effectsOf } from './shell/follow.ts';
import { judgeLeaving, leavingVerb } from './shell/leaving.ts';
import { isSafeOwnCall } from './shell/own-cli.ts';
import { parseShell } from './shell/parse.ts';
import { changesNothing } from './shell/read-only.ts';
import { isKnown } from './shell/syntax.ts';
import type { GuardState, Permission } from './state.ts';
import { isInHead, readTextOrEmpty, targetIn } from './target-facts.ts';
import { judgeTarget } from './targets.ts';
import { isUndoable } from './undoable.ts';

/** Judging a write may cost a call to git. Writes past this many are left to `afterCommand`. */
const MOST_WRITES = 200;

/** Matches a config that names any tracker but the local one, however the YAML spells it. */
const NAMES_TRACKER = /^[^#\n]*\btracker["']?\s*:(?!\s*["']?local\b)/m;

/** The first `deny`, or else the first `ask`. */
async function strictest<Each>(
  all: Each[],
  judge: (each: Each) => Promise<Permission | undefined>,
): Promise<Permission | undefined> {
  let asked: Permission | undefined;
  for (const each of all) {
    const permission = await judge(each);
    if (permission?.decision === 'deny') return permission;
    asked ??= permission;
  }
  return asked;
}

/** After a command has changed locked code the agent is told to undo that, so the undoing must get through. */
function isUndo({ path, how, restores }: Write, { checkout: { root }, guardState }: GuardedCheckout): boolean {
  if (guardState.kind !== 'item') return false;
  // A subagent's worktree holds no earlier work to lose.
  if (!guardState.isSubagentWorktree && !isUndoable(root, guardState.id, relativeTo(root, path))) return false;
  const isCommitted = (): boolean => isInHead(root, relativeTo(root, path));
  return restores ?? (how === 'remove' && !isCommitted());
}

/** Judges a write to the directory entry itself, without following it if it is a link. */
async function guardEntry(
  write: Write,
  cwd: string,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const { path, after = () => undefined } = write;
  const watched = await watchedAround(dirname(path), readGuardState);
  if (watched && isUndo(write, watched)) return undefined;
  if (realPath(path) === path) return guardWrite(path, after, readGuardState, cwd);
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
  const verb = leavingVerb(call);
  const watched = verb && (await around(verb.cwd));
  if (!verb || !watched) return undefined;
  const { checkout, guardState } = watched;
  // Inside a nested repository git acts on that repository, and not on the item's.
  if (checkoutsAround(realPath(verb.cwd)).next().value?.root !== checkout.root) return undefined;
  return judgeLeaving(
    { ...verb, cwd: realPath(verb.cwd) },
    { root: checkout.root, branch: readBranch(checkout), guardState },
    disk,
  );
}

function askingOnce(readGuardState: GuardStateReader): GuardStateReader {
  const known = new Map<string, Promise<GuardState>>();
  return (checkout) => {
    const guardState = known.get(checkout.root) ?? readGuardState(checkout);
    known.set(checkout.root, guardState);
    return guardState;
  };
}

/** Judges a shell command. Undefined leaves it to the host's own permissions. */
export async function guardShell(
  command: string,
  cwd: string,
  readCheckoutState: GuardStateReader,
  isPowerShell = false,
): Promise<Permission | undefined> {
  const script = (isPowerShell ? parsePowerShell : parseShell)(command);
  const isOwnBundle = (path: string): boolean =>
    realPath(resolve(cwd, path)) === realPath(join(PLUGIN_ROOT, 'helper', 'dist', 'cli.cjs'));
  const opensIssues = (): boolean =>
    [...checkoutsAround(cwd)].some(({ root }) =>
      CONFIG_FILES.some((file) => NAMES_TRACKER.test(readTextOrEmpty(join(root, file)))),
    );
  if ((!isPowerShell || isPlainPowerShell(command)) && isSafeOwnCall(script, isOwnBundle, opensIssues)) {
    return { decision: 'allow', reason: 'This verb of the-loop runs no project command and decides nothing.' };
  }
  const readGuardState = askingOnce(readCheckoutState);
  const { HOME, TMPDIR } = currentEnv();
  const variables = { ...(HOME && { HOME }), ...(TMPDIR && { TMPDIR }) };
  const { calls, writes, disk } = effectsOf(script, { cwd, variables, disk: shellDisk });
  const certain = writes.filter(({ path }) => isKnown(path)).slice(0, MOST_WRITES);
  return (
    (await strictest(calls, (call) => guardCall(call, cwd, disk, readGuardState))) ??
    strictest(certain, (write) => guardShellWrite(write, realPath(cwd), readGuardState))
  );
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
  return strictest(writes, (write) => guardShellWrite(write, realPath(cwd), readGuardState));
}

/** True only when the command surely changes no file. */
export function isReadOnly(command: string): boolean {
  return changesNothing(effectsOf(parseShell(command)));
}
