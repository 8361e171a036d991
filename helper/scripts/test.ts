// Runs the quick tests; with --slow, the files named *.slow.test.ts; with words, any file whose path has one of them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { unlessAbsent } from '../src/repo/files/disk.ts';
import { cleanEnv, scratchFolder } from './demo/scratch.ts';

const root = join(import.meta.dirname, '..', '..');
const args = process.argv.slice(2);
const wantsSlow = args.includes('--slow');
const flags = args.filter((arg) => arg.startsWith('-') && arg !== '--slow');
const words = args.filter((arg) => !arg.startsWith('-'));

function isChosen(file: string): boolean {
  const isSlow = file.endsWith('.slow.test.ts');
  if (words.length === 0) return isSlow === wantsSlow;
  return words.some((word) => file.includes(word)) && (isSlow || !wantsSlow);
}

/** A compiled test lives elsewhere, so `import.meta` is replaced by what it would be in each source file. Quoted, it stays. */
const sourcePlaces: Plugin = {
  name: 'source-places',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8')
        .replace(/(?<!')import\.meta\.dirname/g, () => JSON.stringify(dirname(path)))
        .replace(/(?<!')import\.meta\.url/g, () => JSON.stringify(pathToFileURL(path).href)),
    }));
  },
};

/** Compiling all files at once takes about as long as starting tsx for two of them. */
async function compile(files: string[]): Promise<string[]> {
  // The folder is inside the project, where Node finds the packages.
  const outdir = mkdtempSync(join(root, 'helper', 'generated', 'tests-'));
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    absWorkingDir: root,
    entryPoints: files,
    outdir,
    outbase: '.',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
    sourcesContent: false,
    // package.json says that no module has side effects, and tests/support/wired.ts is imported only for them.
    ignoreAnnotations: true,
    // A CommonJS file that is compiled into an ES module still calls `require`.
    banner: { js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);` },
    plugins: [sourcePlaces],
    logLevel: 'error',
  });
  return files.map((file) => join(outdir, file.replace(/\.ts$/, '.mjs')));
}

const files = readdirSync(join(root, 'tests'), { recursive: true, encoding: 'utf8' })
  .map((file) => `tests/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !file.startsWith('tests/fixtures/') && isChosen(file))
  .sort();

if (files.length === 0) {
  console.error(`No test file's path contains ${words.join(' or ')}. Give part of one, as in: npm test -- guard`);
  process.exit(2);
}

const notRunFile = join(scratchFolder('report'), 'not-run.txt');
const has = (flag: string): boolean => flags.some((each) => each.startsWith(`${flag}=`));
const reporters = [
  ...(has('--test-reporter') ? [] : ['--test-reporter=spec']),
  ...(has('--test-reporter-destination') ? [] : ['--test-reporter-destination=stdout']),
  '--test-reporter=./helper/scripts/not-run.mjs',
  `--test-reporter-destination=${notRunFile}`,
];

// Each git call forks the test's process, at a cost that grows with its memory. V8's optimiser takes memory and
// time that so short a process never wins back, and glibc keeps freed memory unless it is told otherwise.
const options = ['--no-opt', '--enable-source-maps', '--test', `--test-concurrency=${availableParallelism()}`];
const smallHeap = { MALLOC_ARENA_MAX: '1', MALLOC_TRIM_THRESHOLD_: '131072' };
const probe = { cwd: scratchFolder('probe'), env: cleanEnv() };
const hasSandbox = spawnSync(process.execPath, [join(root, 'helper/dist/cli.cjs'), 'sandbox'], probe).status === 0;
const shared = { THE_LOOP_TEST_SHARED: scratchFolder('shared'), THE_LOOP_TEST_NO_SANDBOX: hasSandbox ? '' : '1' };
const { status } = spawnSync(process.execPath, [...options, ...flags, ...reporters, ...(await compile(files))], {
  cwd: root,
  stdio: 'inherit',
  env: { ...process.env, ...smallHeap, ...shared },
});
const notRun = status === null ? '' : (unlessAbsent(() => readFileSync(notRunFile, 'utf8')) ?? '');
if (notRun) console.error(`\nThese tests could not run here:\n${notRun}`);
process.exitCode = notRun && process.env.THE_LOOP_TEST_ALL ? 1 : (status ?? 1);
