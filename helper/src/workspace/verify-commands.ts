import { join } from 'node:path';
import { readCache } from './disk.ts';

/** The project's own commands, in the order lint, types, tests. */
export function detectCommands(root: string): string[] {
  const scripts = readCache<{ scripts?: Record<string, string> }>(join(root, 'package.json'))?.scripts ?? {};
  const tests = scripts.test && !scripts.test.includes('no test specified') ? ['npm test'] : [];
  return [...['lint', 'typecheck'].filter((name) => scripts[name]).map((name) => `npm run ${name}`), ...tests];
}
