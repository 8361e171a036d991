import { chmodSync, existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { generate } from './generate.ts';

const root = join(import.meta.dirname, '..', '..');
const outdir = process.argv[2] ?? join(root, 'helper', 'dist');

/** Parts of the hook that most calls never need. Each is a file of its own, so that Node does not even parse it. */
const HOOK_PARTS = ['hook-full', 'hook-shell', 'hook-compare'];

const lateParts: Plugin = {
  name: 'late-parts',
  setup(bundler) {
    bundler.onResolve({ filter: /\/(hook-[a-z]+|secretlint)\.ts$/ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path: `./${basename(path, '.ts')}.cjs`, external: true } : undefined,
    );
  },
};

generate();
rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: [
    ...['hook', ...HOOK_PARTS, 'cli', 'mcp'].map((name) => `helper/src/entry/${name}.ts`).filter(existsSync),
    { in: 'helper/src/proof/secretlint.ts', out: 'secretlint' },
    { in: 'helper/scripts/demo/main.ts', out: 'demo' },
  ],
  outdir,
  entryNames: '[name]',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  minify: true,
  lineLimit: 200,
  legalComments: 'eof',
  // `import()` becomes `require()`, which spares the start-up of Node's ES module loader.
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname' },
  plugins: [lateParts],
  logLevel: 'warning',
});
if (existsSync(join(outdir, 'cli.cjs'))) chmodSync(join(outdir, 'cli.cjs'), 0o755);
