import { existsSync, readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { join, resolve } from 'node:path';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import type { Found } from './found.ts';
import { readJUnit } from './junit.ts';

const LARGEST = 32 * 1024 * 1024;
const NAMED = /"([^"\n]{1,500}\.xml)"|'([^'\n]{1,500}\.xml)'|(?<![^\s"'=<>:])([^\s"'=<>]{1,500}\.xml)\b/gi;
const USUAL = ['reports', 'test-results', 'test-reports', 'junit', 'build/reports/junit', 'target/nextest'];
const OF_JAVA = ['target/surefire-reports', 'target/failsafe-reports', 'build/test-results'];
const JAVA_BUILDS = ['pom.xml', 'build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

const entriesOf = (folder: string): Dirent[] =>
  (existsSync(folder) && unlessUnreadable(() => readdirSync(folder, { withFileTypes: true }))) || [];

function xmlIn(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isDirectory()) return depth > 0 ? xmlIn(join(folder, entry.name), depth - 1) : [];
    return entry.name.endsWith('.xml') ? join(folder, entry.name) : [];
  });
}

function modulesIn(folder: string, depth: number): string[] {
  const inner = entriesOf(folder).filter(
    (entry) => entry.isDirectory() && !/^(?:\..*|src|target|build|node_modules)$/.test(entry.name),
  );
  return [folder, ...(depth > 0 ? inner.flatMap(({ name }) => modulesIn(join(folder, name), depth - 1)) : [])];
}

function versionOf(path: string): string | undefined {
  const stats = unlessUnreadable(() => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() && stats.size <= LARGEST ? `${stats.mtimeMs} ${stats.size}` : undefined;
}

export function readJUnitFile(path: string, isPytest?: boolean): Found[] | undefined {
  return versionOf(path) ? readJUnit(unlessUnreadable(() => readFileSync(path, 'utf8')) ?? '', isPytest) : undefined;
}

/** Call it before the run, and its result after: only a JUnit file that was written in between is read. */
export function watchJUnitFiles(folders: readonly string[], recipe: string): () => Found[][] {
  const named = [...recipe.matchAll(NAMED)].flatMap((match) => {
    const name = match[1] ?? match[2] ?? match[3] ?? '';
    return [name, name.replace(/.*[\s=]/, '')];
  });
  const isJava = /\b(?:mvnw?|gradlew?)\b/.test(recipe);
  const modules = folders.flatMap((folder) =>
    isJava || JAVA_BUILDS.some((name) => existsSync(join(folder, name))) ? modulesIn(folder, 3) : [folder],
  );
  const candidates = (): string[] => [
    ...folders.flatMap((folder) => [
      ...named.map((name) => resolve(folder, name)),
      ...xmlIn(folder, 0),
      ...USUAL.flatMap((place) => xmlIn(join(folder, place), 2)),
    ]),
    ...modules.flatMap((module) => OF_JAVA.flatMap((place) => xmlIn(join(module, place), 1))),
  ];
  const before = new Map(candidates().map((path) => [path, versionOf(path)]));
  return () =>
    [...new Set(candidates())]
      .filter((path) => versionOf(path) !== before.get(path))
      .map((path) => readJUnitFile(path))
      .filter((tests) => tests !== undefined);
}
