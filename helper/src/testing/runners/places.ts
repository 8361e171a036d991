import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, join, posix, relative } from 'node:path';
import { once, onceEach } from '../../core/once.ts';
import { readText, unlessUnreadable } from '../../repo/files/disk.ts';
import { fields, runGit } from '../../repo/git/git.ts';
import type { Found, TestResult } from './found.ts';

/** Gives each test its file from the checkout's root, and takes that root out of names, which must be the same in a copy. */
export function placeTests(tests: readonly Found[], root: string, cwd: string): TestResult[] {
  const roots = [...new Set([unlessUnreadable(() => realpathSync.native(root)) ?? root, root])];
  const inside = (path: string): string | undefined =>
    roots
      .map((each) => relative(each, path).replaceAll('\\', '/'))
      .find((each) => !each.startsWith('../') && !isAbsolute(each));
  const listed = once(() => {
    const args = ['ls-files', '--cached', '--others', '--exclude-standard', '-z'];
    return unlessUnreadable(() => fields(runGit(root, args).stdout)) ?? [];
  });
  const named = onceEach((name) => listed().filter((path) => path.endsWith(name)));
  const nearby = onceEach((path) => {
    if (isAbsolute(path)) return inside(path);
    const found = path && [join(cwd, path), join(root, path)].find((each) => existsSync(each));
    return found ? inside(found) : undefined;
  });
  const anywhere = onceEach((path) => {
    const found = path ? named(`/${path}`) : [];
    return found.length === 1 ? found[0] : undefined;
  });
  /** Test function -> file. A package's folder is the longest that its import path ends in, below the module's own. */
  const goFunctions = onceEach((goPackage) => {
    const modules = named('go.mod').map((file) => ({
      folder: posix.dirname(file),
      name: /^module\s+"?([^\s"]+)/m.exec(readText(join(root, file)) ?? '')?.[1] ?? '',
    }));
    const folders = modules
      .filter(({ name }) => `${goPackage}/`.startsWith(`${name}/`))
      .map(({ folder, name }) => posix.join(folder, goPackage.slice(name.length)));
    const files = named('_test.go').filter((file) => folders.includes(posix.dirname(file)));
    const functionsIn = (file: string): string[] => readText(join(root, file))?.match(/(?<=^func )\w+/gm) ?? [];
    return new Map(files.flatMap((file) => functionsIn(file).map((name) => [name, file])));
  });
  const fileOf = ({ name, file, guesses = [], goPackage }: Found): string | undefined => {
    if (goPackage) return unlessUnreadable(() => goFunctions(goPackage).get(name.split(' > ')[0] ?? ''));
    const paths = file ? [file, ...guesses] : guesses;
    return (
      paths.map(nearby).find(Boolean) ??
      paths
        .filter((path) => !isAbsolute(path))
        .map(anywhere)
        .find(Boolean)
    );
  };
  const withoutRoot = (text: string): string =>
    roots.reduce((rest, each) => rest.replaceAll(join(each, '/'), '').replaceAll(each, '.'), text);
  return tests.map((test) => {
    const { result, message } = test;
    const file = fileOf(test);
    const isFile = test.name === test.file || test.guesses?.[0] === `${test.name.replaceAll('.', '/')}.py`;
    const name = result === 'error' && isFile && file ? file : withoutRoot(test.name);
    const isBad = result === 'failed' || result === 'error';
    return { name, ...(file && { file }), result, ...(isBad && message && { message: withoutRoot(message) }) };
  });
}
