import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { TestCounts } from '../../core/process/record.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { countJUnit } from './test-counts.ts';

const LARGEST = 32 * 1024 * 1024;
const NAMED = /"([^"]+\.xml)"|'([^']+\.xml)'|([^\s"'=<>]+\.xml)\b/gi;

function versionOf(path: string): number | undefined {
  const stats = unlessUnreadable(() => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() && stats.size <= LARGEST ? stats.mtimeMs : undefined;
}

/** Call it before the run, and its result after: only a JUnit file written in between is counted. */
export function watchReports(
  root: string,
  command: string,
  earlierOutputs: readonly string[],
): (outputs: readonly string[]) => TestCounts | undefined {
  const reportsIn = (names: readonly string[]): string[] =>
    names.filter((name) => /\.xml$/i.test(name)).map((name) => resolve(root, name));
  const named = [...command.matchAll(NAMED)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  const before = new Map(reportsIn([...named, ...earlierOutputs]).map((path) => [path, versionOf(path)]));
  return (outputs) => {
    const counts = [...new Set([...before.keys(), ...reportsIn(outputs)])]
      .filter((path) => ![undefined, before.get(path)].includes(versionOf(path)))
      .flatMap((path) => countJUnit(readFileSync(path, 'utf8')) ?? []);
    const sum = (key: keyof TestCounts): number => counts.reduce((total, each) => total + each[key], 0);
    return counts.length > 0 ? { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') } : undefined;
  };
}
