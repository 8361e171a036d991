import { lstatSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decisionByTool, writesOfTool } from './mcp-tools.ts';
import { isPlainPowerShell, parsePowerShell } from './powershell/parse.ts';
import { isInside, type Call, type Disk, type Write } from './shell/call.ts';
import { filesBelow } from './shell/copies.ts';
import { decisionBy, judgeDecision } from './shell/decisions.ts';
import { effectsOf } from './shell/follow.ts';
import { judgeLeaving, leavingVerb } from './shell/leaving.ts';
import { isSafeOwnCall } from './shell/own-cli.ts';
import { parseShell } from './shell/parse.ts';
import { changesNothing } from './shell/read-only.ts';
import { isKnown } from './shell/syntax.ts';
import type { Ruling, Stance } from './state.ts';
import { judgeTarget } from './targets.ts';
import { CONFIG_FILES, RUN_DIR } from '../../core/process/layout.ts';
import { branchOf, checkoutsAround } from '../../repo/git/checkout.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { shellDisk } from './shell-disk.ts';
import { gitSays, realPath, relativeTo, targetIn, textOf } from './target-facts.ts';
import { isUndoable } from './undoable.ts';
import { guardWrite, watchedAround, type StanceOf, type Watched } from './guard-write.ts';

/** Each may cost a call to git. What lies past them is left to the comparison afterwards. */
const MOST_WRITES = 200;

