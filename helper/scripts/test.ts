import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { unlessAbsent } from '../src/repo/files/disk.ts';
import { scratchFolder } from './demo/scratch.ts';

const root = join(import.meta.dirname, '..', '..');
const args = process.argv.slice(2);
const flags = args.filter((arg) => arg.startsWith('-'));
const words = args.filter((arg) => !arg.startsWith('-'));

// Given a folder, Node 20 finds no TypeScript test and passes, so it gets the files by name.
const files = readdirSync(join(root, 'tests'), { recursive: true, encoding: 'utf8' })
  .map((file) => `tests/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !file.startsWith('tests/fixtures/'))
  .filter((file) => words.length === 0 || words.some((word) => file.includes(word)))
  .sort();

if (files.length === 0) {
  console.error(`No test file's path contains ${words.join(' or ')}. Give part of one, as in: npm test -- host`);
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

const { status } = spawnSync(
  process.execPath,
  ['--import', 'tsx', '--test', `--test-concurrency=${availableParallelism()}`, ...flags, ...reporters, ...files],
  { cwd: root, stdio: 'inherit', env: { ...process.env, THE_LOOP_TEST_WALKS: scratchFolder('walks') } },
);
const notRun = status === null ? '' : (unlessAbsent(() => readFileSync(notRunFile, 'utf8')) ?? '');
if (notRun) console.error(`\nThese tests could not run here:\n${notRun}`);
process.exitCode = notRun && process.env.THE_LOOP_TEST_ALL ? 1 : (status ?? 1);
