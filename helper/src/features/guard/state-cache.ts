import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BRANCH_PREFIX, CONFIG_FILES } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { readCache, readText } from '../../repo/files/disk.ts';
import { readBranch } from '../../repo/git/checkout.ts';
import { activeItemFile, guardStateFile } from '../../repo/store/run/run-files.ts';
import { SILENT, type GuardState } from './state.ts';

export interface CachedGuardState {
  guardState: GuardState;
  /** The files that the guard state was worked out from. */
  sources: string[];
  stamp: string;
}

export function statFiles(sources: readonly string[]): string {
  return sources
    .map((path) => {
      const stats = existsSync(path) ? statSync(path) : undefined;
      return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
    })
    .join();
}

/** The stamp covers the guard state too, so that a damaged cache is a cache miss. */
export function cacheEntry(guardState: GuardState, sources: string[], sourcesStamp: string): CachedGuardState {
  return { guardState, sources, stamp: `${sourcesStamp} ${JSON.stringify(guardState)}` };
}

/** Whether the config may say `guard: always`, without parsing it. Dropping zero bytes lets UTF-16 be searched too. */
function mayGuardAlways(root: string): boolean {
  const config = CONFIG_FILES.map((name) => join(root, name)).find((path) => existsSync(path));
  return config !== undefined && Boolean(readText(config)?.replaceAll('\0', '').includes('always'));
}

/** The guard state, if a few `stat` calls can tell it. Undefined means that it must be worked out again. */
export function readCachedGuardState(checkout: Checkout): GuardState | undefined {
  const { root } = checkout;
  const branch = readBranch(checkout);
  const mayHaveItem = branch.startsWith(BRANCH_PREFIX) || existsSync(activeItemFile(root, branch));
  if (!mayHaveItem && !mayGuardAlways(root)) return SILENT;
  const cached = readCache<CachedGuardState>(guardStateFile(root, branch));
  if (!Array.isArray(cached?.sources) || cached.sources[0] !== activeItemFile(root, branch)) return undefined;
  return cached.stamp === cacheEntry(cached.guardState, [], statFiles(cached.sources)).stamp
    ? cached.guardState
    : undefined;
}
