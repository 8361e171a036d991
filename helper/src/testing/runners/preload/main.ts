// Every Node process of a watched command loads this file through NODE_OPTIONS. It does nothing but in a test runner.
import { appendFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { LONE_TEST_FILE, orderIn, removeAdditions, type Order } from '../additions.ts';
import type { Start } from '../calls.ts';
import type { Entry } from '../journal.ts';
import { hookAva } from './ava.ts';
import { hookPackageManager, isPackageManager, quietly, type Context } from './hook.ts';
import { hookJest } from './jest.ts';
import { hookMocha } from './mocha.ts';
import { hookNode } from './node.ts';
import { hookPlaywright } from './playwright.ts';
import { hookTape } from './tape.ts';
import { hookVitest } from './vitest.ts';

const HOOKS = {
  node: hookNode,
  jest: hookJest,
  vitest: hookVitest,
  mocha: hookMocha,
  ava: hookAva,
  tape: hookTape,
  playwright: hookPlaywright,
};
type Runner = keyof typeof HOOKS;

const SCRIPTS: [Runner, RegExp][] = [
  ['jest', /\/jest(?:-cli)?\/bin\/jest\.js$/],
  ['vitest', /\/vitest\/vitest\.mjs$/],
  ['mocha', /\/mocha\/(?:bin\/_?mocha(?:\.js)?|lib\/cli\/cli\.js)$/],
  ['ava', /\/ava\/entrypoints\/cli\.m?js$/],
  ['tape', /\/tape\/bin\/tape$/],
  ['playwright', /\/(?:@playwright\/test|playwright)\/cli\.js$/],
];
const RUNS_NO_TEST = /^(?:--(?:help|version|init|listTests|showConfig|clearCache|list-\w+)|-h)$/;
const OTHER_VERBS = ['list', 'bench', 'init', 'reset-cache'];

function recognise(): [Runner, script: string] | undefined {
  if (process.execArgv.includes('--test')) return ['node', ''];
  if (process.execArgv.includes(LONE_TEST_FILE)) return ['node', process.argv[1] ?? ''];
  const [, given = '', ...args] = process.argv;
  if (!/jest|mocha|ava|tape|vitest|playwright/.test(given)) return undefined;
  if (args.some((arg) => RUNS_NO_TEST.test(arg)) || OTHER_VERBS.includes(args[0] ?? '')) return undefined;
  const script = realpathSync(given);
  const runner = SCRIPTS.find(([, pattern]) => pattern.test(script.replaceAll('\\', '/')))?.[0];
  return runner && (runner !== 'playwright' || args[0] === 'test') ? [runner, script] : undefined;
}

function describeStart(runner: Runner): Start {
  const env = removeAdditions({ ...process.env });
  // Coverage that was collected for a wrapper such as c8 has no reader when the runner is repeated alone.
  delete env.NODE_V8_COVERAGE;
  const scripts = runner === 'node' ? 1 : 2;
  const program = [process.execPath, ...process.execArgv, ...process.argv.slice(1, scripts)];
  return { runner, program, args: process.argv.slice(scripts), cwd: process.cwd(), env };
}

function watch(order: Order, runner: Runner, script: string): void {
  const journal = join(order.folder, `${Date.now()}-${process.pid}.jsonl`);
  // Tests that run in this process may replace these functions with mocks.
  const [append, stringify] = [appendFileSync, JSON.stringify];
  const write = (entry: Entry): void => quietly(() => append(journal, `${stringify(entry)}\n`));
  // When mocha has started itself again, its first process has recorded the call already.
  write({ runner, start: order.inCopy && !script.endsWith(join('cli', 'cli.js')) ? describeStart(runner) : undefined });
  const context: Context = {
    script,
    folder: order.folder,
    report: (test) => write({ depth: 0, ...test, message: test.message || undefined }),
    seal: () => void removeAdditions(process.env),
  };
  Promise.resolve(HOOKS[runner](context)).catch(() => {});
}

quietly(() => {
  const order = isMainThread ? orderIn(process.env) : undefined;
  const found = order && recognise();
  if (found) watch(order, ...found);
  else if (order && isPackageManager(process.argv[1] ?? '')) hookPackageManager(order);
});
