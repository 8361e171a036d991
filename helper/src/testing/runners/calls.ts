import { dirname, relative } from 'node:path';
import { LONE_TEST_FILE } from './additions.ts';
import type { RunnerCall } from './results.ts';

/** One start of a runner: the words that start it, and its own arguments. */
export interface Start {
  runner: string;
  program: string[];
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** Flags that take no value. A word after any other flag is kept, which at worst runs more tests than were asked for. */
const SWITCH =
  /^(?:-[qvxs]+|--?(?:no-[\w-]+|bail|check-leaks|ci|colors?|cover|coverage|exit|fail-fast|failfast|forceExit|globals|parallel|passWithNoTests|race|recursive|run|runInBand|serial|short|silent|strict|tap|verbose))$/;

function withoutPaths(args: readonly string[], isSwitch = (flag: string) => SWITCH.test(flag)): string[] {
  return args.filter((arg, at) => {
    const before = args[at - 1] ?? '';
    return arg !== '--' && (arg.startsWith('-') || (/^-[^=]+$/.test(before) && before !== '--' && !isSwitch(before)));
  });
}

function narrowed({ runner, args, cwd }: Start, files: readonly string[]): string[] {
  const paths = files.map((file) => relative(cwd, file).replaceAll('\\', '/'));
  switch (runner) {
    case 'node':
      return paths;
    case 'playwright':
      return ['test', ...paths, ...withoutPaths(args.slice(1))];
    case 'jest':
      return ['--runTestsByPath', ...files, ...withoutPaths(args)];
    case 'vitest':
      return ['run', ...files, ...withoutPaths(args, (flag) => flag !== '--parallel' && SWITCH.test(flag))];
    case 'go': {
      const packages = new Set(paths.map((path) => `./${dirname(path)}`));
      const isSwitch = (flag: string): boolean => !flag.endsWith('parallel') && SWITCH.test(flag);
      // vet takes time on every mutant, and may refuse one that compiles.
      return args.includes('-args') ? args : [...packages, '-vet=off', ...withoutPaths(args, isSwitch)];
    }
    case 'rake':
      return [`TEST={${paths.join()}}`, ...args];
    case 'phpunit':
      return paths.length === 1 ? [...withoutPaths(args), ...paths] : args;
    case 'python':
      return args[0] === 'discover'
        ? args
        : [...paths.map((path) => path.slice(0, -3).replaceAll('/', '.')), ...withoutPaths(args)];
    case 'rspec':
    case 'bun':
      return [...paths.map((path) => `./${path}`), ...withoutPaths(args)];
    case 'mocha':
      return [...paths, ...withoutPaths(args, (flag) => !/^-s$|globals$/.test(flag) && SWITCH.test(flag))];
    default:
      return [...paths, ...withoutPaths(args)];
  }
}

/** Node runs one file's tests by itself, which takes one process where `--test` takes two. */
function programFor({ runner, program }: Start, files: readonly string[]): string[] {
  const isAlone = runner === 'node' && files.length === 1 && !program.some((word) => word.startsWith('--test-'));
  return isAlone ? program.map((word) => (word === '--test' ? LONE_TEST_FILE : word)) : program;
}

export function callOf(start: Start, isDirect: boolean): RunnerCall {
  const { program, args, cwd, env } = start;
  const argv = (files: readonly string[] = []): string[] =>
    files.length > 0 ? [...programFor(start, files), ...narrowed(start, files)] : [...program, ...args];
  return { cwd, env, argv, isDirect };
}

const PLAIN = /^(?:[\w@%+=:,./ -]|'[^']*'|"[^"$`\\]*")+$/;
const PROGRAMS = Object.entries({
  pytest: /^(?:(?:uv|poetry|pdm|pipenv|hatch) run )?(?:[^\s=]*python[\d.]*(?:\.exe)? -m pytest|(?:[^\s=]*\/)?pytest)$/,
  go: /^(?:[^\s=]*\/)?go test$/,
  rspec: /^(?:bundle exec )?rspec$/,
  bun: /^bun test$/,
  rake: /^(?:bundle exec )?rake test$/,
  phpunit: /^(?:[^\s=]*\/)?phpunit$/,
  python: /^(?:\w+ run )?[^\s=]*python[\d.]* (?:manage\.py test|-m django test|-m unittest)$/,
});

/** The start of a runner that is not Node's, where the command is nothing else and needs no shell. */
export function plainStart(command: string, cwd: string, env: NodeJS.ProcessEnv): Start | undefined {
  if (!PLAIN.test(command)) return undefined;
  const words = (command.match(/(?:[^ '"]|'[^']*'|"[^"]*")+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'),
  );
  for (let length = 1; length <= Math.min(6, words.length); length++) {
    const program = words.slice(0, length);
    const runner = PROGRAMS.find(([, pattern]) => pattern.test(program.join(' ')))?.[0];
    if (runner) return { runner, program, args: words.slice(length), cwd, env };
  }
  return undefined;
}
