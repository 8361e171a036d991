import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { title } from '../found.ts';
import { messageOf, type Context } from './hook.ts';

interface Test {
  location: { file: string };
  expectedStatus: string;
  results: { error?: { message?: string } }[];
  outcome: () => 'skipped' | 'expected' | 'unexpected' | 'flaky';
  /** An empty name, its project and its file come first. */
  titlePath: () => string[];
}

/** Playwright adds the reporter that this variable names to the person's own. */
export function hookPlaywright({ folder, report, seal }: Context): void {
  seal();
  let listTests = (): Test[] => [];
  class Reporter {
    printsToStdio = (): boolean => false;
    onBegin = (_: unknown, suite: { allTests: () => Test[] }): void => void (listTests = () => suite.allTests());
    onError({ message, location }: { message?: string; location?: { file: string } }): void {
      report({
        name: location?.file ?? 'playwright',
        file: location?.file,
        result: 'error',
        message: messageOf(message),
      });
    }
    onEnd(): void {
      for (const test of listTests()) {
        const isSkipped = test.outcome() === 'skipped' || test.expectedStatus !== 'passed';
        const result = test.outcome() === 'unexpected' ? 'failed' : isSkipped ? 'skipped' : 'passed';
        const message = messageOf(test.results.at(-1)?.error?.message ?? '');
        report({ name: title(test.titlePath().slice(3)), file: test.location.file, result, message });
      }
    }
  }
  Object.assign(globalThis, { TheLoopReporter: Reporter });
  const path = join(folder, 'playwright-reporter.cjs');
  writeFileSync(path, 'module.exports = globalThis.TheLoopReporter;\n');
  process.env.PW_TEST_REPORTER ??= path;
}
