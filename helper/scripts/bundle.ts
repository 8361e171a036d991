import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { generate } from './generate.ts';
import { licencesOf } from './licences.ts';
import { packGrammars } from './pack-grammars.ts';
import { packMermaid } from './pack-mermaid.ts';
import { packPlaywright } from './pack-playwright.ts';

const root = join(import.meta.dirname, '..', '..');
const outdir = process.argv[2] ?? join(root, 'helper', 'dist');

/** Large bundles that start often. Each is `NAME.body.cjs`, behind a `NAME.cjs` that launches it from compiled code. */
const LAUNCHED = ['full', 'hook-shell', 'hook-compare'];

/** Parts that most calls never need. Each is a file of its own, so that Node does not even parse it. */
const lateParts: Plugin = {
  name: 'late-parts',
  setup(bundler) {
    bundler.onResolve({ filter: /\/(full|hook-[a-z]+|tree-sitter)\.ts$/ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path: `./${basename(path, '.ts')}.cjs`, external: true } : undefined,
    );
  },
};

async function bundle({ define, ...options }: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: root,
    outdir,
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
    define: { 'import.meta.dirname': '__dirname', ...define },
    plugins: [lateParts],
    logLevel: 'warning',
    logOverride: { 'commonjs-variable-in-esm': 'silent' },
    ...options,
    metafile: true,
  });
  return metafile;
}

function bundleLauncher(name: string): Promise<unknown> {
  const body = `${name}.body.cjs`;
  // One character past ASCII doubles the source in V8's memory. Those that esbuild leaves are all in patterns.
  const text = readFileSync(join(outdir, body), 'utf8').replace(
    /[\x80-\uffff]/g,
    (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(join(outdir, body), text);
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 24);
  return bundle({
    entryPoints: [{ in: 'helper/src/app/launcher.ts', out: name }],
    define: { BODY: JSON.stringify(body), BODY_DIGEST: JSON.stringify(digest) },
  });
}

generate();
rmSync(outdir, { recursive: true, force: true });
const bundled = await bundle({
  entryPoints: [
    ...['hook', 'mcp', 'mend-output'].map((name) => ({ in: `helper/src/app/${name}.ts`, out: name })),
    ...LAUNCHED.map((name) => ({ in: `helper/src/app/${name}.ts`, out: `${name}.body` })),
    { in: 'helper/src/features/preview/driver/main.ts', out: 'preview-driver' },
    { in: 'helper/scripts/demo/main.ts', out: 'demo' },
  ],
});
await Promise.all(LAUNCHED.map(bundleLauncher));
packMermaid(root, outdir);
await packPlaywright(root, outdir);
packGrammars(root, outdir);
// The preload reaches into runners that are ES modules, and the parser makes its own `require`. So their `import()` must stay one.
const importing = await bundle({
  entryPoints: [
    { in: 'helper/src/testing/runners/preload/main.ts', out: 'test-preload' },
    { in: 'helper/src/testing/syntax/tree-sitter.ts', out: 'tree-sitter' },
  ],
  supported: { 'dynamic-import': true },
});
const outputs = { ...bundled.outputs, ...importing.outputs };
writeFileSync(join(outdir, 'LICENSES.txt'), licencesOf(root, { ...bundled, outputs }));
writeFileSync(join(outdir, 'cli.cjs'), "#!/usr/bin/env node\nrequire('./full.cjs').runCli();\n", { mode: 0o755 });
