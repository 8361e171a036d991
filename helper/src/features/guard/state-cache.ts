import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SILENT, type Stance } from './state.ts';
import { BRANCH_PREFIX, CONFIG_FILES } from '../../core/process/layout.ts';
import { branchOf, type Checkout } from '../../repo/git/checkout.ts';
import { readCache, readText } from '../../repo/files/disk.ts';
import { bindingFile, stanceFile } from '../../repo/store/run-files.ts';

export interface CachedStance {
  stance: Stance;
  /** The files that the stance was worked out from. */
  sources: string[];
  stamp: string;
}

export function stampOf(sources: readonly string[]): string {
  return sources
    .map((path) => {
      const stats = existsSync(path) ? statSync(path) : undefined;
      return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
    })
    .join();
}

/** The stamp covers the stance too, so that a damaged cache is a missed one. */
export function cacheOf(stance: Stance, sources: string[], sourcesStamp: string): CachedStance {
  return { stance, sources, stamp: `${sourcesStamp} ${JSON.stringify(stance)}` };
}

/** Told without parsing the config. Dropping the zero bytes lets UTF-16 be searched too. */
function mayGuardAlways(root: string): boolean {
  const config = CONFIG_FILES.map((name) => join(root, name)).find((path) => existsSync(path));
  return config !== undefined && Boolean(readText(config)?.replaceAll('\0', '').includes('always'));
}

/** The stance, if it can be told from a few `stat` calls. */
export function quickStance(checkout: Checkout): Stance | undefined {
  const { root } = checkout;
  const branch = branchOf(checkout);
  const mayHaveItem = branch.startsWith(BRANCH_PREFIX) || existsSync(bindingFile(root, branch));
  if (!mayHaveItem && !mayGuardAlways(root)) return SILENT;
  const cached = readCache<CachedStance>(stanceFile(root, branch));
  if (!Array.isArray(cached?.sources) || cached.sources[0] !== bindingFile(root, branch)) return undefined;
  return cached.stamp === cacheOf(cached.stance, [], stampOf(cached.sources)).stamp ? cached.stance : undefined;
}
