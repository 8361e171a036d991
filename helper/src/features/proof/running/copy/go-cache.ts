import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { unlessUnreadable } from '../../../../repo/files/disk.ts';
import { homeFolder } from '../../../../repo/processes/invocation.ts';

/**
 * Fills a folder with links to all that is in the person's Go cache. Go then has a cache that it may write to, and need
 * not build its standard library again, which takes longer than most test runs.
 */
export function borrowGoCache(folder: string, env: NodeJS.ProcessEnv): void {
  const home = homeFolder(env);
  const caches = process.platform === 'darwin' ? join(home, 'Library', 'Caches') : env.XDG_CACHE_HOME;
  const own = env.GOCACHE || join(caches || join(home, '.cache'), 'go-build');
  unlessUnreadable(() => {
    for (const shelf of readdirSync(own).filter((name) => name.length === 2)) {
      mkdirSync(join(folder, shelf), { recursive: true });
      for (const name of readdirSync(join(own, shelf))) symlinkSync(join(own, shelf, name), join(folder, shelf, name));
    }
  });
}
