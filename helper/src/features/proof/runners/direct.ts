import { join, resolve } from 'node:path';
import { readCache } from '../../../repo/files/disk.ts';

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
export function countDirectStarts(command: string, cwd: string, depth = 0): number {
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
