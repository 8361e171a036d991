import { existsSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { PLUGIN, SHARED } from './places.ts';

/**
 * Bundles a file for a worker thread, which then starts without tsx. It is done once for all the processes of a run.
 * Both paths are from the project's root: the file, and the folder that its code takes for its own.
 */
export function bundleOnce(entry: string, folder: string) {
  const file = join(SHARED, `${basename(entry, '.ts')}.cjs`);
  if (existsSync(file)) return file;
  const outfile = `${file}.${process.pid}`;
  createRequire(import.meta.url)('esbuild').buildSync({
    entryPoints: [join(PLUGIN, entry)],
    outfile,
    bundle: true,
    platform: 'node',
    define: { 'import.meta.dirname': JSON.stringify(join(PLUGIN, folder)) },
    logLevel: 'error',
  });
  renameSync(outfile, file);
  return file;
}
