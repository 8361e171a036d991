import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { makeTempFolder, removeFolder } from '../../../repo/processes/temp-folders.ts';
import { keepingPreload, removeAdditions, withAdditions } from './additions.ts';
import { callOf, plainStart } from './calls.ts';
import { combine } from './combine.ts';
import { listen } from './console/listen.ts';
import { countDirectStarts } from './direct.ts';
import { goFlags } from './go-flags.ts';
import { readJournal } from './journal.ts';
import { watchJUnitFiles } from './junit-files.ts';
import { placeTests } from './places.ts';
import { watchPytest } from './pytest.ts';
import { recipeOf } from './recipe.ts';
import type { TestRun, TestWatch } from './results.ts';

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
  const places = ['.', '../../../../dist'].map((folder) => join(import.meta.dirname, folder, 'test-preload.cjs'));
  const path = places.find((each) => existsSync(each));
  return path ? `--require "${path.replace(/["\\]/g, '\\$&')}"` : '';
}

/** `discover` must stay the first argument, and -v must come before the names of tests. */
const withVerboseUnittest = (command: string): string =>
  command.replace(/(?<= )-m +unittest(?: +discover)?(?![^\s;&|)"'])/g, '$& -v');

/** After a failure cargo would leave out the later test programs, whose tests would then seem to be missing. */
const withEveryCargoTest = (command: string): string =>
  command.includes('--no-fail-fast')
    ? command
    : command.replace(/(?<![\w-])cargo(?: \+[\w.-]+)? test(?![^\s;&|)"'])/g, '$& --no-fail-fast');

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
  const added = { NODE_OPTIONS: preloadOption(), PYTEST_ADDOPTS: pytest.options, GOFLAGS: goFlags(recipe, cwd, env) };
  let isOver = false;
  const finish = (): TestRun => {
    isOver = true;
    const journals = journalsIn(folder);
    const reports = [...journals, ...pytest.finish()];
    removeFolder(folder);
    const { tests, counts } = combine({ reports, files: readFiles(), console: listener.end(), recipe });
    const heard = journals.flatMap(({ start }) => start ?? []);
    const isDirect = heard.length > 0 && countDirectStarts(command, cwd) >= heard.length;
    const starts = [...(isDirect ? heard : []), plainStart(command, cwd, env)];
    return {
      ...(tests && { tests: placeTests(tests, root, cwd) }),
      ...(counts && { counts }),
      calls: starts.flatMap((start) => (start ? callOf(start) : [])),
    };
  };
  return {
    command: keepingPreload(withEveryCargoTest(withVerboseUnittest(command)), added.NODE_OPTIONS),
    env: withAdditions(env, { folder, inCopy, added }),
    folder,
    add: (chunk, stream) => (isOver ? undefined : listener.add(chunk, stream)),
    finish,
  };
}