/** Any tracker but the local one, however the YAML spells it. */
const NAMES_TRACKER = /^[^#\n]*\btracker["']?\s*:(?!\s*["']?local\b)/m;

/** The first denial, or else the first question. */
async function strictest<Each>(
  all: Each[],
  judge: (each: Each) => Promise<Ruling | undefined>,
): Promise<Ruling | undefined> {
  let asked: Ruling | undefined;
  for (const each of all) {
    const ruling = await judge(each);
    if (ruling?.decision === 'deny') return ruling;
    asked ??= ruling;
  }
  return asked;
}

/** After a command has changed locked code the agent is told to undo that, so the undoing must get through. */
function isUndo({ path, how, restores }: Write, { checkout: { root }, stance }: Watched): boolean {
  if (stance.kind !== 'item') return false;
  // A subagent's worktree holds no earlier work to lose.
  if (!stance.isBorrowed && !isUndoable(root, stance.id, relativeTo(root, path))) return false;
  const isCommitted = (): boolean => gitSays(root, ['cat-file', '-e', `HEAD:${relativeTo(root, path)}`]) !== undefined;
  return restores ?? (how === 'remove' && !isCommitted());
}

/** Judges the name itself, even where it is a link. */
async function guardEntry(write: Write, cwd: string, stanceOf: StanceOf): Promise<Ruling | undefined> {
  const { path, after = () => undefined } = write;
  const watched = await watchedAround(dirname(path), stanceOf);
  if (watched && isUndo(write, watched)) return undefined;
  if (realPath(path) === path) return guardWrite(path, after, stanceOf, cwd);
  return watched && judgeTarget(targetIn(watched.checkout, path, after), watched.stance);
}

function isFolder(path: string): boolean | undefined {
  return unlessUnreadable(() => lstatSync(path).isDirectory());
}

/** A folder is as protected as the files in it. Those of an ignored one, which may be many, are not looked at. */
async function guardFolder(folder: string, cwd: string, stanceOf: StanceOf): Promise<Ruling | undefined> {
  const watched = (await watchedAround(folder, stanceOf)) ?? (await watchedAround(cwd, stanceOf));
  if (!watched) return undefined;
  const { checkout, stance } = watched;
  const places = [dirname(RUN_DIR), stance.specDir]
    .map((name) => join(checkout.root, name))
    .flatMap((place) => (isInside(place, folder) ? [place] : isInside(folder, place) ? [folder] : []));
  if (await guardEntry({ path: folder, how: 'replace' }, cwd, stanceOf)) places.push(folder);
  const unlinked = { list: shellDisk.list, kindOf: (path: string) => (isFolder(path) ? 'folder' : 'file') } as const;
  const files = places.flatMap((place) => filesBelow(place, unlinked).map((name) => join(place, name)));
  return strictest(files, (path) => guardEntry({ path, how: 'remove' }, cwd, stanceOf));
}

function guardShellWrite(write: Write, cwd: string, stanceOf: StanceOf): Promise<Ruling | undefined> {
  const { path, how, after } = write;
  const entry = join(realPath(dirname(path)), basename(path));
  const folder = isFolder(entry);
  if (how === 'remove' && folder) return guardFolder(entry, cwd, stanceOf);
  // There is nothing to remove, or a folder stands where a file was meant and the program will fail.
  if (folder || (how === 'remove' && folder === undefined)) return Promise.resolve(undefined);
  return how === 'write'
    ? guardWrite(path, after ?? (() => undefined), stanceOf, cwd)
    : guardEntry({ ...write, path: entry }, cwd, stanceOf);
}

async function guardCall(call: Call, cwd: string, disk: Disk, stanceOf: StanceOf): Promise<Ruling | undefined> {
  const around = async (folder: string): Promise<Watched | undefined> =>
    isKnown(folder) ? watchedAround(realPath(folder), stanceOf) : undefined;
  const deciding = decisionBy(call, disk);
  if (deciding) {
    const watched = (await around(call.cwd)) ?? (await around(cwd));
    return watched && judgeDecision(deciding, watched.stance);
  }
  const verb = leavingVerb(call);
  const watched = verb && (await around(verb.cwd));
  if (!verb || !watched) return undefined;
  const { checkout, stance } = watched;
  // In a repository nested within the item's, git acts on that one.
  if (checkoutsAround(realPath(verb.cwd)).next().value?.root !== checkout.root) return undefined;
  return judgeLeaving(
    { ...verb, cwd: realPath(verb.cwd) },
    { root: checkout.root, branch: branchOf(checkout), stance },
    disk,
  );
}

function askingOnce(stanceOf: StanceOf): StanceOf {
  const known = new Map<string, Promise<Stance>>();
  return (checkout) => {
    const stance = known.get(checkout.root) ?? stanceOf(checkout);
    known.set(checkout.root, stance);
    return stance;
  };
}

/** No ruling leaves the command to the host's own permissions. */
export async function guardShell(
  command: string,
  cwd: string,
  stanceOfCheckout: StanceOf,
  isPowerShell = false,
): Promise<Ruling | undefined> {
  const script = (isPowerShell ? parsePowerShell : parseShell)(command);
  const isOwnBundle = (path: string): boolean =>
    realPath(resolve(cwd, path)) === realPath(join(PLUGIN_ROOT, 'helper', 'dist', 'cli.cjs'));
  const opensIssues = (): boolean =>
    [...checkoutsAround(cwd)].some(({ root }) =>
      CONFIG_FILES.some((file) => NAMES_TRACKER.test(textOf(join(root, file)))),
    );
  if ((!isPowerShell || isPlainPowerShell(command)) && isSafeOwnCall(script, isOwnBundle, opensIssues)) {
    return { decision: 'allow', reason: 'This verb of the-loop runs no project command and decides nothing.' };
  }
  const stanceOf = askingOnce(stanceOfCheckout);
  const { HOME, TMPDIR } = process.env;
  const variables = { ...(HOME && { HOME }), ...(TMPDIR && { TMPDIR }) };
  const { calls, writes, disk } = effectsOf(script, { cwd, variables, disk: shellDisk });
  const certain = writes.filter(({ path }) => isKnown(path)).slice(0, MOST_WRITES);
  return (
    (await strictest(calls, (call) => guardCall(call, cwd, disk, stanceOf))) ??
    strictest(certain, (write) => guardShellWrite(write, realPath(cwd), stanceOf))
  );
}

/** Judges the call of an MCP tool as the shell command with its effect would be. */
export async function guardTool(
  tool: string,
  input: Record<string, unknown>,
  cwd: string,
  { stance }: Watched,
  stanceOf: StanceOf,
): Promise<Ruling | undefined> {
  const deciding = decisionByTool(tool, input);
  if (deciding) return judgeDecision(deciding, stance, 'a tool of yours');
  const writes = writesOfTool(tool, input).map((write) => ({ ...write, path: resolve(write.path) }));
  return strictest(writes, (write) => guardShellWrite(write, realPath(cwd), stanceOf));
}

/** True only when the command surely changes no file. */
export function isReadOnly(command: string): boolean {
  return changesNothing(effectsOf(parseShell(command)));
}
