import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readCache, readText, unlessUnreadable } from '../../repo/files/disk.ts';
import { makeTempFolder, removeFolder } from '../../repo/processes/temp-folders.ts';
import { keepingPreload, removeAdditions, REPORT_PREFIX, withAdditions, withReportFlags } from './additions.ts';
import { callOf, plainStart } from './calls.ts';
import { combine } from './combine.ts';
import { listen } from './console/listen.ts';
import { readJournal } from './journal.ts';
import { readJUnitFile, watchJUnitFiles } from './junit-files.ts';
import { placeTests } from './places.ts';
import { watchPytest } from './pytest.ts';
import type { TestRun, TestWatch } from './results.ts';
import { RUBY_PRELOAD } from './ruby.ts';

const MOST_SCRIPTS_DEEP = 4;

/** What only sets variables or finds the program. A repeated runner gets the same variables, and needs no coverage. */
const HARMLESS = /^(?:[(\s]|\w+=(?:"[^"]*"|'[^']*'|\S*)\s|(?:npx|c8|nyc|cross-env|pnpm exec)(?: +-\S+)*\s)+/;
const RUNNER =
  /^(?:node(?: +-\S+)* +\S*node_modules\/\S*)?(?:\S*\/)?(?:jest|vitest|_?mocha|ava|tape)(?:\.m?js)?(?:\s|$)|^(?:node|tsx)(?: +-\S+(?: +[^-\s]\S*)?)*? +--test(?:\s|$)/;
const SCRIPT = /^(?:npm|pnpm|yarn)(?: +(?:-s|--silent))? +(?:run(?:-script)? +)?(?:(?:-s|--silent) +)?([\w:.-]+)/;

/**
 * How many Node test runners this command starts by name, in its own text or in the package scripts that it calls.
 * Any other start is through a program of the project's, which may be what keeps the tests from doing harm.
 */
function countDirectStarts(command: string, cwd: string, depth = 0): number {
  let [folder, starts] = [cwd, 0];
  for (const step of command.split(/&&|\|\||;/).map((each) => each.replace(HARMLESS, '').replace(/\)\s*$/, ''))) {
    const [, into] = /^cd +(\S+)/.exec(step) ?? [];
    const [, name] = SCRIPT.exec(step) ?? [];
    if (into) folder = resolve(folder, into);
    else if (RUNNER.test(step)) starts++;
    else if (name && depth < MOST_SCRIPTS_DEEP) {
      const script = readCache<{ scripts?: Record<string, unknown> }>(join(folder, 'package.json'))?.scripts?.[name];
      starts += countDirectStarts(typeof script === 'string' ? script : name, folder, depth + 1);
    }
  }
  return starts;
}

const PYTEST_SETTINGS = ['pytest.ini', 'pytest.toml', 'pyproject.toml', 'setup.cfg', 'tox.ini'];

const read = (folder: string, name: string): string => unlessUnreadable(() => readText(join(folder, name))) ?? '';

function scriptsIn(folder: string): string {
  const manifest = unlessUnreadable(() => JSON.parse(read(folder, 'package.json')) as { scripts?: object } | null);
  return Object.values(manifest?.scripts ?? {}).join('\n');
}

/** The command and the scripts that may stand behind it, as one text in which to look for a runner's or a report's name. */
function recipeOf(command: string, cwd: string): string {
  const scripts = command.match(/(?<![\w./-])[\w./-]{1,200}\.(?:sh|bash|ps1|cmd|bat)\b/g) ?? [];
  return [
    command,
    /\b(?:npm|pnpm|yarn|bun)\b/.test(command) ? scriptsIn(cwd) : '',
    /\bmake\b/.test(command) ? read(cwd, 'Makefile') : '',
    /\bjust\b/.test(command) ? read(cwd, 'justfile') : '',
    ...scripts.map((name) => read(cwd, name)),
    ...PYTEST_SETTINGS.flatMap((name) => read(cwd, name).match(/--junit-?xml[= ]\S+|no:junitxml/g) ?? []),
  ].join('\n');
}

/** What `go env -w` saved, which a variable of the same name would hide. */
function savedFlags({ GOENV, APPDATA, XDG_CONFIG_HOME, HOME = '' }: NodeJS.ProcessEnv): string {
  const own = { win32: APPDATA, darwin: join(HOME, 'Library', 'Application Support') }[process.platform as string];
  const file = GOENV ?? join(own ?? XDG_CONFIG_HOME ?? join(HOME, '.config'), 'go', 'env');
  return /^GOFLAGS=(.*)/m.exec(unlessUnreadable(() => readText(file)) ?? '')?.[1] ?? '';
}

/** What to add to GOFLAGS. Without -v go names no passing test, and -json would make a failing `go vet` exit 0. */
function goFlags(recipe: string, cwd: string, env: NodeJS.ProcessEnv): string {
  if (!/\bgo(?:\.exe)?['"]? +['"]?test\b/.test(recipe) && !existsSync(join(cwd, 'go.mod'))) return '';
  return `${env.GOFLAGS ? '' : savedFlags(env)} -v`.trim();
}

export interface WatchOptions {
  root: string;
  /** Where the command runs, if not in the root. */
  cwd?: string;
  env: NodeJS.ProcessEnv;
  /** In a scratch copy each start of a runner is recorded, and pytest goes on past a file that does not load. */
  inCopy?: boolean;
}

/** The preload lies beside the bundles, or in `helper/dist` when this runs from source. A missing one would stop every Node. */
function preloadOption(): string {
  const places = ['.', '../../../dist'].map((folder) => join(import.meta.dirname, folder, 'test-preload.cjs'));
  const path = places.find((each) => existsSync(each));
  return path ? `--require "${path.replace(/["\\]/g, '\\$&')}"` : '';
}

/** RUBYOPT cannot quote a path, so a temporary folder with a space in it gets no preload. */
function rubyOption(folder: string, recipe: string, cwd: string): string {
  const isRuby = /\b(?:ruby|rake|rspec|rails|bundle)\b/.test(recipe) || existsSync(join(cwd, 'Gemfile'));
  if (!isRuby || /\s/.test(folder)) return '';
  writeFileSync(join(folder, 'preload.rb'), RUBY_PRELOAD);
  return `-r${join(folder, 'preload.rb')}`;
}

function journalsIn(folder: string): NonNullable<ReturnType<typeof readJournal>>[] {
  const names = (unlessUnreadable(() => readdirSync(folder)) ?? []).filter((name) => name.endsWith('.jsonl')).sort();
  return names.flatMap((name) => unlessUnreadable(() => readJournal(readFileSync(join(folder, name), 'utf8'))) ?? []);
}

export function watchTests(command: string, options: WatchOptions): TestWatch {
  const { root, cwd = root, inCopy = false } = options;
  const env = removeAdditions({ ...options.env });
  // With this variable, node:test believes that it runs inside another test, and reports to nobody.
  delete env.NODE_TEST_CONTEXT;
  const recipe = `${recipeOf(command, cwd)}\n${env.PYTEST_ADDOPTS ?? ''}`;
  const readFiles = watchJUnitFiles([...new Set([cwd, root])], recipe);
  const folder = makeTempFolder('tests');
  const pytest = watchPytest(folder, recipe, inCopy);
  const listener = listen();
  const added = {
    NODE_OPTIONS: preloadOption(),
    RUBYOPT: rubyOption(folder, recipe, cwd),
    PYTEST_ADDOPTS: pytest.options,
    GOFLAGS: goFlags(recipe, cwd, env),
  };
  let isOver = false;
  const finish = (): TestRun => {
    isOver = true;
    const journals = journalsIn(folder);
    const asked = readdirSync(folder).filter((name) => name.startsWith(REPORT_PREFIX));
    const ofFlags = asked.map((name) => ({ runner: 'junit', tests: readJUnitFile(join(folder, name)) }));
    const reports = [...journals, ...pytest.finish(), ...ofFlags.filter(({ tests }) => tests)];
    removeFolder(folder);
    const { tests, counts } = combine({ reports, files: readFiles(), console: listener.end(), recipe });
    const heard = journals.flatMap(({ start }) => start ?? []);
    const isDirect = countDirectStarts(command, cwd) >= heard.length;
    const plain = plainStart(command, cwd, env);
    return {
      ...(tests && { tests: placeTests(tests, root, cwd) }),
      ...(counts && { counts }),
      calls: plain ? [callOf(plain, true)] : heard.map((start) => callOf(start, isDirect)),
    };
  };
  return {
    command: keepingPreload(withReportFlags(command, folder), added.NODE_OPTIONS),
    env: withAdditions(env, { folder, inCopy, added }),
    folder,
    add: (chunk, stream) => (isOver ? undefined : listener.add(chunk, stream)),
    finish,
  };
}
