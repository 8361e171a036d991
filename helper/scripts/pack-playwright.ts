import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, version } from 'esbuild';
import { sha256 } from '../src/core/hash.ts';
import { compress } from './brotli.ts';

/** Playwright reads two files from the folder above its code. Here they become part of the bundle. */
const ownFiles: Plugin = {
  name: 'own-files',
  setup(bundler) {
    bundler.onLoad({ filter: /coreBundle\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /require\(\w+\.default\.join\(packageRoot, "(\w+\.json)"\)\)/g,
        'require("../$1")',
      ),
    }));
  },
};

/** Ships playwright-core as one compressed file, with its licences. Packing takes seconds, so the result is kept. */
export async function packPlaywright(root: string, outdir: string): Promise<void> {
  const folder = realpathSync(join(root, 'node_modules', 'playwright-core'));
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const cache = join(root, 'node_modules', '.cache', 'the-loop');
  const kept = join(cache, sha256(read('package.json') + version + readFileSync(import.meta.filename, 'utf8')));
  if (!existsSync(kept)) {
    const { outputFiles } = await build({
      absWorkingDir: folder,
      entryPoints: ['index.js'],
      bundle: true,
      platform: 'node',
      target: 'node20',
      minify: true,
      write: false,
      legalComments: 'none',
      packages: 'external',
      plugins: [ownFiles],
      logLevel: 'error',
    });
    mkdirSync(cache, { recursive: true });
    writeFileSync(kept, compress(outputFiles[0]?.contents ?? Buffer.of()));
  }
  writeFileSync(join(outdir, 'playwright.cjs.br'), readFileSync(kept));
  const licences = ['NOTICE', 'LICENSE', 'lib/utilsBundle.js.LICENSE'].map(read);
  writeFileSync(join(outdir, 'playwright.LICENSES.txt'), licences.join('\n').replaceAll('\r', ''));
}
