import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { move } from '../../repo/files/move.ts';
import type { Heard } from './console/reader.ts';
import { readJUnitFile } from './junit-files.ts';

const POLL_MS = 20;

/**
 * pytest expands variables in this name, and this one is set only inside a test. So a pytest that a test starts
 * writes elsewhere and does not count. On Windows, that other name would not be a legal one.
 */
const REPORT = process.platform === 'win32' ? 'pytest.xml' : 'pytest${PYTEST_CURRENT_TEST}.xml';

export interface PytestWatch {
  /** For PYTEST_ADDOPTS. */
  options: string;
  finish: () => Heard[];
}

export function watchPytest(folder: string, recipe: string, inCopy: boolean): PytestWatch {
  const report = join(folder, REPORT);
  const taken: string[] = [];
  // Every pytest of a command gets the same file name, so each report is moved away before the next is written.
  const take = (): void => {
    const path = join(folder, `taken-${taken.length}.xml`);
    if (existsSync(report)) unlessUnreadable(() => (move(report, path), taken.push(path)));
  };
  const timer = setInterval(take, POLL_MS).unref();
  const hasOwnReport = /--junit-?xml|no:junitxml/.test(recipe);
  return {
    options: [
      ...(hasOwnReport ? [] : [`"--junitxml=${report.replaceAll('\\', '/')}"`]),
      ...(inCopy ? ['--continue-on-collection-errors'] : []),
    ].join(' '),
    finish() {
      clearInterval(timer);
      take();
      return taken.map((path) => ({ runner: 'pytest', tests: readJUnitFile(path, true) })).filter(({ tests }) => tests);
    },
  };
}
