import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal, type Failure } from '../../core/failure.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { codeOf, isWritable, readCache, unlessAbsent, unlessUnreadable } from '../files/disk.ts';
import { move } from '../files/move.ts';
import { ensureIgnoredFolder } from '../files/write.ts';
import { isAlive, processSpace } from '../processes/process-tree.ts';
import { searchForSecrets } from '../secrets/known-secrets.ts';

/** A lock this old is stale. Git runs synchronously under the lock, so a live holder may not refresh it for a while. */
export const STALE_MS = 30_000;
const NAMELESS_MS = 2000;
const PATIENCE_MS = STALE_MS + 5_000;

interface Owner {
  pid: number;
  host: string;
}

const ownHost = (): string => processSpace() + hostname();

export function locksFolder(root: string): string {
  return join(root, RUN_DIR, 'locks');
}

export function isOwnerDead(path: string): boolean {
  const owner = readCache<Owner>(`${path}.owner`);
  // A holder writes the owner file at once, so a lock that stays without one belongs to a killed process.
  if (!owner)
    return Date.now() - (statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > NAMELESS_MS;
  return owner.host === ownHost() && !isAlive(owner.pid);
}

/** Removes a killed holder's lock at once. The rename lets only one of several waiters remove it. */
function breakLock(path: string): void {
  const isNameless = !existsSync(`${path}.owner`) && isOwnerDead(path);
  unlessAbsent(() => {
    if (!isNameless) move(`${path}.owner`, `${path}.broken`);
    rmSync(`${path}.lock`, { recursive: true, force: true });
    rmSync(`${path}.broken`, { force: true });
  });
}

async function acquire(path: string, what: string, busy?: Failure): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(15 + Math.random() * 30)) {
    try {
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (thrown) {
      if (codeOf(thrown) !== 'ELOCKED') throw thrown;
      if (isOwnerDead(path)) breakLock(path);
      else if (busy) throw busy;
    }
  }
  throw refusal(`Another the-loop command is still working on ${what}.`, 'Wait for it to end, and run this again.');
}

async function holding<Result>(
  path: string,
  what: string,
  work: () => Result | Promise<Result>,
  busy?: Failure,
): Promise<Result> {
  const release = await acquire(path, what, busy);
  try {
    writeFileSync(`${path}.owner`, JSON.stringify({ pid: process.pid, host: ownHost() } satisfies Owner));
    return await work();
  } finally {
    unlessUnreadable(() => rmSync(`${path}.owner`));
    await release().catch(() => {});
  }
}

/** Runs `work` under the named lock. With `busy`, a lock that is held throws that error instead of being waited for. */
export function withLock<Result>(
  root: string,
  id: string,
  work: () => Result | Promise<Result>,
  busy?: Failure,
): Promise<Result> {
  ensureIgnoredFolder(join(root, RUN_DIR));
  mkdirSync(locksFolder(root), { recursive: true });
  const searchAndWork = (): Result | Promise<Result> => {
    // Whatever is written under the lock is redacted with what this finds.
    searchForSecrets({ root });
    return work();
  };
  // A name with a dot in front is that of a step, and not of an item.
  return holding(join(locksFolder(root), id), id.replace(/^\./, 'its '), searchAndWork, busy);
}

/** A checkout has one branch, so commands that may switch it take turns. Where git's folder is read-only, none can. */
export function withBranchLock<Result>({ root, gitDir }: Checkout, work: () => Promise<Result>): Promise<Result> {
  // In a checkout that cannot be written, this fails before any branch is made.
  if (!isWritable(root)) ensureIgnoredFolder(join(root, RUN_DIR));
  return isWritable(gitDir) ? holding(join(gitDir, 'the-loop-branch'), 'this checkout', work) : work();
}
