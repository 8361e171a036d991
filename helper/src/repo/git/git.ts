import { closeSync, existsSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { misuse, refusal } from '../../core/failure.ts';
import { codeOf, isWritable } from '../files/disk.ts';
import { port } from '../ports.ts';
import { currentEnv, tempFolder } from '../processes/invocation.ts';

export interface GitResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

interface GitOptions {
  input?: string | Uint8Array;
  encoding?: 'utf8' | 'latin1';
  env?: NodeJS.ProcessEnv;
}

/** Optional locks would make a person's own `git add` fail now and then. Paths are never patterns. */
const ALWAYS = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.quotePath=false'];

let deadline: number | undefined;

/** Any call to git that is still running at the deadline is ended, and the work with it. */
export function withDeadline<Result>(ms: number, work: () => Result): Result {
  deadline = Date.now() + ms;
  try {
    return work();
  } finally {
    deadline = undefined;
  }
}

/** The descriptor of a file with this content, which is gone once it is closed. */
function openAsFile(content: string | Uint8Array): number {
  const path = join(tempFolder(), `the-loop-input-${process.pid}-${Math.random()}`);
  writeFileSync(path, content, { flag: 'wx', mode: 0o600 });
  const descriptor = openSync(path, 'r');
  rmSync(path);
  return descriptor;
}

export function runGit(
  root: string,
  args: readonly string[],
  { input, encoding = 'utf8', env = currentEnv() }: GitOptions = {},
): GitResult {
  // Loaded on first use: most hook calls never run git, and this module alone costs a tenth of Node's start-up.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const sandbox = port('host').sandboxOf?.(currentEnv());
  // A broken pipe never tells git that its input has ended.
  const file = sandbox?.mendedEnv ? openAsFile(input ?? '') : undefined;
  const { status, stdout, stderr, error } = spawnSync('git', [...ALWAYS, ...args], {
    cwd: root,
    env,
    stdio: [file ?? 'pipe', 'pipe', 'pipe'],
    input: input === undefined || file !== undefined ? undefined : Buffer.from(input),
    encoding,
    maxBuffer: 2 ** 29 - 32,
    windowsHide: true,
    timeout: deadline && Math.max(1, deadline - Date.now()),
  });
  if (file !== undefined) closeSync(file);
  if (
    sandbox &&
    status !== 0 &&
    /\block\b|Read-only|not permitted/.test(stderr ?? '') &&
    !isWritable(join(root, '.git'))
  )
    throw refusal(`${port('host').name}'s sandbox keeps .git read-only, so git could not write there.`, sandbox.fix);
  if (codeOf(error) === 'ETIMEDOUT') throw misuse('git took too long.', 'Run this again.');
  if (codeOf(error) === 'ENOENT' && !existsSync(root))
    throw misuse(`${root} is gone.`, 'Go to your project, and run this again.');
  if (codeOf(error) === 'ENOENT') throw misuse('git is not on the PATH.', 'Install git 2.30 or later.');
  return { ok: status === 0, stdout: stdout ?? '', stderr: (stderr || error?.message || stdout || '').trim() };
}

export function git(root: string, args: readonly string[], options?: GitOptions): string {
  const { ok, stdout, stderr } = runGit(root, args, options);
  if (!ok)
    throw misuse(
      `git ${args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith('-'))} failed in ${root}:\n${stderr}`,
      'Mend what git reports, and run this again.',
    );
  return stdout;
}

/** All that git and its hooks said of a failure. */
export function complaintOf({ stdout, stderr }: GitResult): string {
  return [...new Set([stdout.trim(), stderr])].join('\n').trim();
}

/** For questions to which "no" is an answer. */
export function askGit(root: string, ...args: string[]): string | undefined {
  const { ok, stdout } = runGit(root, args);
  return ok ? stdout.trim() : undefined;
}

/** These arguments, for all but one folder. Git then spends nothing on it, however many items it holds. */
export function besides(folder: string | undefined, args: readonly string[]): string[] {
  return folder ? ['--no-literal-pathspecs', ...args, '--', `:(exclude,literal)${folder}/`] : [...args];
}

/** Keeps a command line within what Windows allows. */
export const PATHS_PER_CALL = 100;

export function fields(output: string): string[] {
  return output.split('\0').slice(0, -1);
}

export function resolveCommit(root: string, revision: string): string | undefined {
  return askGit(root, 'rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`);
}

export function isAncestor(root: string, ancestor: string, of: string): boolean {
  return ancestor === of || runGit(root, ['merge-base', '--is-ancestor', ancestor, of]).ok;
}

export function emptyTree(root: string): string {
  return git(root, ['hash-object', '-t', 'tree', '--stdin'], { input: '' }).trim();
}

/** The object of each `COMMIT:PATH`, in one call. It is empty where the commit has no such file. */
export function findObjects(root: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const input = names.map((name) => `${name}\n`).join('');
  const answers = git(root, ['cat-file', '--batch-check=%(objectname)'], { input }).split('\n');
  return answers.slice(0, names.length).map((answer) => (answer.endsWith(' missing') ? '' : answer));
}
